"""What a character knows in one turn. Its prompt, the check and the judge all go by this alone."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from forsooth.languages.clauses import Name
from forsooth.voice.hearsay import news_of
from forsooth.voice.lore import called_up
from forsooth.world.errors import WorldError
from forsooth.world.rules.news import PLAYER
from forsooth.world.rules.privacy import fields_of_brief
from forsooth.world.rules.scene import Scene
from forsooth.world.schema import (
    Action,
    Intent,
    Lookup,
    Lore,
    Param,
    Text,
    Voice,
    all_wordings,
    line_of,
    wordings,
)
from forsooth.world.turns.audience import visible_possibilities
from forsooth.world.turns.display import value_text
from forsooth.world.turns.results import Memory, Offer, Option, Order, Possibility, Result

_NEWS_SHOWN = 12


class Overheard(NamedTuple):
    """Something that a character heard another say."""

    speaker: str  # a character, or the player
    text: str  # empty if it held a secret, or was said out of earshot
    to: str = ""  # for the player's line, the character who was addressed


@dataclass
class Facts:
    """The parts of the world and the conversation that one character may draw on."""

    scene: Scene
    recent_talk: Sequence[tuple[str, str]] = ()  # each line, and its reply
    overheard: Sequence[Overheard] = ()
    memories: Sequence[Memory] = ()
    memories_were_searched: bool = False  # there are too many to send, so they differ each turn
    found: Sequence[str] = ()  # the results of look-ups and searches
    not_found: Sequence[str] = ()  # the searches that found nothing
    results: Sequence[Result] = ()
    line: str = ""  # the player's
    context: str = ""  # what the player's client sent beside it
    said: Sequence[str] = ()  # the author's lines that answer it
    said_after: Sequence[str] = ()  # the author's lines that will follow a model's words
    offer: Offer | None = None
    orders: Sequence[Order] = ()

    @property
    def character(self) -> str:
        return self.scene.world.character(self.scene.character)

    @property
    def voice(self) -> Voice:
        return self.scene.world.spec.voice_of(self.character)

    def prose(self, text: Text) -> str:
        return " ".join(wordings(text, self.scene.language))

    @property
    def persona(self) -> str:
        return self.prose(self.scene.world.spec.characters[self.character].persona)

    @property
    def setting(self) -> str:
        return self.prose(self.scene.world.spec.setting)

    @cached_property
    def brief(self) -> str:
        if fields_of_brief(self.scene.world, self.character) & self.scene.untold_fields:
            return ""
        return self.scene.say(self.scene.world.spec.characters[self.character].brief)

    @cached_property
    def _entries(self) -> list[Lore]:
        lore = self.scene.world.spec.lore.values()
        return [entry for entry in lore if self.character in (entry.known_to or [self.character])]

    @property
    def constant_entries(self) -> list[str]:
        return [self.prose(lore.text) for lore in self._entries if lore.constant]

    @cached_property
    def entries(self) -> list[str]:
        """The world's `lore` that the line and the last two exchanges call up."""
        talk = " ".join(text for exchange in self.recent_talk[-2:] for text in exchange)
        return [self.prose(entry.text) for entry in called_up(self._entries, self.line, talk)]

    @cached_property
    def news(self) -> list[str]:
        """The news that the character has heard, each piece with its source."""
        return [
            f"From {self.source_name(source)}: {quoted(text)}"
            for source, text in news_of(self.scene, _NEWS_SHOWN)
        ]

    def source_name(self, source: str) -> str:
        return "the player" if source == PLAYER else self.scene.name_of(source)

    @cached_property
    def actions(self) -> dict[str, Action]:
        """The actions that a player may ask of anyone. Those of others let it say whom to ask."""
        actions = self.scene.world.spec.actions.items()
        return {
            k: action
            for k, action in actions
            if action.asked_by == "player" and self.scene.shows(action)
        }

    @cached_property
    def lookups(self) -> dict[str, Lookup]:
        return {
            k: lookup
            for k, lookup in self.scene.world.spec.lookups.items()
            if self.scene.tells(lookup)
        }

    @cached_property
    def possibilities(self) -> list[Possibility]:
        return visible_possibilities(self.scene)

    @cached_property
    def state(self) -> dict[str, str]:
        """Each field that it may speak of, in the author's sentence."""
        untold = {*self.scene.untold_fields, *self.scene.world.spec.scene_tables}
        told = (name for name in self.scene.state if name not in untold)
        return {name: self.scene.describe(name) for name in told}

    @property
    def impossible(self) -> list[str]:
        """The reason against each of its own actions that cannot be done now."""
        own = (action for action in self.possibilities if self.character in action.characters)
        return [f"{action.action}: {action.line}" for action in own if not action.allowed]

    @property
    def terms(self) -> list[str]:
        """The effect of each option of the open offer."""
        return [
            f"{option.terms or option.label} {quoted(option.args)}: "
            + "; ".join(str(c) for c in option.changes if c.field not in self.scene.untold_fields)
            for option in (self.offer.options if self.offer else [])
        ]

    def answers(self, changing: bool) -> list[str]:
        """Return the answers of look-ups with no parameters: those that read state, or the rest."""
        world, said = self.scene.world, list[str]()
        for lookup in self.lookups.values():
            if lookup.params or lookup.function:
                continue
            line = line_of(lookup, self.character)
            reads = world.fields_behind(lookup, all_wordings(line))
            if bool(reads) == changing and not reads & self.scene.untold_fields:
                with suppress(WorldError):  # it is reported when a player asks for it
                    scene = replace(self.scene, variant=0, next_variants={})
                    said.append(scene.say(line, self.scene.variables(lookup, {})))
        return said

    @cached_property
    def tables_behind_lookups(self) -> set[str | None]:
        """The tables that a look-up takes a row of, and that no action or field uses."""
        fields = [self.scene.world.spec.state[name] for name in self.state]
        used = [*fields, *(column for field in fields for column in field.fields.values())]
        used_tables = {value.table for value in used}
        used_tables |= {p.table for action in self.actions.values() for p in action.params.values()}
        asked = {p.table for lookup in self.lookups.values() for p in lookup.params.values()}
        linked = {
            name for table in self.scene.world.spec.tables.values() for name in table.links.values()
        }
        return (asked | linked) - used_tables

    @property
    def texts(self) -> list[str]:
        """The true facts, as sentences. What the player has told is not among them."""
        texts = [*self.state.values(), *self.said, *self.said_after, *self.found, *self.entries]
        texts += [*self.answers(changing=True), *self.answers(changing=False)]
        texts += [self.persona, self.setting, self.brief, *self.constant_entries]
        texts += [memory.text for memory in self.memories if memory.kind in ("happened", "added")]
        texts += [heard.text for heard in self.overheard if not heard.to]
        texts += [option.terms for option in self.offer.options] if self.offer else []
        for name, action in self.actions.items():
            label = self.scene.label(name, action.label)
            texts += [f"{label} {field} {abs(n)}" for field, n in self.amounts(action).items()]
        return texts + [possibility.line or "" for possibility in self.possibilities]

    @property
    def amounts_changed(self) -> set[float]:
        """The amount by which this turn changed each number, or by which its offer would."""
        done: list[Result | Option] = [*self.results, *(self.offer.options if self.offer else [])]
        changes = self.scene.shown([change for step in done for change in step.changes])
        pairs = [(change.before, change.after) for change in changes]
        return {abs(a - b) for a, b in pairs if {type(a), type(b)} <= {int, float}}

    def numbers_of(self, rows: Iterable[Name]) -> set[float]:
        """Return the numbers in these rows, also those inside their text."""
        cells = str([self.scene.tables[table][id].columns for table, id in rows])
        return set(map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r",(?=\d{3})", "", cells))))

    def holding(self, row: Name) -> tuple[str | None, bool]:
        """Return the one field that would hold such a row, if there is one, and whether it does."""
        found = []
        for name in self.state:
            field, value = self.scene.world.spec.state[name], self.scene.state[name]
            keys = [key for key, column in field.fields.items() if column.table == row.table]
            if keys or (field.of == row.table and not field.per):
                held = [record[key] for key in keys for record in value] if keys else value or {}
                found.append((name, row.id in held))
        return found[0] if len(found) == 1 else (None, False)

    def lines_if(self, field: str, values: Iterable[object]) -> list[str]:
        """Return what a field's line would say if it had each of these other values."""
        lines, scene = list[str](), self.scene
        for value in set(values) - {str(scene.state[field])}:
            with suppress(WorldError):  # the author never meant that state
                lines.append(replace(scene, state=scene.state | {field: value}).describe(field))
        return lines

    def amounts(self, action: Action) -> dict[str, float]:
        """Return what an action always adds to a field or takes from it, such as a fixed price."""
        adds = (item for effect in action.effects if not effect.when for item in effect.add.items())
        return {k: v for k, v in adds if type(v) in (int, float) and k in self.state}

    @cached_property
    def tables(self) -> dict[str, list[str]]:
        """The tables that it has to do with, each with the columns that are no secret."""
        spec = self.scene.world.spec
        intents: list[Intent] = [*self.actions.values(), *self.lookups.values()]
        values = [param for intent in intents for param in intent.params.values()]
        fields = [spec.state[name] for name in self.state]
        used = {
            value.table
            for value in (*values, *fields, *(c for f in fields for c in f.fields.values()))
        }
        secret = {spec.state[name].table for name in self.scene.untold_fields} - used
        # A column that rules read, and no answer prints, may be the solution to a puzzle. So this
        # rough scan of the text shows a column only if a line prints it, if it is a number that an
        # effect or a `let` uses, or if no rule mentions it.
        lines = [lookup.line for lookup in self.lookups.values()]
        lines += [field.line for field in fields]
        lines += [action.lines.get("option", {}) for action in self.actions.values()]
        wordings_printed = " ".join(wording for line in lines for wording in all_wordings(line))
        in_lines = set(re.findall(r"\w+", wordings_printed))
        effects = repr([action.effects for action in self.actions.values()])
        in_effects = set(re.findall(r"\.(\w+)", effects)) | self._lets
        in_rules = set(re.findall(r"[.'\"](\w+)", repr([spec.actions, spec.lookups, spec.state])))
        found = {}
        for name, rows in self.scene.tables.items():
            cells = {k: v for row in rows for k, v in row.own_columns().items()}
            prices = {k for k, v in cells.items() if type(v) in (int, float)} & in_effects
            if name not in secret and (name in used or name in in_lines or name not in in_rules):
                found[name] = [k for k in cells if k in in_lines | prices or k not in in_rules]
        return found

    @cached_property
    def _lets(self) -> set[str]:
        return set(re.findall(r"\.(\w+)", repr([action.let for action in self.actions.values()])))

    def rows(self, table: str, only: set[str] | None = None) -> Iterator[str]:
        for row in self.scene.globals["tables"][table]:
            if only is None or row.id in only:
                cells = ((k, row.columns.get(k)) for k in self.tables.get(table, []))
                values = "; ".join(f"{k} {value_text(v)}" for k, v in cells if v not in (None, []))
                yield f"{row.id}: {row}" + (f" ({values})" if values else "")

    def signature(self, name: str, intent: Intent) -> str:
        params = (f"{key}: {_type_of(param)}" for key, param in intent.params.items())
        notes = [self.scene.label(name, intent.label)]
        if isinstance(intent, Action):
            notes += [f"{field} {amount:+}" for field, amount in self.amounts(intent).items()]
            if intent.costly:
                notes.append("the player is asked to confirm")
        examples = wordings(intent.examples, self.scene.language)[:2]
        notes += [f"as in {', '.join(map(quoted, examples))}"] if examples else []
        return f"{name}({', '.join(params)}): {'; '.join(notes)}"


def _type_of(param: Param) -> str:
    text = f"{param.type} of {param.of}" if param.of else param.type
    if param.all:
        text += " or all"
    return f"{text}?" if param.optional or param.default is not None else text


def quoted(value: Any) -> str:
    """Return a value as JSON, so that a player's or a document's text cannot pose as the prompt."""
    return json.dumps(value, ensure_ascii=False)
