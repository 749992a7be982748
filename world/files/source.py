"""Reads a world's YAML, and remembers the line of everything in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from forsooth.world.errors import WorldError
from forsooth.world.text import clean, decode

Where = tuple[str | int, ...]

MAX_BYTES = 8_000_000
MAX_DEPTH = 30
MAX_VALUES = 500_000  # counted after aliases are expanded

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}


@dataclass
class Source:
    """One file's data. As in YAML 1.2, `no`, `on` and `12:30` are words."""

    path: Path
    data: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    # Places that the file left out, which the loader filled in to find the faults behind them.
    stand_ins: set[Where] = field(default_factory=set)
    _size: int = 0  # characters so far, with aliases written out
    _merges: int = 0

    @classmethod
    def read(cls, path: Path) -> "Source":
        source, text = cls(path), read_text(path)
        try:
            source._check_depth(text)
            if root := yaml.compose(text, _LOADER):
                source.data = source._build(root, ())
        except yaml.MarkedYAMLError as error:
            raise source._syntax_error(error, text) from None
        except yaml.YAMLError as error:
            raise WorldError(f"{path}:1: {str(error).splitlines()[0]}.") from None
        return source

    @classmethod
    def of(cls, mapping: Mapping[str, Any]) -> "Source":
        """Return the source for a world given in code.

        It has no folder, so no other file is read.
        """
        source = cls(Path("<mapping>", "world"))

        def plain(value: Any, where: Where) -> Any:
            source.lines[where] = 1
            if len(where) > MAX_DEPTH or len(source.lines) > MAX_VALUES:
                raise WorldError(f"The world has over {MAX_VALUES:,} values, or holds itself.")
            if isinstance(value, Mapping):
                # PyYAML reads a trigger's `on` as true.
                pairs = (("on" if k is True else clean(str(k)), v) for k, v in value.items())
                return {key: plain(item, (*where, key)) for key, item in pairs}
            if isinstance(value, list | tuple):
                return [plain(item, (*where, at)) for at, item in enumerate(value)]
            if value is not None and not isinstance(value, str | int | float):
                raise WorldError(
                    source.fault(where, f"a {type(value).__name__} is not plain data.")
                )
            return clean(value) if isinstance(value, str) else value

        source.data = plain(mapping, ())
        return source

    def locate(self, where: Where) -> str:
        """Return the `file:line` of the value at `where`, or of the nearest thing that holds it."""
        while where and where not in self.lines:
            where = where[:-1]
        return f"{self.path}:{self.lines.get(where, 1)}"

    def fault(self, where: Where, cause: str) -> str:
        name = ".".join(map(str, where))
        return f"{self.locate(where)}: {name + ': ' if name else ''}{cause}"

    def _check_depth(self, text: str) -> None:
        # The composer recurses in C, so depth is counted on the flat events first.
        depth = 0
        for event in yaml.parse(text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._error(event, f"nested more than {MAX_DEPTH} deep.")

    def _build(self, node: yaml.Node, where: Where) -> Any:
        self.lines.setdefault(where, node.start_mark.line + 1)
        if len(where) > MAX_DEPTH or len(self.lines) > MAX_VALUES:
            raise self._error(node, f"over {MAX_VALUES:,} values, or an alias that holds itself.")
        if isinstance(node, yaml.ScalarNode):
            self._size += len(node.value)
            if self._size > 2 * MAX_BYTES:
                cause = f"over {2 * MAX_BYTES:,} characters, once the aliases are written out."
                raise self._error(node, cause)
            return clean(node.value) if node.style else scalar(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [self._build(item, (*where, at)) for at, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key, value in self._with_merged(node, 0):
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, 'a value that starts with {{ needs quotes: "{{ … }}".')
            name = clean(key.value)
            if name in mapping:
                first = self.lines[(*where, name)]
                raise self._error(key, f"{name!r} is given twice; the first is on line {first}.")
            self.lines[(*where, name)] = key.start_mark.line + 1
            mapping[name] = self._build(value, (*where, name))
        return mapping

    def _with_merged(self, node: yaml.Node, depth: int) -> list[tuple[yaml.Node, yaml.Node]]:
        """Return a mapping's pairs, with those that `<<: *other` brings in and it does not give
        itself.
        """
        if not isinstance(node, yaml.MappingNode) or depth > MAX_DEPTH:
            raise self._error(
                node, "`<<` takes a mapping or a list of them, and none may hold itself."
            )
        merges = [pair for pair in node.value if pair[0].value == "<<" and not pair[0].style]
        pairs = [pair for pair in node.value if pair not in merges]
        for _, given in merges:
            for other in given.value if isinstance(given, yaml.SequenceNode) else [given]:
                self._merges += 1
                if self._merges > MAX_VALUES // 5:  # merges of merges multiply
                    raise self._error(node, "too many merges with `<<`.")
                own = {str(key.value) for key, _ in pairs}
                pairs += [
                    pair
                    for pair in self._with_merged(other, depth + 1)
                    if str(pair[0].value) not in own
                ]
        return pairs

    def _error(self, at: yaml.Node | yaml.Event, cause: str) -> WorldError:
        line = at.start_mark.line + 1 if at.start_mark else 1
        return WorldError(f"{self.path}:{line}: {cause}")

    def _syntax_error(self, error: yaml.MarkedYAMLError, text: str) -> WorldError:
        number = error.problem_mark.line if error.problem_mark else 0
        line = "".join(text.split("\n")[number : number + 1])
        cause = f"{error.problem}."
        if "\t" in line:
            cause = "a tab is used here; YAML is indented with spaces."
        elif re.search(r":\s+\{\{", line):
            cause = 'a value that starts with {{ needs quotes: "{{ … }}".'
        elif error.context_mark and error.context_mark.line != number:
            cause = f"{error.problem}, {error.context} from line {error.context_mark.line + 1}."
        elif "{{" in line or line.count(": ") > 1 or "?" in line:
            cause += " Put the text in quotes."
        return WorldError(f"{self.path}:{number + 1}: {cause}")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"the file is over {MAX_BYTES:,} bytes")
        return decode(path.read_bytes())
    except OSError as error:
        raise WorldError(f"{path}: cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise WorldError(f"{path}:1: {error}.") from None


def scalar(text: str) -> Any:
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,17})", text):
        return int(text)
    if re.fullmatch(r"[-+]?[0-9]{1,18}\.[0-9]+", text):
        return float(text)
    return text
