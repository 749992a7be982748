"""`forsooth import`: a character card becomes a world, and a lorebook joins one."""

import os
import re
import textwrap
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import chardet
import yaml

from forsooth.cli import cards
from forsooth.cli.cards import Book, Card
from forsooth.cli.lorebooks import as_lore
from forsooth.cli.macros import Macros
from forsooth.cli.new import SCHEMA_LINE, make_folder, name_for
from forsooth.cli.terminal import show
from forsooth.world.errors import InputError
from forsooth.world.files.language import fallback
from forsooth.world.files.loader import find_folder
from forsooth.world.files.source import Source, read_text, scalar
from forsooth.world.schema import all_wordings
from forsooth.world.world import World

MAX_PROMPT = 200_000  # characters that would go to a model on every turn
MAX_NOTES = 200
_ENOUGH_TO_TELL = 200  # characters, from which a language in Latin letters can be detected

_UNUSED = ["system_prompt", "post_history_instructions", "alternate_greetings"]
_UNUSED += ["group_only_greetings", "creator_notes", "tags", "assets", "extensions"]


def run(options: Namespace) -> int:
    found = cards.read(Path(options.card).expanduser())
    if isinstance(found, Book):
        folder = find_folder(Path(options.folder))
        world = World.load(folder)
        speaker = world.scene(world.initial_state()).name_of(world.character(None))
        macros = Macros(speaker, options.user)
        lore = as_lore(found, world.spec.lore, macros)
        present = (entry.text for entry in world.spec.lore.values() if entry.constant)
        _check_size([wording for text in present for wording in all_wordings(text)], lore)
        _add_lore(folder / "world.yaml", lore)
        show(f"Added {len(lore)} of {len(found.entries)} entries to {folder / 'world.yaml'}.")
    else:
        folder = Path(options.folder).expanduser()
        macros = Macros(found.nickname or found.name, options.user)
        data = _as_world(found, name_for(folder), options.language, macros)
        World.load(data)  # a fault is found before anything is written
        make_folder(folder, {Path("world.yaml"): f"{SCHEMA_LINE}\n{_as_yaml(data)}"})
    notes = list(dict.fromkeys(macros.notes))
    for note in notes[:MAX_NOTES]:
        show(note, "quiet")
    if notes[MAX_NOTES:]:
        show(f"And {len(notes) - MAX_NOTES} more such notes.", "quiet")
    return 0


def _as_world(card: Card, name: str, language: str | None, macros: Macros) -> dict[str, Any]:
    def prose(*parts: tuple[str, str]) -> str:
        return "\n\n".join(title + text for title, text in parts if text)

    if unused := [key for key in _UNUSED if (card.model_extra or {}).get(key)]:
        macros.notes.append(f"Left out: {', '.join(unused)}.")
    texts = [card.description, card.personality, card.scenario, card.greeting, card.example]
    description, personality, scenario, greeting, example = texts = [*map(macros.fill, texts)]
    persona = prose(("", description), ("Personality: ", personality))
    setting = prose(("", scenario), ("The story opens:\n", greeting))
    style = prose(("As in this example, which has not happened:\n", example))
    lore = as_lore(card.character_book, {}, macros)
    _check_size([persona, setting, style], lore)
    if not language:
        language = _language_of(greeting, " ".join(texts))
        macros.notes.append(f"The world's language is {language}. --language names another.")
    # Of all these, only a line is a template, so its braces are spelt out.
    opening = [re.sub(r"\{(?=[{%#])", "{{ '{' }}", greeting)]
    id = re.sub(r"\W+", "_", card.name.lower()).strip("_")
    character = {"name": card.name, "aliases": card.nickname, "persona": persona}
    world = {
        "format": 1,
        "name": name,
        "languages": [language],
        "setting": setting,
        "voice": _given({"mode": "full", "style": style}),
        "characters": {id if id.isidentifier() else f"character{id}": _given(character)},
        "lines": greeting and {"greeting": opening},
        "triggers": greeting and {"opening": {"on": "start", "line": opening}},
        "lore": lore,
    }
    return _given(world)


def _language_of(greeting: str, all_text: str) -> str:
    """Guess a card's language from its greeting.

    Many cards describe in English a character who speaks another language.
    """
    for text in (greeting, all_text):
        other_script = sum(ord(char) > 0x36F for char in text if char.isalpha()) > len(text) / 3
        if other_script or len(text) >= _ENOUGH_TO_TELL:
            return chardet.detect(text.encode())["language"] or fallback()
    return fallback()


def _check_size(always_sent: Iterable[str], lore: dict[str, Any]) -> None:
    constant = (entry["text"] for entry in lore.values() if entry.get("constant"))
    if (size := sum(map(len, [*always_sent, *constant]))) > MAX_PROMPT:
        raise InputError(
            f"The text that goes into every prompt has {size:,} characters, over {MAX_PROMPT:,}."
        )


def _given(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if value}


def _add_lore(path: Path, lore: dict[str, Any]) -> None:
    """Insert lore entries into the file's text, so that the author's comments and layout stay."""
    if not lore:
        return
    text = read_text(path)
    root: Any = yaml.compose(text)
    held = next((value for key, value in root.value if key.value == "lore"), None)
    if root.flow_style or (held is not None and (held.flow_style or not held.value)):
        raise InputError(f"Entries cannot be added inside {{ }}. Write {path} with a key a line.")
    if held is None:
        text = f"{text.rstrip()}\n\n{_as_yaml({'lore': lore})}"
    else:
        first, lines = held.value[0][0].start_mark, text.split("\n")
        lines.insert(first.line, textwrap.indent(_as_yaml(lore), " " * first.column).rstrip("\n"))
        text = "\n".join(lines)
    draft = path.with_name("world.yaml.new")
    try:
        draft.write_text(text, "utf-8")
        World(Source.read(draft))
        os.replace(draft, path)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


class _Dumper(yaml.SafeDumper):
    def choose_scalar_style(self) -> Any:
        """Write prose as a block, for easy editing, and quote text that looks like a number."""
        event: Any = self.event
        text = event.value
        if "\n" in text and re.sub("[\n\xa0]", "", text).isprintable():
            return "|"
        is_text = event.tag.endswith(":str")
        return '"' if is_text and scalar(text) is not text else super().choose_scalar_style()


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
