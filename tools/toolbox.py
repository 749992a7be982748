"""Loads a world's `tools.py`, which is trusted code, and calls its functions under a deadline."""

import asyncio
import inspect
import logging
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from copy import deepcopy
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from langchain_core.runnables.config import ensure_config, get_callback_manager_for_config

from forsooth.tools.decorators import Mark
from forsooth.world.deadline import run_within
from forsooth.world.errors import InputError, RefusalError, WorldError, suggest
from forsooth.world.files.review import ENGINE_REASONS
from forsooth.world.files.source import Where
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import Intent
from forsooth.world.text import MAX_ID, clean, decode
from forsooth.world.turns.results import Fault
from forsooth.world.world import World

Function = Callable[..., Any]
# By name; or a list, in which a function or a LangChain tool goes by its own name.
Replacements = Mapping[str, Any] | Iterable[Any]

# An async call sets it, so that an async tool can await its caller's sessions and pools.
callers_loop = ContextVar[asyncio.AbstractEventLoop | None]("callers_loop", default=None)

# Given only to a function that names them: `**kwargs` may be passed on to something strict.
_ASKED_FOR = {"thread", "player", "character", "memories"}

log = logging.getLogger("forsooth")


class CallFailedError(Exception):
    """With a fault for the receipt, unless the tool meant to refuse."""

    def __init__(self, fault: Fault | None, reason: str = "tool_failed", line: str = "") -> None:
        self.fault = fault
        self.reason = reason
        self.line = line


class Toolbox:
    """The functions of a world's `tools.py`, each called with a deadline."""

    def __init__(self, world: World, given: Replacements | None = None) -> None:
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
        replacements = _by_name(given or {})
        for name, function in replacements.items():
            if name not in names:
                raise InputError(f"tools= cannot replace {name!r}. {suggest(name, names)}")
            if not callable(function) and not _is_langchain(function):
                raise InputError(f"tools= takes a function or a LangChain tool for {name!r}.")
        defined = _import(world.folder / "tools.py")
        self._functions: dict[str, tuple[Function, Mark, list[str]]] = {}
        self._params: dict[str, set[str]] = {}
        for where, name, intent in wanted:
            kind = Mark("tool" if where[0] == "actions" else "lookup")
            if name in replacements:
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
                self._params.setdefault(name, set()).update(intent.params)
            except TypeError as error:
                raise world.fault(where, f"{name} {error}") from None
        self.awaits = any(_is_async(function) for function, _, _ in self._functions.values())

    def call(self, name: str, scene: Scene, args: Mapping[str, Any], **about: Any) -> Any:
        """Call a function and return its result.

        `about` has the arguments that only a tool may name, such as `key`.
        """
        function, mark, wanted, params = *self._functions[name], self._params[name]
        given = {"tables": scene.globals["tables"], "language": scene.language, **about}
        given |= {"character": scene.character, **dict.fromkeys(params), **args}
        if "memories" in wanted and "memories" not in params:
            given["memories"] = about.get("memories", list)()
        if "state" in wanted:
            given["state"] = deepcopy(scene.state)
        try:
            value = run_within(
                mark.timeout, partial(_run, name, function, {k: given.get(k) for k in wanted})
            )
        except RefusalError as refusal:
            reason = clean(str(refusal.reason))[:MAX_ID]
            own = reason not in ENGINE_REASONS and reason
            raise CallFailedError(None, own or "tool_failed", clean(str(refusal.line))) from None
        except TimeoutError:
            kind, detail = "timeout", f"{name} did not finish in {mark.timeout:g} s."
        except Exception as error:
            log.debug("%s raised", name, exc_info=True)
            kind, detail = "raised", clean(f"{name} raised {type(error).__name__}: {error}")[:300]
        else:
            if mark.kind != "tool" or not _is_failure(value):
                return value
            kind, detail = "failed", clean(f"{name} returned {value!r:.200}.")
        raise CallFailedError(Fault(source=mark.kind, kind=kind, detail=detail))


def _by_name(given: Replacements) -> dict[str, Any]:
    if isinstance(given, Mapping):
        return dict(given)
    if isinstance(given, str) or _is_langchain(given) or not isinstance(given, Iterable):
        raise InputError("tools= takes a mapping by name, or a list.")
    return {
        getattr(function, "name", None) or getattr(function, "__name__", repr(function)): function
        for function in given
    }


def _is_langchain(function: Any) -> bool:
    return hasattr(function, "invoke") and hasattr(function, "args_schema")


def _is_async(function: Any) -> bool:
    if _is_langchain(function):
        return bool(getattr(function, "coroutine", None))
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(
        type(function).__call__
    )


def _is_failure(value: Any) -> bool:
    """Is the result a boolean false, such as NumPy's? None, 0 and "" count as success."""
    if isinstance(value, Mapping):
        value = value.get("success")
    boolean = isinstance(value, bool) or getattr(value, "dtype", None) == "bool"
    return boolean and getattr(value, "size", 1) == 1 and not value


def _run(name: str, function: Any, arguments: dict[str, Any]) -> Any:
    if _is_langchain(function):
        given = {key: value for key, value in arguments.items() if value is not None}
        return _awaited(function.ainvoke(given) if _is_async(function) else function.invoke(given))
    # As a LangChain tool would, so that the caller's callbacks and tracing see the call.
    shown = {
        key: value for key, value in arguments.items() if key not in ("state", "tables", "memories")
    }
    callbacks = get_callback_manager_for_config(ensure_config())
    run = callbacks.on_tool_start({"name": name}, str(shown), name=name, inputs=shown)
    try:
        value = _awaited(function(**arguments))
    except Exception as error:
        run.on_tool_error(error)
        raise
    run.on_tool_end(value)
    return value


def _awaited(value: Any) -> Any:
    if not inspect.iscoroutine(value):
        return value
    loop = callers_loop.get()
    return asyncio.run_coroutine_threadsafe(value, loop).result() if loop else asyncio.run(value)


def _wanted_by(function: Any, offered: list[str]) -> list[str]:
    if _is_langchain(function):
        required = {name: "default" not in shape for name, shape in function.args.items()}
        takes_all = False
    else:
        parameters = inspect.signature(function).parameters.values()
        named = (
            parameter
            for parameter in parameters
            if parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL)
        )
        required = {parameter.name: parameter.default is parameter.empty for parameter in named}
        takes_all = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters)
    for name in required:
        if required[name] and name not in (*offered, *_ASKED_FOR):
            raise TypeError(f"takes {name!r}, which it is not given. {suggest(name, offered)}")
    return [name for name in offered if takes_all or name in required] + [
        *required.keys() & _ASKED_FOR
    ]


def _import(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    module = ModuleType(f"_forsooth_tools_{abs(hash(path))}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up there
    # An import would refuse a file that Notepad saved as UTF-16 or CP949, and its cached bytecode
    # could hide an edit from `--reload`.
    try:
        exec(compile(decode(path.read_bytes()), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise WorldError(f"{path}:{line}: {type(error).__name__}: {error}") from error
    return vars(module)
