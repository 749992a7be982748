"""The three things that a turn may ask of a model: to read a line, to speak, and to judge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from forsooth.graph.channels import LONGEST_KEPT, WINDOW
from forsooth.graph.drafts import draft_for, watching
from forsooth.graph.view import TurnView
from forsooth.models.chat import Messages, Model
from forsooth.understanding import proposals
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import Reading
from forsooth.voice import check, judge
from forsooth.voice.facts import Facts
from forsooth.voice.prompts import Prompts
from forsooth.voice.replies import reply_to
from forsooth.voice.words import Words, words_in
from forsooth.world.schema import all_wordings

T = TypeVar("T")


def has_failed(turn: TurnView) -> bool:
    return any(one.fault and one.fault.source == "model" for one in turn.events)


def _call(
    turn: TurnView,
    model: Model,
    messages: Messages,
    shape: dict[str, Any],
    parse: Callable[[dict[str, Any]], T],
    prose: str = "",
) -> tuple[TurnView, T | None]:
    draft = draft_for(turn.ticket)
    value, usage, fault = draft.calls.ask(model, messages, shape, parse, prose)
    shown = [one.id for one in draft.memories or []]
    if draft.faults:
        turn = turn.after(fault=draft.faults.pop())
    return turn.after(usage=usage, fault=fault, memories=shown), value


def _prompts(turn: TurnView, line: PlayerLine, reading: Reading, said: Sequence[str]) -> Prompts:
    draft, recall = draft_for(turn.ticket), turn.recall
    # What a server refused may be in the talk or the memories, and would be refused again.
    sendable = turn.opening.focus.get("since_refusal", WINDOW)
    if draft.memories is None and recall:
        remembers, draft.has_documents = recall.holds()
        wanted = remembers and sendable >= WINDOW
        with watching(draft) as draft.faults:
            draft.memories = list(recall.memories.for_prompt(line.text or "…")) if wanted else []
    messages, actions = turn.values["messages"], turn.deps.world.spec.actions
    heard = [
        (said.text[:LONGEST_KEPT], reply.text[:LONGEST_KEPT], reply.name)
        for said, reply in pairwise(messages)
        if reply.type == "ai"
    ]
    searches = [one for one in turn.events if one.search]
    found = [passage.text for one in searches for passage in one.sources]
    facts = Facts(
        turn.scene,
        heard=[
            one[:2]
            for one in heard[max(len(heard) - sendable, 0) :]
            if one[2] in (None, turn.opening.character)
        ],
        memories=draft.memories or [],
        found=[one.finding.answer for one in searches if one.finding and not one.sources] + found,
        not_found=[
            one.search.name for one in searches if one.search and not (one.finding or one.sources)
        ],
        results=turn.results,
        line=line.text,
        said=said,
        offer=turn.own_offer,
        orders=[
            one
            for one in turn.orders
            if one.action in actions and turn.scene.tells(actions[one.action])
        ],
    )
    near = [one.name for one in reading.candidates]
    speaking = replace(line, scene=turn.scene, language=turn.language)
    return Prompts(facts, speaking, turn.deps.prompt_chars, near, draft.has_documents)


def _words(turn: TurnView, answer: dict[str, Any]) -> Words:
    spec = turn.deps.world.spec
    names = {
        id: {name.lower().removeprefix("the ") for name in (id, *all_wordings(one.name))}
        for id, one in spec.characters.items()
    }
    own, emotions = names[turn.opening.character], spec.voice_of(turn.opening.character).emotions
    return words_in(answer, own, set().union(*names.values()), emotions)


def read(
    turn: TurnView, line: PlayerLine, so_far: Reading
) -> tuple[TurnView, Reading | None, bool]:
    """Also whether it gave words. They are kept in the draft."""
    if not turn.deps.model or has_failed(turn):
        return turn, None, False
    told = so_far.plain or so_far.by == "model"
    said = [
        one.text
        for event in turn.events
        if not event.sources and (not event.search or (told and event.finding))
        for one in event.lines
    ]
    if so_far.plain and so_far.remark:
        said += reply_to(so_far.remark, turn.scene, line.focus)
    prompts = _prompts(turn, line, so_far, said)
    shape = proposals.shape(prompts.choices("actions"), prompts.choices("look-ups"))

    def parse(answer: dict[str, Any]) -> tuple[Reading, Words]:
        memories = [one.text for one in prompts.facts.memories]
        return proposals.parse(answer, line, prompts.has_documents, memories), _words(turn, answer)

    turn, answer = _call(
        turn, turn.deps.model, prompts.reading(), shape | prompts.words_shape(), parse
    )
    reading, draft_for(turn.ticket).words = answer or (None, None)
    return turn, reading, bool(answer and answer[1])


def speak(
    turn: TurnView, said: Sequence[str], direction: str = ""
) -> tuple[TurnView, Words | None]:
    assert turn.deps.model
    prompts = _prompts(turn, turn.player_line(turn.opening.text or ""), turn.reading, said)
    shape = prompts.words_shape()
    # A server with no structured output may answer in plain words.
    return _call(
        turn,
        turn.deps.model,
        prompts.speech(direction),
        shape,
        lambda one: _words(turn, one),
        "say",
    )


def objection(turn: TurnView, words: Words, said: Sequence[str]) -> tuple[TurnView, str]:
    """Why the words may not be spoken; empty if both checks pass them."""
    prompts = _prompts(turn, turn.player_line(turn.opening.text or ""), turn.reading, said)
    reason = check.objection(words.speech, words.gesture, prompts.facts, turn.deps.matcher)
    if reason or not turn.deps.judge:
        return turn, reason or ""
    question = judge.prompt(prompts, words)
    turn, reason = _call(turn, turn.deps.judge, question, judge.SHAPE, judge.objection_in)
    reason = "The judge gave no answer." if reason is None else reason
    return turn.after(verdict=reason or "The judge passed them."), reason
