"""Under default settings, nothing is lost, charged or stored beyond what the player was shown."""

import pytest
import yaml
from fastapi.testclient import TestClient

from forsooth import InputError
from forsooth.service.app import make_app
from forsooth.settings import Settings


@pytest.fixture
def play(open_engine, new_id):
    def play(text, **options):
        head = {"format": 1, "name": f"w{new_id()}", "languages": ["en"]}
        head["characters"] = {"ann": {"name": "Ann"}, "bo": {"name": "Bo"}}
        play.engine = open_engine(head | yaml.safe_load(text), model=False)
        return play.engine.thread(new_id(), **options)

    return play


def test_a_yes_is_bound_to_hidden_changes_too(play):
    chat = play("""
        state:
          purse: {type: int, default: 100, hidden: true}
          price: {type: int, default: 10, hidden: true}
        actions:
          buy:
            costly: true
            effects: [{add: {purse: "{{ -state.price }}"}}]
            lines: {option: "{{ state.price }} gold?"}
          raise_price: {asked_by: game, hidden: true, effects: [{set: {price: 90}}]}
    """)
    offer = chat.act("buy").pending
    chat.act("raise_price")
    turn = chat.confirm(chat.pending.id) if chat.pending.id == offer.id else chat.history()[-1]
    assert (chat.state["purse"], turn.pending.id != offer.id) == (100, True)
    chat.confirm(chat.pending.id)
    assert chat.state["purse"] == 10


def test_an_effect_can_be_kept_out_of_the_preview(play):
    chat = play("""
        state: {gold: {type: int, default: 9}, case: {type: text, default: open}}
        actions:
          accuse:
            costly: true
            effects: [{add: {gold: -1}}, {set: {case: botched}, preview: false}]
    """)
    offer = chat.act("accuse").pending
    assert [change.field for change in offer.options[0].changes] == ["gold"]
    chat.confirm(offer.id)
    assert chat.state == {"gold": 8, "case": "botched"}


def test_every_trigger_on_an_event_fires(play):
    triggers = {f"t{n}": {"on": "bell", "line": f"Line {n}."} for n in range(40)}
    turn = play(yaml.dump({"triggers": triggers}, sort_keys=False)).notify("bell")
    assert len(turn.receipt.triggers) == len(turn.lines) == 40


def test_a_trigger_on_me_fires_for_each_character(play):
    chat = play("""
        state: {mood: {type: int, default: 0, per: character}}
        actions: {insult: {effects: [{add: {mood: -1}}]}}
        triggers: {cross: {when: me.mood < 0, who: [ann, bo], line: Hmph.}}
    """)
    for who in ("ann", "bo"):
        last = chat.act("insult", to=who).lines[-1]
        assert (last.speaker, last.text) == (who, "Hmph.")


def test_a_barks_variants_take_turns_whatever_comes_between(play):
    chat, said = play("triggers: {rain: {'on': rain, line: [Wet., Damp.]}}"), []
    for _ in range(4):
        said.append(chat.notify("rain").reply)
        chat.say("Hello")
    assert said in (["Wet.", "Damp."] * 2, ["Damp.", "Wet."] * 2)


DICE = """
    state: {gold: {type: int, default: 0, min: 0}}
    actions: {gamble: {let: {roll: "dice('1d100')"}, effects: [{add: {gold: "{{ roll - 80 }}"}}]}}
"""


def test_a_fork_rolls_what_its_source_would(play, new_id):
    chat = play(DICE, state={"gold": 999})
    fork = chat.fork(new_id())
    rolls = [[thread.act("gamble").receipt.rolls for _ in range(4)] for thread in (chat, fork)]
    assert rolls[0] == rolls[1]


def test_a_roll_that_breaks_a_range_is_used_up(play):
    chat = play(DICE)
    assert any(chat.act("gamble").results[0].success for _ in range(150))


def test_a_refused_first_turn_makes_no_thread(play):
    play("state: {hour: {type: int, default: 1, owned_by: game}}")
    client = TestClient(make_app(play.engine, Settings.read()), base_url="http://127.0.0.1")
    refused = client.post("/v1/threads/new/say", json={"text": "Hi", "scene": {"hour": "x"}})
    assert (refused.status_code, client.get("/v1/threads/new").status_code) == (422, 404)


def rows(count, changed=0):
    row = {f"column_{n}": "some words of text" for n in range(20)}
    return [row | {"id": f"g{n}", "name": f"goblin {n}", "hp": n == changed} for n in range(count)]


def last_turns_size(sql):
    query = "SELECT length(turn::text) + length(moment::text) FROM forsooth_turns"
    return sql.execute(f"{query} ORDER BY thread DESC, number DESC LIMIT 1").fetchone()[0]


def test_a_scene_stores_only_the_rows_that_changed_and_fits_over_http(play, sql):
    chat = play("tables: {nearby: {owned_by: game}}")
    client = TestClient(make_app(play.engine, Settings.read()), base_url="http://127.0.0.1")
    for changed in (0, 1):
        body = {"event": "tick", "scene": {"nearby": rows(1000, changed)}}
        assert client.post(f"/v1/threads/{chat.id}/notify", json=body).status_code == 200
    assert last_turns_size(sql) < 5000
    with pytest.raises(InputError):
        chat.notify("tick", scene={"nearby": rows(1001)})


def test_an_effect_on_each_character_grows_with_the_cast_and_no_faster(play, sql):
    sizes = []
    for count in (20, 200):
        world = {"characters": {f"c{n}": {"name": f"C{n}"} for n in range(count)}}
        world["state"] = {"mood": {"type": "int", "default": 0, "per": "character"}}
        effect = {"each": "{{ tables.characters }}", "add": {"mood": 1}}
        play(yaml.dump(world | {"actions": {"cheer": {"effects": [effect]}}})).act("cheer")
        sizes.append(last_turns_size(sql))
    assert sizes[1] < 11 * sizes[0]
