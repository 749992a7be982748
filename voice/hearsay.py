"""What a character knows at second hand: its news, and the talk that it has overheard."""

import re
from collections.abc import Iterator, Sequence

from forsooth.languages.terms import words
from forsooth.world.rules.news import held_by
from forsooth.world.rules.privacy import guards_on
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.rules.scene import RevealedScene, Scene
from forsooth.world.schema import Guarded, Lookup, Text, Topic, all_wordings, line_of
from forsooth.world.turns.audience import audible_lines
from forsooth.world.turns.events import Event, LookedUp, of_kind
from forsooth.world.turns.results import Line

_LOOP = re.compile(r"\{%-?\s*for\b")


def news_of(scene: Scene, limit: int) -> list[tuple[str, str]]:
    """Return the source and the text of a character's latest news. Never whether it is true."""
    renamed, found = scene.world.renamed_characters, list[tuple[str, str]]()
    for news in reversed([*held_by(scene.world.spec, scene.state, scene.me)][-2 * limit :]):
        piece = renamed.get(news.source, news.source), str(scene.news_text(news))
        if piece[1] and piece not in found and _may_tell(scene, news.action):
            found.append(piece)
    return found[:limit][::-1]


def _may_tell(scene: Scene, name: str) -> bool:
    """May the character tell this news? Not if its text prints a secret that it may not tell."""
    action = scene.world.spec.actions[name]
    texts = all_wordings(action.news.text) if action.news else []
    return not scene.world.fields_behind(action, texts) & scene.untold_fields


def may_retell(scene: Scene, name: str | None) -> bool:
    """May the character repeat an action's outcome line? Not if that rests on a secret.

    The line may be from another playthrough, in which the secret had been revealed.
    """
    if not (action := scene.world.spec.actions.get(name or "")):
        return False
    texts = all_wordings(action.lines.get("completed", {}))
    printed = scene.world.fields_behind(action, texts)
    return scene.shows(action) and printed.isdisjoint(scene.hidden_fields)


def lines_heard(
    lines: Sequence[Line], events: Sequence[Event], scene: Scene, public: Sequence[str]
) -> list[Line]:
    """Return a turn's lines so far as the scene's character hears them, without others' secrets."""
    return [
        line
        for line in audible_lines(lines, events, scene)
        if line.text
        if line.speaker == scene.me or not gives_a_secret([line], events, scene)
        if not holds_a_secret(line.text, scene, line.speaker, public)
    ]


def gives_a_secret(lines: Sequence[Line], events: Sequence[Event], scene: Scene) -> bool:
    """Do one speaker's lines give a secret that the scene's character may not tell?

    They do if they answer from a private source, if their template reads a secret, or if they
    name a secret's value, however well that name is known.
    """
    world, speaker = scene.world, lines[0].speaker
    if _quotes_a_secret([event for event in events if event.who == speaker], world):
        return True
    declared = world.spec.state
    secrets = [name for name in scene.untold_fields if not declared[name].always_hidden]
    if not secrets:
        return False
    read = [world.fields_by_line.get(line.id or "") for line in lines]
    if any(fields and not fields.isdisjoint(secrets) for fields in read):
        return True
    # A line of the author's gives away only what its template reads. Any other may name a value.
    others = (line.text for line, fields in zip(lines, read, strict=True) if fields is None)
    said = set(words(" ".join(others)))
    theirs = RevealedScene(world, scene.state, scene.language, 0, speaker)
    known = (name for name in secrets if theirs.tells(declared[name]))
    values = (theirs.globals["state"][name] for name in known if declared[name].type != "bool")
    return any(terms and said.issuperset(terms) for terms in map(words, map(str, values)))


def _quotes_a_secret(events: Sequence[Event], world: Rulebook) -> bool:
    """Does a turn's reply give a document or a look-up that not every character may know?"""
    searches = of_kind(events, LookedUp)
    documents = (passage.source.partition("#")[0] for s in searches for passage in s.sources)
    lookups = (world.spec.lookups.get(search.name) for search in searches if search.finding)
    is_private = any(lookup and _is_private(lookup) for lookup in lookups)
    return is_private or any(guards_on(world, document) for document in documents)


def _is_private(lookup: Lookup) -> bool:
    """Is the answer some characters' own knowledge?

    One that reads out a table's rows, as a price or a list of wares does, is no one's own.
    """
    takes_a_row = any(param.table for param in lookup.params.values())
    lists_rows = any(_LOOP.search(wording) for wording in all_wordings(lookup.line))
    return bool(lookup.known_to) and not (takes_a_row or lists_rows)


def holds_a_secret(text: str, scene: Scene, speaker: str, public: Sequence[str]) -> bool:
    """Could the speaker's words give one of its secrets to the scene's character?

    They could if they have a word of a secret that none of the `public` texts has.
    """
    theirs = RevealedScene(scene.world, scene.state, scene.language, 0, speaker)
    shared = set(words(" ".join(_secrets(scene, theirs)))).intersection(words(text))
    return bool(shared and shared - set(words(" ".join(public))))


def _secrets(scene: Scene, theirs: Scene) -> Iterator[str]:
    spec = scene.world.spec

    def is_theirs(part: Guarded) -> bool:
        return theirs.tells(part) and not scene.tells(part)

    def prose(text: Text) -> str:
        return " ".join(all_wordings(text))

    for name, field in spec.state.items():
        if is_theirs(field):
            yield f"{theirs.describe(name)} {theirs.globals['state'][name]!s}"
    answers: list[Lookup | Topic] = [*spec.lookups.values(), *spec.topics.values()]
    for answer in filter(is_theirs, answers):
        line = prose(line_of(answer, theirs.me))
        is_fixed_text = isinstance(answer, Lookup) and _is_private(answer) and "{" not in line
        if answer.revealed_when or is_fixed_text:
            yield line
    for action in filter(is_theirs, spec.actions.values()):
        if action.revealed_when:
            yield prose(action.lines.get("completed", {}))
    for lore in spec.lore.values():
        if is_theirs(Guarded(known_to=lore.known_to)):
            yield prose(lore.text)
