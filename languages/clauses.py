"""What a line is cut into, in any language."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# A request asks the listener, in whatever words. With an intent, the speaker will do it.
Mood = Literal["request", "intent", "question", "statement", "fragment"]

# A clause with one of these marks is not meant here and now.
HELD_BACK = frozenset({"negation", "later", "condition", "quote"})

# The first words of three groups in each language's `synonyms`, which grammar leans on.
DO = "do"
GET = "get"
GO = "go"


class Name(NamedTuple):
    """A row of one of the world's tables."""

    table: str
    id: str


@dataclass(eq=False)
class Word:
    """A word of a line. In Korean it is a morpheme, and a name of several words is one."""

    text: str
    base: str  # its dictionary form, in lower case
    role: Literal["content", "name", "number", "joint", "grammar", "stop"] = "grammar"
    names: tuple[Name, ...] = ()  # several, when rows share a name
    number: float = 0
    typed: str = ""  # what the player wrote, when this is a corrected typo
    tag: str = ""  # its part of speech, for a grammar that has them
    cues: set[str] = field(default_factory=set)  # the language's lists that it stands in
    start: int = 0
    end: int = 0

    @property
    def key(self) -> str:
        """The form that the language's phrases match.

        In them, § is any name and # is any number.
        """
        return {"name": "§", "number": "#"}.get(self.role) or self.text.lower()


@dataclass(eq=False)
class Clause:
    """A part of a line with one verb at most, and what the grammar made of it."""

    text: str
    words: list[Word]
    mood: Mood = "fragment"
    verb: str = ""  # its dictionary form, with any particle that changes its meaning
    object: Word | None = None  # what the verb acts on, or goes to
    asks: str = ""  # its question word
    # The language's lists that it draws on; and "other" when someone else is the doer.
    marks: set[str] = field(default_factory=set)

    @property
    def is_live(self) -> bool:
        return not self.marks & HELD_BACK

    @property
    def is_directive(self) -> bool:
        """Does it ask for something to be done, or say that the speaker will do it?"""
        return self.mood in ("request", "intent")

    @property
    def names(self) -> list[Name]:
        return [name for word in self.words for name in word.names]

    @property
    def content(self) -> list[Word]:
        return [word for word in self.words if word.role in ("content", "name")]


class Definition(NamedTuple):
    """The two sides of "my cat is Nabi"."""

    subject: list[Word]
    value: Word
