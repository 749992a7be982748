"""Conversation tests: their files, and how a step is taken and judged."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from forsooth.world.errors import InputError, WorldError
from forsooth.world.files.loader import validate
from forsooth.world.files.source import Source
from forsooth.world.schema import Names, Part, Word
from forsooth.world.turns.results import Turn, last_result
from forsooth.world.world import World

if TYPE_CHECKING:  # `check` reads these files, and loads no LangGraph
    from forsooth.thread import Thread


class Step(Part):
    """One input to a conversation test, with what must follow from it."""

    say: Word | None = None
    act: str | None = None
    confirm: bool | Word | None = None  # false declines; a word is an option's id
    report: bool | None = None
    notify: Word | None = None
    scene: dict[str, Any] | None = None
    roll: Annotated[
        list[int], BeforeValidator(lambda given: given if type(given) is list else [given])
    ] = []
    args: dict[str, Any] = {}
    to: str | list[str] | None = None
    tool_fails: bool = False
    # What must follow. `none` is no action, or no offer.
    action: str | None = None
    reason: str | None = None
    offer: str | list[Word] | None = None  # its action, or its options
    state: dict[str, Any] = {}
    says: Names = []
    never: Names = []

    @model_validator(mode="after")
    def _does_one_thing(self) -> "Step":
        if [self.say, self.act, self.confirm, self.report, self.notify].count(None) != 4:
            raise ValueError("a step has exactly one of say, act, confirm, report and notify")
        if self.scene is not None and (self.report is not None or self.confirm is False):
            raise ValueError("a report or a decline takes no scene")
        for key in self.model_fields_set & {"action", "reason", "offer"}:
            if getattr(self, key) is None:
                raise ValueError(
                    f"`{key}:` is empty, so it would check nothing. Write `none`, or take it out"
                )
        return self


class Conversation(Part):
    """One test: a starting state, and the steps that are played from it."""

    name: Word
    state: dict[str, Any] = {}
    steps: Annotated[list[Step], Field(min_length=1)]


def files(world: World) -> list[Path]:
    return sorted(
        path for path in world.folder.glob("tests/**/*") if path.suffix in (".yaml", ".yml")
    )


def read(path: Path) -> tuple[list[Conversation], Source]:
    source, faults = Source.read(path), list[str]()
    conversations = validate(list[Conversation], source, faults)
    if faults:
        raise WorldError("\n".join(faults))
    return conversations, source


def take(thread: "Thread", step: Step) -> Turn:
    thread.turns = replace(
        thread.turns, options=replace(thread.turns.options, rolls=tuple(step.roll))
    )
    first = next(iter(step.to), None) if isinstance(step.to, list) else step.to
    if step.notify is not None:
        return thread.notify(step.notify, first, scene=step.scene)
    if step.say is not None:
        return thread.say(step.say, to=step.to, scene=step.scene)
    if step.act is not None:
        return thread.act(step.act, step.args, to=first, scene=step.scene)
    if step.report is not None:
        orders = [order for order in thread.orders if step.action in (None, order.action)]
        if not orders:
            raise InputError("No order is open to report on.")
        return thread.report(orders[-1].id, step.report)
    if not (offer := thread.pending):
        raise InputError("No offer is open to answer.")
    if step.confirm is False:
        return thread.decline(offer.id)
    return thread.confirm(
        offer.id, None if step.confirm is True else step.confirm, scene=step.scene
    )


def differences(step: Step, turn: Turn, state: dict[str, Any]) -> Iterator[str]:
    result, offer = last_result(turn), turn.pending
    offered: Any = offer.action if offer else "none"
    if offer and isinstance(step.offer, list):
        offered = [option.id for option in offer.options]
    compared = [
        ("action", step.action, result.action if result else "none"),
        ("reason", step.reason, result.reason if result else "none"),
        ("offer", step.offer, offered),
    ]
    compared = [comparison for comparison in compared if comparison[1] is not None]
    compared += [(f"state.{k}", v, state.get(k, "no such field")) for k, v in step.state.items()]
    for what, expected, actual in compared:
        if expected != actual:
            yield f"{what}\n  - expected {_shown(expected)}\n  + got      {_shown(actual)}"
    yield from (f"the reply lacks {_shown(say)}" for say in step.says if say not in turn.reply)
    yield from (f"the reply has {_shown(text)}" for text in step.never if text in turn.reply)


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
