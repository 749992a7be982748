"""A model's answer as sentences, without stage directions, speaker labels or the player's part."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from forsooth.world.text import clean

LONGEST = 2000  # characters of an answer that are read

_OUTCOME, _GESTURE = "\0", "\1"  # marks in text that has been cleaned of them
_MARK = re.compile(r"\{{1,3}\s?outcome\s?\}{1,3}[.!]?", re.I)
_LABEL = re.compile(
    r"(?:^|(?<=[.!?…\"”*)\]]\s))[ \t]?\*{0,3}(\w[\w' -]{0,30}?)\*{0,3}[:：]\*{0,3}[ \t]*", re.M
)
_OTHERS = {"player", "user", "you", "human", "플레이어", "사용자"}
# A direction stands between sentences. Inside one, the same marks are emphasis or an aside,
# unless asterisks enclose several words.
_DIRECTION = re.compile(
    r"""(?:^|(?<=[.!?…~。"”*)\]\0])|(?<=[.!?…~。"”*)\]\0]\s))[ \t]?
    (?:\*{1,3}([^*\n\0]++)\*{1,3}(?![ ]?[a-z,])|[(（]([^()（）\n\0]+)[)）]|\[([^\[\]\n\0]+)\])\.?
    |(?<!\w)\*{1,3}([^*\s\0]++[ ][^*\n\0]++)\*{1,3}""",
    re.M | re.X,
)
_STILL_OPEN = re.compile(r"[(（\[{][^()（）\[\]{}]*$")
_END = re.compile(r"""(?:[.!?…~]["”'’)]?(?=\s++[^a-z]|\s++$)|[。！？]["”」]?)""")
_TITLE = re.compile(r"\b(?:[A-Z]|Mr|Mrs|Ms|Dr|St|Sgt|Capt|Lt|Prof)\.$")


@dataclass(frozen=True)
class Sentence:
    """One sentence of a model's, with the gesture that comes before it."""

    text: str  # empty for a gesture that no sentence follows
    gesture: str = ""

    def __str__(self) -> str:
        return f"{f'*{self.gesture}* ' if self.gesture else ''}{self.text}".strip()


@dataclass
class Words:
    """The sentences of a model's answer so far."""

    sentences: list[Sentence] = field(default_factory=list)
    outcome_at: int | None = None  # how many sentences come before {outcome}, if that is there
    emotion: str | None = None


def text_and_gesture(sentences: Iterable[Sentence]) -> tuple[str, str]:
    """Return what the sentences say, and their gestures."""
    sentences = list(sentences)
    text = " ".join(sentence.text for sentence in sentences if sentence.text)
    return text, "; ".join(sentence.gesture for sentence in sentences if sentence.gesture)


@dataclass(frozen=True)
class WordReader:
    """Reads the words that a model wrote for one character."""

    own_names: Collection[str]  # in lower case, as are the cast's
    cast_names: Collection[str]
    emotions: Collection[str]

    def read(self, answer: Mapping[str, Any], whole: bool = True) -> Words:
        """Return the answer's words. If it is not `whole` yet, only its finished sentences."""
        say, emotion = answer.get("say"), answer.get("emotion")
        text = clean(say).replace(_GESTURE, "")[:LONGEST].lstrip() if isinstance(say, str) else ""
        text = self._own_part(_MARK.sub(_OUTCOME, text))
        if not whole:
            text = _STILL_OPEN.sub("", text)
            text = text.rpartition("*")[0] if len(re.findall(r"\*+", text)) % 2 else text
        gestures: list[str] = []

        def take_out(direction: re.Match[str]) -> str:
            gestures.append(next(filter(None, direction.groups())).strip())
            return f" {_GESTURE} "

        text = _DIRECTION.sub(take_out, text).replace("*", "")
        words = _in_sentences(_unquoted(text), gestures, whole)
        words.emotion = emotion if isinstance(emotion, str) and emotion in self.emotions else None
        return words

    def _own_part(self, text: str) -> str:
        for label in reversed([*_LABEL.finditer(text)]):
            if (name := label[1].lower()) in (*self.own_names, "assistant"):
                text = text[: label.start()] + text[label.end() :]
            elif name in _OTHERS or name in self.cast_names:
                text = text[: label.start()]
        return text


def _unquoted(text: str) -> str:
    """Take off quotation marks that enclose the speech itself, as role-play has them."""
    return re.sub(
        rf'(^|[{_GESTURE}\0]) *["“]([^"“”]*)(?:["”](?=\s*(?:[{_GESTURE}\0]|$))|$)', r"\1 \2", text
    )


def _in_sentences(text: str, gestures: list[str], whole: bool) -> Words:
    """Split text into sentences. A gesture goes with the sentence that follows it."""
    words = Words()
    waiting = list[str]()
    spoken = ""

    def end_sentence() -> None:
        nonlocal spoken
        if sentence := " ".join(spoken.split()):
            words.sentences.append(Sentence(sentence, "; ".join(waiting)))
            waiting.clear()
        spoken = ""

    for piece in re.split(rf"([\0{_GESTURE}])", text):
        if piece == _GESTURE:
            waiting.append(gestures.pop(0))
        elif piece == _OUTCOME:
            end_sentence()
            words.outcome_at = (
                len(words.sentences) if words.outcome_at is None else words.outcome_at
            )
        else:
            start = 0
            for end in _END.finditer(piece):
                if not _TITLE.search(piece[max(end.end() - 6, 0) : end.end()]):
                    spoken, start = spoken + piece[start : end.end()], end.end()
                    end_sentence()
            spoken += piece[start:]
    if whole:
        end_sentence()
        if waiting:
            words.sentences.append(Sentence("", "; ".join(waiting)))
    return words
