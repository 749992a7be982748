"""Lines in and out, from a terminal or a pipe."""

import os
import re
import sys
from collections.abc import Iterable, Iterator

from forsooth.world.text import decode

_STYLES = {"quiet": "2", "name": "1;36", "change": "32", "warning": "33"}
# Control characters in anyone's text are shown, never obeyed.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def styled(text: str, style: str = "") -> str:
    text = _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)
    plain = not style or not sys.stdout.isatty() or os.environ.get("NO_COLOR")
    return text if plain else f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def show(text: str, style: str = "") -> None:
    print(styled(text, style), flush=True)


def typed_lines(commands: Iterable[str]) -> Iterator[str]:
    """Yield the lines that the user types.

    Ctrl-C clears a line that has text, and otherwise leaves, as Ctrl-D does.
    """
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter

    completer = WordCompleter(list(commands), sentence=True)
    session: PromptSession[str] = PromptSession(
        "> ", completer=completer, complete_while_typing=False, reserve_space_for_menu=0
    )
    while True:
        try:
            yield session.prompt()
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                return
        except EOFError:
            return


def piped_lines() -> Iterator[str]:
    """Yield each line as it comes. To decode the input whole would stall a program that waits."""
    stream = sys.stdin.buffer
    first = stream.readline()
    if first.startswith((b"\xff\xfe", b"\xfe\xff")):  # UTF-16, as PowerShell writes it
        yield from (first + stream.read()).decode("utf-16", "replace").splitlines()
        return
    while first:
        try:
            yield decode(first.replace(b"\0", b""))
        except ValueError:
            yield first.decode("utf-8", "replace")
        first = stream.readline()
