"""Finds the lines, in all of a world's threads, that the matcher still does not understand."""

from dataclasses import dataclass

from forsooth.storage import ledger
from forsooth.store import ThreadStore
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import Reading
from forsooth.world.rules.scene import RevealedScene
from forsooth.world.turns.results import Candidate

_MOST = 500


@dataclass(frozen=True)
class Miss:
    """A line that was not understood, with how often it was said."""

    text: str
    character: str
    times: int
    likeliest: Candidate | None


def missed_lines(store: ThreadStore) -> list[Miss]:
    """Return the commonest first. A line that has been taught since is left out."""
    with store.database.connection() as connection:
        rows = ledger.missed_lines(connection, store.world.name, _MOST)
    misses = []
    for row in rows:
        character = store.world.renamed_characters.get(row["character"], row["character"])
        if character in store.world.spec.characters:
            candidates = read_alone(store, row["text"], character).candidates
            if not (candidates and candidates[0].score == 1):
                likeliest = next((c for c in candidates if c.kind != "talk"), None)
                misses.append(Miss(row["text"], character, row["times"], likeliest))
    return misses


def read_alone(store: ThreadStore, text: str, character: str) -> Reading:
    """Return how the matcher reads a line today, with no conversation before it."""
    world, matcher = store.world, store.deps.matcher
    language = matcher.languages.of(text)
    scene = RevealedScene(world, world.initial_state(), language.tag, 0, character)
    return matcher.read(PlayerLine(text, language, scene, {}))
