"""The shape of `world.yaml`. What the names in it refer to is checked in `review`."""

import re
from collections.abc import Callable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    WrapValidator,
)

ANY_LANGUAGE = "*"


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _by_language(value: Any) -> Any:
    by_language = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
    return {language: _as_list(wordings) for language, wordings in by_language.items()}


class Wordings(dict[str, list[str]]):
    """A line's variants by language. Without an `id` of the author's, it has one from its place."""

    id: str | None = None
    emotion: str | None = None


def _with_details(value: Any, as_text: Callable[[Any], dict[str, list[str]]]) -> Wordings:
    if not isinstance(value, dict) or "text" not in value:
        return Wordings(as_text(value))
    text = Wordings(as_text(value["text"]))
    for key, detail in value.items():
        if key != "text" and (key not in ("id", "emotion") or not isinstance(detail, str | int)):
            raise ValueError(f"beside `text` go only `id` and `emotion`, each a word; not {key!r}")
    text.id, text.emotion = (_as_text(value.get(key)) for key in ("id", "emotion"))
    return text


class _OrDetails:
    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        text, word = handler(core), {"type": ["string", "integer"]}
        shape = {"text": text, "id": word, "emotion": word}
        detailed = {"properties": shape, "required": ["text"], "additionalProperties": False}
        return {"anyOf": [text, {"type": "object", **detailed}]}


@dataclass(frozen=True)
class _Shorthand:
    """Tells the JSON Schema that these JSON types are taken too, in place of the long form."""

    types: tuple[str, ...]

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        return {"anyOf": [handler(core), {"type": list(self.types)}]}


def _or_just(*types: str) -> _Shorthand:
    return _Shorthand(types)


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _as_expression(value: Any) -> Any:
    """A condition means the same with and without braces around it."""
    if isinstance(value, bool | int | float):
        return str(value)
    if isinstance(value, str) and (text := value.strip()).startswith("{{") and text.endswith("}}"):
        return text[2:-2].strip()
    return value


