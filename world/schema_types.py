"""The types that a world's files are made of: names, conditions, and texts in each language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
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


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _by_language(value: Any) -> Any:
    by_language = value if isinstance(value, dict) else {ANY_LANGUAGE: value}
    return {language: as_list(wordings) for language, wordings in by_language.items()}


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


def or_just(*types: str) -> _Shorthand:
    return _Shorthand(types)


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _as_expression(value: Any) -> Any:
    """Return a condition as text, without the braces that may stand around it."""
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
    str, BeforeValidator(_as_text), StringConstraints(min_length=1), or_just("integer")
]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$")]
Tag = Annotated[str, AfterValidator(_as_tag)]
Expression = Annotated[str, BeforeValidator(_as_expression), or_just("boolean", "number")]
# One wording, a list of variants, or either of those for each language.
Text = Annotated[
    dict[str, Annotated[list[Word], Field(min_length=1), or_just("string", "integer")]],
    BeforeValidator(_by_language),
    or_just("string", "integer", "array"),
    WrapValidator(_with_details),
    _OrDetails(),
]


Names = Annotated[list[Word], BeforeValidator(as_list), or_just("string")]

Owner = Literal["engine", "game"]


class Part(BaseModel):
    """The base of every part of a world's files: strict, frozen, and with no unknown keys."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def wordings(text: dict[str, list[str]], language: str) -> list[str]:
    """Return a text's variants in one language, or else in the first language that has any."""
    return text.get(language) or text.get(ANY_LANGUAGE) or next(iter(text.values()), [])


def all_wordings(text: dict[str, list[str]]) -> list[str]:
    return [wording for variants in text.values() for wording in variants]
