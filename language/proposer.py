"""Asks a model for a proposal or for words, and believes none of the format until it is parsed."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from forsooth.language.decision import Proposal
from forsooth.language.lexicon import Lexicon
from forsooth.language.model import Model, ModelFaultError
from forsooth.language.prompts import View, proposal_prompt, speech_prompt
from forsooth.world.schema import Intent
from forsooth.world.text import clean

_JSON_TYPES = {"bool": "boolean", "int": "integer", "number": "number"}


class _Step(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    action: str
    args: dict[str, str | bool | int | float | None] | None = None


class _Reply(_Step):
    lookup: str | None = None
    then: list[_Step] = []
    say: str | None = None


@dataclass
class Suggestion:
    steps: list[Proposal]
    lookup: tuple[str, dict[str, Any]] | None
    say: str


def propose(model: Model, view: View, deadline: float) -> Suggestion:
    actions, lookups = view.choices("action"), view.choices("lookup")
    text = _unwrapped(model.complete(proposal_prompt(view), _schema(actions, lookups), deadline))
    try:
        reply = _Reply.model_validate(json.loads(text))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the answer"
        raise ModelFaultError("off_schema", f"{where}: {first['msg']}.") from None
    except (ValueError, RecursionError):
        cut = text.startswith("{") and not text.endswith("}")
        raise ModelFaultError("cut" if cut else "off_schema", "The answer is not JSON.") from None
    lexicon, spec = view.line.lexicon, view.line.spec
    scene = view.line.scene
    lookups |= {name: one for name, one in spec.lookups.items() if scene.tells(one)}
    steps = [step for step in (reply, *reply.then) if step.action != "none"]
    lookup = None if reply.lookup in (None, "none") else reply.lookup
    known = {name for name, one in spec.actions.items() if scene.shows(one)} if steps else set()
    unknown = [step.action for step in steps if step.action not in known]
    if unknown or (lookup and lookup not in lookups):
        raise ModelFaultError("off_schema", f"{[*unknown, lookup][0]!r:.80} is not in the schema.")
    shared = {key for intent in (*actions.values(), *lookups.values()) for key in intent.params}

    def args(intent: Intent, step: _Step) -> dict[str, Any]:
        # One object holds every choice's arguments, so those of the others are not this one's.
        given = {
            clean(key): value for key, value in (step.args or {}).items() if value not in (None, "")
        }
        own = {
            key: value for key, value in given.items() if key in intent.params or key not in shared
        }
        return {key: _as_declared(intent, key, value, lexicon) for key, value in own.items()}

    return Suggestion(
        [
            Proposal(action=step.action, args=args(spec.actions[step.action], step))
            for step in steps
        ],
        (lookup, args(lookups[lookup], reply)) if lookup else None,
        clean(reply.say or "").strip(),
    )


def speak(model: Model, view: View, said: str, deadline: float) -> str:
    schema = _object({"say": {"type": "string"}})
    text = _unwrapped(model.complete(speech_prompt(view, said), schema, deadline))
    if not text.startswith(("{", "[")):
        return text  # a server with no structured output may answer in plain words
    try:
        words = json.loads(text)["say"]
    except (ValueError, KeyError, TypeError, RecursionError):
        words = None
    if not isinstance(words, str):
        raise ModelFaultError("off_schema", 'The answer is not {"say": text}.')
    return clean(words).strip()


def _schema(actions: dict[str, Intent], lookups: dict[str, Intent]) -> dict[str, Any]:
    """Flat, as strict mode needs: every field required, no free-form object, no `oneOf`."""
    types: dict[str, dict[str, None]] = {}
    for intent in (*actions.values(), *lookups.values()):
        for name, param in intent.params.items():
            types.setdefault(name, {})[_JSON_TYPES.get(param.type, "string")] = None
    step = {
        "action": {"type": "string", "enum": ["none", *actions]},
        "args": _object({name: {"type": [*kinds, "null"]} for name, kinds in types.items()}),
    }
    return _object(
        {
            "lookup": {"type": "string", "enum": ["none", *lookups]},
            **step,
            "then": {"type": "array", "items": _object(step), "maxItems": 3},
            "say": {"type": "string"},
        }
    )


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _unwrapped(text: str) -> str:
    """Without the think tags and code fences that compatible servers leave on."""
    text = clean(text).rpartition("</think>")[2].strip()
    if fenced := re.fullmatch(r"```\w*(.*)```", text, re.S):
        text = fenced[1].strip()
    if not text or text.startswith("<think>"):
        raise ModelFaultError("empty", "The answer is empty.")
    return text


def _as_declared(intent: Intent, key: str, value: Any, lexicon: Lexicon) -> Any:
    """A name becomes its id and "5" becomes 5. Anything else is left for the validator."""
    param = intent.params.get(key)
    if not param or not isinstance(value, str):
        return value
    if param.type in ("int", "number") and re.fullmatch(r"-?[0-9]{1,15}", value):
        return int(value)
    ids = [name.id for name in lexicon.named(value) if name.table == param.table]
    return ids[0] if len(ids) == 1 else clean(value)