def _as_tag(value: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", value):
        raise ValueError(f"{value!r} is no language tag. Write one as fr, or pt-BR")
    return value


Word = Annotated[
    str, BeforeValidator(_as_text), StringConstraints(min_length=1), _or_just("integer")
]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$")]
Tag = Annotated[str, AfterValidator(_as_tag)]
Expression = Annotated[str, BeforeValidator(_as_expression), _or_just("boolean", "number")]
# One wording, a list of variants, or either of those for each language.
Text = Annotated[
    dict[str, Annotated[list[Word], Field(min_length=1), _or_just("string", "integer")]],
    BeforeValidator(_by_language),
    _or_just("string", "integer", "array"),
    WrapValidator(_with_details),
    _OrDetails(),
]


Names = Annotated[list[Word], BeforeValidator(_as_list), _or_just("string")]

Owner = Literal["engine", "game"]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Guarded(Part):
    """Something that can be kept from the player, or from some characters."""

    hidden: bool = False
    revealed_when: Expression | None = None
    known_to: Names = []

    @property
    def always_hidden(self) -> bool:
        return self.hidden and not self.revealed_when


class Row(Part):
    model_config = ConfigDict(extra="allow")

    id: Word
    name: Text = {}
    aliases: list[Word] = []
    was: Names = []


class Table(Part):
    file: str | None = None
    rows: list[Row] = []
    links: dict[str, str] = {}
    owned_by: Owner = "engine"  # the game's comes with a scene, and has `rows` only until then


class Value(Part):
    """A typed value: `bool`, `int`, `number`, `text`, `counts`, or a table's name for an id."""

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
    was: Names = []


class StateField(Column, Guarded):
    key: Names = []
    fields: dict[Name, Annotated[Column, BeforeValidator(_as_value), _or_just("string")]] = {}
    label: Text = {}
    examples: Text = {}
    line: Text = {}
    per: Literal["character"] | None = None
    owned_by: Owner = "engine"


class Param(Value):
    ask: Text = {}
    all: Expression | None = None  # what "all" stands for


class Need(Part):
    reason: Name
    check: Expression
    line: Text
    hint: bool = True
    counter: dict[str, Any] = {}  # other arguments, which are offered when it fails


class Effect(Part):
    each: Any = None  # the characters that it is applied to, each as `me`
    when: Expression | None = None
    set: dict[str, Any] = {}
    add: dict[str, Any] = {}
    upsert: dict[str, dict[str, Any]] = {}
    remove: dict[str, dict[str, Any]] = {}
    preview: bool = True  # false keeps the fields that it writes out of an offer

    @property
    def writes(self) -> AbstractSet[str]:
        return {*self.set, *self.add, *self.upsert, *self.remove}

    @property
    def values(self) -> list[Any]:
        return [self.when, *leaves([self.each, self.set, self.add, self.upsert, self.remove])]


def leaves(value: Any) -> list[Any]:
    """The values inside any mappings and lists."""
    if isinstance(value, dict | list):
        return [
            one
            for each in (value.values() if isinstance(value, dict) else value)
            for one in leaves(each)
        ]
    return [value]


class Intent(Guarded):
    """Something that a player can ask for."""

    label: Text = {}
    examples: Text = {}
    params: dict[Name, Annotated[Param, BeforeValidator(_as_value), _or_just("string")]] = {}
    let: dict[Name, Expression] = {}


ActionLine = Literal[
    "completed", "tool_failed", "offer", "option", "declined", "ordered", "order_failed", "confirm"
]


class Action(Intent):
    needs: list[Need] = []
    tool: Name | None = None
    effects: list[Effect] = []
    lines: dict[ActionLine, Text] = {}
    costly: bool = False
    options: str | None = None
    advice: Name | None = None  # a look-up, whose answer is given with an offer of several options
    asked_by: Literal["player", "game"] = "player"
    performed_by: Literal["engine", "game"] = "engine"
    expires: Annotated[int | float, Field(gt=0, le=365 * 86400)] = 300  # seconds, for an order

    @property
    def writes(self) -> set[str]:
        return {field for effect in self.effects for field in effect.writes}


class Lookup(Intent):
    function: Name | None = None
    line: Text
    by: dict[Name, Text] = {}  # a character's own line, in place of `line`


class Topic(Guarded):
    """Small talk with a written answer. It is not listed to a model, which finds its own words."""

    examples: Text
    line: Text
    by: dict[Name, Text] = {}  # a character's own line, in place of `line`


class Trigger(Part):
    """A character speaks or acts unasked: `on` the game's event, or `when` something comes true."""

    on: Names = []
    when: Expression | None = None
    who: Names = []
    line: Text = {}
    improvise: Text = {}  # a direction for a model, whose words then stand in for the line
    do: str | None = None
    args: dict[str, Any] = {}
    once: bool = False
    cooldown: Annotated[int, Field(ge=0)] = 0  # turns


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
    name: Text
    was: Names = []
    aliases: Names = []
    data: dict[Name, Any] = {}  # its columns, as a row of `characters`
    persona: Text = {}
    brief: Text = {}  # a line for a model, filled in at each turn
    present_when: Expression | None = None
    voice: Voice = Voice()
    lines: dict[str, Text] = {}


def _as_table(value: Any) -> Any:
    return {"rows": value} if isinstance(value, list) else value


class WorldFile(Part):
    format: Literal[1]
    name: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    languages: Annotated[list[Tag], Field(min_length=1)]
    characters: Annotated[dict[Name, Character], Field(min_length=1)]
    tables: dict[Name, Annotated[Table, BeforeValidator(_as_table), _or_just("array")]] = {}
    setting: Text = {}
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
        intents = [one.examples for one in (*self.actions.values(), *self.lookups.values())]
        return intents + [one.examples for one in self.state.values()]

    @cached_property
    def scene_tables(self) -> list[str]:
        """Each has its rows in a field of the state, under its own name."""
        return [name for name, one in self.tables.items() if one.owned_by == "game"]

    @cached_property
    def personal(self) -> list[str]:
        return [name for name, one in self.state.items() if one.per]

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


def wordings(text: dict[str, list[str]], language: str) -> list[str]:
    """The variants in one language, or in the first language that has any."""
    return text.get(language) or text.get(ANY_LANGUAGE) or next(iter(text.values()), [])


def all_wordings(text: dict[str, list[str]]) -> list[str]:
    return [wording for variants in text.values() for wording in variants]
