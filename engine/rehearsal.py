"""Plays conversation tests on a copy of a world, with no model and with none of its tools."""

import copy
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from forsooth import conversations
from forsooth.conversations import Conversation, Step
from forsooth.store import ThreadStore
from forsooth.thread import Thread
from forsooth.tools.toolbox import Replacements, Toolbox
from forsooth.world.errors import InputError, WorldError
from forsooth.world.turns.results import Turn
from forsooth.world.world import World


@dataclass(frozen=True)
class Report:
    """How one conversation went. With no `faults`, it passed."""

    name: str
    place: str  # the file and line of the step that failed
    faults: list[str]


def disposable_copy(world: World, tool: Callable[[], bool]) -> tuple[World, Replacements]:
    """Return a world under another name, so that even a run that is killed leaves its data alone.

    Also returns `tool` in place of each of its tools, since a real one has effects outside.
    """
    renamed = copy.copy(world)
    renamed.name = f"test-{secrets.token_hex(8)}"
    return renamed, {action.tool: tool for action in world.spec.actions.values() if action.tool}


class Rehearsal:
    """Runs conversation tests on a disposable copy of a store's world."""

    def __init__(self, store: ThreadStore) -> None:
        self._tool_succeeds = True
        world, tools = disposable_copy(store.world, lambda: self._tool_succeeds)
        toolbox = Toolbox(world, tools)
        deps = replace(store.deps, world=world, toolbox=toolbox, model=None, judge=None)
        self.store = ThreadStore(deps, store.retriever, store.locks)

    def thread(self, state: dict[str, Any]) -> Thread:
        return Thread.open(self.store, secrets.token_hex(), state=state)

    def take(self, thread: Thread, step: Step) -> Turn:
        self._tool_succeeds = not step.tool_fails
        return conversations.take(thread, step)

    def run_tests(self) -> Iterator[Report]:
        """Yield a report for each conversation in the world's `tests/` folder."""
        world = self.store.world
        files = [conversations.read(path) for path in conversations.files(world)]
        if not any(found for found, _ in files):
            raise InputError(f"There are no tests in {world.folder / 'tests'}.")
        for found, source in files:
            for number, conversation in enumerate(found):
                step, faults = self.first_failure(conversation)
                yield Report(conversation.name, source.locate((number, "steps", step)), faults)

    def first_failure(self, conversation: Conversation) -> tuple[int, list[str]]:
        """Return the first step that goes otherwise than expected, and how."""
        at = 0
        try:
            thread = self.thread(conversation.state)
            for at, step in enumerate(conversation.steps):
                turn = self.take(thread, step)
                if wrong := list(conversations.differences(step, turn, thread.state)):
                    return at, _account_of(step, turn) + wrong
        except (InputError, WorldError) as error:
            return at, [str(error)]
        return at, []


def _account_of(step: Step, turn: Turn) -> list[str]:
    failed = [check for check in turn.receipt.checks if not check.passed]
    return [
        f"> {turn.text or step.act or turn.kind}",
        f"{turn.character}: {turn.reply}",
        *(f"({check.name}: {check.detail})" for check in failed),
        *(f"({fault.detail})" for fault in turn.receipt.faults),
    ]


@contextmanager
def rehearsing(store: ThreadStore) -> Iterator[Rehearsal]:
    """Give a rehearsal of the store's world, and erase all that it stored at the end."""
    rehearsal = Rehearsal(store)
    try:
        rehearsal.store.knowledge.ingest_own()
        yield rehearsal
    finally:
        rehearsal.store.erase_world()
