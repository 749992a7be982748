"""Who has heard what, and from whom. It is a hidden field of the state, so rules can test it.

A piece of news is a record: an action, its arguments, and whether it was true. Its `holders` are
one text, as " ann=player! bo=ann", where "!" marks a holder's latest piece of that action. That is
quick to store and to search however large the cast is.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from forsooth.world.schema import NEWS, WorldFile
from forsooth.world.turns.results import Change

PLAYER = "player"  # the source of what was heard at first hand
_HOLDER = re.compile(r" (\w+)=(\w+)(!?)")

Record = dict[str, Any]


@dataclass(frozen=True)
class Held:
    """A piece of news as one character holds it."""

    action: str
    args: dict[str, Any]
    honest: bool
    source: str
    is_latest: bool


def _entry(record: Record, ids: Sequence[str]) -> re.Match[str] | None:
    for id in ids:
        if (at := record["holders"].find(f" {id}=")) >= 0:
            return _HOLDER.match(record["holders"], at)
    return None


def _ids_of(spec: WorldFile, character: str) -> list[str]:
    return [character, *spec.characters[character].was]


def held_by(
    spec: WorldFile, state: Mapping[str, Any], character: str, action: str | None = None
) -> Iterator[Held]:
    """Yield a character's news in the order in which it arose, perhaps of one action only."""
    ids = _ids_of(spec, character)
    for record in state.get(NEWS, ()):
        if action in (None, record["action"]) and (entry := _entry(record, ids)):
            args = json.loads(record["args"])
            yield Held(record["action"], args, record["honest"], entry[2], bool(entry[3]))


class NewsDraft:
    """The news while it is being told. `changes` gives what has become different."""

    def __init__(self, spec: WorldFile, state: Mapping[str, Any]) -> None:
        self._spec = spec
        self._before = {record["id"]: record for record in state.get(NEWS, ())}
        self._now = dict(self._before)

    def tell(self, action: str, args: Mapping[str, Any], honest: bool, hearers: list[str]) -> None:
        written = json.dumps(args, ensure_ascii=False, sort_keys=True)
        id = f"{action} {written}{'' if honest else ' untrue'}"
        new = {"id": id, "action": action, "args": written, "honest": honest, "holders": ""}
        if hearers:
            self._now.setdefault(id, new)
            self._give(id, hearers, PLAYER, is_latest=True)

    def pass_on(self, teller: str, listeners: list[str]) -> None:
        """Give the teller's news to the listeners.

        A listener who has a piece already keeps the source that it had it from.
        """
        for id, record in list(self._now.items()):
            if entry := _entry(record, _ids_of(self._spec, teller)):
                new = [who for who in listeners if not _entry(record, _ids_of(self._spec, who))]
                self._give(id, new, teller, is_latest=bool(entry[3]))

    def _give(self, id: str, hearers: list[str], source: str, is_latest: bool) -> None:
        if not hearers:
            return
        theirs = {old for who in hearers for old in _ids_of(self._spec, who)}
        for key, record in self._now.items():
            if key != id and not (is_latest and record["action"] == self._now[id]["action"]):
                continue
            holders = {who: rest for who, *rest in _HOLDER.findall(record["holders"])}
            if key == id:
                holders = {who: rest for who, rest in holders.items() if who not in theirs}
                holders |= {who: [source, ("!" if is_latest else "")] for who in hearers}
            else:
                holders |= {who: [holders[who][0], ""] for who in theirs & holders.keys()}
            text = "".join(f" {who}={''.join(holders[who])}" for who in sorted(holders))
            self._now[key] = record | {"holders": text}

    def changes(self) -> list[Change]:
        return [
            Change(field=NEWS, key={"id": id}, before=self._before.get(id), after=record)
            for id, record in self._now.items()
            if record != self._before.get(id)
        ]


def without_news(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.field != NEWS]
