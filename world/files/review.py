"""Compiles a world's templates, and finds every name in it that refers to nothing."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import TemplateSyntaxError, meta, nodes

from forsooth.world.errors import suggest
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import (
    ANY_LANGUAGE,
    Action,
    Effect,
    Guarded,
    Intent,
    Lookup,
    StateField,
    Text,
    Value,
    Wordings,
    WorldFile,
)
from forsooth.world.templates import Templates, expression_in
from forsooth.world.things import Tables
from forsooth.world.values import MisfitError, fit

# The names that a template may use, each with its type if it is declared.
Scope = Mapping[str, str | None]

_GLOBAL: Scope = {"state": None, "tables": None}
_TAKEN = {*_GLOBAL, "options", "found", "key", "language"}
_PLAIN_TYPES = ["bool", "int", "number", "text"]
ENGINE_REASONS = {"completed", "offered", "declined", "missing_argument", "no_action", "ordered"}


class Review:
    def __init__(self, spec: WorldFile, source: Source, templates: Templates) -> None:
        self.spec, self.source, self.templates = spec, source, templates
        self.tables = Tables(spec, spec.languages[0])
        self.faults: list[str] = []
        # For each expression, the names that it reads.
        self.reads: dict[str, set[str]] = {}
        # And the state's fields that it reads. Records that it only calls `find` on are apart.
        self.fields: dict[str, set[str]] = {}
        self.finds: dict[str, set[str]] = {}

    def run(self, line_names: Mapping[str, Collection[str]]) -> None:
        for name, field in self.spec.state.items():
            self._state_field(("state", name), field)
        for name, action in self.spec.actions.items():
            self._action(("actions", name), action)
        for name, lookup in self.spec.lookups.items():
            self._lookup(("lookups", name), lookup)
        self._line(("date",), self.spec.date, _GLOBAL)
        self._built_in((), self.spec.lines, line_names)
        for id, character in self.spec.characters.items():
            self._built_in(("characters", id), character.lines, line_names)
        for part in ("invariants", "goals"):
            for name, check in getattr(self.spec, part).items():
                self._template((part, name), check, _GLOBAL, expression=True)
        for pattern, guard in self.spec.documents.items():
            self._guard(("documents", pattern), guard)

    def language_file(
        self, source: Source, lines: Mapping[str, Text], line_names: Mapping[str, Collection[str]]
    ) -> None:
        """The lines of a file in the world's `languages/` folder."""
        world_file, self.source = self.source, source
        self._built_in((), lines, line_names)
        self.source = world_file

    def _built_in(
        self, where: Where, lines: Mapping[str, Text], line_names: Mapping[str, Collection[str]]
    ) -> None:
        for name, text in lines.items():
            if self._known(at := (*where, "lines", name), name, line_names, "built-in line"):
                self._line(at, text, {**_GLOBAL, **dict.fromkeys(line_names[name])})

    def _guard(self, where: Where, guard: Guarded) -> None:
        for name in guard.known_to:
            self._known((*where, "known_to"), name, self.spec.characters, "character")
        if guard.revealed_when:
            self._template((*where, "revealed_when"), guard.revealed_when, _GLOBAL, expression=True)

    def _fault(self, where: Where, cause: str) -> None:
        self.faults.append(self.source.fault(where, cause))

    def _known(self, where: Where, name: str, known: Collection[str], what: str) -> bool:
        if name not in known:
            self._fault(where, f"there is no {what} {name!r}. {suggest(name, known)}")
        return name in known

    def _type(self, where: Where, value: Value) -> bool:
        types = [*_PLAIN_TYPES, *self.spec.tables]
        return self._known((*where, "type"), value.type, types, "type or table") and (
            not value.names or self._known((*where, "names"), value.names, self.tables, "table")
        )

    def _literal(self, where: Where, declared: Value, value: Any) -> None:
        types = (*_PLAIN_TYPES, *self.tables, *["records"] * isinstance(declared, StateField))
        if declared.type not in types or (declared.names and declared.names not in self.tables):
            return  # reported where it is declared
        try:
            fit(declared, value, self.tables)
        except MisfitError as error:
            self._fault(where, f"the value {error}")

    def _state_field(self, where: Where, field: StateField) -> None:
        self._line((*where, "line"), field.line, _GLOBAL)
        self._guard(where, field)
        for name in self.spec.state.keys() & field.was:
            self._fault((*where, "was"), f"{name!r} is still a field, so it is not an old name.")
        if field.type != "records":
            if self._type(where, field):
                self._literal((*where, "default"), field, field.default)
            return
        if not field.key:
            self._fault(where, "records need a `key`: the fields that tell two of them apart.")
        sound = [self._known((*where, "key"), name, field.fields, "field") for name in field.key]
        sound += [self._type((*where, "fields", name), one) for name, one in field.fields.items()]
        if all(sound):
            self._literal((*where, "default"), field, field.default or [])

    def _intent(self, where: Where, intent: Intent) -> dict[str, str | None]:
        scope = {**_GLOBAL, **{name: param.type for name, param in intent.params.items()}}
        self._guard(where, intent)
        for part, names in (("params", intent.params), ("let", intent.let)):
            for name in _TAKEN.intersection(names):
                self._fault((*where, part, name), f"the name {name!r} is taken; choose another.")
        for name, param in intent.params.items():
            at = (*where, "params", name)
            self._line((*at, "ask"), param.ask, scope)
            if self._type(at, param) and param.default is not None:
                self._value((*at, "default"), param, param.default, scope)
        for name, expression in intent.let.items():
            if name in intent.params:
                self._fault((*where, "let", name), "a parameter has this name; choose another.")
            self._template((*where, "let", name), expression, scope, expression=True)
            scope[name] = None
        return scope

    def _action(self, where: Where, action: Action) -> None:
        if where[-1] == "none":
            self._fault(where, "`none` is how a model says no action; choose another name.")
        if action.costly and action.always_hidden:
            self._fault((*where, "costly"), "no player could confirm an action that is hidden.")
        scope = self._intent(where, action)
        for at, need in enumerate(action.needs):
            if need.reason in ENGINE_REASONS:
                self._fault((*where, "needs", at), f"the reason {need.reason!r} is the engine's.")
            self._template((*where, "needs", at, "check"), need.check, scope, expression=True)
            id = f"actions.{where[-1]}.needs.{need.reason}"
            self._line((*where, "needs", at, "line"), need.line, scope, id)
        for at, effect in enumerate(action.effects):
            self._effect((*where, "effects", at), effect, scope)
        for name, text in action.lines.items():
            extra = {"options": None} if name == "offer" else {}
            self._line((*where, "lines", name), text, scope | extra)
        if action.advice:
            self._known((*where, "advice"), action.advice, self.spec.lookups, "look-up")
        if action.options:
            param = action.params.get(action.options)
            if not (action.costly and param and param.type in self.tables):
                cause = "this must name a parameter whose type is a table, on a costly action."
                self._fault((*where, "options"), cause)

    def _lookup(self, where: Where, lookup: Lookup) -> None:
        if where[-1] in ("none", "documents", "memory", "player_name"):
            self._fault(where, "this name is taken by a built-in look-up; choose another.")
        extra = {"found": None} if lookup.function else {}
        self._line((*where, "line"), lookup.line, self._intent(where, lookup) | extra)

    def _effect(self, where: Where, effect: Effect, scope: Scope) -> None:
        if effect.when:
            self._template((*where, "when"), effect.when, scope, expression=True)
        verbs = ("set", "add", "upsert", "remove")
        if not any(getattr(effect, verb) for verb in verbs):
            self._fault(where, "an effect needs one of set, add, upsert and remove.")
        for verb in verbs:
            for name, value in getattr(effect, verb).items():
                at = (*where, verb, name)
                if not self._known(at, name, self.spec.state, "state field"):
                    continue
                field = self.spec.state[name]
                if (field.type == "records") != (verb in ("upsert", "remove")):
                    self._fault(at, "records take upsert and remove; other fields, set and add.")
                elif verb == "set":
                    self._value(at, field, value, scope)
                elif verb != "add":
                    self._record(at, field, value, scope, whole=verb == "upsert")
                elif field.type in ("int", "number"):
                    self._value(at, Value(type=field.type), value, scope)
                else:
                    self._fault(at, f"only numbers can be added to, and this is {field.type}.")

    def _record(
        self, where: Where, field: StateField, record: dict[str, Any], scope: Scope, whole: bool
    ) -> None:
        for name, value in record.items():
            known = self._known((*where, name), name, field.fields if whole else field.key, "field")
            if known and name in field.fields:  # a key that is no field is reported there
                self._value((*where, name), field.fields[name], value, scope)
        for name, one in field.fields.items():
            needed = name in field.key or (whole and one.default is None and not one.optional)
            if needed and name not in record:
                self._fault(where, f"the record's {name!r} is missing.")

    def _value(self, where: Where, declared: Value, value: Any, scope: Scope) -> None:
        if expression := expression_in(value):
            self._template(where, expression, scope, expression=True)
            return
        if isinstance(value, str):
            self._template(where, value, scope)
        if not (isinstance(value, str) and ("{{" in value or "{%" in value)):
            self._literal(where, declared, value)

    def _line(self, where: Where, text: dict[str, list[str]], scope: Scope, id: str = "") -> None:
        if isinstance(text, Wordings):
            text.id = text.id or id or ".".join(map(str, where))
        for language, variants in text.items():
            self._known((*where, language), language, [*self.tables.tags, ANY_LANGUAGE], "language")
            at = where if language == ANY_LANGUAGE else (*where, language)
            for number, variant in enumerate(variants):
                self._template((*at, number) if len(variants) > 1 else at, variant, scope)

    def _template(self, where: Where, text: str, scope: Scope, expression: bool = False) -> None:
        add = self.templates.add_expression if expression else self.templates.add_line
        try:
            tree = add(text, self.source.fault(where, "failed"))
            self.reads[text] = meta.find_undeclared_variables(tree)
        except (RecursionError, SyntaxError, MemoryError, ValueError):  # Python's own limits
            self._fault(where, f"{text[:40]!r}… is too long or too deeply nested. Split it up.")
            return
        except TemplateSyntaxError as error:
            cause = (error.message or "bad syntax").rstrip(".")
            mend = (
                " Compare with ==, not =."
                if expression and re.search(r"[^=!<>]=[^=]", text)
                else ""
            )
            self._fault(where, f"{text[:60]!r} cannot be read ({cause}).{mend}")
            return
        for name in sorted(self.reads[text] - set(scope)):
            if name in self.spec.state:
                self._fault(where, f"there is no name {name!r}. Did you mean 'state.{name}'?")
            else:
                self._known(where, name, scope, "name")
        for node in tree.find_all((nodes.Getattr, nodes.Getitem)):
            self._attribute(where, node, scope, self.reads[text])
        for comparison in tree.find_all(nodes.Compare):
            self._compared(where, comparison, scope)
        self.fields[text], self.finds[text] = _fields_in(tree, self.spec)

    def _compared(self, where: Where, node: nodes.Compare, scope: Scope) -> None:
        """A row that is compared with an id which its table lacks is never equal to it."""
        left, table = node.expr, None
        if isinstance(left, nodes.Name):
            table = scope.get(left.name)
        elif isinstance(left, nodes.Getattr) and left.node == nodes.Name("state", "load"):
            table = self.spec.state[left.attr].type if left.attr in self.spec.state else None
        if table not in self.spec.tables or node.ops[0].op not in ("eq", "ne", "in", "notin"):
            return
        ids, right = [row.id for row in self.spec.tables[table].rows], node.ops[0].expr
        for one in right.items if isinstance(right, nodes.List | nodes.Tuple) else [right]:
            if isinstance(one, nodes.Const) and one.value not in (None, *ids):
                self._fault(where, f"{table} has no id {one.value!r}. {suggest(one.value, ids)}")

    def _attribute(self, where: Where, node: Any, scope: Scope, free: set[str]) -> None:
        name = node.attr if isinstance(node, nodes.Getattr) else getattr(node.arg, "value", None)
        owner = node.node.name if isinstance(node.node, nodes.Name) else None
        if not isinstance(name, str) or owner not in free:
            return
        if owner == "state":
            self._known(where, name, self.spec.state, "state field")
        elif owner == "tables":
            self._known(where, name, self.tables, "table")
        elif (table := scope.get(owner)) in self.tables and table:
            self._known(where, name, {"id", "name", *self.tables[table].columns}, "column")


def _fields_in(tree: nodes.Node, spec: WorldFile) -> tuple[set[str], set[str]]:
    """The fields that are read whole, and the records that are only searched by key."""

    def field(node: nodes.Node) -> str | None:
        on_state = isinstance(node, nodes.Getattr) and node.node == nodes.Name("state", "load")
        return getattr(node, "attr", None) if on_state else None

    dotted = list(tree.find_all(nodes.Getattr))
    used = Counter(filter(None, map(field, dotted)))
    found = Counter(filter(None, (field(one.node) for one in dotted if one.attr == "find")))
    if sum(one.name == "state" for one in tree.find_all(nodes.Name)) > used.total():
        return set(spec.state), set()  # as in `state[name]`
    records = {name for name, one in spec.state.items() if one.type == "records"}
    only_found = {name for name in records & found.keys() if found[name] == used[name]}
    return set(used) - only_found, only_found
