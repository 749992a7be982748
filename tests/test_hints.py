"""Refusals that offer the way forward."""

import pytest

DOORS = """\
format: 1
name: doors
languages: [en]
characters: {porter: {name: Porter}}
state:
  key: {type: bool, default: false}
  open: {type: bool, default: false}
  inside: {type: bool, default: false}
  hat: {type: bool, default: false}
actions:
  buy_key: {costly: true, effects: [{set: {key: true}}]}
  buy_hat: {costly: true, effects: [{set: {hat: true}}]}
  shut: {effects: [{set: {open: false}}]}
  unlock:
    needs:
      - {reason: open, check: not state.open, line: It is open.}
      - {reason: no_key, check: state.key, line: No key.}
    effects: [{set: {open: true}}]
  enter:
    needs: [{reason: shut, check: state.open, line: It is shut.}]
    effects: [{set: {inside: true}}]
"""


@pytest.fixture
def doors(open_engine, write_world, new_id):
    return lambda text=DOORS, **state: open_engine(write_world(text)).thread(new_id(), state=state)


def test_yes_takes_the_step_and_only_the_step(secretary):
    turn = secretary.say("접견실로 가자")
    assert turn.reply == "아직 접견실로 이동할 수 없어요. 먼저 서류 정리부터 할까요?"
    assert [result.reason for result in turn.results] == ["move_not_allowed"]
    assert [result.action for result in secretary.say("응").results] == ["organize_documents"]


@pytest.mark.parametrize("line", ["지금 어디야?", "안녕", "아니"])
def test_it_lapses_when_the_player_moves_on(secretary, line):
    secretary.say("접견실로 가자")
    assert secretary.say(line).pending is None
    assert secretary.say("응").results == []


def test_a_costly_first_step_shows_its_preview(doors):
    turn = doors().act("enter")
    assert (turn.pending.action, "key: false → true" in turn.reply) == ("buy_key", True)


def test_it_never_pushes_an_open_offer_aside(doors):
    porter = doors()
    assert porter.act("buy_hat").pending == porter.act("enter").pending


def test_what_is_done_already_gets_none(doors):
    assert doors(key=True, open=True).act("unlock").pending is None


@pytest.mark.parametrize(
    "text", [DOORS + "hints: false", DOORS.replace("shut.}", "shut., hint: false}")]
)
def test_an_author_can_turn_it_off(doors, text):
    assert doors(text).act("enter").pending is None


ROOMS = """\
format: 1
name: rooms
languages: [en]
characters: {porter: {name: Porter}}
tables: {rooms: [{id: hall}, {id: attic}]}
state: {room: {type: rooms, default: hall}, steps: {type: int, default: 0}}
actions:
  go:
    label: take you to another room
    params: {to: rooms}
    needs: [{reason: there, check: to != state.room, line: You are there.}]
    effects: [{set: {room: "{{ to }}"}, add: {steps: 1}}]
  rummage:
    needs: [{reason: elsewhere, check: state.room == 'attic', line: Not here.}]
"""


def test_going_where_one_is_gets_none(doors):
    assert doors(ROOMS).act("go", {"to": "hall"}).reply == "You are there."


def test_a_parameter_named_like_a_preposition_leaves_the_label_whole(doors):
    reply = doors(ROOMS).act("rummage").reply
    assert reply == "Not here. So: attic. Shall I take you to another room first?"
