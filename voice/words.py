"""A model's answer as speech: without stage directions, speaker labels or the player's part."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from forsooth.models.chat import ModelFaultError
from forsooth.world.text import clean

OUTCOME = "{outcome}"

_MARK = re.compile(r"\{+\s*outcome\s*\}+[.!]?", re.I)
_LABEL = re.compile(r"(?:^|(?<=[.!?…\"”*)\]]\s))[ \t]*\**(\w[\w' -]{0,30}?)\**[:：]\**[ \t]*", re.M)
_OTHERS = {"player", "user", "you", "human", "플레이어", "사용자"}
# A direction stands between sentences. Inside one, the same marks are emphasis or an aside.
_DIRECTION = re.compile(
    r"""(?:^|(?<=[.!?…~。"”*)\]}])|(?<=[.!?…~。"”*)\]}]\s))[ \t]*
    (?:\*+([^*\n]+)\*+(?![ ]?[a-z,])|[(（]([^()（）\n]+)[)）]|\[([^\[\]\n]+)\])\.?""",
    re.M | re.X,
)


@dataclass(frozen=True)
class Words:
    raw: str
    before: str = ""  # the author's lines
    after: str = ""
    gesture: str | None = None
    emotion: str | None = None

    @property
    def speech(self) -> str:
        return f"{self.before} {self.after}".strip()

    def __bool__(self) -> bool:
        return bool(self.speech or self.gesture)


def words_in(
    answer: dict[str, Any], own: Collection[str], cast: Collection[str], emotions: Collection[str]
) -> Words:
    """`own` is the speaker's names, and `cast` every character's, in lower case."""
    raw = answer.get("say") or ""
    if not isinstance(raw, str):
        raise ModelFaultError("off_schema", "say: this must be text.")
    text = _MARK.sub(OUTCOME, raw := clean(raw).strip())
    for label in reversed([*_LABEL.finditer(text)]):
        if (name := label[1].lower()) in {*own, "assistant"}:
            text = text[: label.start()] + text[label.end() :]
        elif name in _OTHERS or name in cast:
            text = text[: label.start()]
    gestures = [next(filter(None, one.groups())).strip() for one in _DIRECTION.finditer(text)]
    text = _DIRECTION.sub(" ", text)
    text = re.sub(r"\*+([^*\n]+ [^*\n]+)\*+", lambda one: gestures.append(one[1]) or " ", text)  # type: ignore[func-returns-value]
    before, marked, after = text.replace("*", "").partition(OUTCOME)
    before, after = (before, after.replace(OUTCOME, "")) if marked else ("", before)
    emotion = answer.get("emotion")
    felt = emotion if isinstance(emotion, str) and emotion in emotions else None
    return Words(raw, _tidy(before), _tidy(after), "; ".join(gestures) or None, felt)


def _tidy(text: str) -> str:
    text = " ".join(text.split())
    return found[1] if (found := re.fullmatch(r'["“]([^"“”]*)["”]', text)) else text
