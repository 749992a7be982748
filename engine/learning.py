"""Writes what a turn adds to the characters' memories, in the turn's own transaction."""

from dataclasses import dataclass, field

from forsooth.graph import remembering
from forsooth.graph.turn import ActiveTurn
from forsooth.languages.keeping import is_same_fact
from forsooth.languages.statements import read_statement
from forsooth.recall.memories import entry_for, restored
from forsooth.storage import index, memories
from forsooth.storage.database import Connection
from forsooth.storage.index import Collection, Entry
from forsooth.storage.ledger import ThreadRow
from forsooth.store import ThreadStore
from forsooth.understanding.reading import Note
from forsooth.world.rules.news import PLAYER
from forsooth.world.turns.events import MemoriesForgotten, NewsPassed, of_kind
from forsooth.world.turns.records import TurnRecord


@dataclass
class Learning:
    """Writes the memories of one turn, and can replace them when a model's notes arrive."""

    store: ThreadStore
    row: ThreadRow
    record: TurnRecord
    turn: ActiveTurn
    told: list[Note] = field(default_factory=list)  # what the player told, as it was stored
    _told_ids: dict[Collection, list[str]] = field(default_factory=dict)
    _was_forgotten: bool = False  # while the reply streamed, so a model's notes must not restore it

    def write(self, connection: Connection) -> None:
        turn = self.turn
        for event in of_kind(self.record.events, MemoriesForgotten):
            if event.ids != []:
                self.store.recall(self.row, event.who).memories.erase(connection, event.ids)
        if deeds := [*map(self._entry, remembering.happened(turn))]:
            index.add(connection, self._collection(turn.character), deeds)
        self.tell(connection, remembering.told(turn))

    def tell(self, connection: Connection, notes: list[Note]) -> None:
        """Store what the player told for all who heard it, in place of an earlier reading of it."""
        earlier = self._told_ids.items()
        removed = sum(index.remove_entries(connection, *stored) for stored in earlier)
        self._was_forgotten |= removed < sum(len(ids) for _, ids in earlier)
        notes = [] if self._was_forgotten else notes
        self.told = notes
        self._told_ids = {}
        turn = self.turn
        heard = [note.model_copy(update={"kind": "heard", "source": PLAYER}) for note in notes]
        for character in [turn.character, *turn.hearers]:
            was_addressed = character in (turn.character, *turn.also_addressed)
            for note in notes if was_addressed else heard:
                self._add_told(connection, character, self._entry(note))
        for gossip in of_kind(self.record.events, NewsPassed):
            self._pass_on(connection, gossip)

    def _pass_on(self, connection: Connection, gossip: NewsPassed) -> None:
        """Copy the teller's memories to the listeners.

        Only what was told in this thread is passed on, so that undo can take it back. A copy keeps
        the time of its telling, so that old gossip does not replace what a listener heard since.
        """
        passed = [
            (row["text"], row["details"] | {"kind": "heard", "source": gossip.who})
            for row in memories.of_thread_in(connection, self._collection(gossip.who), self.row.key)
            if row["details"]["kind"] in ("told", "heard")
        ]
        for listener in gossip.to if passed else ():
            known = memories.of_thread_in(connection, self._collection(listener), self.row.key)
            tellings = {(row["text"], row["details"]["at"]) for row in known}
            for text, details in sorted(passed, key=lambda copy: copy[1]["at"]):
                if (text, details["at"]) not in tellings:
                    copy = restored(text, details, self.row.key, self.record.number)
                    self._add_told(connection, listener, copy)

    def _entry(self, note: Note) -> Entry:
        date = self.turn.scene.say(self.store.world.spec.date)
        entry = entry_for(
            note.text, note.kind, self.record.at, date, note.topic, note.replaces, note.source
        )
        entry.thread, entry.turn = self.row.key, self.record.number
        return entry

    def _add_told(self, connection: Connection, character: str, entry: Entry) -> None:
        collection = self._collection(character)
        if not self._is_known(connection, collection, entry):
            (id,) = index.add(connection, collection, [entry])
            self._told_ids.setdefault(collection, []).append(str(id))

    def _is_known(self, connection: Connection, collection: Collection, entry: Entry) -> bool:
        """Is this fact stored already?

        It is stored again only if another has been told on its topic since.
        """
        topic = entry.details.get("topic")
        terms = [f"={topic}"] if topic else [*read_statement(entry.text).spellings]
        last = memories.last_with_terms(connection, collection, terms, self.row.key)
        return last is not None and is_same_fact(last, entry.text)

    def _collection(self, character: str) -> Collection:
        return self.store.recall(self.row, character).memories.collection
