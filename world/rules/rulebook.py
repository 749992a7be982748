"""What a world declares, loaded and checked. The rules read it, and never change it."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any

from jinja2 import meta

from forsooth.world.errors import ConflictError, InputError, NotFoundError, WorldError, suggest
from forsooth.world.files.dependencies import templates_behind, texts_in
from forsooth.world.files.language import LanguageFile, fallback, read_language, shipped_file
from forsooth.world.files.loader import read_world
from forsooth.world.files.review import Review
from forsooth.world.files.source import Source, Where
from forsooth.world.files.strings import lines_in, read_translations, translate
from forsooth.world.files.taught import read_taught
from forsooth.world.schema import NEWS, TRIGGERED, Action, Intent, Part, Text, Trigger, all_wordings
from forsooth.world.templates.sandbox import SANDBOX, Templates
from forsooth.world.values.changes import State
from forsooth.world.values.checking import InvalidValueError, SameKeyError, checked_value
from forsooth.world.values.tables import Tables


class Rulebook:
    """A world's declarations, with its compiled templates and what each of them reads."""

    def __init__(self, source: Source, keep_faults: list[str] | None = None) -> None:
        """Load and check a world.

        Raises WorldError for its faults. With `keep_faults`, those that do not stop the loading are
        added to that list instead.
        """
        self.folder = folder = source.path.parent
        self._source = source
        self.spec, faults = read_world(source)
        self.taught, taught_source = read_taught(folder, self.spec, faults)
        texts = translate(self.spec, read_translations(folder, faults))
        self.stale_translations = {text.id: text.stale for text in texts if text.stale}
        # The lines that have several wordings in some language, which take turns.
        self.varied_lines = {
            text.id for text in texts if any(len(wordings) > 1 for wordings in text.text.values())
        }
        self.name = self.spec.name
        self.templates = Templates()
        review = Review(self.spec, self._source, self.templates)
        review.run(_line_names())
        review.taught_file(taught_source, self.taught)
        self.languages: dict[str, LanguageFile] = {}
        self.lines: dict[str, Text] = {name: {} for name in _line_names()}
        for tag in self.spec.languages:
            self.languages[tag], own = read_language(tag, folder)
            if own:
                review.language_file(own, self.languages[tag].lines, _line_names())
            for name, text in (shipped_file(fallback()).lines | self.languages[tag].lines).items():
                self.lines.setdefault(name, {})[tag] = all_wordings(text)
        self.lines |= self.spec.lines
        if keep_faults is not None:
            keep_faults += faults + review.faults
        elif faults := faults + review.faults:
            raise WorldError("\n".join(faults))
        self.reads = review.reads
        self.fields = review.fields
        self.finds = review.finds
        self.news_tested = review.heard  # pairs of a character and an action, or None for any
        self.dice = review.dice  # by expression, the rolls that it makes
        self.tables: dict[str, Tables] = {
            language: Tables(self.spec, language) for language in self.spec.languages
        }

    def initial_state(self, given: Mapping[str, Any] | None = None) -> State:
        """Return a fresh state: the world's defaults, with `given` checked and laid over them."""
        given = {} if given is None else given
        if not isinstance(given, Mapping):
            raise InputError(f"A state must be a mapping, not {type(given).__name__}.")
        fields, state = self.spec.state, {}
        for name in given:
            if name not in fields:
                raise InputError(f"The state has no field {name!r}. {suggest(name, fields)}")
        for name, field in fields.items():
            default = (field.default or []) if field.type == "records" else field.default
            try:
                state[name] = checked_value(
                    field, given.get(name, default), self.tables[self.language]
                )
            except InvalidValueError as error:
                kind = ConflictError if isinstance(error, SameKeyError) else InputError
                raise kind(f"The state's {name} {error}") from None
        return state

    def with_scene(self, state: State, scene: object) -> State:
        """Return the state with the fields and tables that the game's scene names replaced."""
        if not isinstance(scene, Mapping):
            raise InputError(f"A scene must be a mapping, not {type(scene).__name__}.")
        owned, new = [k for k, field in self.spec.state.items() if field.owned_by == "game"], {}
        for name, value in scene.items():
            if name not in owned:
                cause = f"A scene cannot set {name!r:.60}, which is not `owned_by: game`."
                raise InputError(f"{cause} {suggest(name, owned)}")
            if self.spec.state[name].per and isinstance(value, Mapping):
                value = {**state[name], **value}
            try:
                new[name] = checked_value(self.spec.state[name], value, self.tables[self.language])
            except InvalidValueError as error:
                raise InputError(f"The scene's {name} {error}") from None
        return state | new

    @property
    def language(self) -> str:
        return self.spec.languages[0]

    def character(self, name: str | None) -> str:
        """Return a character's id, by default the first.

        Raises NotFoundError for an unknown one.
        """
        known = self.spec.characters
        if name is not None and not (isinstance(name, str) and name in known):
            raise NotFoundError(f"{self.name} has no character {name!r}. {suggest(name, known)}")
        return name or next(iter(known))

    @cached_property
    def renamed_characters(self) -> dict[str, str]:
        known = self.spec.characters
        return {
            old: id for id, character in known.items() for old in character.was if old not in known
        }

    @cached_property
    def needs_by_line(self) -> dict[str, tuple[str, str]]:
        """The action and the need's reason, for the id of each need's line."""
        return {
            getattr(need.line, "id", ""): (name, need.reason)
            for name, action in self.spec.actions.items()
            for need in action.needs
        }

    def fields_read(self, name: str) -> tuple[set[str], set[str]]:
        """Return the fields that decide an action: those read whole, and records found by key."""
        action = self.spec.actions[name]
        values: list[Any] = [action.revealed_when, *action.let.values()]
        values += [need.check for need in action.needs]
        values += [action.news.true_when] if action.news else []
        values += [
            value for param in action.params.values() for value in (param.default, param.all)
        ]
        values += [trigger.when for trigger in self.triggers_of(name)]
        cast = [*(action.known_to or self.spec.characters)]
        cast += self.spec.overhearers if action.news else []
        cast += [id for trigger in self.triggers_of(name) for id in trigger.cast]
        values += [self.spec.characters[character].present_when for character in cast]
        texts = texts_in(
            [*values, *(value for effect in action.effects for value in effect.templates)]
        )
        whole = set[str]().union(
            *(read for effect in action.effects for read in effect.sources.values())
        )
        whole |= {field for field in action.writes if field == NEWS or self.spec.state[field].per}
        whole |= {param.table or "" for param in action.params.values()} & {*self.spec.scene_tables}
        whole = whole.union(*(self.fields[text] for text in texts))
        return whole, set().union(*(self.finds[text] for text in texts)) - whole

    def triggers_of(self, name: str) -> list[Trigger]:
        """Return the triggers that do this action, if no player can ask for it."""
        unasked = self.spec.actions[name].asked_by == "game"
        triggers = self.spec.triggers.items()
        return [t for key, t in triggers if unasked and name in (t.do, TRIGGERED + key)]

    def fields_behind(self, action: Intent, values: list[Any]) -> set[str]:
        """Return the fields that some of an action's values read, directly or through `let`."""
        texts = templates_behind(action, values, self.reads)
        return set().union(*(self.fields[text] | self.finds[text] for text in texts))

    @cached_property
    def fields_by_line(self) -> dict[str, set[str]]:
        """The fields that each of the author's lines reads, in any wording, by the line's id."""
        owners: list[tuple[Part, Intent]] = [(self.spec, Intent())]
        # An action's or a look-up's own lines may also read through its `let`.
        owners += [(own, own) for own in (*self.spec.actions.values(), *self.spec.lookups.values())]
        return {
            line.id: self.fields_behind(intent, [*self.fields.keys() & all_wordings(line.text)])
            for part, intent in owners
            for line in lines_in(part, self.language)
        }

    def rolls_behind(self, action: Action, values: list[Any]) -> list[str | None]:
        return [
            roll
            for expression in templates_behind(action, values, self.reads)
            for roll in self.dice.get(expression, ())
        ]

    def rolled_fields(self, name: str) -> set[str]:
        """Return the fields whose new value an action leaves to the dice."""
        action = self.spec.actions[name]
        if not self.dice:
            return set()
        return action.fields_affected(lambda effect: self.rolls_behind(action, effect.templates))

    def fault(self, where: Where, cause: str) -> WorldError:
        if where[:1] == ("actions",) and str(where[1]).startswith(TRIGGERED):
            where = ("triggers", str(where[1]).removeprefix(TRIGGERED), *where[2:])
        return WorldError(self._source.fault(where, cause))


@cache
def _line_names() -> dict[str, set[str]]:
    """Return the built-in lines, each with the names that it is given."""
    return {
        name: meta.find_undeclared_variables(SANDBOX.parse(" ".join(all_wordings(text))))
        for name, text in shipped_file(fallback()).lines.items()
    }
