"""Adds to `taught.yaml`. It changes nothing that is there, and keeps the author's comments."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from forsooth.world.errors import WorldError
from forsooth.world.files.source import read_text
from forsooth.world.files.taught import FILE
from forsooth.world.world import World


class TaughtFile:
    """The file's contents, while they are being added to."""

    def __init__(self, world: World, data: dict[str, Any]) -> None:
        self._languages, self.data = world.spec.languages, data

    def mapping_at(self, *path: str) -> dict[str, Any]:
        place = self.data
        for key in path:
            place[key] = place.get(key) or {}
            place = place[key]
        return place

    def add_examples(self, path: Sequence[str], language: str, lines: Sequence[str]) -> None:
        """Add lines to the list at `path`, such as ("actions", "buy") or ("none",)."""
        if lines:
            holder, key = self._slot(path, language)
            if not isinstance(old := holder.get(key), list):
                holder[key] = [] if old is None else [old]
            holder[key].extend(line for line in lines if line not in holder[key])

    def remove_example(self, line: str) -> None:
        """Take a line out of every list of examples, before it is given another meaning."""
        lists = [self.data.get("none")]
        lists += [topic.get("examples") for topic in (self.data.get("topics") or {}).values()]
        for part in ("actions", "lookups", "state"):
            lists += (self.data.get(part) or {}).values()
        lists += [own for text in lists if isinstance(text, dict) for own in text.values()]
        for examples in lists:
            if isinstance(examples, list) and line in examples:
                examples.remove(line)

    def add_answer(self, topic: str, character: str, language: str, answer: str) -> None:
        """Give a character its answer to a topic, unless it has one. The first is `line`."""
        entry = self.mapping_at("topics", topic)
        if "line" not in entry:
            entry["known_to"] = [character]
        cast = entry.get("known_to") or [character]
        cast = cast if isinstance(cast, list) else [cast]
        entry["known_to"] = cast if character in cast else [*cast, character]
        is_first = cast[0] == character and character not in entry.get("by", {})
        path = ("line",) if is_first else ("by", character)
        holder, key = self._slot(("topics", topic, *path), language)
        holder.setdefault(key, answer)

    def _slot(self, path: Sequence[str], language: str) -> tuple[dict[str, Any], str]:
        """Return the mapping and the key that hold a text's wordings in one language."""
        holder, key = self.mapping_at(*path[:-1]), path[-1]
        if len(self._languages) == 1 and not isinstance(holder.get(key), dict):
            return holder, key
        if not isinstance(old := holder.get(key), dict):
            holder[key] = {self._languages[0]: old} if old else {}
        return holder[key], language


@contextmanager
def editing(world: World, heading: str = "") -> Iterator[TaughtFile]:
    """Read the file as it is now, and write it back whole. `heading` opens a new file."""
    path, yaml = world.folder / FILE, YAML()
    yaml.width, yaml.preserve_quotes = 200, True
    yaml.indent(sequence=4, offset=2)
    with FileLock(user_cache_path("forsooth", ensure_exists=True) / "taught.lock"):
        text = read_text(path) if path.is_file() else heading
        try:
            data = yaml.load(text)
            written = io.StringIO()
            written.write("" if data else text)  # comments alone would be lost
            yield (file := TaughtFile(world, data or {}))
            yaml.dump(file.data, written)
            (draft := path.with_name(f".{FILE}")).write_text(written.getvalue(), "utf-8")
            os.replace(draft, path)
        except (OSError, YAMLError) as error:
            raise WorldError(f"{path} could not be updated: {error}") from None
