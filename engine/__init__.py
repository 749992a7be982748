"""Game and story characters whose words never get ahead of the world."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from forsooth.engine import Engine as Engine
    from forsooth.streams import AsyncTurnStream as AsyncTurnStream
    from forsooth.streams import TurnStream as TurnStream
    from forsooth.thread import Thread as Thread
    from forsooth.tools.decorators import lookup as lookup
    from forsooth.tools.decorators import tool as tool
    from forsooth.world.errors import BusyError as BusyError
    from forsooth.world.errors import ConflictError as ConflictError
    from forsooth.world.errors import DatabaseError as DatabaseError
    from forsooth.world.errors import ForsoothError as ForsoothError
    from forsooth.world.errors import InputError as InputError
    from forsooth.world.errors import ModelError as ModelError
    from forsooth.world.errors import NotFoundError as NotFoundError
    from forsooth.world.errors import RefusalError as RefusalError
    from forsooth.world.errors import RequestConflictError as RequestConflictError
    from forsooth.world.errors import StaleOfferError as StaleOfferError
    from forsooth.world.errors import StaleOrderError as StaleOrderError
    from forsooth.world.errors import WorldError as WorldError
    from forsooth.world.turns.results import Line as Line
    from forsooth.world.turns.results import Offer as Offer
    from forsooth.world.turns.results import Order as Order
    from forsooth.world.turns.results import Result as Result
    from forsooth.world.turns.results import Turn as Turn
    from forsooth.world.world import World as World

# Imported on first use, so that `forsooth --help` and `World` never load LangGraph.
_HOMES = {
    "engine": ["Engine"],
    "streams": ["AsyncTurnStream", "TurnStream"],
    "thread": ["Thread"],
    "tools.decorators": ["lookup", "tool"],
    "world.errors": [
        "BusyError",
        "ConflictError",
        "DatabaseError",
        "ForsoothError",
        "InputError",
        "ModelError",
        "NotFoundError",
        "RefusalError",
        "RequestConflictError",
        "StaleOfferError",
        "StaleOrderError",
        "WorldError",
    ],
    "world.turns.results": ["Line", "Offer", "Order", "Result", "Turn"],
    "world.world": ["World"],
}
__all__ = sorted(name for names in _HOMES.values() for name in names)


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"forsooth.{module}"), name)
    raise AttributeError(f"module 'forsooth' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
