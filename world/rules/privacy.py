"""Finds the ways in which a world's own files would give a secret away, and guards documents."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from forsooth.world.errors import WorldError
from forsooth.world.rules.rulebook import Rulebook
from forsooth.world.schema import Guarded, all_wordings
from forsooth.world.turns.results import Change
from forsooth.world.world import World


def guards_on(world: Rulebook, source: str) -> list[Guarded]:
    return [guard for pattern, guard in world.spec.documents.items() if _matches(source, pattern)]


def _matches(source: str, pattern: str) -> bool:
    """Does the pattern match the whole path, or any end of it?"""
    path = "/" + source.replace("\\", "/")
    return fnmatchcase(path[1:], pattern) or fnmatchcase(path, f"*/{pattern.removeprefix('*/')}")


def fields_of_brief(world: Rulebook, character: str) -> set[str]:
    texts = all_wordings(world.spec.characters[character].brief)
    return set().union(*(world.fields[text] | world.finds[text] for text in texts))


def leaks(world: World) -> Iterator[WorldError]:
    """Yield an error for each way in which the world's own files would give a secret away."""
    own = [
        path.relative_to(world.folder).as_posix() for path in world.folder.glob("knowledge/**/*")
    ]
    for pattern in world.spec.documents:
        if not re.match(r"/|\*|\w+:", pattern) and not any(_matches(path, pattern) for path in own):
            cause = "this matches nothing in knowledge/, so it keeps nothing secret. For documents"
            yield world.fault(("documents", pattern), f"{cause} from elsewhere, start it with */.")
    for id in world.spec.characters:
        for name in sorted(fields_of_brief(world, id)):
            declared = world.spec.state[name]
            if declared.hidden or declared.revealed_when or id not in (declared.known_to or [id]):
                cause = f"this would put the secret {name} in the prompt."
                yield world.fault(("characters", id, "brief"), cause)
    start = world.scene(world.initial_state())
    for name, action in world.spec.actions.items():
        # An action that is itself revealed later may come after what it reads.
        secret = {
            key
            for key in start.hidden_fields
            if not (action.revealed_when and world.spec.state[key].revealed_when)
        }
        for at, need in enumerate(action.needs if action.options else []):
            if action.options in world.reads[need.check]:
                for field in sorted(world.fields_behind(action, [need.check]) & secret):
                    cause = f"its options would give {field} away. Test that in an effect's `when`."
                    yield world.fault(("actions", name, "needs", at), cause)
        if action.hidden:
            continue
        for key, param in action.params.items():
            for field in sorted(world.fields_behind(action, [param.default]) & secret):
                cause = f"arguments are shown, so this would give {field} away. Use `let`."
                yield world.fault(("actions", name, "params", key, "default"), cause)


def preview_spoilers(world: World) -> Iterator[WorldError]:
    """Find offers whose preview shows an outcome that the author's own wording does not."""
    start = world.scene(world.initial_state())
    for name, action in world.spec.actions.items():
        # With no terms of the author's, a game has only the preview to show beside the question.
        has_no_authored_terms = (
            "option" not in action.lines and {"offer", "confirm"} & action.lines.keys()
        )
        for at, effect in enumerate(action.effects if action.costly else []):
            branches = effect.when or re.search(r"\bif\b", str(effect.set))
            blank = [Change(field=field, before=None, after=None) for field in effect.set]
            shown = [change.field for change in start.previewed(name, blank)]
            if (
                shown
                and (branches or has_no_authored_terms)
                and "preview" not in effect.model_fields_set
            ):
                cause = f"the offer's preview shows what {', '.join(shown)} will become."
                advice = "Add `preview: false` to keep that out, or `preview: true` if it is meant."
                yield world.fault(("actions", name, "effects", at), f"{cause} {advice}")
