"""What must hold for every kind of effect. A new kind needs a line in `EXAMPLES`."""

import pytest
import yaml

from forsooth import World, WorldError
from forsooth.world.schema import NEWS, Effect

WORLD = """
format: 1
name: effects
languages: [en]
characters: {ann: {name: Ann}, bob: {name: Bob}}
state:
  purse: {type: int, default: 5, min: 0}
  bank: {type: int, default: 20, min: 0}
  debts: {type: records, key: who, fields: {who: text, sum: int}, default: [{who: cy, sum: 1}]}
actions:
  boast: {examples: [I am rich], news: you are rich}
  try_it: {examples: [Try it]}
"""
EXAMPLES = {
    "set": {"purse": 1},
    "add": {"purse": 2},
    "upsert": {"debts": {"who": "di", "sum": 3}},
    "remove": {"debts": {"who": "cy"}},
    "gossip": {"from": "ann", "to": ["bob"]},
}
NUMBERS = ["purse", "bank"]
each_kind = pytest.mark.parametrize(
    "kind", sorted(Effect.model_fields.keys() - {"each", "when", "preview"})
)


def world_with(*effects, hidden=None):
    spec = yaml.safe_load(WORLD)
    spec["actions"]["try_it"] |= {"effects": list(effects), "costly": bool(hidden)}
    if hidden:
        spec["state"][hidden]["hidden"] = True
    return World.load(spec)


def before_and_after(world, **state):
    before = world.apply(world.initial_state(state), {"action": "boast"}, to="ann").state
    return before, world.apply(before, {"action": "try_it"}, to="ann").state


def sources_of(world):
    return world.spec.actions["try_it"].effects[-1].sources


@each_kind
def test_it_changes_the_fields_that_it_declares(kind):
    world = world_with({kind: EXAMPLES[kind]})
    before, after = before_and_after(world)
    changed = {field for field in after if before.get(field) != after[field]}
    assert changed == sources_of(world).keys() != set()


@each_kind
@pytest.mark.parametrize("varied", NUMBERS)
def test_it_declares_each_field_that_a_new_value_comes_from(kind, varied):
    world = world_with({kind: EXAMPLES[kind]})
    (_, first), (_, second) = (before_and_after(world, **{varied: value}) for value in (7, 11))
    for field, sources in sources_of(world).items():
        assert varied in sources or first[field] == second[field]


@each_kind
@pytest.mark.parametrize(("secret", "other"), [NUMBERS, NUMBERS[::-1]])
@pytest.mark.parametrize("is_passed_along", [False, True])
def test_its_offer_is_the_same_whatever_a_hidden_field_holds(kind, secret, other, is_passed_along):
    passing = [{"add": {other: f"{{{{ state.{secret} }}}}"}}] * is_passed_along
    world = world_with(*passing, {kind: EXAMPLES[kind]}, hidden=secret)

    def shown(value):
        state = world.initial_state({secret: value})
        (option,) = world.apply(state, {"action": "try_it"}, to="ann").options
        return world.scene(state).previewed("try_it", option.changes)

    assert shown(7) == shown(11)
    assert {change.field for change in shown(7)}.isdisjoint({secret, NEWS})


@pytest.mark.parametrize(
    ("gossip", "fault"),
    [
        ({"form": "ann", "to": ["bob"]}, "gossip.form: this is not a setting here. .*from"),
        ({"from": "ann"}, "gossip.to: this is required."),
    ],
)
def test_a_fault_inside_an_effect_is_reported_once_with_that_parts_keys(gossip, fault):
    with pytest.raises(WorldError, match=fault) as raised:
        world_with({"gossip": gossip})
    assert len(str(raised.value).splitlines()) == 1
