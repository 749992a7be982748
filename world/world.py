"""A loaded world: its rules run on any state, with no database, model or graph."""

import os
from collections.abc import Mapping
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import meta
from pydantic import TypeAdapter

from forsooth.world.changes import State, upsert
from forsooth.world.errors import ConflictError, InputError, NotFoundError, WorldError, suggest
from forsooth.world.loader import find_folder, read_world
from forsooth.world.outcomes import offer_lines, outcome_line
from forsooth.world.results import Option, Outcome
from forsooth.world.review import Review
from forsooth.world.rules import judge
from forsooth.world.scene import Scene
from forsooth.world.schema import Action, Text, all_wordings
from forsooth.world.source import Source, Where
from forsooth.world.templates import Templates, expression_in
from forsooth.world.things import Tables
from forsooth.world.values import MisfitError, SameKeyError, fit


class World:
    """Public: `load`, `name`, `initial_state` and `apply`."""

    def __init__(self, folder: Path, keep_faults: list[str] | None = None) -> None:
        """With `keep_faults`, those that can be read past are put there and not raised."""
        self.folder = folder
        self.spec, self._source, faults = read_world(folder)
        self.name = self.spec.name
        self.templates = Templates()
        line_names: dict[str, set[str]] = {}
        for name, text in _built_in_lines().items():
            trees = (self.templates.add_line(one, f"lines.{name}") for one in all_wordings(text))
            line_names[name] = set().union(*map(meta.find_undeclared_variables, trees))
        review = Review(self.spec, self._source, self.templates)
        review.run(line_names)
        if keep_faults is not None:
            keep_faults += faults + review.faults
        elif faults := faults + review.faults:
            raise WorldError("\n".join(faults))
        self.reads, self.fields, self.finds = review.reads, review.fields, review.finds
        self.lines = _built_in_lines() | self.spec.lines
        self.tables: dict[str, Tables] = {
            language: Tables(self.spec, language) for language in self.spec.languages
        }

    @classmethod
    def load(cls, world: "str | os.PathLike[str] | World") -> "World":
        """Load a bundled world by name, or a folder. A fault names its file, line and cause."""
        return world if isinstance(world, World) else cls(find_folder(world))

    def __repr__(self) -> str:
        return f"<World {self.name}>"

    def initial_state(self, given: Mapping[str, Any] | None = None) -> State:
        """A fresh state: the world's defaults, with `given` checked and laid over them."""
        given = {} if given is None else given
        if not isinstance(given, Mapping):
            raise InputError(f"A state must be a mapping, not {type(given).__name__}.")
        fields, state = self.spec.state, {}
        for name in given:
            if name not in fields:
                raise InputError(f"The state has no field {name!r}. {suggest(name, fields)}")
        for name, field in fields.items():
            default = (field.default or []) if field.type == "records" else field.default
            try:
                state[name] = fit(field, given.get(name, default), self.tables[self.language])
            except MisfitError as error:
                kind = ConflictError if isinstance(error, SameKeyError) else InputError
                raise kind(f"The state's {name} {error}") from None
        return state

    def apply(
        self,
        state: Mapping[str, Any],
        proposal: Mapping[str, Any],
        *,
        option: str | None = None,
        language: str | None = None,
    ) -> Outcome:
        """Try `{"action": …, "args": …}` on a state, which is left as it is. No tool is run.

        A costly action gives its options and changes nothing, until `option` names one of them.
        """
        scene = self.scene(self.initial_state(state), language)
        verdict = judge(scene, proposal)
        if verdict.action is None or not verdict.options:
            return Outcome(**dict(verdict.result()), state=scene.state, line=verdict.line)
        if self.spec.actions[verdict.action].costly and option is None:
            verdict.reason = "offered"
            line = offer_lines(scene, verdict.action, verdict.options)
            result = dict(verdict.result())
            return Outcome(**result, state=scene.state, line=line, options=verdict.previews(scene))
        chosen = pick(verdict.options, option)
        after = upsert(scene.state, (change.model_dump() for change in chosen.changes))
        return Outcome(
            action=verdict.action,
            args=chosen.args,
            success=True,
            reason="completed",
            changes=deepcopy(chosen.changes),
            state=after,
            line=outcome_line(scene, verdict.action, chosen.args, "completed", after),
        )

    @property
    def language(self) -> str:
        return self.spec.languages[0]

    def scene(
        self,
        state: State,
        language: str | None = None,
        variant: int = 0,
        character: str | None = None,
    ) -> Scene:
        spoken = language if language and language in self.tables else self.language
        return Scene(self, state, spoken, variant, character)

    def character(self, name: str | None) -> str:
        """A character's id; the first one declared is the default."""
        known = self.spec.characters
        if name is not None and not (isinstance(name, str) and name in known):
            raise NotFoundError(f"{self.name} has no character {name!r}. {suggest(name, known)}")
        return name or next(iter(known))

    def fields_read(self, name: str) -> tuple[set[str], set[str]]:
        """What decides an action's outcome: fields read whole, and records searched by key."""
        action = self.spec.actions[name]
        values: list[Any] = [action.revealed_when, *action.let.values()]
        values += [need.check for need in action.needs]
        values += [param.default for param in action.params.values()]
        texts = _texts([*values, *(value for one in action.effects for value in one.values)])
        whole = {field for effect in action.effects for field in effect.add}
        whole = whole.union(*(self.fields[text] for text in texts))
        return whole, set().union(*(self.finds[text] for text in texts)) - whole

    def fields_behind(self, action: Action, values: list[Any]) -> set[str]:
        """The fields that these of an action's values read, also by way of its `let` names."""
        texts = _texts(values)
        for name, text in reversed(action.let.items()):
            texts += [text] if any(name in self.reads[one] for one in texts) else []
        return set().union(*(self.fields[one] | self.finds[one] for one in texts))

    def fault(self, where: Where, cause: str) -> WorldError:
        return WorldError(self._source.fault(where, cause))


def _texts(values: list[Any]) -> list[str]:
    return [expression_in(one) or one for one in values if isinstance(one, str)]


def pick(options: list[Option], id: str | None) -> Option:
    """The option with this id. The id may be left out when there is only one."""
    for option in options:
        if option.id == id or (id is None and len(options) == 1):
            return option
    cause = "The offer has several options" if id is None else f"The offer has no option {id!r}"
    raise ConflictError(f"{cause}. Pass one of: {', '.join(option.id for option in options)}.")


@cache
def _built_in_lines() -> dict[str, dict[str, list[str]]]:
    source = Source.read(Path(__file__).with_name("lines.yaml"))
    return TypeAdapter(dict[str, Text]).validate_python(source.data)
