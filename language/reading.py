"""What a line is read into, in either language."""

import re
from dataclasses import dataclass, field
from typing import Literal

# request      asks the listener to do it, in whatever words
# intent       the speaker will do it
# supposition  it hangs on an "if"
# later        it is put off
# quote        someone else's words
Mood = Literal[
    "request", "question", "statement", "intent", "supposition", "later", "quote", "fragment"
]

LIGHT_VERB = "do"  # the concept of verbs that mean little without their object
MOTION = "go"

_HANGUL = re.compile(r"[가-힣ㄱ-ㅣ]+")
_ENGLISH = re.compile(r"\b(i|my|me|is|the|to|a|you|what|when|where|please|it|go|pick|take)\b")


@dataclass(frozen=True)
class Name:
    """A row of one of the world's tables."""

    table: str
    id: str


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    names: tuple[Name, ...]  # several, when rows share a name


@dataclass
class Word:
    """A word that carries meaning. Function words and fillers are not kept."""

    text: str
    concept: str
    role: Literal["noun", "verb", "ask", "number"] = "noun"
    names: tuple[Name, ...] = ()
    number: float | None = None
    proper: bool = False  # spelt or tagged as someone's name
    typed: str = ""  # what the player wrote, when this word is a corrected typo


@dataclass(eq=False)
class Clause:
    text: str
    mood: Mood
    words: list[Word] = field(default_factory=list)
    verb: Word | None = None
    objects: list[Word] = field(default_factory=list)  # what the verb acts on, or goes to
    subject: Literal["speaker", "other"] | None = None  # None is the listener, or unsaid
    negated: bool = False
    past: bool = False
    # "my": a first-person possessive. "should": advice is sought. "can": is it possible?
    # "it": a pronoun that points back. "then": it is to follow the clause before.
    marks: set[str] = field(default_factory=set)

    @property
    def is_live(self) -> bool:
        """The speaker means it, here and now."""
        return not self.negated and self.mood not in ("supposition", "later", "quote")


def retract(clauses: list[Clause]) -> None:
    """ "Never mind" takes back what was asked for before it."""
    for clause in clauses:
        clause.negated |= clause.mood in ("request", "intent", "fragment")


def language_of(text: str) -> str | None:
    """None when the line does not tell, as with "2" or "ok"."""
    lower = text.lower()
    hangul, latin = _HANGUL.findall(lower), re.findall(r"[a-z]+", lower)
    if hangul:
        return "en" if len(latin) > len(hangul) and _ENGLISH.search(lower) else "ko"
    return "en" if set(latin) - {"ok", "okay", "y", "n", "lv", "g"} else None
