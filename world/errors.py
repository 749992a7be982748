"""Every error, split by who has to act. A refusal is a result, not an error."""

from collections.abc import Iterable

from rapidfuzz import fuzz, process

_LISTED = 24  # known names in a message, which is enough for all the keys of any part of a world


class ForsoothError(Exception):
    """The base of all errors. The message names the cause and what to do next."""


class WorldError(ForsoothError):
    """A world's files are at fault: the author acts."""


class InputError(ForsoothError, ValueError):
    """A call's arguments are at fault: the caller acts. Nothing was stored."""


class NotFoundError(InputError):
    """The call names a thread, save or character that is not there."""


class ConflictError(InputError):
    """The call is well formed, and does not fit what is stored."""


class StaleOfferError(ConflictError):
    """The answer is for an offer that is no longer open."""


class StaleOrderError(ConflictError):
    """The report is for an order that was reported already, has expired, or was never given."""


class RequestConflictError(ConflictError):
    """The request id was already used on this thread, with other input."""


class RefusalError(Exception):
    """A tool raises it to refuse its action: `reason` goes in the result, and `line` is spoken."""

    def __init__(self, reason: str, line: str = "") -> None:
        super().__init__(reason)
        self.reason, self.line = reason, line


class BusyError(ForsoothError):
    """The thread has too many turns waiting: the caller tries again."""


class DatabaseError(ForsoothError):
    """PostgreSQL cannot be reached or refused the work: the operator acts."""


class ModelError(ForsoothError):
    """The model's key or name is wrong: the operator acts. Passing faults are not raised."""


def suggest(name: object, known: Iterable[str]) -> str:
    """Return the hint that follows an unknown name in a message: the nearest name, or a list."""
    names = sorted(option for option in known if not option.startswith("_"))  # those are our own
    if close := process.extractOne(str(name), names, scorer=fuzz.ratio, score_cutoff=60):
        return f"Did you mean {close[0]!r}?"
    if not names:
        return "There are none."
    return f"Known: {', '.join(names[:_LISTED])}{', …' if len(names) > _LISTED else ''}."
