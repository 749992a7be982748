"""A card's lorebook as a world's `lore`. Whatever cannot be carried over is named in a note."""

import re
from collections.abc import Mapping
from typing import Any

from forsooth.cli.cards import Book, Entry
from forsooth.cli.macros import Macros
from forsooth.world.schema import Lore, all_wordings

_FOLLOWED = {"activate", "dont_activate", "additional_keys", "exclude_keys", "is_greeting"}
_FOLLOWED |= {"ignore_on_max_context"}
# SillyTavern's `selectiveLogic`: what an entry asks of its secondary keys.
_ANY, _NOT_ALL, _NOT_ANY, _ALL = range(4)
# Its other rules on when an entry is sent, by their names in a card and in a lorebook's own file.
_UNFOLLOWED = ["sticky", "cooldown", "delay", "group", "delay_until_recursion"]
_UNFOLLOWED += ["delayUntilRecursion", "scan_depth", "scanDepth"]
_LOWEST_PRIORITY = -(10**9)


def as_lore(book: Book, present: Mapping[str, Lore], macros: Macros) -> dict[str, Any]:
    """Return the entries by name, in the book's order, without those that are `present` already."""
    extras = book.model_extra or {}
    if unused := [k for k in ("scan_depth", "token_budget", "recursive_scanning") if extras.get(k)]:
        macros.notes.append(f"Left out the lorebook's {', '.join(unused)}.")
    lore: dict[str, Any] = {}
    known = {(*all_wordings(entry.text), *entry.keys) for entry in present.values()}
    for entry in sorted(book.entries, key=lambda entry: entry.order):
        title = entry.title or "".join(entry.keys[:1]) or "entry"
        name = title = " ".join(title[:60].split())
        if not (made := _as_entry(entry, title, macros)):
            continue
        if (made["text"], *made.get("keys", [])) in known:
            macros.notes.append(f"Left out the entry {title!r}: the world has it already.")
            continue
        while name in lore or name in present:
            name = f"{title} {len(lore) + 2}" if name == title else f"{name}+"
        lore[name] = made
    return lore


def _as_entry(entry: Entry, title: str, macros: Macros) -> dict[str, Any] | None:
    def leave_out(what: str) -> None:
        macros.notes.append(f"Left out {what} of the entry {title!r}.")

    content, decorators, unknown = _split_decorators(entry.content)
    settings = (entry.model_extra or {}) | entry.extensions
    chance = settings.get("probability") if settings.get("useProbability", True) else None
    text, keys = macros.fill(content), _words(entry, entry.keys, macros)
    constant = entry.constant or "activate" in decorators
    barred = "dont_activate" in decorators or decorators.get("is_greeting", "0") != "0"
    causes = {
        "it is off": not entry.enabled or entry.disable,
        "a decorator keeps it from being sent": barred and "activate" not in decorators,
        "its probability is 0": chance == 0,
        "it is empty": not text,
        "it has no key": not (keys or constant),
    }
    if cause := next((cause for cause, holds in causes.items() if holds), None):
        macros.notes.append(f"Left out the entry {title!r}: {cause}.")
        return None
    unknown += [name for name in _UNFOLLOWED if settings.get(name)]
    if chance not in (None, 100):
        unknown.append("probability")
    if unknown:
        leave_out(", ".join(unknown))

    secondary = _words(entry, entry.secondary_keys, macros) if entry.selective else []
    logic = settings.get("selectiveLogic") or _ANY
    if logic in (_ALL, _NOT_ALL) and len(secondary) > 1:
        leave_out("the rule that all secondary keys must come together")
    also, unless = ([], secondary) if logic in (_NOT_ANY, _NOT_ALL) else (secondary, [])
    additional = _words(entry, decorators.get("additional_keys", "").split(","), macros)
    if also and additional:
        leave_out("@@additional_keys, beside the secondary keys,")
    unless += _words(entry, decorators.get("exclude_keys", "").split(","), macros)
    priority = entry.order if entry.priority is None else entry.priority
    priority = _LOWEST_PRIORITY if "ignore_on_max_context" in decorators else priority
    made = {
        "keys": keys,
        "also": also or additional,
        "unless": unless if "activate" not in decorators else [],
        "case_sensitive": bool(settings.get("case_sensitive") or settings.get("caseSensitive")),
        "constant": constant,
        "priority": int(priority) if priority == int(priority) else priority,
        "text": text,
    }
    return {key: value for key, value in made.items() if value}


def _split_decorators(content: str) -> tuple[str, dict[str, str], list[str]]:
    """Return the text, the decorators that are followed with their values, and the others' names.

    A decorator with three @ stands in for the one before it, if that one is not followed.
    """
    lines = []
    followed = dict[str, str]()
    unknown = []
    settled = False
    for line in content.split("\n"):
        if not line.startswith("@@"):
            lines.append(line)
            continue
        name, _, value = line.lstrip("@").strip().partition(" ")
        if line.startswith("@@@") and settled:
            continue
        if settled := name in _FOLLOWED:
            followed.setdefault(name, value.strip())
        else:
            unknown.append(f"@@{name[:40]}")
    return "\n".join(lines), followed, unknown


def _words(entry: Entry, keys: list[str], macros: Macros) -> list[str]:
    """Return an entry's keys as plain words.

    A regular expression from a downloaded file is never run, and editors set `use_regex` on plain
    words too.
    """
    words = []
    for key in filter(None, map(macros.fill, keys)):
        slashed = key.startswith("/") and key[1:].rstrip("gimsuy").endswith("/")
        if slashed or (entry.use_regex and re.search(r"[\\^$*+?|(\[]", key)):
            macros.notes.append(f"Left out the key {key!r}: it is a regular expression.")
        else:
            words.append(key)
    return words
