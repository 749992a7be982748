"""Characters, counts, scenes, triggers, dice and slots, where they meet the rest."""

import csv
import json

import pytest
import yaml
from model_server import text_of
from serving import as_player

from forsooth import Engine, InputError, NotFoundError, World, WorldError
from forsooth.cli import main
from forsooth.testing import ScriptedModel

BASE = """
format: 1
name: games
languages: [en]
characters: {oda: {name: Oda, present_when: state.hour < 18}, kit: {name: Kit}}
state:
  hour: {type: int, default: 9, owned_by: game}
  gold: {type: int, default: 10, min: 0}
  lit: {type: bool, default: false}
actions:
  bed:
    costly: true
    examples: [Rent a bed]
    effects: [{add: {gold: "{{ -state.hour }}"}}]
    lines: {completed: Upstairs.}
"""


def world(more):
    base = yaml.safe_load(BASE)
    return base | {key: base.get(key, {}) | part for key, part in yaml.safe_load(more).items()}


@pytest.fixture(scope="module")
def village():
    with Engine("village") as engine:
        yield engine


@pytest.fixture
def chat(village, new_id):
    return village.thread(new_id())


def test_the_village_passes_its_own_tests():
    assert main(["test", "village"]) == 0


@pytest.mark.slow
def test_check_reaches_goals_in_a_world_too_big_to_go_through(capsys):
    assert main(["check", "village"]) == 0
    out = capsys.readouterr().out
    (way,) = (line for line in out.splitlines() if line.startswith("breakfast: "))
    *errands, last = way.removeprefix("breakfast: ").split(" → ")
    assert sorted(errands) == ["ask_for_work with hob", "buy(basket=2 bread 1 honey)"]
    assert last == "bring_breakfast"
    assert out.endswith("so that proves nothing.\n")


@pytest.mark.parametrize(
    ("line", "basket"),
    [
        ("Two bread and a rope, please", {"bread": 2, "rope": 1}),
        ("Sell all my pelts but one", {"pelt": 2}),
        ("sell everything except the apple", {"pelt": 3}),
        ("I'll sell my pelts", {"pelt": 3}),
    ],
)
def test_a_basket_is_one_action(chat, line, basket):
    assert [result.args for result in chat.say(line, to="marta").results] == [{"basket": basket}]


def test_a_basket_is_all_or_nothing(chat):
    before = chat.state
    assert chat.say("Buy an apple and 3 ropes", to="marta").reply == "I'm short of rope ×1."
    assert chat.act("buy", {"basket": {"apple": -2}}).results[0].reason == "bad_arguments"
    assert chat.state == before


def test_a_model_may_say_all(open_engine, new_id):
    basket = [{"id": "*", "count": "all"}, {"id": "pelt", "count": "all-1"}]
    model = ScriptedModel([{"action": "sell", "args": {"basket": basket}}])
    chat = open_engine("village", model=model).thread(new_id(), state={"affinity": {"marta": 4}})
    chat.say("Clear me out, but leave a pelt", to="marta")
    assert chat.state["bag"] == {"pelt": 1}
    assert "Marta is fond of the player." in text_of(model.prompts[0])


def test_who_is_away_neither_hears_nor_remembers(chat):
    turn = chat.say("My name is Ada.", to="marta", scene={"hour": 7})
    assert (turn.reply, turn.results[0].reason) == ("Marta isn't here just now.", "absent")
    assert (chat.memory("marta").list(), chat.snapshot().values["messages"]) == ([], [])
    assert next(action for action in chat.actions() if action.action == "buy").reason == "absent"


@pytest.mark.parametrize(
    ("scene", "cause"),
    [
        ({"gold": 99}, "not `owned_by: game`"),
        ({"hour": 24}, "hour is over 23"),
        ({"nearby": [{"name": "goblin"}]}, "needs an id"),
        ({"nearby": [{"id": "a"}, {"id": "a"}]}, "same id"),
        ({"nearby": [{"id": str(n)} for n in range(1001)]}, "1,000 rows"),
        ({"nearby": [{"id": "a", "hp": float("nan")}]}, "no plain value"),
    ],
)
def test_a_bad_scene_is_refused_and_nothing_is_stored(chat, scene, cause):
    with pytest.raises(InputError, match=cause):
        chat.say("Hello", scene=scene)
    assert chat.history() == []


