"""An engine for trying a world out, without touching its threads or running its tools."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from forsooth.engine import Engine
from forsooth.models.encoder import encoder
from forsooth.settings import Settings
from forsooth.world.world import World

_DOWNLOAD_SECONDS = 60


@contextmanager
def scratch_engine(world: World, model: object) -> Iterator[Engine]:
    """Under another name, so that even a run that is killed leaves nothing in the world itself."""
    wait_for_encoders(world)
    world.name = f"test-{secrets.token_hex(8)}"
    tools = {action.tool: lambda: True for action in world.spec.actions.values() if action.tool}
    with Engine(world, model=model, tools=tools, judge=False) as engine:
        try:
            yield engine
        finally:
            engine.store.erase_world()


def wait_for_encoders(world: World) -> None:
    """Results must not depend on how fast the download is."""
    for language in world.languages.values() if Settings.read().encodes else ():
        if language.encoder:
            encoder(language.encoder, patience=_DOWNLOAD_SECONDS)
