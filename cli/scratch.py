"""An engine for trying a world out, without touching its threads or running its tools."""

from collections.abc import Iterator
from contextlib import contextmanager

from forsooth.engine import Engine
from forsooth.models.encoder import encoder
from forsooth.rehearsal import disposable_copy
from forsooth.settings import Settings
from forsooth.world.world import World

_DOWNLOAD_SECONDS = 60


@contextmanager
def scratch_engine(world: World, model: object) -> Iterator[Engine]:
    """Give an engine on a disposable copy of the world, and erase what it stored at the end."""
    wait_for_encoders(world)
    renamed, tools = disposable_copy(world, lambda: True)
    with Engine(renamed, model=model, tools=tools, judge=False) as engine:
        try:
            yield engine
        finally:
            engine.store.erase_world()


def wait_for_encoders(world: World) -> None:
    """Wait until the world's encoders have downloaded, so that results do not depend on speed."""
    if not Settings.read().encodes:
        return
    for language in world.languages.values():
        if language.encoder:
            encoder(language.encoder, patience=_DOWNLOAD_SECONDS)
