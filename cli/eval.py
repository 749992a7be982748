"""`forsooth eval`: how well a world's players are understood, on lines that are labelled."""

import json
import secrets
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError
from tqdm import tqdm

from forsooth.cli.scratch import scratch_engine
from forsooth.cli.terminal import show
from forsooth.engine import Engine
from forsooth.world.errors import InputError
from forsooth.world.files.source import read_text
from forsooth.world.text import checked_text
from forsooth.world.turns.results import Turn
from forsooth.world.world import World

_NOT_TRIED = ("wrong_character", "game_only", "unknown_action", "missing_argument")


class Case(BaseModel):
    """Other keys are the file's own, and are passed over."""

    text: str
    action: str | None
    args: dict[str, Any] | None = None
    to: str | None = None
    state: dict[str, Any] | None = None
    earlier: list[str] | None = None  # lines that are said first


@dataclass
class GradedCase:
    """The grade for one labelled line."""

    case: Case
    grade: Literal["run", "reached", "wrong", "in vain", "missed", "quiet"]
    got: str  # the action that was run or asked about
    turn: Turn


def run(options: Namespace) -> int:
    world = World.load(options.world)
    cases = list(read_cases(Path(options.lines), world))
    with scratch_engine(world, model=False if options.no_model else None) as engine:
        show(f"Read by {'the model' if engine.store.deps.model else 'the matcher'}.", "quiet")
        graded = [
            grade_case(engine, case)
            for case in tqdm(cases, unit=" lines", disable=None, leave=False)
        ]
    for marked in graded:
        if marked.grade not in ("run", "quiet"):
            wanted = f"{marked.case.action or 'none'} {_shown(marked.case.args)}".strip()
            label = "asked" if marked.grade == "reached" else marked.grade
            show(f"{label:<8} {marked.case.text!r}: wanted {wanted}, got {marked.got or 'none'}")
            show(f"         {marked.turn.receipt.why}", "quiet")
    pairs = Counter(
        (result.case.action or "none", result.got.partition(" ")[0])
        for result in graded
        if result.got
    )
    if confused := [(pair, n) for pair, n in pairs.most_common() if pair[0] != pair[1]][:10]:
        show("\nConfused:")
        show("\n".join(f"{count:>5}  {wanted} → {got}" for (wanted, got), count in confused))
    if faults := Counter(fault.kind for result in graded for fault in result.turn.receipt.faults):
        show(f"\nThe matcher stood in after faults: {dict(faults)}", "warning")
    show("")
    for name, (count, total, of) in shares(graded).items():
        show(f"{name:<8} {count / max(total, 1):>6.1%}  {count} of {total} {of}")
    return 0


def shares(graded: list[GradedCase]) -> dict[str, tuple[int, int, str]]:
    grades = Counter(result.grade for result in graded)
    asked = sum(bool(result.case.action) for result in graded)
    return {
        "Run": (grades["run"], asked, "requests"),
        "Reached": (grades["run"] + grades["reached"], asked, "requests"),
        "Wrong": (grades["wrong"], len(graded), "lines"),
        "In vain": (grades["in vain"], len(graded) - asked, "other lines"),
    }


def read_cases(path: Path, world: World) -> Iterator[Case]:
    lines = [
        numbered for numbered in enumerate(read_text(path).split("\n"), 1) if numbered[1].strip()
    ]
    if not lines:
        raise InputError(f"{path} has no lines.")
    for number, line in lines:
        try:
            case = Case.model_validate_json(line)
            checked_text(case.text)
            world.initial_state(case.state)
            world.character(case.to)
            if case.action is not None and case.action not in world.spec.actions:
                raise InputError(
                    f"{world.name} has no action {case.action!r}. For none, write null."
                )
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".lstrip(": ")
            form = 'Each line is JSON, as {"text": "Two ales", "action": "buy"}.'
            raise InputError(f"{path}:{number}: {cause}. {form}") from None
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
        yield case


def grade_case(engine: Engine, case: Case) -> GradedCase:
    """Play one case and grade it.

    An action counts as run even if a need refused it, since in another state it would have gone on.
    """
    thread = engine.thread(secrets.token_hex(), state=case.state)
    for line in case.earlier or []:
        thread.say(line, to=case.to)
    turn = thread.say(case.text, to=case.to)
    actions, focus = engine.world.spec.actions, thread.view().values["focus"]
    tried, question = _tried(turn, case), focus.get("question")
    asks = bool(not tried and question and question["kind"] == "action" and not question["param"])
    if asks:
        yes = engine.store.deps.matcher.languages[focus["language"]].data.words["yes"][0]
        tried = _tried(thread.say(yes, to=case.to), case)
    thread.delete()
    got = next((f"{name} {_shown(args)}".strip() for name, args, right in tried if not right), "")
    if tried and not got:
        return GradedCase(case, "reached" if asks else "run", case.action or "", turn)
    # A costly action that was not wanted has only been offered.
    asks |= all(actions[name].costly for name, _, right in tried if not right)
    if tried and not asks:
        return GradedCase(case, "wrong", got, turn)
    return GradedCase(case, "missed" if case.action else "in vain" if tried else "quiet", got, turn)


def _tried(turn: Turn, case: Case) -> list[tuple[str, dict[str, Any], bool]]:
    found = []
    for result in turn.results:
        right = result.action == case.action and (case.args or {}).items() <= result.args.items()
        if result.action and (right or result.reason not in _NOT_TRIED):
            found.append((result.action, result.args, right))
    return found


def _shown(args: dict[str, Any] | None) -> str:
    return json.dumps(args, ensure_ascii=False) if args else ""