def test_a_scene_is_text_and_is_on_the_timeline(village, chat, new_id):
    rows = [{"id": "x", "name": "{{ state.gold }} imp"}]
    assert "{{ state.gold }} imp" in chat.notify("ambush", scene={"nearby": rows}).reply
    assert village.restore(chat.export(), new_id()).state["nearby"] == rows
    chat.undo()
    assert [row["id"] for row in chat.state["nearby"]] == ["r1", "r2"]


def test_an_offer_is_validated_against_the_newest_scene(open_engine, new_id):
    chat = open_engine(world("{}")).thread(new_id())
    offer = chat.say("Rent a bed").pending
    assert chat.notify("tick").reply == ""
    turn = chat.confirm(offer.id, scene={"hour": 5})
    assert (turn.results[0].reason, chat.state["gold"]) == ("offered", 10)
    assert chat.confirm(turn.pending.id, scene={"hour": 20}).results[0].reason == "absent"


def test_a_token_sends_no_scene_and_no_event(service, new_id):
    headers, id = {"Authorization": f"Bearer {service.token('ada')}"}, new_id()
    for route, body in (("say", {"text": "Hi", "scene": {}}), ("notify", {"event": "rain"})):
        url = f"/v1/threads/{id}/{route}"
        assert service.game.post(url, json=body, headers=headers).status_code == 403
        assert service.game.post(url, json=body).status_code == 200


def test_a_trigger_only_offers_a_costly_action_and_a_plain_yes_takes_it(open_engine, new_id):
    chat = open_engine(world("triggers: {late: {'on': dusk, who: kit, do: bed}}")).thread(new_id())
    chat.say("Hello", to="oda")
    turn = chat.notify("dusk")
    assert (turn.pending.character, turn.character, chat.state["gold"]) == ("kit", "kit", 10)
    assert chat.say("yes").results[0].success


def test_a_trigger_waits_for_its_character_and_undo_arms_it_again(open_engine, new_id):
    spec = world("triggers: {poor: {when: state.gold < 5, who: oda, line: Poor you., once: true}}")
    spec["actions"]["rob"] = {"asked_by": "game", "hidden": True, "effects": [{"set": {"gold": 0}}]}
    chat = open_engine(spec).thread(new_id(), state={"hour": 20})
    assert chat.act("rob").receipt.triggers == []
    assert chat.notify("dawn", scene={"hour": 6}).reply == "Poor you."
    chat.undo()
    chat.undo()
    turn = chat.act("rob", scene={"hour": 6})
    assert as_player(chat, turn).reply == "Poor you."


def test_a_loop_is_bounded_and_check_reports_it(open_engine, write_world, new_id, capsys):
    spec = world("""
        actions:
          light: {asked_by: game, effects: [{set: {lit: true}}]}
          snuff: {asked_by: game, effects: [{set: {lit: false}}]}
        triggers: {a: {when: state.lit, do: snuff}, b: {when: not state.lit, do: light}}""")
    assert len(open_engine(spec).thread(new_id()).act("light").receipt.triggers) == 12
    assert main(["check", str(write_world(json.dumps(spec))), "--states", "500"]) == 1
    assert "set each other off for ever" in capsys.readouterr().out


def test_check_finds_a_loop_that_runs_through_triggers_own_effects(write_world, capsys):
    spec = world("""
        actions:
          light: {examples: [Light it], effects: [{set: {lit: true}}]}
          relight:
            asked_by: game
            needs: [{reason: rich, check: state.gold == 0, line: Not yet.}]
            effects: [{set: {lit: true, gold: 10}}]
        triggers:
          snuff: {when: state.lit, effects: [{set: {lit: false, gold: 0}}]}
          again: {when: not state.lit and state.gold == 0, do: relight}""")
    assert main(["check", str(write_world(json.dumps(spec))), "--states", "500"]) == 1
    assert "set each other off for ever" in capsys.readouterr().out


def test_counts_can_be_added_to_an_optional_field_that_is_empty():
    spec = world("""
        tables: {goods: [{id: egg}]}
        actions: {lay: {examples: [Lay], effects: [{add: {nest: {egg: 2}}}]}}""")
    spec["state"]["nest"] = {"type": "counts", "of": "goods", "optional": True}
    loaded = World.load(spec)
    assert loaded.apply(loaded.initial_state(), {"action": "lay"}).state["nest"] == {"egg": 2}


