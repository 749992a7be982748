"""A thread's saves: names for turns in its ledger. Loading one is in `rewinding.py`."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from forsooth.storage import ledger, timeline
from forsooth.storage.requests import as_request, once
from forsooth.store import Address, ThreadStore
from forsooth.world.errors import NotFoundError
from forsooth.world.rules.upgrades import upgraded
from forsooth.world.text import checked_id
from forsooth.world.turns.results import Slot


@dataclass(frozen=True)
class Saves:
    """The saves of the thread at `address`."""

    store: ThreadStore
    address: Address

    def add(self, name: str, request_id: str | None) -> int:
        """Name the latest turn, and return its number."""
        request = as_request(request_id, {"kind": "save", "name": checked_id(name, "save's name")})
        with self.store.database.transaction() as connection:
            row = None
            while not row:  # the thread may be deleted between finding and locking it
                found = self.store.find_or_make(connection, self.address)
                row = ledger.lock_thread(connection, found)
            save = partial(timeline.save, connection, row, name, row.turns, datetime.now(UTC))
            return once(connection, "thread", row.key, request, save)

    def turns(self) -> dict[str, int]:
        """Return each save's turn number, by name."""
        with self.store.database.connection() as connection:
            row = self.store.find(connection, self.address)
            return timeline.saves(connection, row) if row else {}

    def slots(self) -> list[Slot]:
        """Return each save with its time and the world's date, the newest first."""
        with self.store.database.snapshot() as connection:
            if not (row := self.store.find(connection, self.address)):
                return []
            saves = timeline.dated_saves(connection, row)
            dated = (save["turn"] for save in saves if self.store.world.spec.date)
            pasts = timeline.at_each(connection, row, dated)
            dates = {number: self._date(past) for number, past in pasts}
        return [Slot(**save, game_date=dates.get(save["turn"])) for save in saves]

    def delete(self, name: str) -> None:
        """Delete a save. Raises NotFoundError if there is none of that name."""
        with self.store.database.transaction() as connection:
            row = self.store.find(connection, self.address)
            if not (row and timeline.delete_save(connection, row, checked_id(name, "save's name"))):
                raise NotFoundError(f"This thread has no save {name!r}.")

    def _date(self, past: timeline.Past) -> str | None:
        world = self.store.world
        state = upgraded(world, past.state, reset_invalid=True)
        scene = world.scene(state, past.focus.get("language"))
        return str(scene.say(world.spec.date)) or None
