"""What a character knows at second hand: its news, and the talk that it has overheard."""

from collections.abc import Iterator

from forsooth.languages.terms import words
from forsooth.world.rules.news import held_by
from forsooth.world.rules.scene import RevealedScene, Scene
from forsooth.world.schema import Guarded, Lookup, Text, Topic, all_wordings, line_of


def news_of(scene: Scene, limit: int) -> list[tuple[str, str]]:
    """Return the source and the text of a character's latest news. Never whether it is true."""
    renamed, found = scene.world.renamed_characters, list[tuple[str, str]]()
    for news in reversed([*held_by(scene.world.spec, scene.state, scene.me)][-2 * limit :]):
        piece = renamed.get(news.source, news.source), str(scene.news_text(news))
        found += (
            [piece] if piece[1] and piece not in found and _may_tell(scene, news.action) else []
        )
    return found[:limit][::-1]


def _may_tell(scene: Scene, name: str) -> bool:
    """May the character tell this news? Not if its text prints a secret that it may not tell."""
    action = scene.world.spec.actions[name]
    texts = all_wordings(action.news.text) if action.news else []
    return not scene.world.fields_behind(action, texts) & scene.untold_fields


def secret_words(scene: Scene, speaker: str, public: list[str]) -> set[str]:
    """Return the words by which the speaker's replies could give its secrets to this character."""
    theirs = RevealedScene(scene.world, scene.state, scene.language, 0, speaker)
    secret = set(words(" ".join(_secrets(scene, theirs))))
    return secret and secret - set(words(" ".join(public)))


def _secrets(scene: Scene, theirs: Scene) -> Iterator[str]:
    spec = scene.world.spec

    def is_theirs(part: Guarded) -> bool:
        return theirs.tells(part) and not scene.tells(part)

    def prose(text: Text) -> str:
        return " ".join(all_wordings(text))

    for name, field in spec.state.items():
        if is_theirs(field):
            yield f"{theirs.describe(name)} {theirs.globals['state'][name]!s}"
    # What only one character answers, such as a price, is no secret unless it has to be revealed.
    answers: list[Lookup | Topic] = [*spec.lookups.values(), *spec.topics.values()]
    for answer in answers:
        if answer.revealed_when and is_theirs(answer):
            yield prose(line_of(answer, theirs.me))
    for lore in spec.lore.values():
        if is_theirs(Guarded(known_to=lore.known_to)):
            yield prose(lore.text)
