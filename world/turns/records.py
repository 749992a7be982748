"""A turn as the ledger keeps it, and the `Turn` that is made from that for each audience."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from forsooth.world.rules.news import without_news
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import TRIGGERED
from forsooth.world.templates.outcomes import joined
from forsooth.world.turns import events as kinds
from forsooth.world.turns.audience import visible, visible_lines
from forsooth.world.turns.events import Event, as_json, of_kind
from forsooth.world.turns.results import Change, Data, Line, Offer, Receipt, Result, Turn, Usage


class TurnRecord(Data):
    """What was asked, and the events that came of it."""

    number: int
    kind: str
    at: datetime
    character: str
    text: str | None = None
    label: str | None = None
    pending: Offer | None = None
    events: list[Event] = []
    spoken: list[Line] | None = None  # None if the reply is the author's lines alone
    earlier_lines: int | None = None  # how many of the player's a chat client sent before this one
    has_all_lines: bool = True  # false for an earlier release's turn, whose events lack their lines

    @property
    def lines(self) -> list[Line]:
        return authors_lines(self.events) if self.spoken is None else self.spoken

    @property
    def changes(self) -> list[Change]:
        return _changes(self.events)

    def as_turn(self, players_scene: Scene | None = None) -> Turn:
        """Return the turn as the game reads it, or with a scene, as the player may."""
        events, lines = self.events, self.lines
        if players_scene:
            events = visible(events, players_scene)
            lines = visible_lines(lines, self.events, players_scene)
        notified = of_kind(events, kinds.GameNotified)
        return Turn(
            **{name: value for name, value in self if name in Turn.model_fields},
            event=notified[0].name if notified else None,
            **outcome_of(events, lines),
        )

    def stored(self) -> dict[str, Any]:
        data = self.model_dump(mode="json", exclude_defaults=True, exclude={"events"})
        return data | {"events": [as_json(event) for event in self.events]}


def in_speaking_order(events: Sequence[Event]) -> list[Event]:
    """Return the events as they are told: old news, the answer, what triggers did, questions."""
    own = len(own_answer(events))

    def place(numbered: tuple[int, Event]) -> int:
        match numbered:
            case _, kinds.OrderExpired():
                return 0
            case _, kinds.Remarked(role="stand_in"):
                return 2
            case _, kinds.Remarked(role="reminder"):
                return 4
            case _, kinds.QuestionAsked():
                return 5
        return 1 if numbered[0] < own else 3

    return [event for _, event in sorted(enumerate(events), key=place)]


def own_answer(events: Sequence[Event]) -> Sequence[Event]:
    """Return the character's own answer to the input. Others speak once that is complete."""
    fired = (at for at, event in enumerate(events) if isinstance(event, kinds.Interjection))
    return events[: next(fired, len(events))]


def authors_lines(events: Sequence[Event]) -> list[Line]:
    return [line for event in in_speaking_order(events) for line in event.lines]


def reply_of(lines: Sequence[Line]) -> str:
    """Return the lines as one text. A character who only gestures does so between asterisks."""
    gestures = [f"*{line.gesture}*" for line in lines if line.gesture]
    return joined([line.text for line in lines if line.text] or gestures)


def in_pieces(lines: Iterable[Line]) -> Iterator[tuple[Line, str]]:
    """Yield each line with the text that it adds, so that the pieces come to the whole reply."""
    said = list[Line]()
    sent = ""
    gestures = list[Line]()
    for line in lines:
        said.append(line)
        if not line.text and not sent:  # it is part of the reply only if no text ever follows
            gestures.append(line)
            continue
        yield from ((gesture, "") for gesture in gestures)
        gestures.clear()
        yield line, (reply := reply_of(said))[len(sent) :]
        sent = reply
    for at, gesture in enumerate(gestures):
        yield gesture, "" if at else reply_of(said)


def is_unheard(results: Iterable[Result]) -> bool:
    """Was the line said to a character who was not there?"""
    return any(result.reason == "absent" and not result.action for result in results)


def outcome_of(events: Sequence[Event], lines: list[Line]) -> dict[str, Any]:
    """Return the fields that a `Turn` and the graph's output share."""
    results = [
        event.result.model_copy(update={"changes": without_news(event.result.changes)})
        for event in of_kind(events, kinds.ActionEvent)
        if not (event.result.action or "").startswith(TRIGGERED)
    ]
    acted = any(result.reason != "order_expired" for result in results)
    searches = of_kind(events, kinds.LookedUp)
    orders = (event.order for event in events if isinstance(event, _ORDERING) and event.order)
    return {
        "reply": reply_of(lines),
        "lines": lines,
        "results": results,
        "order": next(orders, None),
        "receipt": _receipt(events),
        "sources": [] if acted else [passage for search in searches for passage in search.sources],
    }


_ORDERING = kinds.OrderGiven | kinds.StateChanged


def _changes(events: Iterable[Event]) -> list[Change]:
    changes = []
    for event in events:
        if isinstance(event, kinds.ActionEvent):
            changes += event.result.changes
        elif isinstance(event, kinds.StateChanged):
            changes += event.changes
    return changes


def _receipt(events: Sequence[Event]) -> Receipt:
    readings = of_kind(events, kinds.LineRead)
    searches = of_kind(events, kinds.LookedUp)
    calls = of_kind(events, kinds.ModelCalled)
    checked = of_kind(events, kinds.WordsChecked)
    recalled = [id for search in searches for id in search.memories]
    return Receipt(
        why=readings[-1].why if readings else "",
        candidates=readings[-1].candidates if readings else [],
        proposed=[event.proposed for event in of_kind(events, kinds.ActionProposed)],
        lookups=[search.finding for search in searches if search.finding],
        checks=[check for event in of_kind(events, kinds.ActionChecked) for check in event.checks],
        changes=without_news(_changes(events)),
        dropped=[dropped for event in checked for dropped in event.dropped],
        memories=list(dict.fromkeys(recalled + [id for call in calls for id in call.memories])),
        faults=[event.fault for event in of_kind(events, kinds.FaultMet)],
        rolls=[roll for event in of_kind(events, kinds.DiceRolled) for roll in event.rolls],
        triggers=[event.name for event in of_kind(events, kinds.TriggerFired) if event.name],
        verdict=checked[-1].verdict if checked else "",
        usage=sum((call.usage for call in calls), Usage()),
    )
