"""Conditions and lines, in Jinja's immutable sandbox. Each is compiled once, at load."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from typing import Any

from jinja2 import StrictUndefined, Undefined, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from forsooth.world.errors import WorldError
from forsooth.world.templates import endings
from forsooth.world.values.tables import Rows, TableRow

MAX_STEPS = 1_000_000  # loop steps and calls, in one line or condition
MAX_SIZE = 1_000_000  # the size of the largest value that `*` or `**` may make

_TEXT_FILTERS = ["capitalize", "center", "e", "escape", "indent", "lower", "replace", "string"]
_TEXT_FILTERS += ["striptags", "title", "trim", "truncate", "upper", "wordcount", "wordwrap"]
_TEXT_FILTERS += ["count", "first", "forceescape", "format", "last", "length", "reverse", "safe"]
_work = threading.local()


def _spend(steps: int) -> None:
    _work.left = getattr(_work, "left", MAX_STEPS) - steps
    if _work.left < 0:
        raise OverflowError("it loops for too long")


def _counted(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        _spend(4)
        yield item


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's sandbox, with bounded work and with a row's columns as its attributes."""

    intercepted_binops = frozenset({"*", "**"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Fields come before methods, so a field may be called `items` or `title`.
        fields = obj.columns if isinstance(obj, TableRow) else obj
        if isinstance(fields, dict | Rows) and attribute in fields:
            return fields[attribute]
        named = isinstance(obj, TableRow) and attribute in _TEXT_FILTERS
        return super().getattr(str(obj) if named else obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, TableRow) and isinstance(argument, str):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    def call(self, context: Any, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        value = super().call(context, obj, *args, **kwargs)
        _spend(20 + (len(value) if isinstance(value, range) else 0))
        return value

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        for operand, times in ((left, right), (right, left))[: 1 if operator == "**" else 2]:
            grows = isinstance(operand, str | list | tuple) or (
                operator == "**" and type(operand) is int
            )
            if grows and type(times) is int:
                size = operand.bit_length() - 1 if type(operand) is int else len(operand)
                if size * times > MAX_SIZE:
                    raise OverflowError(f"`{operator}` makes a value that is too large")
        return super().call_binop(context, operator, left, right)


def _on_names(filter: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a text filter, so that it sees a row by its name and not by its id."""

    @wraps(filter)
    def apply(*args: Any, **kwargs: Any) -> Any:
        return filter(*(str(arg) if isinstance(arg, TableRow) else arg for arg in args), **kwargs)

    return apply


SANDBOX = _Sandbox(undefined=StrictUndefined, finalize=lambda value: "" if value is None else value)
SANDBOX.filters |= {name: _on_names(SANDBOX.filters[name]) for name in _TEXT_FILTERS}
SANDBOX.filters |= {"commas": lambda number: f"{number:,}", "_counted": _counted}
del SANDBOX.filters["random"], SANDBOX.globals["lipsum"]  # a preview has to be repeatable


def holds(part: nodes.Expr, names: Mapping[str, Any]) -> bool:
    """Evaluate one part of a condition. Raises WorldError."""
    test = nodes.Template([nodes.If(part, [nodes.Output([nodes.TemplateData("1")])], [], [])])
    test.set_lineno(1)
    return bool(_Compiled(SANDBOX.from_string(test).render, "A condition failed")(names))


def expression_in(value: Any) -> str | None:
    """Return the expression in a value that is a single `{{ … }}`. Such a value keeps its type."""
    if isinstance(value, str) and (found := re.fullmatch(r"\{\{(.*)\}\}", value.strip(), re.S)):
        return None if "{{" in found[1] else found[1]
    return None


@dataclass(frozen=True)
class _Compiled:
    run: Callable[[Mapping[str, Any]], Any]
    origin: str

    def __call__(self, names: Mapping[str, Any]) -> Any:
        _work.left = MAX_STEPS
        try:
            value = self.run(names)
            # `a if b` with no `else` is nothing; a misspelt name is an error.
            if isinstance(value, StrictUndefined):
                value._fail_with_undefined_error()
            return None if isinstance(value, Undefined) else value
        except Exception as error:
            raise WorldError(f"{self.origin}: {error}.") from error


def is_plain_text(source: str) -> bool:
    """Is a line without any template syntax? Most are, and they need no compiling."""
    return not re.search(r"\{[{%#]", source)


@dataclass(frozen=True)
class Parsed:
    """A template that has compiled. Worlds share these, so none may change its `tree`."""

    run: Callable[[Mapping[str, Any]], Any]
    tree: nodes.Template
    names: frozenset[str]  # the names that it reads


@lru_cache(maxsize=4096)  # a world that is reloaded has few new templates
def _parse(source: str, is_expression: bool) -> Parsed:
    run: Callable[[Mapping[str, Any]], Any]
    if is_expression:
        run = SANDBOX.compile_expression(source, undefined_to_none=False)
        tree = SANDBOX.parse("{{ " + source + " }}")
    elif is_plain_text(source):
        return Parsed(partial(_fixed, endings.mark(source)), nodes.Template([]), frozenset())
    else:
        run = _compile_line(endings.mark(source))
        tree = SANDBOX.parse(endings.mark(source))
    return Parsed(run, tree, frozenset(meta.find_undeclared_variables(tree)))


def _compile_line(source: str) -> Callable[[Mapping[str, Any]], str]:
    """Compile a line, with each of its loops counted against MAX_STEPS."""
    tree = SANDBOX.parse(source)
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(loop.iter, "_counted", [], [], None, None, lineno=loop.lineno)
    tree.set_environment(SANDBOX)
    return SANDBOX.from_string(tree).render


def _fixed(text: str, names: Mapping[str, Any]) -> str:
    return text


class Templates:
    """A world's compiled templates, by their source text."""

    def __init__(self) -> None:
        self._lines: dict[str, _Compiled] = {}
        self._expressions: dict[str, _Compiled] = {}

    def add_line(self, source: str, origin: str) -> Parsed:
        """Compile a line. `origin` opens the message of any error that it later raises."""
        parsed = _parse(source, is_expression=False)
        self._lines.setdefault(source, _Compiled(parsed.run, origin))
        return parsed

    def add_expression(self, source: str, origin: str) -> Parsed:
        """Compile a condition or a value, as `add_line` does a line."""
        parsed = _parse(source, is_expression=True)
        self._expressions.setdefault(source, _Compiled(parsed.run, origin))
        return parsed

    def render(self, source: str, names: Mapping[str, Any]) -> str:
        if source not in self._lines:  # a built-in line waits for its first use
            self.add_line(source, "A built-in line failed")
        return endings.resolve(self._lines[source](names)).strip()

    def evaluate(self, source: str, names: Mapping[str, Any]) -> Any:
        return self._expressions[source](names)

    def value(self, given: Any, names: Mapping[str, Any]) -> Any:
        """Evaluate an effect's or a default's value: a literal, an expression or a line."""
        if isinstance(given, dict):
            return {key: self.value(value, names) for key, value in given.items()}
        if expression := expression_in(given):
            return self.evaluate(expression, names)
        return self.render(given, names) if isinstance(given, str) else given
