"""Compiles a world's templates, and finds every name in it that refers to nothing."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import TemplateSyntaxError, meta, nodes

from forsooth.world.dice import parse
from forsooth.world.errors import suggest
from forsooth.world.files.reading import behind, fields_in, rolls_in
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import (
    ANY_LANGUAGE,
    Action,
    Effect,
    Guarded,
    Intent,
    Lookup,
    StateField,
    Taught,
    Text,
    Topic,
    Trigger,
    Value,
    WorldFile,
    all_wordings,
    leaves,
)
from forsooth.world.templates import Templates, expression_in
from forsooth.world.things import Tables
from forsooth.world.values import MisfitError, fit, fit_one

# The names that a template may use, each with its type if it is declared.
Scope = Mapping[str, str | None]

_ME, _DICE = "<me>", "<dice>"  # a world's own names may shadow these two
_GLOBAL: Scope = {"state": None, "tables": None, "me": _ME}
_TAKEN = {"state", "tables", "options", "found", "key", "language"}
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
        self.dice: dict[str, list[str | None]] = {}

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
            self._built_in(at := ("characters", id), character.lines, line_names)
            self._line((*at, "brief"), character.brief, _GLOBAL)
            if character.present_when:
                self._template((*at, "present_when"), character.present_when, _GLOBAL, True)
            for name in character.data.keys() & {
                "id",
                "name",
                "aliases",
                "was",
                *self.spec.personal,
            }:
                self._fault((*at, "data", name), f"the name {name!r} is taken; choose another.")
        for name, trigger in self.spec.triggers.items():
            self._trigger(("triggers", name), trigger)
        for name, lore in self.spec.lore.items():
            self._guard(("lore", name), Guarded(known_to=lore.known_to))
        for name in self.spec.scene_tables:
            if self.spec.state[name].type != "rows":
                self._fault(("state", name), "a table of the game's has this name; choose another.")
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

    def taught_file(self, source: Source, taught: Taught) -> None:
        """The names and topics of `taught.yaml`, and the world's own topics."""
        world_file = self.source
        for name, topic in self.spec.topics.items():
            self.source = source if name in taught.topics else world_file
            self._guard(("topics", name), topic)
            self._answers(("topics", name), topic, _GLOBAL)
        self.source = source
        for part, what in (("actions", "action"), ("lookups", "look-up"), ("state", "state field")):
            for name, examples in getattr(taught, part).items():
                self._known((part, name), name, getattr(self.spec, part), what)
                self._languages((part, name), examples)
        self._languages(("none",), taught.none)
        self.source = world_file

    def _answers(self, where: Where, answer: Lookup | Topic, scope: Scope) -> None:
        self._line((*where, "line"), answer.line, scope)
        for id, line in answer.by.items():
            self._known((*where, "by", id), id, self.spec.characters, "character")
            self._line((*where, "by", id), line, scope)

    def _languages(self, where: Where, text: Text) -> None:
        for language in text:
            self._known((*where, language), language, [*self.tables.tags, ANY_LANGUAGE], "language")

    def _built_in(
        self, where: Where, lines: Mapping[str, Text], line_names: Mapping[str, Collection[str]]
    ) -> None:
        for name, text in lines.items():
            if self._known(at := (*where, "lines", name), name, line_names, "built-in line"):
                self._line(at, text, {**_GLOBAL, **dict.fromkeys(line_names[name])})

    def _trigger(self, where: Where, trigger: Trigger) -> None:
        if not (trigger.on or trigger.when):
            self._fault(where, "a trigger needs `on` or `when`.")
        if not (trigger.line or trigger.improvise or trigger.do):
            self._fault(where, "a trigger needs `line`, `improvise` or `do`.")
        for name in trigger.who:
            self._known((*where, "who"), name, self.spec.characters, "character")
        if trigger.when:
            self._template((*where, "when"), trigger.when, _GLOBAL, expression=True)
        self._line((*where, "line"), trigger.line, _GLOBAL)
        self._line((*where, "improvise"), trigger.improvise, _GLOBAL)
        if trigger.do and self._known((*where, "do"), trigger.do, self.spec.actions, "action"):
            action = self.spec.actions[trigger.do]
            self._arguments((*where, "args"), action, trigger.args, _GLOBAL)
            for name in set(trigger.who) - set(action.known_to or trigger.who):
                self._fault((*where, "who"), f"{trigger.do} is not known to {name}.")

    def _arguments(self, where: Where, action: Action, args: dict[str, Any], scope: Scope) -> None:
        for name, value in args.items():
            if self._known((*where, name), name, action.params, "parameter"):
                self._value((*where, name), action.params[name], value, scope)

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
        if value.of or (value.type == "counts" and "counts" not in self.tables):
            if value.type != "counts" or not value.of:
                self._fault(where, "`type: counts` and `of: TABLE` go together.")
            return bool(value.of and self._known((*where, "of"), value.of, self.tables, "table"))
        types = [*_PLAIN_TYPES, *self.spec.tables]
        return self._known((*where, "type"), value.type, types, "type or table") and (
            not value.names or self._known((*where, "names"), value.names, self.tables, "table")
        )

    def _literal(self, where: Where, declared: Value, value: Any) -> None:
        types = (*_PLAIN_TYPES, *self.tables, *["records"] * isinstance(declared, StateField))
        table = declared.of or declared.names
        if not (declared.of or declared.type in types) or (table and table not in self.tables):
            return  # reported where it is declared
        try:
            (fit if where[-1] == "default" else fit_one)(declared, value, self.tables)
        except MisfitError as error:
            self._fault(where, f"the value {error}")

    def _state_field(self, where: Where, field: StateField) -> None:
        self._line((*where, "line"), field.line, _GLOBAL)
        self._guard(where, field)
        for name in self.spec.state.keys() & field.was:
            self._fault((*where, "was"), f"{name!r} is still a field, so it is not an old name.")
        if where[-1] in self.spec.scene_tables:
            return
        if field.per and field.type == "records":
            self._fault((*where, "per"), "records cannot be per character. Add one to their key.")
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
        rolling = {"dice": _DICE} if isinstance(intent, Action) else {}
        self._guard(where, intent)
        for part, names in (("params", intent.params), ("let", intent.let)):
            for name in _TAKEN.intersection(names):
                self._fault((*where, part, name), f"the name {name!r} is taken; choose another.")
        for name, param in intent.params.items():
            at = (*where, "params", name)
            self._line((*at, "ask"), param.ask, scope)
            if self._type(at, param) and param.default is not None:
                self._value((*at, "default"), param, param.default, scope)
            if param.all:
                self._template((*at, "all"), param.all, scope, expression=True)
                if not (param.of or param.type == "int"):
                    self._fault((*at, "all"), "only `counts` and `int` can have an `all`.")
        for name, expression in intent.let.items():
            if name in intent.params:
                self._fault((*where, "let", name), "a parameter has this name; choose another.")
            self._template((*where, "let", name), expression, rolling | scope, expression=True)
            scope[name] = None
        return scope

    def _action(self, where: Where, action: Action) -> None:
        if where[-1] == "none":
            self._fault(where, "`none` is how a model says no action; choose another name.")
        if action.costly and action.always_hidden:
            self._fault((*where, "costly"), "no player could confirm an action that is hidden.")
        scope = self._intent(where, action)
        rolling = {"dice": _DICE} | scope
        for at, need in enumerate(action.needs):
            if need.reason in ENGINE_REASONS:
                self._fault((*where, "needs", at), f"the reason {need.reason!r} is the engine's.")
            self._template((*where, "needs", at, "check"), need.check, rolling, expression=True)
            self._line((*where, "needs", at, "line"), need.line, scope)
            self._arguments((*where, "needs", at, "counter"), action, need.counter, scope)
            told = [need.check, need.counter, all_wordings(need.line)]
            self._no_dice((*where, "needs", at), action, told, "a need, which is tested many times")
        for at, effect in enumerate(action.effects):
            self._effect((*where, "effects", at), effect, rolling)
            if action.costly:
                why = "a costly action's effects, which must be as they were previewed"
                self._no_dice((*where, "effects", at), action, effect.values, why)
        for name, text in action.lines.items():
            extra = {"options": None} if name == "offer" else {}
            self._line((*where, "lines", name), text, scope | extra)
            if name != "completed":
                self._no_dice((*where, "lines", name), action, [text], "a line before the deed")
        if action.advice:
            self._known((*where, "advice"), action.advice, self.spec.lookups, "look-up")
        if action.options:
            param = action.params.get(action.options)
            if not (action.costly and param and param.type in self.tables):
                cause = "this must name a parameter whose type is a table, on a costly action."
                self._fault((*where, "options"), cause)

    def _no_dice(self, where: Where, action: Action, values: list[Any], place: str) -> None:
        if self.dice and any(self.dice.get(one) for one in behind(action, values, self.reads)):
            if "dice" not in (*action.params, *action.let):
                self._fault(where, f"dice cannot be used in {place}. Roll in `let`, for an effect.")

    def _lookup(self, where: Where, lookup: Lookup) -> None:
        if where[-1] in ("none", "documents", "memory", "player_name"):
            self._fault(where, "this name is taken by a built-in look-up; choose another.")
        extra = {"found": None} if lookup.function else {}
        self._answers(where, lookup, self._intent(where, lookup) | extra)

    def _effect(self, where: Where, effect: Effect, scope: Scope) -> None:
        if effect.when:
            self._template((*where, "when"), effect.when, scope, expression=True)
        if isinstance(effect.each, str) and (expression := expression_in(effect.each)):
            self._template((*where, "each"), expression, scope, expression=True)
        elif effect.each is not None:
            for id in effect.each if isinstance(effect.each, list) else [effect.each]:
                self._known((*where, "each"), str(id), self.spec.characters, "character")
                self._template((*where, "each"), str(id), scope)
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
                elif field.of:
                    self._value(at, field, value, scope, whole=False)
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

    def _value(
        self, where: Where, declared: Value, value: Any, scope: Scope, whole: bool = True
    ) -> None:
        if declared.of and isinstance(value, dict):
            self._literal(where, declared, dict.fromkeys(value, 0))
            for id, count in value.items():
                self._value((*where, id), Value(type="int", min=0 if whole else None), count, scope)
            return
        for text in leaves(value) if isinstance(value, dict | list) else ():
            if isinstance(text, str):
                self._value(where, Value(type="text"), text, scope)
        if expression := expression_in(value):
            self._template(where, expression, scope, expression=True)
            return
        if isinstance(value, str):
            self._template(where, value, scope)
        if not (isinstance(value, str) and ("{{" in value or "{%" in value)):
            self._literal(where, declared, value)

    def _line(self, where: Where, text: dict[str, list[str]], scope: Scope) -> None:
        self._languages(where, text)
        for language, variants in text.items():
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
        self.fields[text], self.finds[text] = fields_in(tree, self.spec)
        if "dice" in self.reads[text] and scope.get("dice") == _DICE:
            self.dice[text] = [one for one in rolls_in(tree) if self._is_roll(where, one)]

    def _is_roll(self, where: Where, notation: Any) -> bool:
        try:
            return notation is None or bool(parse(notation))
        except ValueError as error:
            self._fault(where, f"{error}.")
            return False

    def _compared(self, where: Where, node: nodes.Compare, scope: Scope) -> None:
        """A row that is compared with an id which its table lacks is never equal to it."""
        left, table = node.expr, None
        if isinstance(left, nodes.Name):
            table = scope.get(left.name)
        elif isinstance(left, nodes.Getattr) and left.node == nodes.Name("state", "load"):
            table = self.spec.state[left.attr].type if left.attr in self.spec.state else None
        if table not in self.spec.tables or table in self.spec.scene_tables:
            return
        if node.ops[0].op not in ("eq", "ne", "in", "notin"):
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
        elif scope.get(owner) == _ME:
            known = {"id", "name", *self.tables.cast.columns, *self.spec.personal}
            self._known(where, name, known, "per-character field or `data`")
        elif (
            (table := scope.get(owner)) in self.tables and table and not self.tables[table].is_open
        ):
            self._known(where, name, {"id", "name", *self.tables[table].columns}, "column")
