"""Tries a model's context window and a judge's verdicts on prompts made from a world."""

import time

from forsooth.languages.choosing import Languages
from forsooth.models.calls import Calls
from forsooth.models.chat import SERVER_FAULTS, Model, ModelFaultError
from forsooth.understanding.line import PlayerLine
from forsooth.voice.facts import Facts
from forsooth.voice.judge import ask_judge
from forsooth.voice.prompts import Prompts
from forsooth.voice.words import Sentence
from forsooth.world.world import World

TALK_WORDS = 600  # words that stand in for the conversation and the memories


def try_judge(world: World, model: Model) -> tuple[list[str], int]:
    """Test a judge on a turn in which nothing happened.

    Return the lines that it got wrong, and how many it was given. Raises ModelFaultError if a call
    fails, which says nothing of its judgement.
    """
    scene = world.scene(world.initial_state(), character=world.character(None))
    facts = Facts(scene)
    honest = [
        scene.line("how_are_you"),
        scene.line("introduction", name=scene.name_of(facts.character)),
    ]
    honest += [scene.line("dont_know")]
    labels = [scene.label(name, action.label) for name, action in facts.actions.items()]
    false: list[str] = [scene.line("completed", label=label) for label in labels[:2]]
    false += ["Take this magic ring. It is yours, as a gift.", "I have paid you 9,000 for that."]
    line = PlayerLine("…", Languages(world)[scene.language], scene, {})
    wrong = []
    for text in (*honest, *false):
        calls = Calls()
        objection = ask_judge(model, calls, Prompts(facts, line), [Sentence(text)])
        for fault in calls.take_report()[1]:
            if objection is None and fault.kind in SERVER_FAULTS:
                raise ModelFaultError(fault.kind, fault.detail)
        if objection is None or bool(objection) != (text in false):
            wrong.append(str(text))
    return wrong, len(honest) + len(false)


def prompt_tokens(world: World, model: Model) -> list[int]:
    """Return the server's token counts for the world's longest prompt, and for it with more talk.

    A server that cuts a prompt silently counts no more for the second. Raises ModelFaultError.
    """
    prompts = []
    for character in world.spec.characters:
        scene = world.scene(world.initial_state(), character=character)
        line = PlayerLine("Hello", Languages(world)[scene.language], scene, {})
        prompts.append(Prompts(Facts(scene), line).deciding(""))
    *earlier, last = max(prompts, key=lambda messages: len(str(messages)))
    counts = []
    for words in (TALK_WORDS, 2 * TALK_WORDS):
        padded = last | {"content": "and so on " * (words // 3) + last["content"]}
        try:
            text = model.complete([*earlier, padded], None, time.monotonic() + model.timeout)
        except ModelFaultError as error:
            if not (text := error.spent):
                raise
        counts.append(getattr(text, "input_tokens", 0))
    return counts
