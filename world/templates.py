"""Conditions and lines, in Jinja's immutable sandbox. Each is compiled once, at load."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from forsooth.world import particles
from forsooth.world.errors import WorldError
from forsooth.world.things import Rows, Thing


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # Fields come before methods, so a field may be called `items` or `title`.
        fields = obj.columns if isinstance(obj, Thing) else obj
        if isinstance(fields, dict | Rows) and attribute in fields:
            return fields[attribute]
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Thing) and isinstance(argument, str):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)


SANDBOX = _Sandbox(undefined=StrictUndefined, finalize=lambda value: "" if value is None else value)
SANDBOX.filters["commas"] = lambda number: f"{number:,}"
del SANDBOX.filters["random"], SANDBOX.globals["lipsum"]  # a preview has to be repeatable


def expression_in(value: Any) -> str | None:
    """The expression in a value that is one `{{ … }}` and nothing else, which keeps its type."""
    if isinstance(value, str) and (found := re.fullmatch(r"\{\{(.*)\}\}", value.strip(), re.S)):
        return None if "{{" in found[1] else found[1]
    return None


@dataclass(frozen=True)
class _Compiled:
    run: Callable[[Mapping[str, Any]], Any]
    origin: str

    def __call__(self, names: Mapping[str, Any]) -> Any:
        try:
            value = self.run(names)
            # `a if b` with no `else` is nothing; a misspelt name is an error.
            if isinstance(value, StrictUndefined):
                value._fail_with_undefined_error()
            return None if isinstance(value, Undefined) else value
        except Exception as error:
            raise WorldError(f"{self.origin}: {error}.") from error


class Templates:
    """A world's compiled templates, by their source text."""

    def __init__(self) -> None:
        self._lines: dict[str, _Compiled] = {}
        self._expressions: dict[str, _Compiled] = {}

    def add_line(self, source: str, origin: str) -> nodes.Template:
        marked = particles.mark(source)
        if source not in self._lines:
            plain = not re.search(r"\{[{%#]", source)
            run = (lambda names: marked) if plain else SANDBOX.from_string(marked).render
            self._lines[source] = _Compiled(run, origin)
        return SANDBOX.parse(marked)

    def add_expression(self, source: str, origin: str) -> nodes.Template:
        if source not in self._expressions:
            run = SANDBOX.compile_expression(source, undefined_to_none=False)
            self._expressions[source] = _Compiled(run, origin)
        return SANDBOX.parse("{{ " + source + " }}")

    def render(self, source: str, names: Mapping[str, Any]) -> str:
        return particles.resolve(self._lines[source](names)).strip()

    def evaluate(self, source: str, names: Mapping[str, Any]) -> Any:
        return self._expressions[source](names)

    def value(self, given: Any, names: Mapping[str, Any]) -> Any:
        """An effect's or a default's value: a literal, an expression in braces, or a line."""
        if expression := expression_in(given):
            return self.evaluate(expression, names)
        return self.render(given, names) if isinstance(given, str) else given
