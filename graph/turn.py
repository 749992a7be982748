"""The turn under way, which every node works on; and the run of the graph that it belongs to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from forsooth.graph.channels import Exchange
from forsooth.graph.exchanges import with_renames
from forsooth.graph.state import Update
from forsooth.languages.language import Language
from forsooth.models.calls import Calls
from forsooth.models.chat import Model
from forsooth.tools.built_in import Recall
from forsooth.tools.toolbox import Toolbox
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.matcher import Matcher
from forsooth.understanding.reading import Doubt, Focus, Proposal, Reading, Search
from forsooth.voice.lines import authored
from forsooth.voice.prompts import DEFAULT_BUDGET
from forsooth.voice.speech import Draft
from forsooth.world.errors import InputError
from forsooth.world.rules.dice import Luck
from forsooth.world.rules.pending import HiddenEffects, OpenOffer, OpenOrder
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.triggers import TriggerState
from forsooth.world.turns.events import (
    ActionEvent,
    Audience,
    DiceRolled,
    Event,
    FaultMet,
    ModelCalled,
    OrderExpired,
    Question,
    Remarked,
    as_json,
    of_kind,
)
from forsooth.world.turns.inputs import TurnInput
from forsooth.world.turns.results import Data, Line, Memory, Option, Result
from forsooth.world.world import World


@dataclass(frozen=True)
class Dependencies:
    """What every node needs, and what stays the same from one run to the next."""

    world: World
    toolbox: Toolbox
    matcher: Matcher
    model: Model | None = None
    judge: Model | None = None
    prompt_chars: int = DEFAULT_BUDGET
    daily_tokens: int | None = None  # see `spending`


@dataclass
class Run:
    """One run of the graph, as its LangGraph context. No checkpoint or stream has any of it.

    So a model's unchecked words are safe here, and are drafted again after a pause.
    """

    answer: Any = None  # the caller's own context, which may answer an open offer
    is_nested: bool = False  # the graph is a node of a parent graph
    calls: Calls = field(default_factory=Calls)
    turn: "ActiveTurn | None" = None
    draft: Draft | None = None
    memories: dict[str, tuple[Sequence[Memory], bool]] = field(default_factory=dict)
    has_documents: bool = False
    # What only the engine gives.
    input: TurnInput | None = None
    is_over_limit: bool = False  # the player has spent the day's tokens
    by_player: bool = False  # an `Act` comes from a player, not from the game
    speaks_later: bool = False  # the engine commits before any of a model's words
    on_stage: Callable[[str], None] | None = None
    recall: Callable[[str], Recall] | None = None  # given a character
    thread: str | None = None
    player: str | None = None
    key: str = ""  # tools' keys derive from it
    seed: str | None = None
    rolls: tuple[int, ...] = ()  # fixed by a test


class Step(Data):
    """A proposal on its way through `validate` and `execute`."""

    proposal: Proposal | None = None  # None if it is the game's own, which may be anything at all
    by_player: bool = True
    doubt: Doubt = ""
    confirmed: Option | None = None  # the preview that the player said yes to
    unseen: HiddenEffects = HiddenEffects()  # the hidden effects that the yes also covered
    performed: OpenOrder | None = None  # the game reports that it has done this
    allowed: Option | None = None  # set by `validate` when the step may run
    trigger: str | None = None  # the trigger that asked for the step
    character: str | None = None  # who does it, if that is not who was spoken to


class Found(Data):
    """What a search would say, if the reading wants it told."""

    search: Search
    lines: list[Line] = []
    question: Question | None = None
    answers: bool = False  # it is the search that accounts for the question
    quotes: bool = False  # it quotes a document, which a model puts in its own words


@dataclass(kw_only=True)
class Progress:
    """What a checkpoint keeps of a turn, so that it can pause before any node."""

    character: str  # who is spoken to
    also_addressed: list[str] = field(default_factory=list)  # characters who answer after the first
    focus: Focus  # as the last turn left it for this character
    # The focus as the last turn left it, whoever spoke.
    last_focus: Focus = field(default_factory=Focus)
    key: str = ""
    text: str | None = None  # the player's line
    context: str = ""
    unread: str | None = None  # what is left of the line after any answer to the offer
    message: str | None = None  # its id, if it came as a message
    event: str | None = None  # the name of the game's event
    notified: str | None = None  # the one character that it is for
    is_aside: bool = False  # no part of the conversation: a secret, or a line that no one heard
    declined: OpenOffer | None = None
    reading: Reading | None = None
    searches: list[Search] = field(default_factory=list)  # for `tools` to run
    found: list[Found] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    hearers: list[str] = field(default_factory=list)  # other characters who hear the line
    watch: TriggerState | None = None
    fired: list[str] = field(default_factory=list)  # triggers' keys
    is_answered: bool = False  # all but triggers is done
    next_focus: Focus = field(default_factory=Focus)
    events: list[Event] = field(default_factory=list)


_PROGRESS = TypeAdapter(Progress)


@dataclass(kw_only=True)
class ActiveTurn(Progress):
    """A node changes it in place, and returns its `update()`."""

    deps: Dependencies
    run: Run
    state: dict[str, Any]
    talk: Sequence[Exchange]
    offer: OpenOffer | None
    orders: list[OpenOrder]
    # The state after the game's scene, before any action.
    opening_state: dict[str, Any] = field(default_factory=dict)
    proposal: Any = None  # the game's, as it came
    is_validated: bool = False  # in this run, so no one can have changed the state since
    _speaker: str | None = None
    _narrator: str | None = None
    _audience: Audience = "everyone"
    _scene: Scene | None = None
    _written: Update = field(default_factory=dict)

    @classmethod
    def of(cls, deps: Dependencies, values: Mapping[str, Any], run: Run) -> "ActiveTurn":
        """Return the run's turn. After a pause, it is read back from the state."""
        if not run.turn:
            if "progress" not in values:
                raise InputError("No turn is under way to go on with. Send the input again.")
            progress = _PROGRESS.validate_python(values["progress"])
            run.turn = cls(
                **vars(progress),
                deps=deps,
                run=run,
                state={name: values["state"][name] for name in deps.world.spec.state},
                talk=with_renames(values["messages"].exchanges, deps.world.renamed_characters),
                offer=offer_in(values),
                orders=orders_in(values),
                proposal=values["progress"].get("proposal"),
            )
        return run.turn

    def update(self) -> Update:
        """Return what the graph's channels lack of this turn."""
        progress = _PROGRESS.dump_python(
            self, mode="json", exclude_defaults=True, exclude={"events"}
        )
        progress |= {"events": list(map(as_json, self.events)), "proposal": self.proposal}
        pending: Update = {"offer": self.offer and self.offer.model_dump()}
        pending["orders"] = [order.model_dump(mode="json") for order in self.orders]
        news = {
            name: value for name, value in pending.items() if self._written.get(name, ...) != value
        }
        self._written = pending
        return news | {"progress": progress}

    def add(self, kind: type[Event], *texts: str, **fields: Any) -> None:
        """Record an event, in which the character says these of the author's lines.

        A remark with nothing to say is no event.
        """
        if kind is Remarked and not (any(texts) or fields.get("lines")):
            return
        fields |= {"audience": "game"} if self._audience == "game" else {}
        fields = {"who": self.scene.me, "lines": self.lines(*texts)} | fields
        self.events.append(kind(**fields))

    def add_calls(self) -> None:
        """Record what the calls to models have cost since the last time, and their faults."""
        usage, faults = self.run.calls.take_report()
        if usage.calls or usage.seconds:
            shown = [m.id for memories, _ in self.run.memories.values() for m in memories]
            self.add(ModelCalled, usage=usage, memories=shown if usage.calls else [])
        for fault in faults:
            self.add(FaultMet, fault=fault)

    @contextmanager
    def acting(
        self, character: str | None, secretly: bool = False, action: object = None
    ) -> Iterator[None]:
        """Attribute the events in this block to a character.

        With `secretly`, only the game may know of them. If the `action` is narrated, the narrator
        speaks their lines.
        """
        spec = self.deps.world.spec
        declared = spec.actions.get(action) if isinstance(action, str) else None
        self._narrator = spec.narrator if declared and declared.narrated else None
        self._speaker, self._audience = character, "game" if secretly else "everyone"
        yield
        self._speaker = None
        self._narrator = None
        self._audience = "everyone"

    def is_secret(self, action: object) -> bool:
        declared = self.deps.world.spec.actions.get(action) if isinstance(action, str) else None
        return bool(declared and declared.always_hidden)

    def lines(self, *texts: str) -> list[Line]:
        return authored(self._narrator or self.scene.me, *texts)

    @property
    def scene(self) -> Scene:
        focus = self.focus
        known = self._scene
        speaker = self._speaker or self.character
        rolled = sum(len(event.rolls) for event in of_kind(self.events, DiceRolled))
        luck = Luck(focus.get("seed", ""), focus.get("rolled", 0), self.run.rolls).after(rolled)
        if not (known and known.state is self.state and (known.me, known.luck) == (speaker, luck)):
            language, variant = focus.get("language"), focus.get("turns", 0)
            known = self._scene = self.deps.world.scene(self.state, language, variant, speaker)
            known.luck, known.next_variants = luck, focus.get("variants", {})
            known.also_addressed = self.also_addressed
        return known

    @property
    def language(self) -> Language:
        return self.deps.matcher.languages[self.scene.language]

    @property
    def recall(self) -> Recall | None:
        return self.run.recall(self.scene.me) if self.run.recall else None

    @property
    def own_offer(self) -> OpenOffer | None:
        """The open offer, if this character made it. It knows nothing of another's."""
        return self.offer if self.offer and self.offer.character == self.character else None

    @property
    def results(self) -> list[Result]:
        tried = of_kind(self.events, ActionEvent)
        return [event.result for event in tried if not isinstance(event, OrderExpired)]

    @property
    def has_model(self) -> bool:
        """Is there a model, which has not failed in this turn?"""
        failed = any(event.fault.source == "model" for event in of_kind(self.events, FaultMet))
        return bool(self.deps.model) and not failed

    def player_line(self, text: str) -> PlayerLine:
        language = self.deps.matcher.languages.of(text, self.focus.get("language"))
        tables = self.scene.tables
        things = [
            (name, *row) for name in tables.spec.scene_tables for row in tables[name].spellings()
        ]
        language = language.among(tuple(things)) if things else language
        return PlayerLine(text, language, self.scene, self.focus, self.declined or self.own_offer)


def offer_in(values: Mapping[str, Any]) -> OpenOffer | None:
    return OpenOffer.model_validate(offer) if (offer := values.get("offer")) else None


def orders_in(values: Mapping[str, Any]) -> list[OpenOrder]:
    return [OpenOrder.model_validate(order) for order in values.get("orders", [])]
