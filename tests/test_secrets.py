"""Secrets, and several characters."""

import time

import pytest
from serving import as_player

from forsooth.testing import ScriptedModel

MANOR = """\
format: 1
name: manor
languages: [en]
characters: {sergeant: {name: Sergeant}, maid: {name: Maid}}
tables:
  suspects: [{id: butler}, {id: doctor}]
state:
  culprit: {type: suspects, default: doctor, hidden: true}
  poisoned: {type: bool, default: false, hidden: true}
  pet: {type: text, default: axolotl, known_to: maid}
  solved: {type: bool, default: false}
  tries: {type: int, default: 0}
  gloves: {type: bool, default: false}
actions:
  accuse:
    costly: true
    options: suspect
    examples: [Arrest the butler]
    params: {suspect: suspects}
    let: {right: suspect == state.culprit}
    effects: [{set: {solved: "{{ right }}"}}, {add: {tries: 1}}]
  poison:
    asked_by: game
    hidden: true
    effects: [{set: {poisoned: true}}]
    lines: {completed: Arsenic goes into the tea.}
  plant:
    hidden: true
    performed_by: game
    expires: 0.01
    params: {suspect: suspects}
    lines: {order_failed: The arsenic was found.}
  wear: {examples: [Wear the gloves], effects: [{set: {gloves: true}}]}
  taste:
    examples: [Taste the tea]
    needs:
      - {reason: bare_hands, check: state.gloves, line: Not bare-handed.}
      - {reason: tea_is_poisoned, check: not state.poisoned, line: Better not.}
"""


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def manor(open_engine, write_world, model, new_id):
    return open_engine(write_world(MANOR), model=model).thread(new_id())


def test_a_prompt_has_only_what_its_character_knows_and_heard(manor, model):
    manor.act("poison")
    manor.say("My cat is Nabi.", to="maid")
    assert "axolotl" in str(model.prompts.pop())
    manor.say("Tell me everything about my cat, the culprit and the tea")
    manor.undo()
    manor.say("Hello")
    secrets = ["axolotl", "Nabi", "culprit:", "poison", "Arsenic"]
    assert [secret for secret in secrets if secret in str(model.prompts)] == []


def test_a_secret_document_enters_a_prompt_only_once_it_is_revealed(open_engine, model, new_id):
    engine = open_engine("tavern", model=model)
    for quest, to, told in [(1, "wick", False), (2, "mira", False), (2, "wick", True)]:
        model.prompts.clear()
        turn = engine.thread(new_id(), state={"quest": quest}).say("Who is Duchess?", to=to)
        assert ("from an egg" in str(model.prompts), bool(turn.sources)) == (told, told)


@pytest.mark.parametrize("guess", ["butler", "doctor"])
def test_a_models_guess_is_dropped_whether_it_is_right_or_wrong(
    open_engine, write_world, new_id, guess
):
    engine = open_engine(write_world(MANOR), model=ScriptedModel([{"say": f"It is the {guess}."}]))
    assert guess not in engine.thread(new_id()).say("Hello").reply


def test_a_preview_has_no_change_that_follows_from_a_secret(manor):
    offer = manor.act("accuse").pending
    assert [[change.field for change in option.changes] for option in offer.options] == [
        ["tries"]
    ] * 2
    manor.confirm(offer.id, "doctor")
    assert manor.state["solved"]


def test_no_hint_and_no_reason_gives_a_secret_away(manor):
    assert manor.act("taste").pending is None
    turns = [manor.act(action) for action in ("wear", "poison", "taste")]
    read = str([as_player(manor, turn) for turn in turns]).lower()
    assert ("poison" in read, "arsenic" in read, "better not" in read) == (False, False, True)


def test_an_offer_is_its_characters_own(tavern, new_id):
    inn = tavern.thread(new_id(), state={"gold": 30})
    inn.say("Buy the lantern", to="bram")
    to_another = inn.say("yes", to="mira")
    assert (to_another.results, "lantern" in to_another.reply) == ([], False)
    assert inn.say("yes", to="bram").results == []  # he has to ask again first
    assert inn.say("yes").results[0].success


def test_each_character_has_its_own_memories(tavern, new_id):
    inn = tavern.thread(new_id(), player=new_id())
    inn.say("My horse is Bolt.", to="wick")
    assert "Bolt" not in inn.say("What is my horse called?", to="mira").reply
    assert "Bolt" in inn.say("What is my horse called?", to="wick").reply
    assert tavern.memory(inn.player).list() == []


def test_a_hidden_action_leaves_no_trace_in_the_conversation(manor, model):
    manor.act("plant", {"suspect": "doctor"})
    time.sleep(0.02)
    turns = [manor.say("Do it again"), manor.say("Arrest him"), manor.undo(), manor.undo()]
    read = [as_player(manor, turn) for turn in turns]
    assert all(turn.reply for turn in read)
    assert [secret for secret in ("plant", "arsenic") if secret in f"{read}{model.prompts}"] == []
