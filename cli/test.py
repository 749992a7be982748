"""`forsooth test`: runs a world's conversations, with no model."""

import secrets
from argparse import Namespace
from dataclasses import dataclass
from textwrap import indent

from forsooth.cli import conversations
from forsooth.cli.conversations import Conversation
from forsooth.cli.recording import record
from forsooth.cli.scratch import scratch_engine
from forsooth.cli.terminal import show
from forsooth.engine import Engine
from forsooth.world.errors import InputError, WorldError
from forsooth.world.world import World


def run(options: Namespace) -> int:
    world = World.load(options.world)
    if options.record is not None:
        with Engine(world, model=False) as engine:
            if not engine.store.row(options.record):
                raise InputError(f"{world.name} has no thread {options.record!r}.")
            path = record(engine, engine.thread(options.record), options.record)
        show(f"Written to {path}.")
        return 0
    files = list(map(conversations.read, conversations.files(world)))
    total, failed = sum(len(found) for found, _ in files), 0
    if not total:
        raise InputError(f"There are no tests in {world.folder / 'tests'}.")
    tools = _StandIn()
    with scratch_engine(world, False, tools) as engine:
        for found, source in files:
            for number, conversation in enumerate(found):
                at, wrong = _play(engine, tools, conversation)
                failed += bool(wrong)
                show(
                    f"{'FAIL' if wrong else 'ok  '}  {conversation.name}",
                    "warning" if wrong else "",
                )
                if wrong:
                    show(indent("\n".join([source.locate((number, "steps", at)), *wrong]), " " * 6))
    show(f"{total - failed} passed, {failed} failed.")
    return int(bool(failed))


@dataclass
class _StandIn:
    """For every tool, since a real one has effects outside."""

    fails: bool = False

    def __call__(self) -> bool:
        return not self.fails


def _play(engine: Engine, tools: _StandIn, conversation: Conversation) -> tuple[int, list[str]]:
    """The first step that goes otherwise than expected, and how."""
    at = 0
    try:
        thread = engine.thread(secrets.token_hex(), state=conversation.state)
        for at, step in enumerate(conversation.steps):
            tools.fails = step.tool_fails
            turn = conversations.take(thread, step)
            if wrong := list(conversations.differences(step, turn, thread.state)):
                exchange = [
                    f"> {turn.text or step.act or turn.kind}",
                    f"{turn.character}: {turn.reply}",
                ]
                causes = [
                    f"({one.name}: {one.detail})" for one in turn.receipt.checks if not one.passed
                ]
                causes += [f"({one.detail})" for one in turn.receipt.faults]
                return at, exchange + causes + wrong
    except (InputError, WorldError) as error:
        return at, [str(error)]
    return at, []