@pytest.mark.parametrize(
    ("words", "said"), [("Ugh, wet.", "Ugh, wet."), ("I found 90 gold.", "Rain again.")]
)
def test_improvised_words_are_checked(open_engine, new_id, words, said):
    model = ScriptedModel([{"say": words}])
    turn = open_engine("village", model=model).thread(new_id()).notify("rain")
    assert [(line.speaker, line.text) for line in turn.lines] == [("pip", said)]
    assert "Grumble about the rain." in text_of(model.prompts[0])


def test_rolls_go_on_alike_in_a_copy_and_differ_between_threads(village, new_id):
    def rolls(chat):
        scene = {"nearby": [{"id": "w", "armour": 99}]}
        return [
            chat.act("attack", {"foe": "w"}, scene=scene).receipt.rolls[0].value for _ in range(8)
        ]

    chat = village.thread(new_id())
    first, copy = rolls(chat), chat.fork(new_id())
    assert rolls(chat) == rolls(copy) != first != rolls(village.thread(new_id()))


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (
            "{let: {r: dice('1d6')}, needs: [{reason: no_luck, check: r > 3, line: No.}]}",
            "in a need",
        ),
        ("{costly: true, effects: [{add: {gold: \"{{ dice('1d6') }}\"}}]}", "costly action's"),
        ("{let: {r: dice('six')}}", "is no roll"),
        ("{effects: [{set: {gold: '{{ me.mood }}'}}]}", "per-character field"),
    ],
)
def test_faults_are_found_at_load(action, cause):
    with pytest.raises(WorldError, match=cause):
        World.load(world(f"actions: {{try: {action}}}"))


def test_a_worlds_own_names_shadow_the_new_ones():
    spec = world("""
        tables: {characters: [{id: zed}], counts: [{id: few}]}
        actions:
          try:
            params: {dice: counts, who: characters}
            let: {me: who}
            lines: {completed: "{{ me }} {{ dice }}"}""")
    own = World.load(spec)
    assert own.apply({}, {"action": "try", "args": {"dice": "few", "who": "zed"}}).line == "zed few"


def test_a_brief_that_leaks_is_reported_and_not_sent(open_engine, write_world, new_id, capsys):
    spec = world("state: {code: {type: int, default: 4711, hidden: true}}")
    spec["characters"]["oda"]["brief"] = "The code is {{ state.code }}."
    model = ScriptedModel()
    open_engine(spec, model=model).thread(new_id()).say("Hello")
    assert "4711" not in str(model.prompts)
    main(["check", str(write_world(json.dumps(spec))), "--states", "500"])
    assert "would put the secret code in the prompt" in capsys.readouterr().out


def test_slots_have_dates_and_a_new_game_recalls_nothing(village, new_id):
    player = new_id()
    village.thread(new_id(), player=player).say("My cat is Nabi.")
    chat = village.thread(new_id(), player=player, own_memories=True)
    chat.act("sleep")
    chat.save("morning")
    copy = village.restore(chat.export(), new_id())
    assert copy.slots() == chat.slots()
    assert [(slot.name, slot.game_date) for slot in chat.slots()] == [("morning", "day 2")]
    assert "Nabi" not in copy.say("What is my cat called?").reply
    chat.delete_save("morning")
    with pytest.raises(NotFoundError):
        chat.load("morning")


def test_strings_go_out_and_come_back(write_world, capsys):
    folder = write_world(BASE.replace("Upstairs.", '"-{{ state.gold }} left."'))
    sheet, before = folder / "lines.csv", (folder / "world.yaml").read_bytes()
    assert main(["strings", "export", str(folder), str(sheet)]) == 0
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    row = next(row for row in rows if row["id"] == "actions.bed.lines.completed")
    assert row["en"] == "'-{{ state.gold }} left."

    def imported(text):
        sheet.write_text(f"id;en;de;Notes\n{row['id']};{row['en']};{text};gruff\n", "utf-8")
        return main(["strings", "import", str(folder), str(sheet)])

    assert imported("Noch {{ state.hour }}.") == 1
    assert "placeholders are state.hour" in capsys.readouterr().err
    assert imported("Noch {{ state.gold }}.") == 0
    assert "The column 'notes' is left out" in capsys.readouterr().out
    said = World.load(folder).apply({}, {"action": "bed"}, option="bed", language="de").line
    assert (said, (folder / "world.yaml").read_bytes()) == ("Noch 1.", before)
