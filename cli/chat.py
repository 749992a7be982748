"""`forsooth chat`: a conversation in the terminal."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from forsooth.cli.terminal import is_interactive, piped_lines, show, styled, typed_lines
from forsooth.engine import Engine
from forsooth.language.reading import language_of
from forsooth.thread import Thread
from forsooth.world.display import value_text
from forsooth.world.errors import ForsoothError, InputError, suggest
from forsooth.world.results import Turn


def run(options: Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    thread = options.thread
    if thread is None:
        thread = f"chat-{options.player}" if options.player else "chat"
    with Engine(options.world) as engine:
        return Chat(engine, engine.thread(thread, player=options.player)).run()


class Chat:
    def __init__(self, engine: Engine, thread: Thread) -> None:
        self.engine, self.thread = engine, thread
        # Each command's docstring is its line in /help.
        self.commands: dict[str, Callable[[str], None]] = {
            "/state": self.state,
            "/actions": self.actions,
            "/history": self.history,
            "/receipt": self.receipt,
            "/undo": self.undo,
            "/save": self.save,
            "/load": self.load,
            "/fork": self.fork,
            "/export": self.export,
            "/restore": self.restore,
            "/memory": self.memory,
            "/forget": self.forget,
            "/reset": self.reset,
            "/help": self.help,
        }

    def run(self) -> int:
        """Piped input goes on past a bad line, and the exit status tells of it."""
        interactive, failed = is_interactive(), False
        if interactive:
            self.welcome()
        for line in typed_lines([*self.commands, "/quit"]) if interactive else piped_lines():
            line = line.strip()
            if line in ("/quit", "/exit"):
                break
            if line and not interactive:
                show(f"> {line[:200]}")
            try:
                self.handle(line)
            except ForsoothError as error:
                print(styled(str(error), "warning"), file=sys.stderr, flush=True)
                failed = True
        return int(failed and not interactive)

    def welcome(self) -> None:
        where = f"{self.engine.world.name}, thread {self.thread.id!r}"
        show(f"{where}. Write in Korean or English. /help lists commands; Ctrl-D leaves.", "quiet")
        for turn in self.thread.history(1):
            show(f"Going on after turn {turn.number}; /reset starts again.", "quiet")
            self.show_turn(turn)

    def handle(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        if command in self.commands:
            self.commands[command](rest.strip())
        elif line.startswith("/"):
            raise InputError(f"There is no command {command!r}. {suggest(command, self.commands)}")
        elif line:
            self.show_turn(self.thread.say(line))

    def show_turn(self, turn: Turn) -> None:
        scene = self.engine.world.scene({}, language_of(turn.reply))
        character = scene.world.spec.characters.get(turn.character)
        name = scene.label(turn.character, character.name if character else {})
        reply = turn.reply.replace("\n", "\n  ")
        print(styled(f"{name.removeprefix('the ')}:", "name"), styled(reply))
        for change in turn.receipt.changes:
            show(f"  * {change}", "change")
        for passage in turn.sources:
            show(f"  from {passage.source}", "quiet")
        for fault in turn.receipt.faults:
            show(f"  ! {fault.source} {fault.kind}: {fault.detail}", "warning")
        if turn.pending:
            options = (f"[{n}] {one.label}" for n, one in enumerate(turn.pending.options, 1))
            show("  " + "  ".join(options), "quiet")

    def state(self, _: str) -> None:
        """the world's state"""
        for name, value in self.thread.state.items():
            if isinstance(value, list) and value:
                show("\n    ".join([f"  {name}:", *map(value_text, value)]))
            else:
                show(f"  {name}: {value_text(value)}")

    def actions(self, _: str) -> None:
        """what is possible now, and why the rest is not"""
        for one in self.thread.actions():
            why = "" if one.allowed else f": {one.line} ({one.reason})"
            show(f"  {'+' if one.allowed else '-'} {one.label} [{one.action}]{why}")

    def history(self, count: str) -> None:
        """the last ten turns, or /history N"""
        if count and not count.isdecimal():
            raise InputError(f"/history takes a number of turns, not {count!r}.")
        for turn in self.thread.history(int(count[:9] or 10)):
            show(f"{turn.number} > {turn.text or f'({turn.kind})'}", "quiet")
            self.show_turn(turn.model_copy(update={"pending": None}))

    def receipt(self, _: str) -> None:
        """why the last turn went as it did"""
        for turn in self.thread.history(1):
            show(turn.receipt.model_dump_json(indent=2, exclude_defaults=True))

    def undo(self, _: str) -> None:
        """take back the last turn; what a tool did outside stays done"""
        self.show_turn(self.thread.undo())

    def save(self, name: str) -> None:
        """mark this point: /save NAME"""
        self.thread.save(name or "quick")
        show(f"  Saved as {name or 'quick'!r}.", "quiet")

    def load(self, name: str) -> None:
        """go back to a save: /load NAME"""
        self.show_turn(self.thread.load(name or "quick"))

    def fork(self, id: str) -> None:
        """go on in a copy of this thread: /fork THREAD"""
        self.move_to(self.thread.fork(id))

    def export(self, file: str) -> None:
        """write this thread to a new file: /export FILE"""
        text = json.dumps(self.thread.export(), ensure_ascii=False)
        with _file_errors(file), Path(file).expanduser().open("x", encoding="utf-8") as stream:
            stream.write(text)
        show(f"  Written to {file}.", "quiet")

    def restore(self, arguments: str) -> None:
        """go on in a new thread, from an export: /restore FILE THREAD"""
        file, _, id = arguments.rpartition(" ")
        with _file_errors(file):
            data = Path(file).expanduser().read_bytes()
        self.move_to(self.engine.restore(data, id))

    def move_to(self, thread: Thread) -> None:
        self.thread = thread
        show(f"  Now in the thread {thread.id!r}.", "quiet")
        self.show_turn(thread.history(1)[0])

    def memory(self, query: str) -> None:
        """the latest memories, or /memory WORDS to search them"""
        memories = self.thread.memory()
        found = memories.search(query) if query else memories.list(20)
        show("\n".join(f"  [{one.id}] {one.at:%Y-%m-%d} {one.text}" for one in found) or "  None.")

    def forget(self, id: str) -> None:
        """erase one memory: /forget ID"""
        show(f"  Erased {self.thread.memory().forget(id)}.", "quiet")

    def reset(self, _: str) -> None:
        """start again from the first state"""
        self.show_turn(self.thread.reset())

    def help(self, _: str) -> None:
        """this list; /quit leaves"""
        for name, command in self.commands.items():
            show(f"  {name:<10} {command.__doc__}")


@contextmanager
def _file_errors(file: str) -> Iterator[None]:
    if not file:
        raise InputError("Name the file, as /help shows.")
    try:
        yield
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}.") from None
