"""What lives for one run of the graph, outside its state: above all, a model's unchecked words.

The state holds only a ticket, which no checkpoint keeps. So no stream can show the words, and a
turn that goes on after a pause drafts them again.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from forsooth.models.calls import Calls
from forsooth.recall import vectors
from forsooth.voice.words import Words
from forsooth.world.results import Fault, Memory


class Ticket(str):
    """A plain `str` cannot be referred to weakly."""


@dataclass
class Draft:
    calls: Calls = field(default_factory=Calls)
    words: Words | None = None  # None until the model has been asked
    memories: list[Memory] | None = None  # those shown to it
    has_documents: bool = False
    faults: list[Fault] = field(default_factory=list)  # met while those were searched for


_drafts = WeakKeyDictionary[Ticket, Draft]()


def ticket(held: object) -> Ticket:
    if not isinstance(held, Ticket) or held not in _drafts:
        held = Ticket(secrets.token_hex(8))
        _drafts[held] = Draft()
    return held


def draft_for(held: Ticket) -> Draft:
    return _drafts[held]


@contextmanager
def watching(draft: Draft) -> Iterator[list[Fault]]:
    """Gives an embedding server's fault, and takes the wait for it off the turn's deadline."""
    told, began = list[Fault](), time.monotonic()
    token = vectors.faults.set(told)
    try:
        yield told
    finally:
        vectors.faults.reset(token)
        draft.calls.waited += (time.monotonic() - began) * bool(told)
