"""The shape of `world.yaml`. What the names in it refer to is checked in `review`."""

from collections.abc import Callable
from collections.abc import Set as AbstractSet
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from forsooth.world.schema_types import ANY_LANGUAGE as ANY_LANGUAGE
from forsooth.world.schema_types import Expression, Name, Owner, or_just
from forsooth.world.schema_types import Names as Names
from forsooth.world.schema_types import Part as Part
from forsooth.world.schema_types import Tag as Tag
from forsooth.world.schema_types import Text as Text
from forsooth.world.schema_types import Word as Word
from forsooth.world.schema_types import Wordings as Wordings
from forsooth.world.schema_types import all_wordings as all_wordings
from forsooth.world.schema_types import wordings as wordings

NEWS = "_news"  # the field of the state that says who has heard what; see `world.rules.news`
TRIGGERED = "trigger "  # opens the name of the action that a trigger's own effects are run as


class Guarded(Part):
    """Something that can be kept from the player, or from some characters."""

    hidden: bool = False
    revealed_when: Expression | None = None
    known_to: Names = []

    @property
    def always_hidden(self) -> bool:
        return self.hidden and not self.revealed_when


class Row(Part):
    """A row of a table. Any further key is a column."""

    model_config = ConfigDict(extra="allow")

    id: Word
    name: Text = {}
    aliases: list[Word] = []
    was: Names = []


class Table(Part):
    """A list of things, such as items or places, given inline or in a file."""

    file: str | None = None
    rows: list[Row] = []
    links: dict[str, str] = {}
    owned_by: Owner = "engine"  # the game's comes with a scene, and has `rows` only until then


class Value(Part):
    """A typed value: `bool`, `int`, `number`, `text`, `counts`, or a table's name for an id.

    A field of the state may also be `records` or `rows`.
    """

    type: str
    names: str | None = None
    of: str | None = None  # the table that `counts` are of
    min: int | float | None = None
    max: int | float | None = None
    default: Any = None
    optional: bool = False

    @property
    def table(self) -> str | None:
        plain = self.type in ("bool", "int", "number", "text", "records")
        return self.of or (self.names if plain else self.type)


