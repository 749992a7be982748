"""`forsooth import`: a character card becomes a world, and a lorebook joins one."""

import os
import re
import textwrap
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from forsooth.cli import cards
from forsooth.cli.cards import Book, Card, Entry
from forsooth.cli.new import SCHEMA_LINE, make_folder, name_for
from forsooth.cli.terminal import show
from forsooth.world.errors import InputError
from forsooth.world.files.language import fallback
from forsooth.world.files.loader import find_folder
from forsooth.world.files.source import Source, read_text, scalar
from forsooth.world.schema import Lore, all_wordings
from forsooth.world.world import World

MAX_PROMPT = 200_000  # characters that would go to a model on every turn

_UNUSED = ["system_prompt", "post_history_instructions", "alternate_greetings"]
_UNUSED += ["group_only_greetings", "creator_notes", "tags", "assets", "extensions"]
_NAMES = re.compile(r"(\{\{\s*char\s*\}\}|<bot>|<char>)|\{\{\s*user\s*\}\}|<user>", re.I)


def run(options: Namespace) -> int:
    found = cards.read(Path(options.card).expanduser())
    if isinstance(found, Book):
        folder = find_folder(Path(options.folder))
        world = World.load(folder)
        speaker = world.scene(world.initial_state()).name_of(world.character(None))
        importer = Importer(speaker, options.user)
        lore = importer.lore(found, world.spec.lore)
        _add_lore(folder / "world.yaml", lore)
        show(f"Added {len(lore)} of {len(found.entries)} entries to {folder / 'world.yaml'}.")
    else:
        folder = Path(options.folder).expanduser()
        importer = Importer(found.nickname or found.name, options.user)
        data = importer.world(found, name_for(folder))
        World.load(data)  # a fault is found before anything is written
        make_folder(folder, {Path("world.yaml"): f"{SCHEMA_LINE}\n{_as_yaml(data)}"})
    for note in dict.fromkeys(importer.notes):
        show(note, "quiet")
    return 0


@dataclass
class Importer:
    character: str
    user: str
    notes: list[str] = field(default_factory=list)  # on what did not arrive

    def fill(self, text: str) -> str:
        text = _NAMES.sub(lambda one: self.character if one[1] else self.user, text)
        for macro in re.findall(r"\{\{[^{}\n]{1,40}\}\}", text)[:10]:
            self.notes.append(f"Kept as plain text, and not run: {macro}")
        return text

    def world(self, card: Card, name: str) -> dict[str, Any]:
        def prose(*parts: tuple[str, str]) -> str:
            return "\n\n".join(title + self.fill(text) for title, text in parts if text)

        if unused := [one for one in _UNUSED if (card.model_extra or {}).get(one)]:
            self.notes.append(f"Left out: {', '.join(unused)}.")
        persona = prose(("", card.description), ("Personality: ", card.personality))
        setting = prose(("", card.scenario), ("The story opens:\n", card.greeting))
        style = prose(("As in this example, which has not happened:\n", card.example))
        if (size := len(persona + setting + style)) > MAX_PROMPT:
            raise InputError(f"The card's text has {size:,} characters, over {MAX_PROMPT:,}.")
        # Of all these, only a line is a template, so its braces are spelt out.
        greeting = [re.sub(r"\{(?=[{%#])", "{{ '{' }}", self.fill(card.greeting))]
        id = re.sub(r"\W+", "_", card.name.lower()).strip("_")
        character = {"name": card.name, "aliases": card.nickname, "persona": persona}
        world = {
            "format": 1,
            "name": name,
            "languages": [fallback()],
            "setting": setting,
            "voice": _given({"mode": "full", "style": style}),
            "characters": {id if id.isidentifier() else f"character{id}": _given(character)},
            "lines": card.greeting and {"greeting": greeting},
            "triggers": card.greeting and {"opening": {"on": "start", "line": greeting}},
            "lore": self.lore(card.character_book, {}),
        }
        return _given(world)

    def lore(self, book: Book, present: dict[str, Lore]) -> dict[str, Any]:
        lore: dict[str, Any] = {}
        known = {(*all_wordings(one.text), *one.keys) for one in present.values()}
        for entry in sorted(book.entries, key=lambda one: one.order):
            title = entry.title or "".join(entry.keys[:1]) or "entry"
            name = title = " ".join(title[:60].split())
            if not (made := self._entry(entry, title)):
                continue
            if (made["text"], *made.get("keys", [])) in known:
                self.notes.append(f"Left out the entry {title!r}: the world has it already.")
                continue
            while name in lore or name in present:
                name = f"{title} {len(lore) + 2}" if name == title else f"{name}+"
            lore[name] = made
        return lore

    def _entry(self, entry: Entry, title: str) -> dict[str, Any] | None:
        text, decorators = re.subn(r"^@@.*\n?", "", entry.content, flags=re.M)
        keys, also = (self._words(entry, one) for one in (entry.keys, entry.secondary_keys))
        is_on = entry.enabled and not entry.disable
        if not (is_on and text.strip() and (keys or entry.constant)):
            cause = "it is off" if not is_on else "it has no key" if text.strip() else "it is empty"
            self.notes.append(f"Left out the entry {title!r}: {cause}.")
            return None
        if decorators:
            self.notes.append(f"Left out the @@ decorators of the entry {title!r}.")
        if also and entry.selective and (entry.logic or entry.extensions.get("selectiveLogic")):
            self.notes.append(f"Left out the rule on secondary keys of the entry {title!r}.")
            also = []
        made = {"keys": keys, "also": entry.selective and also, "constant": entry.constant}
        return _given(made | {"text": self.fill(text.strip())})

    def _words(self, entry: Entry, keys: list[str]) -> list[str]:
        """A stranger's regular expression is never run. Editors set `use_regex` on words too."""
        shape = r"/.+/[a-z]*" + (r"|.*[\\^$*+?|(\[].*" if entry.use_regex else "")
        patterns = [one for one in keys if re.fullmatch(shape, one)]
        self.notes += [f"Left out the key {one!r}: it is a regular expression." for one in patterns]
        return [self.fill(one) for one in keys if one and one not in patterns]


def _given(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if value}


def _add_lore(path: Path, lore: dict[str, Any]) -> None:
    """The entries are put into the text, so that the author's comments and layout stay."""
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
        """Prose is written as a block, to be edited; and no text is read back as a number."""
        event: Any = self.event
        text = event.value
        if "\n" in text and re.sub("[\n\xa0]", "", text).isprintable():
            return "|"
        is_text = event.tag.endswith(":str")
        return '"' if is_text and scalar(text) is not text else super().choose_scalar_style()


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
