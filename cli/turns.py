"""A turn, as the terminal shows it."""

from collections.abc import Iterable
from itertools import groupby

from forsooth.cli.terminal import show, styled
from forsooth.world.rules.scene import Scene
from forsooth.world.templates.labels import describe_change
from forsooth.world.turns.records import in_pieces, is_unheard, reply_of
from forsooth.world.turns.results import Line, Turn


def show_turn(scene: Scene, turn: Turn) -> None:
    show_lines(scene, turn.lines, turn)
    show_outcome(scene, turn)


def show_lines(scene: Scene, lines: Iterable[Line], turn: Turn | None = None) -> None:
    """Print each line as it comes. One speaker's lines run on as one paragraph."""
    for speaker, group in groupby(lines, lambda line: line.speaker):
        if turn and is_unheard(turn.results) and speaker == turn.character:
            show(f"({reply_of(list(group))})", "quiet")
            continue
        print(styled(f"{scene.name_of(speaker).removeprefix('the ')}:", "name"), end=" ")
        gestures = []
        for line, piece in in_pieces(group):
            print(styled(piece.replace("\n", "\n  ")), end="", flush=True)
            gestures += [line.gesture] if line.gesture and f"*{line.gesture}*" not in piece else []
        print()
        for gesture in gestures:
            show(f"  ({gesture})", "quiet")


def show_outcome(scene: Scene, turn: Turn) -> None:
    for roll in turn.receipt.rolls:
        show(f"  * {roll.dice}: {roll.value}", "change")
    for change in scene.shown(turn.receipt.changes) if scene.state else turn.receipt.changes:
        show(f"  * {describe_change(scene, change)}", "change")
    for passage in turn.sources:
        show(f"  from {passage.source}", "quiet")
    for fault in turn.receipt.faults:
        show(f"  ! {fault.source} {fault.kind}: {fault.detail}", "warning")
    if turn.order:
        what = f"A game would now perform {turn.order.action}"
        show(f"  {what}. Stand in for it: type /done, or /fail.", "quiet")
    offer = turn.pending
    if offer and offer.character == turn.character and offer.options[0].id != offer.action:
        show(
            "  " + "  ".join(f"[{n}] {option.label}" for n, option in enumerate(offer.options, 1)),
            "quiet",
        )
