"""Files that could be misread, and worlds that could run for ever."""

import pytest

from forsooth import World, WorldError
from forsooth.cli import main

HEAD = "format: 1\nname: t\nlanguages: [en]\ncharacters: {c: {name: C}}\n"
SHEET = HEAD + "tables: {goods: {file: goods.csv}}\n"


def column(write_world, data, name="w"):
    folder = write_world(SHEET)
    (folder / "goods.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return [row.columns[name] for row in World.load(folder).tables["en"]["goods"]]


def said(write_world, line, rows="[{id: hp, name: healing potion}]"):
    action = f"actions: {{a: {{params: {{item: goods}}, lines: {{completed: {line!r}}}}}}}"
    world = World.load(write_world(f"{HEAD}tables: {{goods: {rows}}}\n{action}"))
    return world.apply({}, {"action": "a", "args": {"item": "hp"}}).line


@pytest.mark.parametrize(
    ("data", "values"),
    [
        ("id;w\na;1,5\nb;1,125\n", [1.5, 1.125]),
        ("id;w\na;1.200\nb;7\n", [1200, 7]),
        ("id,w\na,1.5E+00\nb,1.20E+03\n", [1.5, 1200]),
        ("id;w\na;2,5E-01\nb;7\n", [0.25, 7]),
        ("id;w\na;1.200,5\nb;7\n", [1200.5, 7]),
        ('id,w\na,"1,200"\nb,1.200\n', [1200, 1.2]),
        ("id,w\na,5\nb,huge\nc,tiny\n", ["5", "huge", "tiny"]),
        ('id,w\na,"two\nlines"\nb,5" nail\n', ["two\nlines", '5" nail']),
        ("id,w\r\na,Bram’s ale\r\n".encode("cp1252"), ["Bram’s ale"]),
        ("id,w\r\na,낡은 장화\r\n".encode("cp949"), ["낡은 장화"]),
    ],
)
def test_a_column_has_one_type_and_one_convention(write_world, data, values):
    assert column(write_world, data) == values


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("id;w\na;1.200\nb;1.5\n", r"csv:2: '1.200' may be read in two ways"),
        ("id;w\na;1,5\nb;2.5\n", r"csv:3: '2.5' may be read in two ways"),
        ("id;v;w\na;1,5;1,125\n", r"csv:2: '1,125' may be read in two ways"),
        ('id,w\na,"Old ale\nb,hat\nc,rope\n', "csv:2: a quote is not closed"),
        ('id,w\na,"Old ale\nb,"hat"\nc,rope\n', "csv:2: a quote is not closed"),
    ],
)
def test_or_the_error_names_the_cell(write_world, data, cause):
    with pytest.raises(WorldError, match=cause):
        column(write_world, data)


def test_check_warns_of_a_total_and_an_empty_expectation_is_a_fault(write_world, capsys):
    folder = write_world(SHEET, goods_csv="id,w\na,1\nb,2\nTotal,3\n")
    assert main(["check", str(folder)]) == 0
    assert "'Total', which looks like a total" in capsys.readouterr().out
    (folder / "tests").mkdir()
    (folder / "tests" / "t.yaml").write_text("- name: t\n  steps:\n    - say: Hi\n      reason:\n")
    assert main(["check", str(folder)]) == 1
    assert "`reason:` is empty" in capsys.readouterr().out


def test_a_merge_key_merges(write_world):
    rows = "[&cheap {id: ale, price: 3}, {<<: *cheap, id: hp}]"
    assert said(write_world, "{{ item.price }}", rows) == "3"


@pytest.mark.parametrize(
    "filter", ["capitalize", "title", "upper", "trim", "center(1)", "e", "string"]
)
def test_a_filter_sees_a_rows_name(write_world, filter):
    assert said(write_world, f"{{{{ item | {filter} }}}}").lower() == "healing potion"


@pytest.mark.parametrize(
    "line",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% set r = range(9999) | list %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(60) }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ [1] * 9999999999 }}",
        "{{ " + " + ".join(["item.id"] * 3000) + " }}",
        "{{ " + "(" * 500 + "1" + ")" * 500 + " }}",
    ],
    ids=range(7),
)
def test_a_template_past_the_limits_is_a_fault_with_its_line(write_world, line):
    with pytest.raises(WorldError, match=r"world\.yaml:6"):
        said(write_world, line)


def test_a_long_text_that_is_aliased_too_often_is_refused(write_world):
    with pytest.raises(WorldError, match="once the aliases are written out"):
        World.load(write_world(f"{HEAD}synonyms: [[&a {'x' * 100_000}{', *a' * 5000}]]"))


def test_too_many_options_are_narrowed_down_and_not_read_out(open_engine, write_world, new_id):
    rows = ", ".join(f"{{id: hat{number}}}" for number in range(1200))
    action = "{costly: true, options: hat, examples: [Buy a hat], params: {hat: hats}}"
    chat = open_engine(
        write_world(f"{HEAD}tables: {{hats: [{rows}]}}\nactions: {{buy: {action}}}")
    ).thread(new_id())
    assert chat.act("buy").reply == "There are 1,200 to choose from. Which one do you have in mind?"
    assert [option.id for option in chat.say("hat77").pending.options] == ["hat77"]


def test_why_not_blames_only_the_parts_that_failed(open_engine, write_world, new_id):
    state = "state: {gold: {type: int, default: 9}, level: {type: int, default: 1}}\n"
    need = "{reason: weak, check: state.gold >= 5 and state.level > 2, line: No.}"
    chat = open_engine(write_world(f"{HEAD}{state}actions: {{go: {{needs: [{need}]}}}}")).thread(
        new_id()
    )
    chat.act("go")
    assert chat.say("Why not?").reply == "No. level: 1."


@pytest.mark.parametrize(
    ("part", "known"),
    [
        ("triggers: {t: {on: rain, line: Wet., xyzzy: 1}}", "cooldown"),
        ("lookups: {t: {line: Wet., xyzzy: 1}}", "function"),
        ("actions: {t: {params: {n: {type: int, xyzzy: 1}}}}", "ask"),
        ("voice: {xyzzy: 1}", "emotions"),
    ],
)
def test_an_unknown_key_is_answered_with_its_own_parts_keys(write_world, part, known):
    with pytest.raises(WorldError, match=rf"xyzzy: this is not a setting here. Known: .*{known}"):
        World.load(write_world(HEAD + part))
