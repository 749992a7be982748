"""What a model is asked while it teaches a world, and the shape of each answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from forsooth.models.calls import strict_object
from forsooth.models.chat import Messages
from forsooth.understanding.examples import Target
from forsooth.voice.facts import Facts, quoted
from forsooth.voice.prompts import Prompts
from forsooth.world.rules.scene import Scene

EXAMPLES_EACH, NEAR_MISSES = 24, 24
_ROWS_SHOWN = 12
_LINES = {"type": "array", "items": {"type": "string"}}
_NAMED = {"name": {"type": "string"}, "examples": _LINES}

_WRITER = """You write training lines for a game whose characters must understand players with no \
language model. Write in %s, as real players type: mostly short and casual, often in lower case, \
with fragments, slang and filler, and sometimes polite or long. Vary the verbs and the form \
widely. Do not open a line with the listener's name. Answer with one JSON object and nothing \
else."""
_EXAMPLES = f"""For each key below, write {EXAMPLES_EACH} new lines by which a player asks for \
exactly that, here and now. Include indirect ways of asking, and for an action, the player saying \
that they do it where that fits. Where it takes arguments, use varied ones. No line may fit \
another action as well.
%s
Under "none", write {NEAR_MISSES} near-misses, which use these same words and ask for nothing: \
remarks, complaints, memories, wishes for another day, and questions of opinion.
{{"KEY": [lines], ..., "none": [lines]}}"""
COMMON_TOPICS = [
    "the place, its people (a topic for each), its troubles, its past, where to go and what to do",
    "the listener's own life, work, family, age, likes and fears; and compliments, flirting, "
    "insults, threats, apologies, jokes, sighs, boredom, hunger, weariness and weather",
    "what they see, hear and smell around them; the listener's looks, clothes, mood and manner; "
    "and the who, when, why and how bad of each event that the setting names",
]
_COMMON = """List the 18 topics that a newcomer is likeliest to bring up with any of these \
characters, about %s. Leave out what an action or a look-up is for%s. Name each in English \
snake_case, and write 14 very different lines that bring it up, as questions and as remarks.
{"topics": [{"name", "examples"}]}"""
_COMMON_AGAIN = """For each of these topics, write 10 very different lines that bring it up. Keep \
the names.
%s
{"topics": [{"name", "examples"}]}"""
_SPEAKER = """You write a game character's answers to small talk, ahead of time. Each is spoken \
as it stands, at any point of the game, to any line of its topic. So:
- Write one or two short sentences of speech in %s, in the character's voice, with no gesture. Do \
not open with yes or no. Where it fits, point the player to something that they can ask or do.
- Say nothing that play can change: not what the player has or has done, nor how a quest stands, \
nor whether a door is open.
- Give, promise and price nothing. Invent no place, person or event that matters to the game. \
Feelings, opinions and the character's own small anecdotes are welcome.
Answer with one JSON object and nothing else."""
_ANSWERS = """Answer each of these topics, under its name. Give "examples" only where it says so: \
8 very different lines, in %s, as real players type them.
%s
%s
{"topics": [{"name", "examples", "answer"}]}"""
_OWN_TOPICS = """Then add 8 topics that a player would bring up with this character alone, from \
its persona, lore and documents, and that no action or look-up is for. Name each in English \
snake_case, and give its "examples"."""
_EXAM = """Each line below is what a player said. For each, in order, give the key that it asks for.
Keys:
%s
Lines:
%s
{"keys": [one key for each line]}"""


@dataclass(frozen=True)
class Request:
    """A prompt, and the keys that its answer must have."""

    messages: Messages
    shape: dict[str, Any]


def key_of(target: Target) -> str:
    """Return a target's place in `taught.yaml`, as "actions.buy"."""
    return f"{'state' if target.kind == 'state' else f'{target.kind}s'}.{target.name}"


def describe(scene: Scene, target: Target) -> str:
    """Return all that the model is told of an action, a look-up or a question about the state."""
    signature = Facts(scene).signature(target.name, target.intent).partition("; as in ")[0]
    rows = [f"{name}: {_names(scene, name)}" for name in sorted(target.tables)]
    examples = ", ".join(map(quoted, target.texts))
    return f"{quoted(key_of(target))}: {'; '.join([signature, *rows])}. As in {examples}"


def _names(scene: Scene, table: str) -> str:
    return ", ".join(map(str, islice(scene.tables[table], _ROWS_SHOWN)))


def for_examples(scene: Scene, language: str, targets: Sequence[Target]) -> Request:
    task = _EXAMPLES % "\n".join(describe(scene, target) for target in targets)
    return _as_player(scene, language, task, dict.fromkeys([*map(key_of, targets), "none"], _LINES))


def for_exam(scene: Scene, language: str, targets: Sequence[Target]) -> Request:
    """Ask which target each one's first example is for. The lines come in another order."""
    keys = (f"{key_of(t)}: {scene.label(t.name, t.intent.label)}" for t in targets)
    lines = sorted(target.texts[0] for target in targets)
    task = _EXAM % ("\n".join(keys), "\n".join(map(quoted, lines)))
    return _as_player(scene, language, task, {"keys": _LINES})


def for_new_topics(scene: Scene, language: str, about: str, taken: Sequence[str]) -> Request:
    but_not = f", and these topics, which are written already: {', '.join(taken)}" if taken else ""
    return _as_player(scene, language, _COMMON % (about, but_not), _topics(_NAMED))


def for_known_topics(scene: Scene, language: str, known: Mapping[str, str]) -> Request:
    """Return the request for examples of topics that are `known` from another language."""
    return _as_player(scene, language, _COMMON_AGAIN % _listed(known), _topics(_NAMED))


def for_answers(prompts: Prompts, topics: Mapping[str, str], wants_own: bool) -> Request:
    facts, language = prompts.facts, prompts.line.language.name
    style, never = facts.prose(facts.voice.style), "; ".join(facts.voice.never)
    system = [
        _SPEAKER % language,
        prompts.stable_sections("The character"),
        prompts.turn_sections(""),
    ]
    system += ([f"Style: {style}"] if style else []) + (
        [f"The character never: {never}"] if never else []
    )
    task = _ANSWERS % (language, _listed(topics), _OWN_TOPICS * wants_own)
    return Request(_chat(system, task), _topics(_NAMED | {"answer": {"type": "string"}}))


def _as_player(scene: Scene, language: str, task: str, shape: dict[str, Any]) -> Request:
    """Describe the world as a player sees it at the start, so that no line tells a secret."""
    facts, spec = Facts(scene), scene.world.spec
    cast = (f"{scene.name_of(id)}. {facts.prose(c.persona)}" for id, c in spec.characters.items())
    intents = (facts.actions | facts.lookups).items()
    system = [
        _WRITER % language,
        facts.setting and f"Setting: {facts.setting}",
        "Characters:\n" + "\n".join(cast),
        "Actions and look-ups: " + "; ".join(scene.label(k, i.label) for k, i in intents),
    ]
    return Request(_chat(system, task), shape)


def _listed(topics: Mapping[str, str]) -> str:
    return "\n".join(f"{name}: {about}" for name, about in topics.items())


def _topics(keys: dict[str, Any]) -> dict[str, Any]:
    return {"topics": {"type": "array", "items": strict_object(keys)}}


def _chat(system: list[str], task: str) -> Messages:
    return [
        {"role": "system", "content": "\n\n".join(filter(None, system))},
        {"role": "user", "content": task},
    ]
