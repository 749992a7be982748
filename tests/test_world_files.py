import re

import pytest
from shop import SHOP

from forsooth import World, WorldError
from forsooth.graph import build_graph
from forsooth.world.templates import endings
from forsooth.world.text import decode


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "newer Forsooth"),
        ("    costly: true", "    costy: true", "Did you mean 'costly'"),
        ("    costly: true", "    costly: yes", "true or false"),
        ("state.gold >= cost", "state.glod >= cost", "Did you mean 'gold'"),
        ("state.gold >= cost", "gold >= cost", "Did you mean 'state.gold'"),
        ("good.price * count", "good.prize * count", "Did you mean 'price'"),
        ("good.price * count", "good.price *", "unexpected"),
        ("That is {{ cost }}", "That is {{ cots }}", "Did you mean 'cost'"),
        ("That is {{ cost }}", "That is {{ cost | nope }}", "No filter named 'nope'"),
        ("set: {horse: true}", "set: {horse: 3}", "must be true or false"),
        ("set: {horse: true}", "set: {house: true}", "Did you mean 'horse'"),
        ("add: {gold: 5}", "add: {horse: 5}", "only numbers"),
        ("    default: 20", "    default: -1", "at least 0"),
        ("{type: goods, ask", "{type: good, ask", "Did you mean 'goods'"),
        ("key: [good]", "key: [goods]", "no field 'goods'"),
        ("{id: lamp,", "{id: rope,", "used twice"),
        ("  payday:", "  buy:  ", "given twice"),
        ("    min: 0", "\tmin: 0", "tab"),
        ('gold: "{{ -cost }}"', "gold: {{ -cost }}", "quotes"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(write_world, old, new, cause):
    line = SHOP[: SHOP.index(old)].count("\n") + 1
    with pytest.raises(WorldError, match=rf"world\.yaml:{line}: .*{re.escape(cause)}"):
        World.load(write_world(SHOP.replace(old, new)))


def test_a_fault_in_a_table_names_the_tables_file(write_world):
    world = SHOP.replace("tables:", "tables:\n  kits: {file: kits.yaml, links: {good: goods}}")
    with pytest.raises(WorldError, match=r"kits\.yaml:4: .*Did you mean 'rope'"):
        World.load(write_world(world, kits_yaml="- id: a\n  good: lamp\n- id: b\n  good: rop\n"))


@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        ("", r"world\.yaml:\d+: .*no @tool function named 'pay'"),
        ("def pay(): pass", r"world\.yaml:\d+: .*no @tool function"),
        ("from forsooth import lookup\n@lookup\ndef pay(): pass", "is a @lookup"),
        ("from forsooth import tool\n@tool\ndef pay(stat): pass", "Did you mean 'state'"),
        ("\ndef pay(:", r"tools\.py:2: SyntaxError"),
        ("\n\nimport nowhere", r"tools\.py:3: ModuleNotFoundError"),
    ],
)
def test_a_fault_in_the_tools_fails_at_load(write_world, tools, cause):
    with pytest.raises(WorldError, match=cause):
        build_graph(write_world(SHOP + "    tool: pay\n", tools_py=tools))


@pytest.mark.parametrize("text", ["", "- a", "a: &a [*a]", "[" * 5000, "a: b: c", "\x07"])
def test_any_file_is_a_world_or_a_world_error(write_world, text):
    with pytest.raises(WorldError, match=r"world\.yaml:1: "):
        World.load(write_world(text))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_files_load_as_editors_save_them(tmp_path, encoding):
    (tmp_path / "world.yaml").write_bytes(SHOP.replace("\n", "\r\n").encode(encoding))
    proposal = {"action": "buy", "args": {"good": "rope"}}
    assert World.load(tmp_path).apply({}, proposal, language="ko").line == "밧줄을 샀어요."


@pytest.mark.parametrize("check", ["state.items.append(1)", "state.gold.__class__.__mro__"])
def test_a_condition_cannot_change_the_state_or_leave_the_sandbox(write_world, check):
    world = World.load(write_world(SHOP.replace("not state.horse", check)))
    with pytest.raises(WorldError, match=r"world\.yaml:\d+: .*unsafe"):
        world.apply({}, {"action": "buy_horse"})


def test_an_effect_cannot_leave_a_range(write_world):
    outcome = World.load(write_world(SHOP)).apply({"gold": 3}, {"action": "buy_horse"})
    assert (outcome.reason, outcome.state["gold"]) == ("out_of_range", 3)


def test_a_world_may_reword_a_built_in_line(write_world):
    world = World.load(write_world(SHOP + "lines:\n  unknown_action: Eh?\n"))
    assert world.apply({}, {"action": "fly"}).line == "Eh?"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("경작인을(를) 목축업자을(를)", "경작인을 목축업자를"),
        ("경작인(으)로 목축업자(으)로 접견실(으)로", "경작인으로 목축업자로 접견실로"),
        ("'민준'은(는) 3이(가) 2와(과) 500g을(를)", "'민준'은 3이 2와 500g를"),
        ("광부이에요(예요) 해적(이)나 어부(이)나 Sam은(는)", "광부예요 해적이나 어부나 Sam은"),
    ],
)
def test_particles_follow_the_sound_before_them(written, said):
    assert endings.resolve(endings.mark(written)) == said


def test_a_removal_by_a_key_that_is_no_field_is_a_fault(write_world):
    text = SHOP.replace("key: [good]", "key: [god]") + "      - remove: {items: {god: rope}}\n"
    with pytest.raises(WorldError, match="Did you mean 'good'"):
        World.load(write_world(text))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("question: ^(qui|que|où|quand|combien|pourquoi)", "utf-8"),
        ("- id: sandy\n  season: fall\n  name: {ko: 샌디, en: Sandy}", "cp949"),
        ("id,name\nale,Bram’s ale", "cp1252"),
    ],
)
def test_a_few_letters_among_code_are_read_as_they_were_saved(text, encoding):
    assert decode(text.encode(encoding)) == text
