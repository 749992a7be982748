"""What a player may read of a turn, an action list or a document. The game reads everything."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from forsooth.world.errors import WorldError
from forsooth.world.outcomes import joined
from forsooth.world.results import Change, Line, Order, Possibility, Receipt, Result, Turn
from forsooth.world.rulebook import Rulebook
from forsooth.world.rules import possibilities, unmet_need
from forsooth.world.scene import Scene
from forsooth.world.schema import Guarded, all_wordings
from forsooth.world.world import World

SECRET_REASON = "not_now"


def guards_on(world: World, source: str) -> list[Guarded]:
    return [guard for pattern, guard in world.spec.documents.items() if _matches(source, pattern)]


def _matches(source: str, pattern: str) -> bool:
    """A pattern may match the whole path, or any end of it."""
    path = "/" + source.replace("\\", "/")
    return fnmatchcase(path[1:], pattern) or fnmatchcase(path, f"*/{pattern.removeprefix('*/')}")


def is_secret(scene: Scene, results: list[Result]) -> bool:
    """Did the game ask for a hidden action? Then no one hears that turn's line."""
    asked = (one for one in results if one.reason != "order_expired" and not one.trigger)
    return any(_is_hidden(scene, one) for one in asked)


def is_unheard(results: list[Result]) -> bool:
    """The line was said to a character who was not there."""
    return any(one.reason == "absent" and not one.action for one in results)


def _is_hidden(scene: Scene, one: Result | Order) -> bool:
    """A player who names a hidden action is told that there is none, which is no secret."""
    action = scene.world.spec.actions.get(one.action or "")
    denied = isinstance(one, Result) and one.reason == "unknown_action"
    return bool(action and action.always_hidden and not denied)


def turn_for_player(scene: Scene, turn: Turn) -> Turn:
    """Rules' texts, faults' details and a model's unreleased words go too."""
    if is_secret(scene, turn.results):
        lines = _of_triggers(scene, turn)
        blank: dict[str, object] = {"lines": lines, "results": [], "order": None}
        blank["reply"] = joined([one.text for one in lines])
        return turn.model_copy(
            update=blank | {"receipt": Receipt(changes=scene.shown(turn.receipt.changes))}
        )
    results = [
        one.model_copy(
            update={
                "reason": _reason(scene, one.action, one.reason),
                "changes": scene.shown(one.changes),
            }
        )
        for one in turn.results
        if not _is_hidden(scene, one)
    ]
    unseen = {one.action for one in turn.results if _is_hidden(scene, one)}
    checks = [
        one.model_copy(update={"name": name, "detail": ""})
        for one in turn.receipt.checks
        if (name := _reason(scene, one.action, one.name)) == one.name or not one.passed
        if one.action not in unseen
    ]
    shown = {
        "checks": checks,
        "changes": scene.shown(turn.receipt.changes),
        "why": "",
        "candidates": [],
        "dropped": [],
        "verdict": "",
        "triggers": [],
        "rolls": [] if unseen else turn.receipt.rolls,
        "faults": [one.model_copy(update={"detail": ""}) for one in turn.receipt.faults],
    }
    receipt = turn.receipt.model_copy(update=shown)
    order = None if turn.order and _is_hidden(scene, turn.order) else turn.order
    telling = _telling_ids(scene)
    lines = [
        one.model_copy(update={"id": None}) if one.id in telling else one for one in turn.lines
    ]
    return turn.model_copy(
        update={"results": results, "receipt": receipt, "order": order, "lines": lines}
    )


def _of_triggers(scene: Scene, turn: Turn) -> list[Line]:
    """What a hidden action set off is heard, though the action is not."""
    spec = scene.world.spec
    texts = [spec.triggers[name].line for name in turn.receipt.triggers if name in spec.triggers]
    for one in turn.results:
        if one.trigger and one.action in spec.actions and not _is_hidden(scene, one):
            texts += spec.actions[one.action].lines.values()
    ids = {getattr(one, "id", None) for one in texts} - {None}
    return [one for one in turn.lines if one.id in ids or one.by == "model"]


