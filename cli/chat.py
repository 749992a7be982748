"""`forsooth chat`: a conversation in the terminal."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml

from forsooth import conversations
from forsooth.cli.recording import record
from forsooth.cli.terminal import is_interactive, piped_lines, show, styled, typed_lines
from forsooth.cli.turns import show_lines, show_outcome, show_turn
from forsooth.conversations import Step
from forsooth.engine import Engine
from forsooth.reloading import Reloader
from forsooth.thread import Thread
from forsooth.world.errors import ForsoothError, InputError, WorldError, suggest
from forsooth.world.files.source import scalar
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.audience import visible_possibilities
from forsooth.world.turns.display import value_text
from forsooth.world.turns.results import Turn


def run(options: Namespace) -> int:
    thread = options.thread
    if thread is None:
        thread = f"chat-{options.player}" if options.player else "chat"
    with Engine(options.world) as engine:
        return Chat(engine, engine.thread(thread, player=options.player), options.reload).run()


class Chat:
    """A conversation in the terminal. A method with a docstring is a slash command."""

    def __init__(self, engine: Engine, thread: Thread, reload: bool) -> None:
        self.engine, self.thread = engine, thread
        self.reloader = Reloader(engine) if reload else None
        self.listener: str | None = None
        # Each command's docstring is its line in /help.
        self.commands: dict[str, Callable[[str], None]] = {
            "/state": self.state,
            "/actions": self.actions,
            "/history": self.history,
            "/receipt": self.receipt,
            "/to": self.to,
            "/act": self.act,
            "/notify": self.notify,
            "/scene": self.scene,
            "/done": self.done,
            "/fail": self.fail,
            "/test": self.test,
            "/undo": self.undo,
            "/reword": self.reword,
            "/save": self.save,
            "/saves": self.saves,
            "/load": self.load,
            "/fork": self.fork,
            "/export": self.export,
            "/restore": self.restore,
            "/memory": self.memory,
            "/forget": self.forget,
            "/reset": self.reset,
            "/help": self.help,
        }

    @property
    def addressee(self) -> str | None:
        return self.listener or self.thread.view().values["focus"].get("addressee")

    def run(self) -> int:
        """Run the chat. Piped input goes on past a bad line, and the exit status reports it."""
        interactive, failed = is_interactive(), False
        if interactive:
            self.welcome()
        elif self.engine.world.spec.opening and not self.thread.history(1):
            show_lines(self.thread.view().scene, self.thread.opening)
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
        names = " or ".join(file.name or tag for tag, file in self.engine.world.languages.items())
        show(f"{where}. Write in {names}. /help lists commands; Ctrl-D leaves.", "quiet")
        last, cast = self.thread.history(1), self.engine.world.spec.characters
        if last and not self.addressee:  # go on with a character who was picked by /to
            character = last[0].character
            is_default = character == self.engine.world.character(None)
            if not is_default and self.current_scene().has_present(character):
                self.listener = character
        if len(cast) > 1:
            self.show_company()
        for turn in last:
            show(f"Going on after turn {turn.number}; /reset starts again.", "quiet")
            self.show_turn(turn)
        if not last:
            show_lines(self.thread.view().scene, self.thread.opening)
        triggers = self.engine.world.spec.triggers.values()
        if not last and any("start" in trigger.on for trigger in triggers):
            self.notify("start")

    def handle(self, line: str) -> None:
        if self.reloader and (news := self.reloader.refresh()):
            show(news, "quiet")
            self.thread = self.engine.thread(self.thread.id)
        command, _, rest = line.partition(" ")
        if command in self.commands:
            self.commands[command](rest.strip())
        elif line.startswith("/"):
            raise InputError(f"There is no command {command!r}. {suggest(command, self.commands)}")
        elif line:
            self.say(line)

    def say(self, text: str) -> None:
        matcher = self.engine.store.deps.matcher
        if matcher.addressing.addressed(matcher.languages.of(text), text)[0]:
            self.listener = None  # the engine follows a name, until /to gives another
        with self.thread.stream(text, to=self.listener) as stream:
            scene = self.thread.view().scene
            show_lines(scene, stream, stream.turn)
        show_outcome(scene, stream.turn)

    def reword(self, _: str) -> None:
        """the last reply in other words, with a model; nothing is done again"""
        self.show_turn(self.thread.reword())

    def to(self, name: str) -> None:
        """turn to another character: /to NAME, or start a line with NAME and a comma"""
        cast = self.engine.world.spec.characters
        character = self.engine.store.deps.matcher.addressing.named(name)
        if name and not character:
            raise InputError(f"There is no character {name!r}. {suggest(name, cast)}")
        self.listener = character or self.listener
        self.show_company()

    def current_scene(self) -> Scene:
        with suppress(WorldError):  # a state that no longer fits must not hide the way out
            return self.thread.view().scene
        return self.engine.world.scene(self.engine.world.initial_state())

    def show_company(self) -> None:
        scene, addressee = self.current_scene(), self.addressee
        present = [id for id in scene.world.spec.characters if scene.has_present(id)]
        named = addressee if self.listener or addressee in present else None
        listener = named or next(iter(present), "no one")
        here = ", ".join(present) or "no one"
        show(f"  Here: {here}. You are talking to {listener}; /to NAME turns.", "quiet")

    def act(self, call: str) -> None:
        """stand in for the game: /act ACTION name=value …"""
        self.show_turn(self.thread.act(*_call(call)))

    def notify(self, call: str) -> None:
        """stand in for the game: /notify EVENT, perhaps with a scene's name=value …"""
        event, scene = _call(call)
        self.show_turn(self.thread.notify(event, scene=scene or None))

    def scene(self, pairs: str) -> None:
        """stand in for the game: /scene hour=23 nearby=[{id: g1, name: goblin}]"""
        self.notify(f"scene {pairs}")

    def done(self, _: str) -> None:
        """stand in for the game: the open order succeeded"""
        self.show_turn(conversations.take(self.thread, Step(report=True)))

    def fail(self, _: str) -> None:
        """stand in for the game: the open order failed"""
        self.show_turn(conversations.take(self.thread, Step(report=False)))

    def test(self, name: str) -> None:
        """write this thread as one of the world's tests: /test NAME"""
        path = record(self.engine, self.thread, name or self.thread.id)
        show(f"  Written to {path}.", "quiet")

    def show_turn(self, turn: Turn) -> None:
        scene = self.current_scene()
        spoken = self.engine.store.deps.matcher.languages.detect(turn.reply.partition("“")[0])
        show_turn(self.engine.world.scene(scene.state, next(iter(spoken), scene.language)), turn)

    def state(self, which: str) -> None:
        """the world's state; /state all shows its secrets too"""
        scene = self.thread.view().scene
        for name, value in self.thread.state.items():
            if name in scene.hidden_fields and which != "all":
                continue
            if isinstance(value, list) and value:
                show("\n    ".join([f"  {name}:", *map(value_text, value)]))
            else:
                show(f"  {name}: {value_text(value)}")

    def actions(self, _: str) -> None:
        """what is possible now, and why the rest is not"""
        scene = self.thread.view().scene
        for possibility in visible_possibilities(scene):
            why = "" if possibility.allowed else f": {possibility.line} ({possibility.reason})"
            is_everyones = len(possibility.characters) == len(scene.world.spec.characters)
            who = "" if is_everyones else f"{possibility.characters[0]}: "
            mark = "+" if possibility.allowed else "-"
            show(f"  {mark} {who}{possibility.label} [{possibility.action}]{why}")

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

    def saves(self, _: str) -> None:
        """the saves, with their times"""
        slots = self.thread.slots()
        rows = (
            f"  {slot.name}: {slot.at.astimezone():%Y-%m-%d %H:%M} {slot.game_date or ''}"
            for slot in slots
        )
        show("\n".join(rows) or "  None.")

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
        memories = self.thread.memory(self.addressee)
        found = memories.search(query) if query else memories.list(20)
        show(
            "\n".join(f"  [{memory.id}] {memory.at:%Y-%m-%d} {memory.text}" for memory in found)
            or "  None."
        )

    def forget(self, id: str) -> None:
        """erase one memory: /forget ID"""
        show(f"  Erased {self.thread.memory(self.addressee).forget(id)}.", "quiet")

    def reset(self, _: str) -> None:
        """start again from the first state"""
        self.show_turn(self.thread.reset())

    def help(self, _: str) -> None:
        """this list; /quit leaves"""
        for name, command in self.commands.items():
            show(f"  {name:<10} {command.__doc__}")


def _call(text: str) -> tuple[str, dict[str, Any]]:
    """Parse a name and then name=value pairs. A list or a mapping is written as in YAML."""
    name, *pairs = re.split(r"(?<!\s)\s+(?=\w+=)", text.strip())
    try:
        return name, {
            key: yaml.safe_load(value) if value[:1] in ("[", "{") else scalar(value)
            for key, _, value in (pair.partition("=") for pair in pairs)
        }
    except yaml.YAMLError:
        raise InputError("Write a list or a mapping as [{id: g1, name: goblin}].") from None


@contextmanager
def _file_errors(file: str) -> Iterator[None]:
    if not file:
        raise InputError("Name the file, as /help shows.")
    try:
        yield
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}.") from None
