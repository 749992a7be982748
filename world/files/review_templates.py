"""Compiles a world's templates, and finds every name in them that refers to nothing."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import TemplateSyntaxError, nodes

from forsooth.world.errors import suggest
from forsooth.world.files.dependencies import fields_in, heard_in, rolls_in
from forsooth.world.files.source import Source, Where
from forsooth.world.rules.dice import parse
from forsooth.world.schema import (
    ANY_LANGUAGE,
    Text,
    WorldFile,
)
from forsooth.world.templates.sandbox import Templates
from forsooth.world.values.tables import Tables

# The names that a template may use, each with its type if it is declared.
Scope = Mapping[str, str | None]

_ME = "<me>"
_HEARD = "<heard>"
DICE = "<dice>"  # a world's own names may shadow these
GLOBAL: Scope = {"state": None, "tables": None, "me": _ME, "heard": _HEARD}


class TemplateReview:
    """Compiles and checks templates, and records what each one reads."""

    def __init__(self, spec: WorldFile, source: Source, templates: Templates) -> None:
        self.spec = spec
        self.source = source
        self.templates = templates
        self.tables = Tables(spec, spec.languages[0])
        self.faults: list[str] = []
        # For each expression, the names that it reads.
        self.reads: dict[str, set[str]] = {}
        # And the state's fields that it reads. Records that it only calls `find` on are apart.
        self.fields: dict[str, set[str]] = {}
        self.finds: dict[str, set[str]] = {}
        self.dice: dict[str, list[str | None]] = {}
        # Whose news of which action is tested. None stands for anyone, or any.
        self.heard: set[tuple[str | None, str | None]] = set()

    def _fault(self, where: Where, cause: str) -> None:
        if where not in self.source.stand_ins:
            self.faults.append(self.source.fault(where, cause))

    def _known(self, where: Where, name: str, known: Collection[str], what: str) -> bool:
        if name not in known:
            self._fault(where, f"there is no {what} {name!r}. {suggest(name, known)}")
        return name in known

    def _languages(self, where: Where, text: Text) -> None:
        for language in text:
            self._known((*where, language), language, [*self.tables.tags, ANY_LANGUAGE], "language")

    def _line(self, where: Where, text: dict[str, list[str]], scope: Scope) -> None:
        self._languages(where, text)
        for language, variants in text.items():
            at = where if language == ANY_LANGUAGE else (*where, language)
            for number, variant in enumerate(variants):
                self._template((*at, number) if len(variants) > 1 else at, variant, scope)

    def _template(self, where: Where, text: str, scope: Scope, expression: bool = False) -> None:
        add = self.templates.add_expression if expression else self.templates.add_line
        try:
            parsed = add(text, self.source.fault(where, "failed"))
            tree, self.reads[text] = parsed.tree, set(parsed.names)
        except (RecursionError, SyntaxError, MemoryError, ValueError):  # Python's own limits
            self._fault(where, f"{text[:40]!r}… is too long or too deeply nested. Split it up.")
            return
        except TemplateSyntaxError as error:
            cause = (error.message or "bad syntax").rstrip(".")
            advice = (
                " Compare with ==, not =."
                if expression and re.search(r"[^=!<>]=[^=]", text)
                else ""
            )
            self._fault(where, f"{text[:60]!r} cannot be read ({cause}).{advice}")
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
        if scope.get("heard") == _HEARD:
            for arguments in heard_in(tree):
                self._heard(where, arguments)
        if "dice" in self.reads[text] and scope.get("dice") == DICE:
            self.dice[text] = [call for call in rolls_in(tree) if self._is_roll(where, call)]

    def _heard(self, where: Where, arguments: list[Any]) -> None:
        if len(arguments) != 2:
            self._fault(where, "write it as heard('character', 'action').")
            return
        who, action = arguments
        if who is not None:
            self._known(where, who, self.spec.characters, "character")
        if action is not None:
            told = [name for name, declared in self.spec.actions.items() if declared.news]
            self._known(where, action, told, "action with `news` named")
        self.heard.add((who, action))

    def _is_roll(self, where: Where, notation: Any) -> bool:
        try:
            return notation is None or bool(parse(notation))
        except ValueError as error:
            self._fault(where, f"{error}.")
            return False

    def _compared(self, where: Where, node: nodes.Compare, scope: Scope) -> None:
        """Report a comparison of a row with an id that its table lacks."""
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
        for expr in right.items if isinstance(right, nodes.List | nodes.Tuple) else [right]:
            if isinstance(expr, nodes.Const) and expr.value not in (None, *ids):
                self._fault(where, f"{table} has no id {expr.value!r}. {suggest(expr.value, ids)}")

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
