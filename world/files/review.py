"""Goes through each part of a world, and finds what is wrong with its names, types and values."""

from collections.abc import Collection, Mapping
from typing import Any

from forsooth.world.files.dependencies import templates_behind
from forsooth.world.files.review_templates import DICE, GLOBAL, Scope, TemplateReview
from forsooth.world.files.source import Source, Where
from forsooth.world.schema import (
    NEWS,
    TRIGGERED,
    Action,
    Effect,
    Guarded,
    Intent,
    Lookup,
    ScriptLine,
    StateField,
    Taught,
    Text,
    Topic,
    Trigger,
    Value,
    all_wordings,
    leaves,
)
from forsooth.world.templates.sandbox import expression_in
from forsooth.world.values.checking import InvalidValueError, checked_single, checked_value

_TAKEN = {"state", "tables", "options", "found", "key", "language"}
_PLAIN_TYPES = ["bool", "int", "number", "text"]
ENGINE_REASONS = {"completed", "offered", "declined", "missing_argument", "no_action", "ordered"}


class Review(TemplateReview):
    """Checks every part of a world. `run` adds what it finds to `faults`."""

    def run(self, line_names: Mapping[str, Collection[str]]) -> None:
        for name, field in self.spec.state.items():
            if name != NEWS:
                self._state_field(("state", name), field)
        for name, action in self.spec.actions.items():
            is_a_triggers = name.startswith(TRIGGERED)
            where = (
                ("triggers", name.removeprefix(TRIGGERED)) if is_a_triggers else ("actions", name)
            )
            self._action(where, action)
        self._script(("opening",), self.spec.opening)
        if self.spec.narrator:
            self._known(("narrator",), self.spec.narrator, self.spec.characters, "character")
        for name, lookup in self.spec.lookups.items():
            self._lookup(("lookups", name), lookup)
        self._line(("date",), self.spec.date, GLOBAL)
        self._built_in((), self.spec.lines, line_names)
        for id, character in self.spec.characters.items():
            self._built_in(at := ("characters", id), character.lines, line_names)
            self._line((*at, "brief"), character.brief, GLOBAL)
            if character.present_when:
                self._template((*at, "present_when"), character.present_when, GLOBAL, True)
            taken = {"id", "name", "aliases", "was", *self.spec.personal}
            for name in character.data.keys() & taken:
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
                self._template((part, name), check, GLOBAL, expression=True)
        for pattern, guard in self.spec.documents.items():
            self._guard(("documents", pattern), guard)

    def language_file(
        self, source: Source, lines: Mapping[str, Text], line_names: Mapping[str, Collection[str]]
    ) -> None:
        """Check the lines of a file in the world's `languages/` folder."""
        world_file, self.source = self.source, source
        self._built_in((), lines, line_names)
        self.source = world_file

    def taught_file(self, source: Source, taught: Taught) -> None:
        """Check the names and topics of `taught.yaml`, and the world's own topics."""
        world_file = self.source
        for name, topic in self.spec.topics.items():
            self.source = source if name in taught.topics else world_file
            self._guard(("topics", name), topic)
            self._answers(("topics", name), topic, GLOBAL)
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

    def _built_in(
        self, where: Where, lines: Mapping[str, Text], line_names: Mapping[str, Collection[str]]
    ) -> None:
        for name, text in lines.items():
            if self._known(at := (*where, "lines", name), name, line_names, "built-in line"):
                self._line(at, text, {**GLOBAL, **dict.fromkeys(line_names[name])})

    def _trigger(self, where: Where, trigger: Trigger) -> None:
        if not (trigger.on or trigger.when):
            self._fault(where, "a trigger needs `on` or `when`.")
        speaks = trigger.line or trigger.improvise or trigger.script
        if not (speaks or trigger.effects or trigger.do):
            self._fault(where, "a trigger needs `line`, `improvise`, `script`, `effects` or `do`.")
        self._script((*where, "script"), trigger.script)
        for name in trigger.who:
            self._known((*where, "who"), name, self.spec.characters, "character")
        if trigger.when:
            self._template((*where, "when"), trigger.when, GLOBAL, expression=True)
        self._line((*where, "line"), trigger.line, GLOBAL)
        self._line((*where, "improvise"), trigger.improvise, GLOBAL)
        if trigger.do and self._known((*where, "do"), trigger.do, self.spec.actions, "action"):
            action = self.spec.actions[trigger.do]
            self._arguments((*where, "args"), action, trigger.args, GLOBAL)
            for name in set(trigger.who) - set(action.known_to or trigger.who):
                self._fault((*where, "who"), f"{trigger.do} is not known to {name}.")

    def _script(self, where: Where, script: list[ScriptLine]) -> None:
        for at, part in enumerate(script):
            self._known((*where, at, "who"), part.who, self.spec.characters, "character")
            self._line((*where, at, "line"), part.line, GLOBAL)
            self._line((*where, at, "improvise"), part.improvise, GLOBAL)

    def _characters(self, where: Where, given: Any, scope: Scope) -> None:
        """Check a character, a list of them, or an expression for either."""
        for id in given if isinstance(given, list) else [given]:
            if expression := expression_in(id):
                self._template(where, expression, scope, expression=True)
            else:
                self._known(where, str(id), self.spec.characters, "character")
                self._template(where, str(id), scope)

    def _arguments(self, where: Where, action: Action, args: dict[str, Any], scope: Scope) -> None:
        for name, value in args.items():
            if self._known((*where, name), name, action.params, "parameter"):
                self._value((*where, name), action.params[name], value, scope)

    def _guard(self, where: Where, guard: Guarded) -> None:
        for name in guard.known_to:
            self._known((*where, "known_to"), name, self.spec.characters, "character")
        if guard.revealed_when:
            self._template((*where, "revealed_when"), guard.revealed_when, GLOBAL, expression=True)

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
        types = (
            *_PLAIN_TYPES,
            *self.tables,
            *(["records"] if isinstance(declared, StateField) else []),
        )
        table = declared.of or declared.names
        if not (declared.of or declared.type in types) or (table and table not in self.tables):
            return  # reported where it is declared
        try:
            (checked_value if where[-1] == "default" else checked_single)(
                declared, value, self.tables
            )
        except InvalidValueError as error:
            self._fault(where, f"the value {error}")

    def _state_field(self, where: Where, field: StateField) -> None:
        self._line((*where, "line"), field.line, GLOBAL)
        self._guard(where, field)
        for name in self.spec.state.keys() & field.was:
            self._fault((*where, "was"), f"{name!r} is still a field, so it is not an old name.")
        if where[-1] in self.spec.scene_tables:
            return
        if field.per and field.type == "records":
            self._fault(
                (*where, "per"), f"records cannot be per {field.per}. Add one to their key."
            )
        fixed = [name for name in self.spec.tables if name not in self.spec.scene_tables]
        holders = ["character", *fixed]
        if field.per and not self._known((*where, "per"), field.per, holders, "table"):
            return
        if field.type != "records":
            if self._type(where, field):
                self._literal((*where, "default"), field, field.default)
            return
        if not field.key:
            self._fault(where, "records need a `key`: the fields that tell two of them apart.")
        sound = [self._known((*where, "key"), name, field.fields, "field") for name in field.key]
        sound += [
            self._type((*where, "fields", name), column) for name, column in field.fields.items()
        ]
        if all(sound):
            self._literal((*where, "default"), field, field.default or [])

    def _intent(self, where: Where, intent: Intent) -> dict[str, str | None]:
        scope = {**GLOBAL, **{name: param.type for name, param in intent.params.items()}}
        rolling = {"dice": DICE} if isinstance(intent, Action) else {}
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
        rolling = {"dice": DICE} | scope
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
                self._no_dice((*where, "effects", at), action, effect.templates, why)
        for name, text in action.lines.items():
            extra = {"options": None} if name == "offer" else {}
            self._line((*where, "lines", name), text, scope | extra)
            if name != "completed":
                self._no_dice((*where, "lines", name), action, [text], "a line before the deed")
        if action.narrated and not self.spec.narrator:
            self._fault((*where, "narrated"), "the world has no `narrator` to speak it.")
        if action.news:
            self._line(
                (*where, "news"),
                action.news.text,
                {k: scope[k] for k in scope if k not in action.let},
            )
            if action.news.true_when:
                self._template((*where, "news", "true_when"), action.news.true_when, scope, True)
            if action.always_hidden:
                self._fault(
                    (*where, "news"), "no one hears of a hidden action, so it makes no news."
                )
        if action.advice:
            self._known((*where, "advice"), action.advice, self.spec.lookups, "look-up")
        if action.options:
            param = action.params.get(action.options)
            if not (action.costly and param and param.type in self.tables):
                cause = "this must name a parameter whose type is a table, on a costly action."
                self._fault((*where, "options"), cause)

    def _no_dice(self, where: Where, action: Action, values: list[Any], place: str) -> None:
        if self.dice and any(
            self.dice.get(expression) for expression in templates_behind(action, values, self.reads)
        ):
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
        if effect.each is not None:
            self._characters((*where, "each"), effect.each, scope)
        if effect.gossip:
            self._characters((*where, "gossip", "from"), effect.gossip.teller, scope)
            self._characters((*where, "gossip", "to"), effect.gossip.to, scope)
        if not effect.writes:
            self._fault(where, "an effect needs one of set, add, upsert, remove and gossip.")
        for verb in ("set", "add", "upsert", "remove"):  # each of these maps fields to values
            for name, value in getattr(effect, verb).items():
                at = (*where, verb, name)
                if not self._known(at, name, self.spec.state, "state field"):
                    continue
                field = self.spec.state[name]
                if (field.type == "records") != (verb in ("upsert", "remove")):
                    self._fault(at, "records take upsert and remove; other fields, set and add.")
                elif verb in ("upsert", "remove"):
                    self._record(at, field, value, scope, whole=verb == "upsert")
                elif field.per in (None, "character"):
                    self._new_value(at, field, value, scope, verb)
                elif isinstance(value, dict):
                    for id, own in value.items():
                        rows = self.tables.get(field.per or "")
                        if rows and self._known((*at, id), id, [row.id for row in rows], "row"):
                            self._new_value((*at, id), field, own, scope, verb)
                elif expression := expression_in(value):
                    self._template(at, expression, scope, expression=True)
                else:
                    self._fault(at, f"say which row of {field.per} it is for, as {{ROW: {value}}}.")

    def _new_value(self, at: Where, field: StateField, value: Any, scope: Scope, verb: str) -> None:
        if verb == "set" or field.of:
            self._value(at, field, value, scope, whole=verb == "set")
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
        for name, column in field.fields.items():
            needed = name in field.key or (whole and column.default is None and not column.optional)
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
        if isinstance(value, dict | list):
            for text in leaves(value):
                if isinstance(text, str):
                    self._value(where, Value(type="text"), text, scope)
        if expression := expression_in(value):
            self._template(where, expression, scope, expression=True)
            return
        if isinstance(value, str):
            self._template(where, value, scope)
        if not (isinstance(value, str) and ("{{" in value or "{%" in value)):
            self._literal(where, declared, value)
