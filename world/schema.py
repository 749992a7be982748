"""The shape of `world.yaml`. What the names in it refer to is checked in `review`."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

ANY_LANGUAGE = "*"


def _by_language(value: Any) -> Any:
    by_language = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
    return {
        language: wordings if isinstance(wordings, list) else [wordings]
        for language, wordings in by_language.items()
    }


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _as_expression(value: Any) -> Any:
    """A condition means the same with and without braces around it."""
    if isinstance(value, bool | int | float):
        return str(value)
    if isinstance(value, str) and (text := value.strip()).startswith("{{") and text.endswith("}}"):
        return text[2:-2].strip()
    return value


Word = Annotated[str, BeforeValidator(_as_text), StringConstraints(min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$")]
Expression = Annotated[str, BeforeValidator(_as_expression)]
# One wording, a list of variants, or either of those for each language.
Text = Annotated[
    dict[str, Annotated[list[Word], Field(min_length=1)]], BeforeValidator(_by_language)
]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Row(Part):
    model_config = ConfigDict(extra="allow")

    id: Word
    name: Text = {}
    aliases: list[Word] = []


class Table(Part):
    file: str | None = None
    rows: list[Row] = []
    links: dict[str, str] = {}


class Value(Part):
    """A typed value: `bool`, `int`, `number`, `text`, or a table's name for one of its ids."""

    type: str
    names: str | None = None
    min: int | float | None = None
    max: int | float | None = None
    default: Any = None
    optional: bool = False

    @property
    def table(self) -> str | None:
        plain = self.type in ("bool", "int", "number", "text", "records")
        return self.names if plain else self.type


def _as_value(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


class StateField(Value):
    key: list[str] = []
    fields: dict[Name, Annotated[Value, BeforeValidator(_as_value)]] = {}
    label: Text = {}
    examples: Text = {}
    line: Text = {}


class Param(Value):
    ask: Text = {}


class Need(Part):
    reason: Name
    check: Expression
    line: Text


class Effect(Part):
    when: Expression | None = None
    set: dict[str, Any] = {}
    add: dict[str, Any] = {}
    upsert: dict[str, dict[str, Any]] = {}
    remove: dict[str, dict[str, Any]] = {}


class Intent(Part):
    """Something that a player can ask for."""

    label: Text = {}
    examples: Text = {}
    params: dict[Name, Annotated[Param, BeforeValidator(_as_value)]] = {}
    let: dict[Name, Expression] = {}


class Action(Intent):
    needs: list[Need] = []
    tool: Name | None = None
    effects: list[Effect] = []
    lines: dict[Literal["completed", "tool_failed", "offer", "option", "declined"], Text] = {}
    costly: bool = False
    options: str | None = None
    asked_by: Literal["player", "game"] = "player"


class Lookup(Intent):
    function: Name | None = None
    line: Text


class Character(Part):
    name: Text
    persona: Text = {}


def _as_table(value: Any) -> Any:
    return {"rows": value} if isinstance(value, list) else value


class WorldFile(Part):
    format: Literal[1]
    name: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    languages: Annotated[list[Literal["ko", "en"]], Field(min_length=1)]
    characters: Annotated[dict[Name, Character], Field(min_length=1)]
    tables: dict[Name, Annotated[Table, BeforeValidator(_as_table)]] = {}
    synonyms: list[list[Word]] = []
    state: dict[Name, StateField] = {}
    actions: dict[Name, Action] = {}
    lookups: dict[Name, Lookup] = {}
    lines: dict[str, Text] = {}
    date: Text = {}


def wordings(text: dict[str, list[str]], language: str) -> list[str]:
    """The variants in one language, or in the first language that has any."""
    return text.get(language) or text.get(ANY_LANGUAGE) or next(iter(text.values()), [])


def all_wordings(text: dict[str, list[str]]) -> list[str]:
    return [wording for variants in text.values() for wording in variants]
