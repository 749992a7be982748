"""What a turn gives back. All of it is immutable, and is plain JSON through `model_dump`."""

from datetime import datetime
from html import escape
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from forsooth.world.turns.display import card, quiet, value_text


class Data(BaseModel):
    """The base of every result."""

    model_config = ConfigDict(frozen=True)


class Change(Data):
    """One field's new value. With a `key`, one record's: None before is new, None after is gone."""

    field: str
    key: dict[str, Any] | None = None
    before: Any
    after: Any

    def __str__(self) -> str:
        name = self.field
        before = self.before
        after = self.after
        if (key := self.key) is not None:
            name += f"[{', '.join(map(value_text, key.values()))}]"
            before, after = (
                record and ({k: v for k, v in record.items() if k not in key} or "held")
                for record in (before, after)
            )
        elif isinstance(before, dict) and isinstance(after, dict):  # counts, or one a character
            keys = [key for key in before | after if before.get(key) != after.get(key)]
            steps = (
                f"{k} {value_text(before.get(k, 0))} → {value_text(after.get(k, 0))}" for k in keys
            )
            return f"{name}: {', '.join(steps)}"
        return f"{name}: {value_text(before)} → {value_text(after)}"


class Check(Data):
    """One thing that the validator tested. Its name is the reason if it failed."""

    action: str | None
    name: str
    passed: bool
    detail: str = ""


class Result(Data):
    """What came of trying one action. `changes` holds only what was applied."""

    action: str | None
    args: dict[str, Any] = {}
    success: bool
    reason: str
    changes: list[Change] = []
    trigger: str | None = None  # the trigger that asked for the action


class Roll(Data):
    """One roll of the dice, as `2d6+1`, and what it came to."""

    dice: str
    value: int


class Slot(Data):
    """A save, as a load menu shows it."""

    name: str
    turn: int
    at: datetime
    game_date: str | None = None


class Option(Data):
    """One way to take an offer, with its terms in words and the changes that it would make."""

    id: str
    label: str
    terms: str
    args: dict[str, Any]
    changes: list[Change]


class Offer(Data):
    """An action that waits for the player's yes."""

    id: str
    action: str
    args: dict[str, Any]
    options: list[Option]
    character: str
    asked_by: Literal["player", "game"] = "player"
    hint: bool = False  # it is the way past a refusal, and lapses when the player moves on

    def _repr_html_(self) -> str:
        options = "".join(
            f"<li><b>{escape(option.label)}</b> <code>{escape(option.id)}</code>"
            f"{''.join(map(quiet, option.changes))}</li>"
            for option in self.options
        )
        return card(
            f"open offer {self.id} · {self.action}", f'<ol style="margin:.2em 0">{options}</ol>'
        )


class Order(Data):
    """An action that the game is to perform, and report on. Nothing has changed yet."""

    id: str
    action: str
    args: dict[str, Any]
    character: str
    expires_at: datetime
    confirmed: list[Change] | None = None  # the preview that the player said yes to


class Outcome(Result):
    """A result from `World.apply`, with the state after it and the author's line."""

    state: dict[str, Any]
    line: str
    options: list[Option] = []


class Possibility(Data):
    """Whether the state allows an action now, and if it does not, why."""

    action: str
    label: str
    params: list[str]
    costly: bool
    characters: list[str]  # who can be asked
    allowed: bool
    reason: str | None = None
    line: str | None = None


class Proposed(Data):
    """An action that was asked for, and by whom, before it was validated."""

    by: Literal["matcher", "model", "game", "player"]
    action: str | None
    args: dict[str, Any] = {}


class Candidate(Data):
    """Something that the line may have been about. An example itself scores about 1."""

    kind: Literal["action", "lookup", "state", "talk", "topic", "none"]
    name: str
    score: float


class Finding(Data):
    """A look-up, and the line that it answered with."""

    lookup: str
    args: dict[str, Any]
    answer: str


class Dropped(Data):
    """Words from a model that were not released."""

    words: str
    reason: str


class Fault(Data):
    """A model, tool or look-up that did not do its part."""

    source: Literal["model", "tool", "lookup"]
    kind: str
    detail: str


class Memory(Data):
    """Something that was told, that happened, that was heard, or that the game added.

    A `summary` is a model's, of talk that is no longer in its prompts.
    """

    id: str
    text: str
    kind: Literal["told", "happened", "added", "heard", "summary"]
    at: datetime
    source: str | None = None  # of what was `heard`: "player" if overheard, or else the teller
    game_date: str | None = None
    score: float = 0  # from a search; it only orders that search's results


class Passage(Data):
    """A part of a document. `source` is its path or URL, with a `#section` if it is in one."""

    source: str
    text: str
    score: float


class Usage(Data):
    """What the turn's calls to a model took, the judge's too."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: round(value + getattr(other, name), 3) for name, value in self})


class Line(Data):
    """One stretch of a reply. An author's has an `id` that is the same in every language."""

    speaker: str
    text: str
    by: Literal["author", "model"] = "author"
    id: str | None = None
    emotion: str | None = None
    gesture: str | None = None


class Receipt(Data):
    """Why the turn went as it did."""

    why: str = ""  # the line was read as it was
    candidates: list[Candidate] = []
    proposed: list[Proposed] = []
    lookups: list[Finding] = []
    checks: list[Check] = []
    changes: list[Change] = []
    dropped: list[Dropped] = []
    memories: list[str] = []  # the ids of those that the turn drew on
    faults: list[Fault] = []
    rolls: list[Roll] = []
    triggers: list[str] = []  # the names of those that fired
    verdict: str = ""  # on a model's words, by the judge
    usage: Usage = Usage()


class Turn(Data):
    """One exchange, as it was committed."""

    number: int
    kind: str
    at: datetime
    character: str
    text: str | None
    event: str | None = None  # the name of the game's event
    label: str | None = None  # the option confirmed, the save loaded, or the undone turn's number
    reply: str
    lines: list[Line] = []
    results: list[Result] = []
    pending: Offer | None = None
    order: Order | None = None
    receipt: Receipt = Receipt()
    sources: list[Passage] = []

    def _repr_html_(self) -> str:
        receipt = self.receipt
        notes = [f"({line.gesture})" for line in self.lines if line.gesture]
        notes += (
            f"{'✓' if result.success else '·'} {result.action}: {result.reason}"
            for result in self.results
        )
        notes += (f"{roll.dice}: {roll.value}" for roll in receipt.rolls)
        notes += map(str, receipt.changes)
        notes += [f"order {self.order.id}, for the game to report on"] if self.order else []
        notes += (f"source: {passage.source}" for passage in self.sources)
        notes += (f"dropped ({dropped.reason}): {dropped.words}" for dropped in receipt.dropped)
        notes += (
            f"{fault.source} fault ({fault.kind}): {fault.detail}" for fault in receipt.faults
        )
        said = f"<div><b>{escape(self.character)}</b> {escape(self.reply)}</div>"
        offer = self.pending._repr_html_() if self.pending else ""
        return card(
            f"#{self.number} {self.text or self.kind}", said + "".join(map(quiet, notes)) + offer
        )


def last_result(turn: Turn) -> Result | None:
    """Return the last result that was asked for, or else the last of a trigger's."""
    asked = [result for result in turn.results if not result.trigger]
    return next(reversed(asked or turn.results), None)
