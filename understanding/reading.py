"""What a line was taken to mean, and the context for the next line. All of it is JSON."""

from typing import Any, Literal

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from forsooth.world.turns.events import Question as Question
from forsooth.world.turns.results import Candidate, Data

MAX_STEPS = 5
ENOUGH = 0.6  # support for an answer, be it a look-up's, a document's or a memory's
# Built-in searches, under names that no look-up can have.
HEARSAY = "what was heard"
SOURCE = "who told it"
LAST_TIME = "last time"
OVERHEARD = "what was said"

# Why the character asks before it acts on a request.
Doubt = Literal[
    "",  # there is no doubt
    "unsure",  # the line may not be a request
    "inquiry",  # the line asks whether the thing could be done
    "held_back",  # a guard stopped a model's proposal
]


class Proposal(TypedDict):
    """An action with its arguments, not yet validated."""

    action: str
    args: dict[str, Any]


class Refusal(Proposal):
    """A proposal that was refused, with the line that said so."""

    line: str


class Focus(TypedDict, total=False):
    """The little of the conversation that is needed to understand the next line."""

    language: str
    character: str  # who spoke last; the rest is theirs, and goes when another is spoken to
    turns: int
    told: str | None  # the topic of what the last line told, if it told anything
    question: Question | None
    topic: str | None  # the action that the last line was about
    tried: Proposal | None  # what "again" means
    done: bool  # the tried action ran in the last turn, so a correction comes too late
    refusal: Refusal | None  # what "why not?" is about
    names: dict[str, str]  # for each table, what "that one" means
    asked_yes: bool  # the character's last line asked about the open offer
    # The id of the option that the player favours; threads are stored with this name.
    lean: str | None
    sources: list[str]  # the sources of the hearsay that the character last told
    since_refusal: int  # turns since a model's server refused a prompt; nothing older is sent
    # These are the thread's, whoever is spoken to.
    addressee: str  # whom the player last called by name, or who spoke up when they had gone
    seed: str
    rolled: int  # dice so far
    fired: dict[str, int]  # see `world.rules.triggers`
    due: list[str]
    variants: dict[str, int]  # the wording that each recently spoken line takes next


LASTING = ("language", "turns", "addressee", "seed", "rolled", "fired", "due", "variants")


class Request(Data):
    """An action that the line asks for. With a `doubt`, the character asks before acting."""

    action: str
    args: dict[str, Any] = {}
    doubt: Doubt = ""


class Search(Data):
    """One of the world's look-ups, or `documents`, `memory` or `player_name`."""

    name: str
    args: dict[str, Any] = {}
    support: float = 1  # how much of the question a look-up accounts for


class Note(Data):
    """Something to remember."""

    text: str
    kind: Literal["told", "happened", "heard"] = "told"
    source: str | None = None  # for hearsay: "player" if it was overheard, or else the teller
    topic: str = ""
    replaces: str | None = None  # an earlier memory's text, or "" for none, if a model has said


class Remark(Data):
    """A reply that needs no action or look-up: a built-in line's name, or see `voice.replies`."""

    kind: str
    about: dict[str, Any] = {}


class Reading(Data):
    """What the matcher or a model took a line to mean."""

    by: Literal["matcher", "model"] = "matcher"
    why: str = ""
    candidates: list[Candidate] = []
    requests: list[Request] = []
    searches: list[Search] = []  # the one with the best evidence answers
    remark: Remark | None = None  # said after the requests, or if no search finds anything
    question: Question | None = None  # what the remark asks
    missed: list[str] = []  # parts of the line that were not understood
    topic: str | None = None
    told: str = ""  # the part of the line that is worth remembering
    forget: str | None = None  # see `Statement.to_forget`
    plain: bool = False  # it plainly asks for this look-up or field, so the author answers it
    declines: bool = False  # the open offer; a reading can never accept one
    settled: bool = False  # it plainly answers the character's question, so no model is asked

    def replace(self, **changes: Any) -> "Reading":
        return self.model_copy(update=changes)


def remark(kind: str, why: str, question: Question | None = None, **about: Any) -> Reading:
    return Reading(why=why, remark=Remark(kind=kind, about=about), question=question)
