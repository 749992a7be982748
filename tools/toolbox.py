"""Loads a world's `tools.py`, which is trusted code, and calls its functions under a deadline."""

import asyncio
import inspect
import logging
import sys
import traceback
from collections.abc import Callable, Mapping
from copy import deepcopy
from pathlib import Path
from types import ModuleType
from typing import Any

from forsooth.tools.decorators import Mark
from forsooth.world.deadline import within
from forsooth.world.errors import InputError, WorldError, suggest
from forsooth.world.results import Fault
from forsooth.world.scene import Scene
from forsooth.world.schema import Intent
from forsooth.world.source import Where
from forsooth.world.text import clean, decode
from forsooth.world.world import World

Function = Callable[..., Any]

log = logging.getLogger("forsooth")


class CallFailedError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Toolbox:
    def __init__(self, world: World, replacements: Mapping[str, Function] | None = None) -> None:
        spec = world.spec
        wanted: list[tuple[Where, str, Intent]] = [
            (("actions", name, "tool"), action.tool, action)
            for name, action in spec.actions.items()
            if action.tool
        ]
        wanted += [
            (("lookups", name, "function"), lookup.function, lookup)
            for name, lookup in spec.lookups.items()
            if lookup.function
        ]
        names = {name for _, name, _ in wanted}
        for name, function in (replacements or {}).items():
            if name not in names or not callable(function):
                raise InputError(f"tools= cannot replace {name!r}. {suggest(name, names)}")
        defined = _import(world.folder / "tools.py")
        self._functions: dict[str, tuple[Function, Mark, list[str]]] = {}
        for where, name, intent in wanted:
            kind = Mark("tool" if where[0] == "actions" else "lookup")
            if replacements and name in replacements:
                function = replacements[name]
            elif getattr(defined.get(name), "__forsooth__", None):
                function = defined[name]
            else:
                raise world.fault(where, f"tools.py has no @{kind.kind} function named {name!r}.")
            mark = getattr(function, "__forsooth__", kind)
            if mark.kind != kind.kind:
                raise world.fault(where, f"{name} is a @{mark.kind}, and must be a @{kind.kind}.")
            offered = [*intent.params, "state", "tables", "language"]
            offered += ["key"] if mark.kind == "tool" else []
            try:
                self._functions[name] = function, mark, _wanted_by(function, offered)
            except TypeError as error:
                raise world.fault(where, f"{name} {error}") from None

    def call(self, name: str, scene: Scene, args: Mapping[str, Any], key: str = "") -> Any:
        """What the function returns. Raises CallFailedError, with a fault for the receipt."""
        function, mark, wanted = self._functions[name]
        given = {**args, "tables": scene.globals["tables"], "language": scene.language, "key": key}
        if "state" in wanted:
            given["state"] = deepcopy(scene.state)

        def run() -> Any:
            value = function(**{name: given.get(name) for name in wanted})
            return asyncio.run(value) if inspect.iscoroutine(value) else value

        try:
            return within(mark.timeout, run)
        except TimeoutError:
            kind, detail = "timeout", f"{name} did not finish in {mark.timeout:g} s."
        except Exception as error:
            log.debug("%s raised", name, exc_info=True)
            kind, detail = "raised", clean(f"{name} raised {type(error).__name__}: {error}")[:300]
        raise CallFailedError(Fault(source=mark.kind, kind=kind, detail=detail))


def _wanted_by(function: Function, offered: list[str]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    for one in parameters:
        required = one.default is one.empty and one.kind not in (
            one.VAR_KEYWORD,
            one.VAR_POSITIONAL,
        )
        if required and one.name not in offered:
            raise TypeError(
                f"takes {one.name!r}, which it is not given. {suggest(one.name, offered)}"
            )
    if any(one.kind is one.VAR_KEYWORD for one in parameters):
        return offered
    return [one.name for one in parameters if one.name in offered]


def _import(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    module = ModuleType(f"_forsooth_tools_{abs(hash(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up there
    try:
        exec(compile(decode(path.read_bytes()), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise WorldError(f"{path}:{line}: {type(error).__name__}: {error}") from error
    return vars(module)
