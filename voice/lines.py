"""The author's texts and a model's sentences as `Line`s."""

from collections.abc import Iterable

from forsooth.voice.words import Sentence, text_and_gesture
from forsooth.world.rules.scene import Scene
from forsooth.world.turns.results import Line


def authored(speaker: str, *texts: str) -> list[Line]:
    """Return the author's texts as lines. One that came from `Scene` keeps its id and emotion."""
    return [
        Line(
            speaker=speaker,
            text=str(text),
            id=getattr(text, "id", None),
            emotion=getattr(text, "emotion", None),
        )
        for text in texts
        if text
    ]


def by_model(speaker: str, sentences: Iterable[Sentence], emotion: str | None) -> Line:
    text, gesture = text_and_gesture(sentences)
    return Line(speaker=speaker, text=text, by="model", emotion=emotion, gesture=gesture or None)


def opening_lines(scene: Scene) -> list[Line]:
    script = scene.world.spec.opening
    return [
        line
        for part in script
        for line in authored(part.who, scene.seen_by(part.who).say(part.line))
    ]
