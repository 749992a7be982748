"""What a model may propose, as a schema; and its answer, of which nothing is believed unparsed."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from forsooth.models.calls import strict_object
from forsooth.models.chat import ModelFaultError
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import MAX_STEPS, Note, Reading, Request, Search
from forsooth.world.schema import Intent, Param
from forsooth.world.text import clean

DOCUMENTS = Intent(
    label={"*": ["search the world's documents"]}, params={"query": Param(type="text")}
)
_NOTES, _LONGEST_NOTE = 3, 300
_COUNT = Param(type="int")
_JSON_TYPES = {"bool": "boolean", "int": "integer", "number": "number"}


class _Count(BaseModel):
    id: str
    count: str | int = 1


class _Step(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    action: str | None = None
    args: (
        dict[str, str | bool | int | float | list[_Count] | dict[str, str | int] | None] | None
    ) = None


class _Note(BaseModel):
    fact: str = ""
    replaces: int | None = None


class _Answer(_Step):
    remember: list[_Note] | None = None
    lookup: str | None = None
    then: list[_Step] | None = None
    decline: bool | None = None


def shape(actions: Mapping[str, Intent], lookups: Mapping[str, Intent]) -> dict[str, Any]:
    """Flat, as strict mode needs: one object holds every choice's arguments."""
    types: dict[str, dict[str, None]] = {}
    for intent in (*actions.values(), *lookups.values()):
        for name, param in intent.params.items():
            kinds = ["array" if param.of else _JSON_TYPES.get(param.type, "string")]
            kinds += ["string"] * bool(param.all and not param.of)
            types.setdefault(name, {}).update(dict.fromkeys(kinds))
    counts = {
        "items": strict_object({"id": {"type": "string"}, "count": {"type": ["integer", "string"]}})
    }
    step = {
        "action": {"type": "string", "enum": ["none", *actions]},
        "args": strict_object(
            {
                name: {"type": [*kinds, "null"]} | (counts if "array" in kinds else {})
                for name, kinds in types.items()
            }
        ),
    }
    note = {"fact": {"type": "string"}, "replaces": {"type": ["integer", "null"]}}
    return {
        "lookup": {"type": "string", "enum": ["none", *lookups]},
        **step,
        "then": {"type": "array", "items": strict_object(step), "maxItems": MAX_STEPS - 1},
        "decline": {"type": "boolean"},
        "remember": {"type": "array", "items": strict_object(note), "maxItems": _NOTES},
    }


def parse(
    given: dict[str, Any], line: PlayerLine, has_documents: bool, memories: Sequence[str]
) -> Reading:
    """`memories` are those in the prompt, where they are numbered from 1."""
    try:
        answer = _Answer.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise ModelFaultError("off_schema", f"{where}: {first['msg']}.") from None
    scene, spec = line.scene, line.scene.world.spec
    actions = {name: one for name, one in spec.actions.items() if scene.shows(one)}
    lookups: dict[str, Intent] = {"documents": DOCUMENTS} if has_documents else {}
    lookups |= {name: one for name, one in spec.lookups.items() if scene.tells(one)}
    shared = {key for intent in (*actions.values(), *lookups.values()) for key in intent.params}

    def chosen(name: str, known: Mapping[str, Intent], step: _Step) -> dict[str, Any]:
        if name not in known:
            raise ModelFaultError("off_schema", f"{name!r:.80} is not in the schema.")
        params = known[name].params
        return {
            clean(key): _as_declared(params.get(key), value, line)
            for key, value in (step.args or {}).items()
            if value not in (None, "") and (key in params or key not in shared)
        }

    requests = [
        Request(action=step.action, args=chosen(step.action, actions, step))
        for step in (answer, *(answer.then or []))
        if step.action and step.action != "none"
    ]
    searches = [
        Search(name=name, args=chosen(name, lookups, answer))
        for name in [answer.lookup]
        if name and name != "none"
    ]
    numbered = dict[int | None, str](enumerate(memories, 1))
    notes = [
        Note(text=fact[:_LONGEST_NOTE], replaces=numbered.get(one.replaces, ""))
        for one in (answer.remember or [])[:_NOTES]
        if (fact := clean(one.fact).strip())
    ]
    return Reading(
        by="model",
        requests=requests[:MAX_STEPS],
        searches=searches,
        declines=bool(answer.decline),
        notes=notes,
    )


def _as_declared(param: Param | None, value: Any, line: PlayerLine) -> Any:
    """A name becomes its id and "5" becomes 5. Anything else is left for the validator."""
    if isinstance(value, list | dict):
        pairs = value.items() if isinstance(value, dict) else [(one.id, one.count) for one in value]
        return {_as_declared(param, id, line): _as_declared(_COUNT, n, line) for id, n in pairs}
    if not isinstance(value, str):
        return value
    if param and param.type in ("int", "number") and re.fullmatch(r"-?[0-9]{1,15}", value):
        return int(value)
    names = line.language.vocabulary.names.get(value)
    ids = [name.id for name in names if param and name.table == param.table]
    return ids[0] if len(ids) == 1 else clean(value)
