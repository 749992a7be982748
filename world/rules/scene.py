"""A state seen in one language: where templates get their names, and lines get their words."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from forsooth.world.rules.dice import Dice, Luck
from forsooth.world.rules.news import Held, held_by
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.schema import Action, Effect, Guarded, Intent, wordings
from forsooth.world.turns.display import value_text
from forsooth.world.turns.results import Change
from forsooth.world.values.changes import State
from forsooth.world.values.tables import TableRow, Tables, to_stored

Variables = dict[str, Any]  # what a template can refer to, by name


class Spoken(str):
    """An author's line, filled in. It knows where it came from."""

    id: str | None = None
    emotion: str | None = None

    @classmethod
    def of(cls, text: str, id: str | None, emotion: str | None = None) -> "Spoken":
        spoken = cls(text)
        spoken.id, spoken.emotion = id, emotion
        return spoken


@dataclass
class Scene:
    """One state of a world, as one character sees it and in one language.

    This is not the `scene` that a game sends with a turn, which has been merged into `state`.
    """

    world: Rulebook
    state: State
    language: str
    variant: int = 0  # which wording a line takes, unless it is in `next_variants`
    character: str | None = None  # who speaks; None is no one in particular
    luck: Luck = Luck()  # noqa: RUF009 (it is frozen)
    next_variants: Mapping[str, int] = field(default_factory=dict)  # by the id of a recent line
    also_addressed: Sequence[str] = ()

    @cached_property
    def globals(self) -> Variables:
        me = self.character_row(self.me)
        return {"state": self._state, "tables": self.tables, "me": me, "heard": self.heard}

    def heard(self, who: object, action: str) -> Variables | None:
        """Return the latest news of an action that a character holds, or None.

        Templates call this.
        """
        id, spec = to_stored(who), self.world.spec
        held = [*held_by(spec, self.state, id, action)] if id in spec.characters else []
        if not (held and action in spec.actions):
            return None
        news = next((piece for piece in held if piece.is_latest), held[-1])
        source = self.world.renamed_characters.get(news.source, news.source)
        args = self.tables.for_templates(spec.actions[action].params, news.args)
        found = {"args": args, "honest": news.honest, "source": self.tables.cast.row_or_id(source)}
        return found | {"text": self.news_text(news)}

    def news_text(self, news: Held) -> str:
        """Return what a piece of news says, or nothing if the world has since lost its action."""
        action = self.world.spec.actions.get(news.action)
        if not (action and action.news):
            return ""
        names = self.variables_without_lets(action, news.args) | {"heard": lambda who, action: None}
        return self.say(action.news.text, names)

    @property
    def hearers(self) -> list[str]:
        """The characters who hear what is said and done now: those addressed, and overhearers."""
        cast = dict.fromkeys([self.me, *self.also_addressed, *self.world.spec.overhearers])
        return [id for id in cast if self.seen_by(id).is_present]

    @cached_property
    def _state(self) -> Variables:
        return self.tables.for_templates(self.world.spec.state, self.state)

    def character_row(self, id: str) -> TableRow:
        """Return a character as templates see `me`: its row, with its own values as columns."""
        row, personal = self.tables.cast[id], self.world.spec.personal
        return row.with_columns({k: self._state[k][id] for k in personal}) if personal else row

    def seen_by(self, character: str) -> "Scene":
        """Return the same moment with another speaker, without working the state out again."""
        theirs = replace(self, character=character)
        vars(theirs).update(_state=self._state, tables=self.tables)
        return theirs

    @cached_property
    def tables(self) -> Tables:
        return self.world.tables[self.language].in_state(self.state)

    @property
    def me(self) -> str:
        return self.character or self.world.character(None)

    @property
    def is_present(self) -> bool:
        return self.holds(self.world.spec.characters[self.me].present_when)

    def has_present(self, character: str) -> bool:
        """Is there such a character in the world, and are they here?"""
        return character in self.world.spec.characters and self.seen_by(character).is_present

    def holds(self, check: str | None) -> bool:
        return not check or bool(
            self.world.templates.evaluate(check, self.in_first_language.globals)
        )

    def of_actor(self, action: Action) -> "Scene":
        """Return the scene of whoever does an action.

        With no one addressed, that is the first character who knows it and is present.
        """
        if self.character or not (action.known_to or action.needs_listener):
            return self
        return self.first_present(action.known_to or self.world.spec.characters)

    def first_present(self, cast: Collection[str]) -> "Scene":
        """Return the scene of the first of these characters who is present, or of the first."""
        present = (theirs for theirs in map(self.seen_by, cast) if theirs.is_present)
        return next(present, None) or self.seen_by(next(iter(cast)))

    @cached_property
    def in_first_language(self) -> "Scene":
        """This scene in the world's first language.

        Rules run in it, so that no outcome depends on the player's language.
        """
        first = self.world.spec.languages[0]
        return self if self.language == first else replace(self, language=first)

    def shows(self, part: Guarded) -> bool:
        """May the player see it now?"""
        if part.revealed_when:
            return bool(
                self.world.templates.evaluate(part.revealed_when, self.in_first_language.globals)
            )
        return not part.hidden

    def knows(self, part: Guarded) -> bool:
        """Does the character know of it?"""
        return not part.known_to or self.character in (None, *part.known_to)

    def tells(self, part: Guarded) -> bool:
        """May the character speak of it? If not, it is kept out of the character's sight too."""
        return self.knows(part) and self.shows(part)

    @cached_property
    def hidden_fields(self) -> set[str]:
        return {name for name, field in self.world.spec.state.items() if not self.shows(field)}

    @cached_property
    def untold_fields(self) -> set[str]:
        return {name for name, field in self.world.spec.state.items() if not self.tells(field)}

    def shown(self, changes: list[Change]) -> list[Change]:
        fields = self.world.spec.state.keys() - self.hidden_fields
        return [change for change in changes if change.field in fields]

    def previewed(self, name: str, changes: list[Change]) -> list[Change]:
        """Return the changes of an action that its offer may show.

        A change that follows from a secret or a roll would give it away, so it is withheld. So is
        one whose effect has `preview: false`.
        """
        action = self.world.spec.actions[name]

        def is_withheld(effect: Effect) -> bool:
            read = self.world.fields_behind(action, effect.templates)
            return not effect.preview or not read.isdisjoint(self.hidden_fields)

        withheld = action.fields_affected(is_withheld, self.hidden_fields)
        withheld |= self.world.rolled_fields(name)
        return [change for change in self.shown(changes) if change.field not in withheld]

    def name_of(self, character: str) -> str:
        character = self.world.renamed_characters.get(character, character)
        declared = self.world.spec.characters.get(character)
        return self.label(character, declared.name if declared else {})

    def variables_without_lets(self, intent: Intent, args: Mapping[str, Any]) -> Variables:
        return self.globals | self.tables.for_templates(intent.params, args)

    def variables(self, intent: Intent, args: Mapping[str, Any]) -> Variables:
        names = {"dice": Dice(self.luck)} | self.variables_without_lets(intent, args)
        for name, expression in intent.let.items():
            names[name] = self.world.templates.evaluate(expression, names)
        return names

    def say(self, text: dict[str, list[str]], names: Variables | None = None) -> Spoken:
        variants = wordings(text, self.language)
        if not variants:
            return Spoken()
        id = getattr(text, "id", None)
        wording = variants[self.next_variants.get(id or "", self.variant) % len(variants)]
        said = self.world.templates.render(wording, self.globals if names is None else names)
        return Spoken.of(said, id, getattr(text, "emotion", None))

    def line(self, name: str, /, **names: Any) -> Spoken:
        """Render a built-in line, in the character's or the world's own wording if there is one."""
        own = self.world.spec.characters[self.character].lines if self.character else {}
        said = self.say(own.get(name) or self.world.lines[name], self.globals | names)
        return Spoken.of(said, said.id or f"lines.{name}", said.emotion)

    def label(self, name: str, text: dict[str, list[str]]) -> str:
        return (wordings(text, self.language) or [name.replace("_", " ")])[0]

    def describe(self, field: str) -> str:
        """Return what the character says when asked about one field of the state."""
        declared = self.world.spec.state[field]
        if field in self.untold_fields:
            return ""
        value = self.globals["state"][field]
        value = value[self.me] if declared.per == "character" else value
        if declared.per not in (None, "character"):
            value = ", ".join(f"{row!s} {value_text(own)}" for row, own in value.items())
        value = str(value) if declared.of and value else value_text(value)
        bare = f"{self.label(field, declared.label)}: {value}."
        return self.say(declared.line) or Spoken.of(bare, f"state.{field}.line")


class RevealedScene(Scene):
    """As it would be once all is revealed that can be. For an author's tools, never for play."""

    def shows(self, part: Guarded) -> bool:
        return not part.always_hidden


class ConcealedScene(Scene):
    """As it would be if nothing had been revealed. For what outlasts a playthrough."""

    def shows(self, part: Guarded) -> bool:
        return not (part.hidden or part.revealed_when)
