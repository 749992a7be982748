"""Writes what a turn adds to the characters' memories, in the turn's own transaction."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from forsooth.graph import remembering
from forsooth.graph.turn import ActiveTurn
from forsooth.languages.keeping import is_same_fact
from forsooth.languages.statements import read_statement
from forsooth.recall.memories import entry_for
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

    def write(self, connection: Connection) -> None:
        turn = self.turn
        for event in of_kind(self.record.events, MemoriesForgotten):
            if event.ids != []:
                self.store.recall(self.row, turn.character).memories.erase(connection, event.ids)
        self._add(connection, turn.character, remembering.happened(turn))
        self.tell(connection, remembering.told(turn))

    def tell(self, connection: Connection, notes: list[Note]) -> None:
        """Store what the player told for all who heard it, in place of an earlier reading of it."""
        for collection, ids in self._told_ids.items():
            index.remove_entries(connection, collection, ids)
        self.told = notes
        self._told_ids = {}
        turn = self.turn
        heard = [note.model_copy(update={"kind": "heard", "source": PLAYER}) for note in notes]
        for character in [turn.character, *turn.hearers]:
            was_addressed = character in (turn.character, *turn.also_addressed)
            self._add(connection, character, notes if was_addressed else heard, is_told=True)
        for gossip in of_kind(self.record.events, NewsPassed):
            self._pass_on(connection, gossip)

    def _pass_on(self, connection: Connection, gossip: NewsPassed) -> None:
        """Copy the teller's memories to the listeners.

        Only what was told in this thread is passed on, so that undo can take it back.
        """
        passed = [
            Note(text=row["text"], kind="heard", topic=details.get("topic", ""), source=gossip.who)
            for row in memories.of_thread_in(connection, self._collection(gossip.who), self.row.key)
            if (details := row["details"])["kind"] in ("told", "heard")
        ]
        if not passed:
            return
        for listener in gossip.to:
            known = memories.of_thread_in(connection, self._collection(listener), self.row.key)
            texts = {row["text"] for row in known}
            new = [note for note in passed if note.text not in texts]
            self._add(connection, listener, new, is_told=True)

    def _add(
        self, connection: Connection, character: str, notes: Sequence[Note], is_told: bool = False
    ) -> None:
        if not notes:
            return
        collection, entries = self._collection(character), []
        date = self.turn.scene.say(self.store.world.spec.date)
        for note in notes:
            entry = entry_for(
                note.text, note.kind, self.record.at, date, note.topic, note.replaces, note.source
            )
            entry.thread, entry.turn = self.row.key, self.record.number
            if not (is_told and self._is_known(connection, collection, entry)):
                entries.append(entry)
        ids = index.add(connection, collection, entries)
        self._told_ids.setdefault(collection, []).extend(map(str, ids if is_told else []))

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