def _telling_ids(scene: Scene) -> set[str | None]:
    """The id of a need's line names the need."""
    return {
        getattr(need.line, "id", None)
        for name, action in (scene.world.spec.actions.items() if scene.hidden_fields else ())
        for need in action.needs
        if _reason(scene, name, need.reason) != need.reason
    }


def possibilities_for_player(scene: Scene) -> list[Possibility]:
    return [_without_secrets(scene, one) for one in possibilities(scene)]


def _without_secrets(scene: Scene, one: Possibility) -> Possibility:
    """Needs that read a secret are left out of it: the player has to try, to learn of those."""
    world, action = scene.world, scene.world.spec.actions[one.action]
    if not scene.hidden_fields & set().union(action.writes, *world.fields_read(one.action)):
        return one
    needs = [
        need
        for need in action.needs
        if not world.fields_behind(action, [need.check]) & scene.hidden_fields
    ]
    if one.reason == "absent":
        return one
    unmet = unmet_need(scene.doing(action), action.model_copy(update={"needs": needs}), {})
    reason, line = (unmet[0].reason, unmet[1]) if unmet else (None, None)
    return one.model_copy(update={"allowed": not unmet, "reason": reason, "line": line})


def _reason(scene: Scene, name: str | None, reason: str) -> str:
    """The name of a rule that reads a secret may tell the secret."""
    world, action = scene.world, scene.world.spec.actions.get(name or "")
    if action is None or not scene.hidden_fields:
        return reason
    checks = [need.check for need in action.needs if need.reason == reason]
    return SECRET_REASON if world.fields_behind(action, checks) & scene.hidden_fields else reason


def fields_of_brief(world: Rulebook, character: str) -> set[str]:
    texts = all_wordings(world.spec.characters[character].brief)
    return set().union(*(world.fields[one] | world.finds[one] for one in texts))


def leaks(world: World) -> Iterator[WorldError]:
    """Ways in which the world's own files would give a secret away."""
    own = [one.relative_to(world.folder).as_posix() for one in world.folder.glob("knowledge/**/*")]
    for pattern in world.spec.documents:
        if not re.match(r"/|\*|\w+:", pattern) and not any(_matches(one, pattern) for one in own):
            cause = "this matches nothing in knowledge/, so it keeps nothing secret. For documents"
            yield world.fault(("documents", pattern), f"{cause} from elsewhere, start it with */.")
    for id in world.spec.characters:
        for name in sorted(fields_of_brief(world, id)):
            one = world.spec.state[name]
            if one.hidden or one.revealed_when or id not in (one.known_to or [id]):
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
        for key, param in action.params.items() if not action.hidden else []:
            for field in sorted(world.fields_behind(action, [param.default]) & secret):
                cause = f"arguments are shown, so this would give {field} away. Use `let`."
                yield world.fault(("actions", name, "params", key, "default"), cause)


def telling_previews(world: World) -> Iterator[WorldError]:
    """Find offers whose preview shows an outcome that the author's own wording does not."""
    start = world.scene(world.initial_state())
    for name, action in world.spec.actions.items():
        # The default terms read every previewed change out, beside the author's question.
        read_out = "option" not in action.lines and {"offer", "confirm"} & action.lines.keys()
        for at, effect in enumerate(action.effects if action.costly else []):
            branches = effect.when or re.search(r"\bif\b", str(effect.set))
            blank = [Change(field=field, before=None, after=None) for field in effect.set]
            shown = [change.field for change in start.previewed(name, blank)]
            if shown and (branches or read_out) and "preview" not in effect.model_fields_set:
                cause = f"the offer's preview shows what {', '.join(shown)} will become."
                mend = "Add `preview: false` to keep that out, or `preview: true` if it is meant."
                yield world.fault(("actions", name, "effects", at), f"{cause} {mend}")
