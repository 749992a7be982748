"""A reply's lines, in order: the author's, with a model's words around them."""

from collections.abc import Sequence

from forsooth.voice.words import Words
from forsooth.world.results import Line


def authored(speaker: str, *texts: str) -> list[Line]:
    """A text that came from `Scene` brings its id and emotion along."""
    return [
        Line(
            speaker=speaker,
            text=str(one),
            id=getattr(one, "id", None),
            emotion=getattr(one, "emotion", None),
        )
        for one in texts
        if one
    ]


def around(speaker: str, outcome: Sequence[Line], words: Words, may_lead: bool) -> list[Line]:
    parts = (words.before, words.after) if may_lead and outcome else ("", words.speech)
    before, after = (
        [Line(speaker=speaker, text=text, by="model", emotion=words.emotion)] if text else []
        for text in parts
    )
    lines = [*before, *outcome, *after]
    if words.gesture and lines:
        at = next((at for at, one in enumerate(lines) if one.by == "model"), 0)
        lines[at] = lines[at].model_copy(update={"gesture": words.gesture})
    return lines
