"""Tells from a chat client's history, and the thread's own, whether the player has said anything.

A client sends its history again to continue a reply, to regenerate it, to let another character
speak, or to ask for a title. None of those may act a second time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from forsooth.world.errors import InputError
from forsooth.world.turns.events import ActionEvent, OfferMade, QuestionAsked, Remarked, of_kind
from forsooth.world.turns.inputs import Say
from forsooth.world.turns.records import TurnRecord, reply_of
from forsooth.world.turns.results import Line

TURNS_COMPARED = 40
_SHORTEST_QUOTE = 20  # characters. A player may well say a shorter reply, such as "Good evening."
_BRACKETS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class ChatMessage:
    role: str
    text: str
    name: str | None = None


@dataclass(frozen=True)
class Repeat:
    """The request is for a turn that has been taken."""

    record: TurnRecord
    rewords: bool


@dataclass
class _Exchange:
    """A line from the player, and what the client shows after it. The first may have no line."""

    line: str = ""
    context: str = ""
    reply: str = ""


def read_request(
    messages: Sequence[ChatMessage],
    records: Sequence[TurnRecord],
    character: str,
    player: str | None,
    attempt: int | None,
) -> Say | Repeat | None:
    """Return the player's new line, the turn that is asked for again, or None if it is neither.

    `records` are the thread's latest turns that stand. `attempt` is 0 unless the client says that
    it is retrying, and None if it sent an idempotency key, which then decides by itself.
    """
    from_user = [message for message in messages if message.role == "user"]
    if not from_user or not from_user[-1].text.strip():
        raise InputError(
            "messages must have one with the role `user`, and the last must have text."
        )
    if _quotes_a_reply(from_user[-1].text, records):
        return None
    *earlier, last = _exchanges(messages, player)
    turns = [record for record in records if record.kind == "say"]
    has_history = any(message.role == "assistant" for message in messages)
    taken = _find_turn(earlier, last, turns) if has_history or attempt else None
    if not last.line or (last.reply and (taken or not _is_prefill(last.reply))):
        return None
    if taken and attempt is not None:
        if taken.character == character:
            return Repeat(taken, rewords=not attempt and taken is records[-1])
        if of_kind(taken.events, ActionEvent):
            return None  # the next speaker of a group, after the first has acted on the line
    return Say(
        last.line,
        character,
        context=last.context,
        saw_question=not has_history or _shows_question(earlier, records),
        earlier_lines=len(earlier) - 1,
    )


def _exchanges(messages: Sequence[ChatMessage], player: str | None) -> list[_Exchange]:
    exchanges = [_Exchange()]
    for message in messages:
        if message.role == "assistant":
            exchanges[-1].reply = f"{exchanges[-1].reply} {message.text}".strip()
        elif message.role == "user":
            context, line = _split_context(message.text)
            for name in filter(None, (message.name, player)):
                line = line.removeprefix(f"{name}: ")
            if line:
                exchanges.append(_Exchange(line, context))
    return exchanges


def _split_context(text: str) -> tuple[str, str]:
    """Return the game events in brackets that open the text, and the player's words after them.

    A last paragraph in brackets is an instruction that a client has merged in, and is left out.
    """
    text, start = text.strip(), 0
    while end := _bracket_end(text, start):
        start = end
        while text[start : start + 1].isspace():
            start += 1
    words, _, tail = text[start:].rpartition("\n\n")
    is_instruction = words and _bracket_end(tail, 0) == len(tail)
    return text[:start].strip(), words.strip() if is_instruction else text[start:]


def _bracket_end(text: str, start: int) -> int:
    """Return the position after the bracket that closes the one at `start`, or 0 if none does."""
    if (opening := text[start : start + 1]) not in _BRACKETS:
        return 0
    depth = 0
    for bracket in re.compile(f"[\\{opening}\\{_BRACKETS[opening]}]").finditer(text, start):
        depth += 1 if bracket[0] == opening else -1
        if not depth:
            return bracket.end()
    return 0


def _words(text: str) -> str:
    """Return a text's bare words, since clients add names, change quotes and split replies."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _quotes_a_reply(text: str, records: Sequence[TurnRecord]) -> bool:
    words = _words(text)
    for record in records:
        reply = _words(reply_of(record.lines))
        if reply.strip() and reply in words:
            rest = words.replace(reply, " ", 1)
            if len(reply) >= _SHORTEST_QUOTE or (record.text and _words(record.text) in rest):
                return True
    return False


def _is_prefill(reply: str) -> bool:
    """Is this only the start that a client gives the reply, such as "Mira:"?"""
    return len(reply) < 2 * _SHORTEST_QUOTE and not re.search(r"[.!?。…*\"”]$", reply)


def _find_turn(
    earlier: list[_Exchange], last: _Exchange, turns: list[TurnRecord]
) -> TurnRecord | None:
    """Return the turn that the last line made, unless the history fits a new line better."""
    found, best = None, _agreement(earlier, turns)
    for at, turn in enumerate(turns):
        if turn.text and _words(turn.text) == _words(last.line):
            score = _agreement(earlier, turns[:at])
            if score > best or (score == best and (found or _is_same_chat(earlier, turn, turns))):
                found, best = turn, score
    return found


def _is_same_chat(earlier: list[_Exchange], turn: TurnRecord, turns: list[TurnRecord]) -> bool:
    """Break a tie. A history may have lost its oldest lines since the turn, but not all of them."""
    now, then = len(earlier) - 1, turn.earlier_lines
    return turn is turns[-1] and (then is None or now == then or 0 < now < then)


def _agreement(exchanges: list[_Exchange], turns: list[TurnRecord]) -> int:
    """Count the lines and the replies in which the two histories agree, going backwards."""
    score = 0
    for exchange, turn in zip(reversed(exchanges), reversed(turns), strict=False):
        score += _words(exchange.line) == _words(turn.text or "")
        score += bool(turn.lines) and _words(reply_of(turn.lines)) in _words(exchange.reply)
    return score


def _shows_question(earlier: list[_Exchange], records: Sequence[TurnRecord]) -> bool:
    """Does the history show what a yes would answer: the open offer, or the last question?"""
    if not records:
        return True
    if offer := records[-1].pending:
        asked = [record for record in records if record.pending and record.pending.id == offer.id]
        shown = _words(" ".join(exchange.reply for exchange in earlier[-TURNS_COMPARED:]))
    else:
        asked, shown = [records[-1]], _words(earlier[-1].reply)
    for record in asked:
        spoken = [line for line in _question_lines(record) if line in record.lines]
        if spoken and all(_words(line.text) in shown for line in spoken):
            return True
    return False


def _question_lines(record: TurnRecord) -> list[Line]:
    if not record.has_all_lines:
        return record.lines
    reminders = [event for event in of_kind(record.events, Remarked) if event.role == "reminder"]
    events = [*of_kind(record.events, OfferMade), *of_kind(record.events, QuestionAsked)]
    return [line for event in (*events, *reminders) for line in event.lines]