def _as_value(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


class Column(Value):
    """A stored value's type. `was` lists its earlier names."""

    was: Names = []


class StateField(Column, Guarded):
    """One field of a thread's state."""

    key: Names = []
    fields: dict[Name, Annotated[Column, BeforeValidator(_as_value), or_just("string")]] = {}
    label: Text = {}
    examples: Text = {}
    line: Text = {}
    per: Name | None = None  # `character`, or a table: it then has a value for each row
    owned_by: Owner = "engine"


class Param(Value):
    """A parameter of an action or a look-up. `ask` is the question for a missing argument."""

    ask: Text = {}
    all: Expression | None = None  # what "all" stands for


class Need(Part):
    """A condition that an action must meet. If it fails, `line` is the refusal."""

    reason: Name
    check: Expression
    line: Text
    hint: bool = True
    counter: dict[str, Any] = {}  # other arguments, which are offered when it fails


class Gossip(Part):
    """A character passes on its news, and what the player has told it."""

    teller: Any = Field(default="{{ me }}", alias="from")
    to: Any


class Effect(Part):
    """A change that an action makes when it succeeds."""

    each: Any = None  # the characters that it is applied to, each as `me`
    when: Expression | None = None
    set: dict[str, Any] = {}
    add: dict[str, Any] = {}
    upsert: dict[str, dict[str, Any]] = {}
    remove: dict[str, dict[str, Any]] = {}
    gossip: Gossip | None = None
    preview: bool = True  # false keeps the fields that it writes out of an offer

    @property
    def sources(self) -> dict[str, AbstractSet[str]]:
        """Each field that it may change, with the fields whose values go into that by no template.

        `check` searches by this. An offer uses it to withhold what follows from a secret or a roll.
        """
        replaced = [*self.set, *self.upsert, *self.remove, *([NEWS] if self.gossip else [])]
        return {field: frozenset() for field in replaced} | {field: {field} for field in self.add}

    @property
    def writes(self) -> AbstractSet[str]:
        """The fields that it may change."""
        return self.sources.keys()

    @property
    def templates(self) -> list[Any]:
        """The templates and constants that it evaluates."""
        gossip = [self.gossip.teller, self.gossip.to] if self.gossip else []
        given = [self.each, self.set, self.add, self.upsert, self.remove, gossip]
        return [self.when, *leaves(given)]


def leaves(value: Any) -> list[Any]:
    """Return the values inside any mappings and lists."""
    if isinstance(value, dict | list):
        return [
            leaf
            for item in (value.values() if isinstance(value, dict) else value)
            for leaf in leaves(item)
        ]
    return [value]


class Intent(Guarded):
    """Something that a player can ask for."""

    label: Text = {}
    examples: Text = {}
    params: dict[Name, Annotated[Param, BeforeValidator(_as_value), or_just("string")]] = {}
    let: dict[Name, Expression] = {}


ActionLine = Literal[
    "completed", "tool_failed", "offer", "option", "declined", "ordered", "order_failed", "confirm"
]


class News(Part):
    """What those who hear an action come to know."""

    text: Text
    true_when: Expression | None = None


def _as_news(value: Any) -> Any:
    is_long_form = isinstance(value, dict) and {"text", "true_when"} & value.keys()
    return value if is_long_form else {"text": value}


class Action(Intent):
    """Something that a character can do, which may change the state."""

    needs: list[Need] = []
    tool: Name | None = None
    effects: list[Effect] = []
    lines: dict[ActionLine, Text] = {}
    news: Annotated[News, BeforeValidator(_as_news), or_just("string", "object")] | None = None
    narrated: bool = False  # the world's narrator speaks its outcome
    costly: bool = False
    options: str | None = None
    advice: Name | None = None  # a look-up, whose answer is given with an offer of several options
    asked_by: Literal["player", "game"] = "player"
    performed_by: Literal["engine", "game"] = "engine"
    expires: Annotated[int | float, Field(gt=0, le=365 * 86400)] = 300  # seconds, for an order

    @property
    def needs_listener(self) -> bool:
        """Must the character who is asked for it be present?"""
        return self.asked_by == "player" and not self.narrated

    @property
    def writes(self) -> set[str]:
        fields = {field for effect in self.effects for field in effect.writes}
        return fields | {NEWS} if self.news else fields

    @property
    def assigns(self) -> list[str]:
        """The fields that it gives a value that the author wrote, such as a flag."""
        return [field for effect in self.effects for field in effect.set]

    def fields_affected(
        self, by_effect: Callable[[Effect], Any], by_fields: AbstractSet[str] = frozenset()
    ) -> set[str]:
        """Return the fields whose new values follow from some effects, or from some fields.

        Each effect works on what the last one left, so a value may be passed along a chain.
        """
        affected = set[str]()
        for effect in self.effects:
            is_chosen, known = by_effect(effect), affected | by_fields
            sources = effect.sources.items()
            affected |= {field for field, read in sources if is_chosen or read & known}
        return affected


class Lookup(Intent):
    """A question that a character can answer. It changes nothing."""

    function: Name | None = None
    line: Text
    by: dict[Name, Text] = {}  # a character's own line, in place of `line`


class Topic(Guarded):
    """Small talk with a written answer. It is not listed to a model, which finds its own words."""

    examples: Text
    line: Text
    by: dict[Name, Text] = {}  # a character's own line, in place of `line`


class ScriptLine(Part):
    """One speaker's line in an opening or a trigger's script."""

    who: Name
    line: Text
    improvise: Text = {}  # a direction for a model, whose words then stand in for the line


class Trigger(Part):
    """A character speaks or acts unasked: `on` the game's event, or `when` something comes true."""

    on: Names = []
    when: Expression | None = None
    who: Names = []
    line: Text = {}
    improvise: Text = {}  # a direction for a model, whose words then stand in for the line
    script: list[ScriptLine] = []  # lines for several speakers, after `line`
    effects: list[Effect] = []
    do: str | None = None
    args: dict[str, Any] = {}
    once: bool = False
    cooldown: Annotated[int, Field(ge=0)] = 0  # turns

    @property
    def cast(self) -> list[str]:
        """The characters whose presence it may wait for."""
        return [*self.who, *(part.who for part in self.script)]


class Lore(Part):
    """For a model, when one of its keys has been mentioned."""

    text: Text
    keys: Names = []
    also: Names = []  # one of these must have been mentioned too
    unless: Names = []  # none of these may have been
    case_sensitive: bool = False
    constant: bool = False
    priority: int | float = 0  # when a prompt has no room for all, the highest are kept
    known_to: Names = []


class Voice(Part):
    """How a model may speak. A character's own takes the world's for what it leaves out."""

    mode: Literal["authored", "added", "full", "free"] = "added"
    style: Text = {}
    emotions: Names = []
    never: Names = []  # what the judge also stops, as "swears"


class Character(Part):
    """Someone whom the player can talk to."""

    name: Text
    was: Names = []
    aliases: Names = []
    data: dict[Name, Any] = {}  # its columns, as a row of `characters`
    persona: Text = {}
    brief: Text = {}  # a line for a model, filled in at each turn
    present_when: Expression | None = None
    overhears: bool = False  # it hears all that is said and done while it is present
    voice: Voice = Voice()
    lines: dict[str, Text] = {}


def _as_table(value: Any) -> Any:
    return {"rows": value} if isinstance(value, list) else value


class WorldFile(Part):
    """The contents of a `world.yaml`."""

    format: Literal[1]
    name: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    languages: Annotated[list[Tag], Field(min_length=1)]
    characters: Annotated[dict[Name, Character], Field(min_length=1)]
    tables: dict[Name, Annotated[Table, BeforeValidator(_as_table), or_just("array")]] = {}
    setting: Text = {}
    opening: list[ScriptLine] = []
    narrator: Name | None = None
    voice: Voice = Voice()
    synonyms: list[list[Word]] = []
    state: dict[Name, StateField] = {}
    actions: dict[Name, Action] = {}
    lookups: dict[Name, Lookup] = {}
    topics: dict[Name, Topic] = {}  # with those of taught.yaml
    triggers: dict[Name, Trigger] = {}
    lore: dict[Word, Lore] = {}
    lines: dict[str, Text] = {}
    date: Text = {}
    documents: dict[str, Guarded] = {}  # by a pattern for their paths
    invariants: dict[Name, Expression] = {}
    goals: dict[Name, Expression] = {}
    hints: bool = True
    players_may_rewind: bool = False

    @property
    def examples(self) -> list[Text]:
        intents = [intent.examples for intent in (*self.actions.values(), *self.lookups.values())]
        return intents + [field.examples for field in self.state.values()]

    @cached_property
    def scene_tables(self) -> list[str]:
        """Each has its rows in a field of the state, under its own name."""
        return [name for name, table in self.tables.items() if table.owned_by == "game"]

    @cached_property
    def personal(self) -> list[str]:
        return [name for name, field in self.state.items() if field.per == "character"]

    @cached_property
    def overhearers(self) -> list[str]:
        return [id for id, character in self.characters.items() if character.overhears]

    def voice_of(self, character: str) -> Voice:
        own = self.characters[character].voice
        return self.voice.model_copy(
            update={key: getattr(own, key) for key in own.model_fields_set}
        )


class Taught(Part):
    """`taught.yaml`: more of what players say, beside the examples in `world.yaml`."""

    actions: dict[Name, Text] = {}
    lookups: dict[Name, Text] = {}
    state: dict[Name, Text] = {}
    none: Text = {}  # lines that ask for nothing, though they may sound as if they did
    topics: dict[Name, Topic] = {}
    written: dict[str, Word] = {}  # what `forsooth teach` has done, so that it is not done again


def line_of(answer: Lookup | Topic, character: str | None) -> Text:
    return answer.by.get(character or "", answer.line)
