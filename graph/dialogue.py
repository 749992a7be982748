"""`dialogue` renders the turn's events as lines. It decides nothing, and changes no state."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.runnables import ensure_config
from langgraph.graph.message import push_message

from forsooth.graph.channels import reply_id
from forsooth.graph.earshot import heard_lines, marked_exchange
from forsooth.graph.prompting import prompts_for, voice_mode
from forsooth.graph.state import GraphState, Update
from forsooth.graph.turn import ActiveTurn, Dependencies, Run
from forsooth.voice.prompts import Prompts
from forsooth.voice.speech import Speech, Voices
from forsooth.world.turns.records import authors_lines, in_pieces, outcome_of, reply_of
from forsooth.world.turns.results import Line


def dialogue(deps: Dependencies, state: GraphState, run: Run) -> Update:
    turn = ActiveTurn.of(deps, state, run)
    id = turn.message or secrets.token_hex(4)
    # Several characters in one parent graph may each answer the same message.
    own_id = reply_id(id) + (f":{secrets.token_hex(4)}" if turn.message else "")
    if run.speaks_later:
        lines = authors_lines(turn.events)
    else:
        speech = build_speech(turn)
        lines = list(as_messages(speech, own_id) if run.calls.streams else speech)
        run.calls.wait_for_all()  # their token counts come last
        turn.add_calls()
        turn.events += filter(None, [speech.checked()])
    speaker = lines[0].speaker if lines and turn.event else turn.character
    update = outcome_of(turn.events, lines) | {"character": speaker, "progress": None}
    heard = heard_lines(turn, lines)
    if reply_of(heard) or turn.message:
        exchange = marked_exchange(turn, heard if reply_of(heard) else lines) | {"id": id}
        exchange |= {"text": turn.text or "…", "reply_id": own_id} if turn.message else {}
        update["messages"] = [exchange, AIMessage(exchange["reply"], name=speaker, id=own_id)]
    return update


def build_speech(turn: ActiveTurn, said_before: str = "") -> Speech:
    """Return the turn's reply, to be spoken. It is to differ from any wording `said_before`."""
    deps, run = turn.deps, turn.run
    if not (deps.model and turn.has_model):
        return Speech(turn.events, turn.character)
    prompts = partial(_prompts, turn, said_before)
    voices = Voices(deps.model, deps.judge, run.calls, deps.matcher, prompts)
    mode = "authored" if turn.text is None or turn.is_aside else voice_mode(turn)
    return Speech(turn.events, turn.character, mode, voices, run.draft)


def _prompts(turn: ActiveTurn, said_before: str, speaker: str | None) -> Prompts:
    return replace(prompts_for(turn, speaker), said_before=said_before)


def is_streaming_messages() -> bool:
    """Is the caller streaming LangGraph's `messages` mode, or LangChain's events?"""
    handlers = getattr(ensure_config().get("callbacks"), "handlers", [])
    return any(hasattr(handler, "tap_output_iter") for handler in handlers)


def as_messages(lines: Iterable[Line], id: str) -> Iterator[Line]:
    """Pass the lines on, and send each to the `messages` stream as a chunk of one message."""
    for line, piece in in_pieces(lines):
        if piece:
            push_message(AIMessageChunk(content=piece, name=line.speaker, id=id), state_key=None)
        yield line
