"""`forsooth teach`: has the configured model write a world's `taught.yaml`."""

from argparse import Namespace

from forsooth.cli.scratch import wait_for_encoders
from forsooth.cli.terminal import show
from forsooth.engine import choose_judge, choose_model
from forsooth.models.chat import Model
from forsooth.settings import Settings
from forsooth.teaching.measuring import before_and_after
from forsooth.teaching.teacher import Progress, Teacher
from forsooth.world.errors import InputError
from forsooth.world.files.loader import find_folder
from forsooth.world.files.taught import FILE
from forsooth.world.world import World

_PATIENCE = 300.0  # seconds for one call, whose answer is long and which no player waits for
_NO_MODEL = """\
Teaching needs a model, once. Put these in a file named .env, and run this again:
  OPENAI_API_KEY=sk-…    # or OPENAI_BASE_URL, for a compatible server such as Ollama
  FORSOOTH_MODEL=gpt-4.1-mini"""


def run(options: Namespace) -> int:
    settings, world = Settings.read(), World.load(find_folder(options.world))
    settings = settings.model_copy(update={"model_timeout": max(settings.model_timeout, _PATIENCE)})
    if not (model := choose_model(None, settings)):
        raise InputError(_NO_MODEL)
    # An answer is written once and spoken for ever, so it is judged even if live words are not.
    progress = teach(
        world, (model, choose_judge(None, model, settings) or model), more=options.more
    )
    added = f"Added {progress.examples} examples and {progress.answers} answers to {FILE}."
    show(added if progress.examples or progress.answers else "No example or answer was added.")
    if is_short := bool(progress.empty) and not progress.faults:
        left = ", ".join(progress.empty)
        show(
            f"The model gave nothing usable for {left}. Run this again, or use another.", "warning"
        )
    if progress.dropped:
        show(f"Answers that failed a check were left out: {', '.join(progress.dropped)}.")
    for action, lines in progress.held_back.items():
        quoted = ", ".join(f"“{line}”" for line in lines)
        show(f"These sound like refusals, so they were not taught for {action}: {quoted}.")
    if progress.held_back:
        show("If one of them does ask for its action, add it to that action's `examples`.")
    if progress.faults:
        cause = f"{len(progress.faults)} calls failed: {progress.faults[-1]}"
        show(f"{cause} Run this again to go on from here.", "warning")
    wait_for_encoders(world)
    _show_figures(World.load(world.folder), settings.encodes)
    return int(bool(progress.faults or is_short))


def teach(
    world: World, models: tuple[Model, Model], workers: int = 4, more: bool = False
) -> Progress:
    progress = Progress()
    for tag in world.spec.languages:

        def report(part: str, tag: str = tag) -> None:
            tokens = progress.usage.input_tokens + progress.usage.output_tokens
            show(
                f"{tag}: {part} ({progress.usage.calls} calls and {tokens:,} tokens so far)",
                "quiet",
            )

        # It is read again, because a later language translates the topics of the first.
        Teacher(World.load(world.folder), tag, models, progress, report, workers, more).run()
    return progress


def _show_figures(world: World, encodes: bool) -> None:
    before, after = before_and_after(world, encodes)
    if not after.requests:
        return
    show(f"\nOn {after.requests} requests and {after.others} other lines that were kept back:")
    show(f"{'':8}{'Run':>9}{'Reached':>9}{'Wrong':>9}{'In vain':>9}")
    for name, figures in (("Before", before), ("After", after)):
        shares = [figures.run / figures.requests, figures.reached / figures.requests]
        shares += [figures.wrong / (figures.requests + figures.others)]
        shares += [figures.in_vain / max(figures.others, 1)]
        show(f"{name:8}" + "".join(f"{share:>9.0%}" for share in shares))
    for (meant, taken), count in after.confused.most_common(8):
        show(f"Still confused: {meant} was taken for {taken} ({count})")
