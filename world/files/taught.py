"""Reads `taught.yaml`, which holds more examples for the matcher, and topics of small talk."""

from pathlib import Path
from typing import Any

from forsooth.world.files.loader import validate
from forsooth.world.files.source import Source
from forsooth.world.schema import Taught, WorldFile

FILE = "taught.yaml"


def read_taught(folder: Path, spec: WorldFile, faults: list[str]) -> tuple[Taught, Source]:
    """Return the file's contents and its source. Its topics are added to the world's own."""
    source = Source.read(folder / FILE) if (folder / FILE).is_file() else Source(folder / FILE)
    source.data = _without_blanks(source.data)
    taught = validate(Taught, source, faults) if source.data else Taught()
    for name, topic in taught.topics.items():
        if spec.topics.setdefault(name, topic) is not topic:
            faults.append(source.fault(("topics", name), "world.yaml has a topic of this name."))
    return taught, source


def _without_blanks(data: Any, depth: int = 3) -> Any:
    """Drop empty keys, which are left behind when an author deletes all of a list's lines."""
    if not depth or not isinstance(data, dict):
        return data
    kept = {key: _without_blanks(value, depth - 1) for key, value in data.items()}
    return {key: value for key, value in kept.items() if value not in (None, [], {})}
