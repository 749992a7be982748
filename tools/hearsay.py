"""Answers "What have you heard about me?" and "Who told you that?"."""

from forsooth.languages.terms import words
from forsooth.tools.built_in import Answer, Recall, recalled
from forsooth.voice.hearsay import news_of
from forsooth.world.rules.news import PLAYER
from forsooth.world.rules.scene import Scene

_TOLD = 3  # pieces of news, and memories
_SEARCHED = 30  # the latest memories that are searched


def about_the_player(scene: Scene, recall: Recall | None) -> Answer:
    news, said = news_of(scene, _TOLD), []
    for source, text in news:
        line = "news_from_you" if source == PLAYER else "news_from_teller"
        said.append(scene.line(line, name=scene.name_of(source), text=text.rstrip(".")))
    latest = recall.memories.latest(_SEARCHED) if recall else []
    heard = [memory for memory in latest if memory.kind == "heard"]
    memories = (heard or [memory for memory in latest if memory.kind == "told"])[-_TOLD:]
    sources = [source for source, _ in news] + [memory.source or PLAYER for memory in memories]
    text = " ".join([*said, *(recalled(scene, memory) for memory in memories)])
    return Answer(text or scene.line("heard_nothing"), memories, heard_from=sources)


def source(
    scene: Scene, recall: Recall | None, just_told: list[str], last_reply: str
) -> Answer | None:
    """Name the sources of what the character has just told, or else of its latest hearsay.

    After an author's line, that is the news which the line has the most words of.
    """
    spoken_of, _ = _nearest(news_of(scene, _SEARCHED), words(last_reply))
    return _naming(scene, just_told or spoken_of or about_the_player(scene, recall).heard_from)


def source_of(scene: Scene, recall: Recall | None, terms: list[str]) -> Answer | None:
    """Name the source of the news or the memory that has the most of these terms."""
    latest = recall.memories.latest(_SEARCHED, ("told", "heard")) if recall else []
    known = news_of(scene, _SEARCHED) + [(m.source or PLAYER, m.text) for m in latest]
    sources, shared = _nearest(known, terms)
    return _naming(scene, sources) if 2 * shared >= len(terms) else None


def _nearest(known: list[tuple[str, str]], terms: list[str]) -> tuple[list[str], int]:
    """Return the sources of the texts that have the most of these terms, and how many they have."""
    shared = [len(set(terms).intersection(words(text))) for _, text in known]
    most = max(shared, default=0)
    return [teller for (teller, _), n in zip(known, shared, strict=True) if n == most > 0], most


def _naming(scene: Scene, sources: list[str]) -> Answer | None:
    if not sources:
        return None
    tellers = [*dict.fromkeys(scene.name_of(id) for id in sources if id != PLAYER)]
    line = scene.line("told_by", names=tellers) if tellers else scene.line("told_by_you")
    return Answer(line, heard_from=sources)
