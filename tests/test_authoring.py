"""`forsooth new`, `check`, `test` and `schema`."""

import json

import jsonschema
import pytest
import yaml

from forsooth import World
from forsooth.cli import main
from forsooth.cli.recording import record
from forsooth.world.files.loader import bundled
from forsooth.world.files.source import Source


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([*map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def ferry(run, tmp_path):
    run("new", tmp_path / "ferry")
    return tmp_path / "ferry"


def edit(folder, *pairs, file="world.yaml"):
    text = (folder / file).read_text()
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    (folder / file).write_text(text)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled())
def test_a_bundled_world_passes_its_check(run, name):
    status, said = run("check", name)
    assert status == 0, said


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_world_passes_its_tests_and_the_schema(run, name):
    status, said = run("test", name)
    assert status == 0, said
    data = Source.read(bundled()[name] / "world.yaml").data
    jsonschema.validate(data, json.loads(run("schema")[1]))


def test_a_new_world_passes_and_is_never_overwritten(run, ferry, sql):
    assert "The search was complete" in run("check", ferry)[1]
    assert run("test", ferry)[0] == 0
    assert not sql.execute("SELECT FROM forsooth_threads WHERE world ~ '^(ferry|test-)'").rowcount
    edit(ferry, ("default: 5", "default: 6"))
    assert run("new", ferry)[0] == 1
    assert World.load(ferry).initial_state()["coins"] == 6


def test_check_reports_all_faults_at_once(run, ferry):
    edit(
        ferry,
        ("costly: true", "costly: on"),
        ("check: state.lamp_lit", "check: state.lamp_light"),
        ("    effects:", "    efects:"),
        ("      completed: There. Now", "      declined: There. Now"),
        ("languages: [en]", "languages: [en, ko]"),
    )
    status, said = run("check", ferry)
    expected = ["true or false", "Did you mean 'lamp_lit'", "Did you mean 'effects'"]
    expected += ["`completed` line is missing", "none in Korean"]
    assert (status, [part for part in expected if part not in said]) == (1, [])
    assert said.count("world.yaml:") >= len(expected)


TIP = "actions:\n  tip:\n    asked_by: game\n    effects: [{add: {coins: %s}}]\n"
ROWS = "tables:\n  banks: [{id: east}]\nstate:\n  bank: {type: banks, default: east}\n"


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("[Light the lamp]", "[Light the lamp, Cross the river]", "also fits"),
        ("state.coins >= 3", "state.coins >= 9", "cross_river: it can never run"),
        ("state.coins >= 3", "state.coins >= 9", "far_bank: it can never be reached"),
        (
            "{coins: -3}",
            "{coins: -6}",
            "at least 0. Add a need that refuses it first.\n    Steps: light_lamp → cross_river",
        ),
        ("goals:", "invariants: {rich: state.coins > 2}\ngoals:", "invariant rich"),
        ("actions:\n", TIP % -3, "or add a way back.\n    Steps: tip\n"),
        ("state.coins }} coins left", "state.coins // 0 }}", "by zero"),
        ("actions:\n", TIP % 1, "NOT complete: it stopped at its limit of 500 states"),
        ("goals:", "documents: {diary/*: {hidden: true}}\ngoals:", "keeps nothing secret"),
        ("\nstate:\n", f"\ninvariants: {{a: state.bank != 'eats'}}\n{ROWS}", "Did you mean 'east'"),
    ],
)
def test_check_finds_a_planted_fault(run, ferry, old, new, finding):
    edit(ferry, (old, new))
    assert finding in run("check", ferry, "--states", 500, "--seconds", 2)[1]


def test_a_bounded_search_does_not_call_an_action_dead(run, ferry):
    edit(ferry, ("actions:\n", TIP % 1), ("state.coins >= 3", "state.coins >= 900000"))
    status, said = run("check", ferry, "--states", 500, "--seconds", 2)
    assert (status, "Not settled" in said, "never" in said) == (0, True, False)


def test_a_failing_test_shows_the_difference(run, ferry):
    edit(ferry, ("coins: 2", "coins: 1"), file="tests/crossing.yaml")
    status, said = run("test", ferry)
    assert status == 1
    assert "crossing.yaml:12" in said
    assert " ".join(said.split()).count("state.coins - expected 1 + got 2") == 1


def test_a_played_thread_becomes_a_test_that_passes(run, ferry, open_engine, new_id):
    engine = open_engine(ferry)
    chat = engine.thread(new_id(), state={"coins": 4})
    chat.say("Light the lamp")
    chat.undo()
    chat.act("light_lamp")
    chat.confirm(chat.say("Cross the river").pending.id)
    (test,) = yaml.safe_load(record(engine, chat, "played").read_text())
    assert [next(iter(step)) for step in test["steps"]] == ["act", "say", "confirm"]
    assert "2 passed, 0 failed" in run("test", ferry)[1]
