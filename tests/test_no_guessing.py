"""The matcher acts unasked only when every name and number has a clear role."""

import pytest

from forsooth import Engine


@pytest.fixture(scope="module")
def village():
    with Engine("village", model=False) as engine:
        yield engine


@pytest.mark.parametrize(
    "line",
    [
        "Sell everything, not the apple",
        "Sell everything except the fruit",
        "Sell no pelts",
        "Buy honey or bread",
        "I'll take 2 ropes, no wait, 3 ropes",
        "I want 10 gold for my apple",
        "I'll give you 12 gold for two ropes",
        "buy bread, I leave at 5",
        "an apple for table 7 please",
    ],
)
def test_a_line_with_a_loose_name_or_number_changes_nothing_unasked(village, new_id, line):
    assert village.thread(new_id()).say(line, to="marta").receipt.changes == []


def test_the_question_says_exactly_what_a_yes_will_do(tavern, new_id):
    chat = tavern.thread(new_id())
    assert chat.say("buy bread, I leave at 5").reply == "Would you like me to sell you bread?"
    assert chat.say("yes").results[0].args == {"item": "bread", "count": 1}


def play(open_engine, new_id, language, **actions):
    world = {"format": 1, "name": f"w{new_id()}", "languages": [language], "actions": actions}
    engine = open_engine(world | {"characters": {"ann": {"name": "Ann"}}})
    return lambda line: [(r.action, r.args) for r in engine.thread(new_id()).say(line).results]


def test_a_number_counts_in_the_unit_of_the_examples(open_engine, new_id):
    params = {"hours": {"type": "int", "default": 1}}
    say = play(open_engine, new_id, "en", wait={"examples": ["Wait 2 hours"], "params": params})
    assert (say("wait 5 hours"), say("wait 5 days")) == ([("wait", {"hours": 5})], [])


def test_one_negated_example_does_not_lift_the_guard(open_engine, new_id):
    say = play(open_engine, new_id, "en", bar={"examples": ["Bar the gate", "Don't leave it open"]})
    assert (say("Do not bar the gate"), say("Don't leave it open")) == ([], [("bar", {})])


def test_with_no_grammar_a_rivals_word_is_asked_about(open_engine, new_id):
    door, window = ["ドアを閉めて", "ドアをオフ"], ["窓をロックする", "すべての窓をロックする"]
    say = play(open_engine, new_id, "ja", door={"examples": door}, window={"examples": window})
    assert say("すべてのドアをロックする") == []


@pytest.mark.parametrize(
    ("line", "accepts"),
    [("*nods* Yes", True), ('*I count out coins.* "Yes."', True), ("*does not nod* yes", False)],
)
def test_a_gesture_beside_a_yes(tavern, new_id, line, accepts):
    chat = tavern.thread(new_id(), state={"gold": 30})
    chat.say('"Buy the lantern."', to="bram")
    chat.say(line, to="bram")
    assert chat.state["has_lantern"] == accepts


def test_a_count_outlasts_a_yes_and_a_side_question(tavern, new_id):
    chat = tavern.thread(new_id())
    for line in ("Buy 3", "yes", "How much gold do I have?"):
        assert chat.say(line).reply.endswith("Ale or bread?")
    assert chat.say("bread").results[0].args == {"item": "bread", "count": 3}


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ("I'll have a steak and an ale", "steak"),
        ("an ale and some cheese please", "cheese"),
        ("Buy a trumpet and two ales", "trumpet"),
        ("Buy two ales and a meat pie", "meat pie"),
    ],
)
def test_a_listed_thing_that_the_world_lacks_is_named(tavern, new_id, line, unknown):
    turn = tavern.thread(new_id()).say(line)
    assert [result.args["item"] for result in turn.results] == ["ale"]
    assert turn.reply.count("didn't follow") == 1
    assert turn.reply.endswith(f"“{unknown}”.")


def test_please_after_a_list_keeps_it_one_list(tavern, new_id):
    turn = tavern.thread(new_id()).say("I'd like an ale and a loaf please")
    assert [(r.args["item"], r.success) for r in turn.results] == [("ale", True), ("bread", True)]


def test_a_yes_is_none_if_the_line_goes_on_past_what_is_read(tavern, new_id):
    chat = tavern.thread(new_id(), state={"gold": 30})
    assert chat.say("Buy the lantern", to="bram").pending
    chat.say("Yes" + "!" * 500 + " no, wait", to="bram")
    assert chat.state["gold"] == 30
