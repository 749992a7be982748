"""A loaded world: its rules run on any state, with no database, model or graph."""

import os
import secrets
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from forsooth.world.errors import ConflictError
from forsooth.world.files.loader import find_world
from forsooth.world.rules.dice import Luck
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.rules.scene import Scene
from forsooth.world.rules.validation import validate_action
from forsooth.world.templates.outcomes import joined, offer_parts, outcome_line
from forsooth.world.turns.results import Option, Outcome
from forsooth.world.values.changes import State, applied


class World(Rulebook):
    """A world's rules, with no database. `load`, `name`, `initial_state` and `apply` are public."""

    @classmethod
    def load(cls, world: "WorldSource") -> "World":
        """Read and check a world's files.

        Args:
            world: A bundled world's name, a folder or a mapping.

        Returns:
            The loaded world.

        Raises:
            WorldError: The world's files are at fault. The message names the file and the line.
        """
        return world if isinstance(world, World) else cls(find_world(world))

    def __repr__(self) -> str:
        return f"<World {self.name}>"

    def apply(
        self,
        state: Mapping[str, Any],
        proposal: Mapping[str, Any],
        *,
        option: str | None = None,
        language: str | None = None,
        to: str | None = None,
    ) -> Outcome:
        """Try an action on a state. No tool is run, and dice are rolled afresh at each call.

        Args:
            state: The state to start from, which is left as it is.
            proposal: `{"action": …, "args": …}`.
            option: For a costly action, the id of the chosen option. Until one is named, the
                outcome lists the options and changes nothing.
            language: The language of the outcome's line. By default, the world's first.
            to: The id of the character who is asked.

        Returns:
            The result, the state after it, and the author's line.

        Raises:
            InputError: The state does not fit the world, or the character or option is unknown.
        """
        scene = self.scene(self.initial_state(state), language, 0, to and self.character(to))
        scene = replace(scene, luck=Luck(secrets.token_hex(8)))
        verdict = validate_action(scene, proposal)
        if verdict.action is None or not verdict.options:
            return Outcome(**dict(verdict.result()), state=scene.state, line=verdict.line)
        scene = scene.of_actor(self.spec.actions[verdict.action])
        if self.spec.actions[verdict.action].costly and option is None:
            verdict.reason = "offered"
            line = joined(offer_parts(scene, verdict.action, verdict.options))
            result = dict(verdict.result())
            return Outcome(**result, state=scene.state, line=line, options=verdict.previews(scene))
        chosen = pick(verdict.options, option)
        after = applied(scene.state, chosen.changes)
        return Outcome(
            action=verdict.action,
            args=chosen.args,
            success=True,
            reason="completed",
            changes=deepcopy(chosen.changes),
            state=after,
            line=outcome_line(scene, verdict.action, chosen.args, "completed", after),
        )

    def scene(
        self,
        state: State,
        language: str | None = None,
        variant: int = 0,
        character: str | None = None,
    ) -> Scene:
        """Return a state as one character sees it, in a language of this world."""
        spoken = language if language and language in self.tables else self.language
        return Scene(self, state, spoken, variant, character)


WorldSource = str | os.PathLike[str] | Mapping[str, Any] | World


def pick(options: list[Option], id: str | None) -> Option:
    """Return the option with this id, which may be left out when there is only one."""
    for option in options:
        if option.id == id or (id is None and len(options) == 1):
            return option
    cause = "The offer has several options" if id is None else f"The offer has no option {id!r}"
    raise ConflictError(f"{cause}. Pass one of: {', '.join(option.id for option in options)}.")
