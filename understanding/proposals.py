"""What a model may propose, as a schema; and its answer, of which nothing is believed unparsed."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from forsooth.models.calls import strict_object
from forsooth.models.chat import ModelFaultError
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import MAX_STEPS, Note, Reading, Request, Search
from forsooth.world.schema import Intent, Param
from forsooth.world.text import clean

DOCUMENTS = Intent(
    label={"*": ["search the world's documents"]}, params={"query": Param(type="text")}
)
LOOKUP, DECLINE = "lookup:", "offer:decline"  # values of `action` that no action's name can be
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
    lookup: str | None = None
    then: list[_Step] | None = None
    decline: bool | None = None


_NOTE_LIST = TypeAdapter(list[_Note])
_NOTE = strict_object({"fact": {"type": "string"}, "replaces": {"type": ["integer", "null"]}})
REMEMBER = {"remember": {"type": "array", "items": _NOTE, "maxItems": _NOTES}}


def shape(actions: Mapping[str, Intent], lookups: Mapping[str, Intent]) -> dict[str, Any]:
    """Return the keys of the decision. They are few, because the first word waits for them all."""
    choices = ["none", *actions, *(LOOKUP + name for name in lookups), DECLINE]
    further = {"action": {"type": "string", "enum": ["none", *actions]}, "args": _args(actions)}
    return {
        "action": {"type": "string", "enum": choices},
        "args": _args({**actions, **{LOOKUP + name: lookup for name, lookup in lookups.items()}}),
        "then": {"type": "array", "items": strict_object(further), "maxItems": MAX_STEPS - 1},
    }


def _args(intents: Mapping[str, Intent]) -> dict[str, Any]:
    """Return the schema of `args`.

    Strict mode has a model write every key of an object, so each choice has its own object.
    """
    objects = [strict_object({})]
    for intent in intents.values():
        own = strict_object({name: _type_of(param) for name, param in intent.params.items()})
        if own not in objects:
            objects.append(own)
    return {"anyOf": objects} if len(objects) > 1 else objects[0]


def _type_of(param: Param) -> dict[str, Any]:
    if param.of:
        item = {"id": {"type": "string"}, "count": {"type": ["integer", "string"]}}
        return {"type": ["array", "null"], "items": strict_object(item)}
    return {
        "type": [_JSON_TYPES.get(param.type, "string"), *(["string"] if param.all else []), "null"]
    }


def has_decision(values: Mapping[str, Any], expects_more: bool) -> bool:
    """Is the decision complete in an answer that is still arriving?

    It is once the words begin, unless the keys come in another order than they were asked for.
    `expects_more`: the line seems to ask for several actions, so `then` is waited for.
    """
    before = list(takewhile(lambda key: key not in ("emotion", "say"), values))
    acts = values.get("action") != "none"
    # With no action, it matters whether the model has anything to say.
    begun = "emotion" in values or values.get("say") or (acts and "say" in values)
    needed = {"action", "args"} if acts else {"action"}
    needed |= {"then"} if expects_more else set()
    return bool(begun) and needed <= {*before} and "remember" not in before


def notes_in(given: Mapping[str, Any], memories: Sequence[str]) -> list[Note] | None:
    """Return what a model says to remember, if it says. `memories` are those in its prompt."""
    try:
        notes = _NOTE_LIST.validate_python(given.get("remember"))
    except ValidationError:
        return None
    numbered = dict[int | None, str](enumerate(memories, 1))
    return [
        Note(text=fact[:_LONGEST_NOTE], replaces=numbered.get(note.replaces, ""))
        for note in notes[:_NOTES]
        if (fact := clean(note.fact).strip())
    ]


def parse(given: dict[str, Any], line: PlayerLine, has_documents: bool) -> Reading:
    """Return a model's decision as a reading. Raises ModelFaultError if it is off the schema."""
    try:
        answer = _Answer.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise ModelFaultError("off_schema", f"{where}: {first['msg']}.") from None
    if answer.action == DECLINE:
        answer.action, answer.decline = None, True
    elif answer.action and answer.action.startswith(LOOKUP):
        answer.lookup, answer.action = answer.action.removeprefix(LOOKUP), None
    scene, spec = line.scene, line.scene.world.spec
    actions = {name: action for name, action in spec.actions.items() if scene.shows(action)}
    lookups: dict[str, Intent] = {"documents": DOCUMENTS} if has_documents else {}
    lookups |= {name: lookup for name, lookup in spec.lookups.items() if scene.tells(lookup)}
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
    return Reading(
        by="model",
        # A weak model repeats itself, and the player must not pay for that.
        requests=[request for request, _ in groupby(requests)][:MAX_STEPS],
        searches=searches,
        declines=bool(answer.decline),
    )


def _as_declared(param: Param | None, value: Any, line: PlayerLine) -> Any:
    """Convert a model's argument to its declared type.

    A name becomes its id and "5" becomes 5. Anything else is left for the validator.
    """
    if isinstance(value, list | dict):
        pairs = (
            value.items() if isinstance(value, dict) else [(part.id, part.count) for part in value]
        )
        return {_as_declared(param, id, line): _as_declared(_COUNT, n, line) for id, n in pairs}
    if not isinstance(value, str):
        return value
    if param and param.type in ("int", "number") and re.fullmatch(r"-?[0-9]{1,15}", value):
        return int(value)
    names = line.language.vocabulary.names.get(value)
    ids = [name.id for name in names if param and name.table == param.table]
    return ids[0] if len(ids) == 1 else clean(value)
