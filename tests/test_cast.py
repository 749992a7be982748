"""Characters who are called by name, overhear, gossip, talk together and remember the past."""

import json
import re

import pytest
import yaml
from model_server import Reply, proposal, text_of
from serving import as_player, eventually

from forsooth import InputError, World, WorldError
from forsooth.cli import main
from forsooth.testing import ScriptedModel

WORLD = """
format: 1
languages: [en]
narrator: hal
opening: [{who: hal, line: "It is {{ state.hour }} o'clock."}]
characters:
  hal: {name: HAL}
  cook: {name: Mrs Crumb, aliases: [cook]}
  page: {name: Tom, overhears: true, present_when: state.hour < 12}
  guard: {name: Brand}
tables:
  guilds: [{id: bakers}, {id: smiths}]
  goods: [{id: egg}, {id: flour}, {id: cake, recipe: {egg: 2, flour: 1}}]
state:
  hour: {type: int, default: 9, owned_by: game}
  badge: {type: bool, default: false}
  standing: {type: int, default: 0, min: -2, per: guilds}
  bag: {type: counts, of: goods, default: {egg: 2, flour: 1}}
  poison: {type: text, default: belladonna, known_to: cook}
actions:
  claim:
    examples: ["I'm an inspector"]
    news: {text: you are an inspector, true_when: state.badge}
    lines: {completed: "Indeed?"}
  walk: {examples: [Walk outside], narrated: true, lines: {completed: You step out.}}
  bake:
    examples: [Bake a cake]
    params: {item: goods}
    let: {short: item.recipe.beyond(state.bag)}
    needs: [{reason: short, check: not short, line: "You lack {{ short }}."}]
    effects: [{add: {bag: "{{ -item.recipe + {item: 1} }}", standing: {bakers: 1}}}]
lookups:
  alibi: {examples: ["Where were you?"], line: In bed., by: {cook: In the kitchen.}}
  key: {examples: ["Where is the key?"], known_to: cook, line: Under the geranium.}
  cost: {examples: ["What does an egg cost?"], known_to: cook, params: {it: goods}, line: A groat.}
triggers:
  lunch: {"on": lunch, effects: [{gossip: {from: cook, to: [guard]}}]}
  caught:
    who: guard
    when: heard('guard', 'claim') and not heard('guard', 'claim').honest
    effects: [{add: {standing: {smiths: -2}}}]
    line: "{{ heard('guard', 'claim').source }} says that {{ heard('guard', 'claim').text }}. Liar."
  row:
    "on": alarm
    script: [{who: page, line: Fire!}, {who: cook, line: Hush., improvise: Calm him.}]
"""


@pytest.fixture
def house(open_engine, new_id):
    def house(**options):
        house.engine = open_engine(yaml.safe_load(WORLD) | {"name": f"w{new_id()}"}, **options)
        return house.engine.thread(new_id(), player="ada")

    return house


def spoken(turn):
    return [(line.speaker, line.text) for line in turn.lines]


@pytest.mark.parametrize(
    "line",
    [
        "Cook, where were you?",
        "Where were you, Mrs Crumb?",
        "hey crumb, where were you",
        "cook where were you",
    ],
)
def test_a_name_at_either_end_turns_to_that_character(house, line):
    assert spoken(house().say(line)) == [("cook", "In the kitchen.")]


def test_a_name_holds_until_another_is_given_or_its_owner_leaves(house):
    chat = house()
    assert chat.say("talk to Tom").character == chat.say("Hello").character == "page"
    assert chat.say("Cook baked a pie.").character == "page"
    assert chat.say("Hello", scene={"hour": 13}).character == "hal"
    chat.say("Brand, hello")
    assert [chat.say("Hello", to=to).character for to in (None, "cook", None)] == [
        "guard",
        "cook",
        "hal",
    ]


def test_several_answer_in_order_and_only_the_first_acts(house):
    chat = house()
    turn = chat.say("Where were you?", to=["guard", "cook"])
    assert spoken(turn) == [("guard", "In bed."), ("cook", "In the kitchen.")]
    assert len(chat.say("Bake a cake", to=["cook", "guard"]).results) == 1
    with pytest.raises(InputError):
        chat.say("Hello", to=[])


def test_the_opening_is_no_turn_and_the_narrator_tells_outcomes(house):
    chat = house()
    assert spoken(chat.say("Walk outside", to="cook", scene={"hour": 10})) == [
        ("hal", "You step out.")
    ]
    assert ([line.text for line in chat.opening], len(chat.history())) == (["It is 9 o'clock."], 1)


def test_a_lie_spreads_only_by_gossip_and_is_caught_with_its_source(house, new_id):
    chat = house()
    told = chat.say("I'm an inspector", to="cook")
    assert "_news" not in str([chat.state, told, as_player(chat, told)])
    assert (
        chat.say("What have you heard about me?", to="guard").reply
        == "I've heard nothing about you."
    )
    assert "you are an inspector" in chat.say("What have you heard about me?", to="page").reply
    turn = chat.notify("lunch")
    assert (turn.reply, turn.results) == ("Mrs Crumb says that you are an inspector. Liar.", [])
    assert chat.state["standing"] == {"bakers": 0, "smiths": -2}
    assert (
        chat.fork(new_id()).say("Who told you that?", to="guard").reply
        == "I had it from Mrs Crumb."
    )
    chat.undo()
    assert "nothing" in chat.say("What have you heard about me?", to="guard").reply


def test_the_truth_is_not_caught(house):
    chat = house()
    chat = house.engine.thread("honest", state={"badge": True})
    chat.say("I'm an inspector", to="cook")
    assert chat.notify("lunch").reply == ""


def test_what_was_told_is_passed_on_undone_and_forgotten_together(house):
    chat = house()
    house.engine.thread("earlier", player="ada").say("My horse is called Bolt.", to="cook")
    chat.say("My cat is called Nabi.", to="cook")
    chat.notify("lunch")

    def known(who):
        return [(memory.text, memory.source) for memory in house.engine.memory("ada", who).list()]

    assert known("guard") == [("My cat is called Nabi.", "cook")]
    assert known("page")[-1] == ("My cat is called Nabi.", "player")
    assert chat.say("What is my cat called?", to="guard").reply.startswith(
        "Mrs Crumb says you said"
    )
    chat.undo(), chat.undo()
    assert known("guard") == []
    chat.notify("lunch")
    house.engine.restore(chat.export(), "copy")
    chat.say("Forget about my cat", to="cook")
    assert "Nabi" not in str([known(who) for who in ("cook", "guard", "page")])


def test_a_model_is_shown_hearsay_and_overheard_talk_but_no_secret(house):
    replies = [{"say": "Bread is best warm."}, {"say": "I keep belladonna by me."}]
    chat = house(model=(model := ScriptedModel([*replies, {"action": "claim", "say": "Oh."}])))
    chat.say("Any tips?", to="cook"), chat.say("Any secrets?", to="cook")
    chat.say("I'm an inspector", to="cook"), chat.notify("lunch")
    chat.say("Well?", to="page"), chat.say("Well?", to="guard")
    page, guard = map(text_of, model.prompts[-2:])
    assert ("Bread is best warm." in page, "Any secrets?" in page, "belladonna" in page) == (
        True,
        True,
        False,
    )
    assert ('From Mrs Crumb: "you are an inspector"' in guard, "Bread is" in guard) == (True, False)
    assert "honest" not in guard


def test_a_script_waits_for_its_speakers_and_a_model_may_improvise(house):
    chat = house(model=ScriptedModel([{"say": "Only toast, lad."}]))
    assert spoken(chat.notify("alarm")) == [("page", "Fire!"), ("cook", "Only toast, lad.")]
    assert chat.notify("alarm", scene={"hour": 13}).lines == []


def test_a_column_of_counts_and_a_field_per_table(house):
    chat = house()
    chat.say("Bake a cake")
    assert (chat.state["bag"], chat.state["standing"]["bakers"]) == ({"cake": 1}, 1)
    assert chat.say("Bake a cake").reply.startswith("You lack egg ×2, flour ×1.")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("not heard('guard', 'claim')", "not heard('guard', 'walk')", "no action with `news`"),
        ("from: cook", "from: cok", "lunch.*Did you mean 'cook'"),
        ("{smiths: -2}", "-2", "which row of guilds"),
        ("narrator: hal", "", "no `narrator`"),
        ("per: guilds", "per: guild", "Did you mean 'guilds'"),
    ],
)
def test_a_fault_in_the_new_keys_is_named(old, new, fault):
    with pytest.raises(WorldError, match=fault):
        World.load(yaml.safe_load(WORLD.replace(old, new)) | {"name": "w"})


def test_only_what_a_model_says_is_worth_keeping_is_kept(house):
    chat = house(model=ScriptedModel([{"say": "Oh.", "remember": []}, {"say": "Oh."}]))
    chat.say("I own a windmill."), chat.say("I live in Harwick.")
    assert [memory.text for memory in chat.memory().list()] == ["I live in Harwick."]


@pytest.mark.parametrize("line", ["Imagine I am the king of the moon.", "You are an idiot.", "ugh"])
def test_with_no_model_make_believe_and_insults_are_not_kept(house, line):
    chat = house()
    assert (chat.say(line).reply != "I'll remember that.", chat.memory().list()) == (True, [])


def test_a_fact_is_kept_once_and_is_not_replaced_by_another_things_move(house, new_id):
    house()
    for line in ["I live in Harwick."] * 3 + ["I moved my horse to Dunmere."]:
        (chat := house.engine.thread(new_id(), player="ada")).say(line)
    assert len(chat.memory().list()) == 2
    assert "Harwick" in chat.say("Where do I live?").reply


def test_last_time_comes_from_another_threads_events(house, new_id):
    first, question = house(), "What did we talk about last time?"
    assert first.say(question, to="cook").reply == "We haven't spoken before, that I recall."
    first.say("Where were you?", to="cook"), first.say("My cat is called Nabi.", to="cook")
    later = house.engine.thread(new_id(), player="ada")
    assert (
        later.say(question, to="cook").reply
        == "We spoke of alibi. You told me: “My cat is called Nabi.”"
    )
    later.say("Forget about my cat", to="cook")
    assert "Nabi" not in later.say(question, to="cook").reply


def test_talk_that_leaves_the_window_is_summed_up_and_goes_with_its_facts(
    house, model_server, new_id
):
    def answer(request):
        if "Sum up" in text_of(request["messages"]):
            return Reply(json.dumps({"summary": "We spoke of a cat, and of rain."}))
        return proposal(say="Hm.")

    model_server.default, chat = answer, house()
    for line in ["My cat is called Nabi.", *(f"Is it raining, part {n}?" for n in range(16))]:
        chat.say(line)

    def summaries():
        return [memory for memory in chat.memory().list() if memory.kind == "summary"]

    eventually(summaries)
    house.engine.thread(new_id(), player="ada").say("What did we talk about last time?")
    assert "a cat, and of rain" in text_of(model_server.requests[-1]["messages"])
    chat.save("now"), chat.undo()
    assert summaries() == []
    chat.load("now")
    chat.memory().forget(chat.memory().list()[0].id)
    assert summaries() == []


@pytest.mark.slow
def test_check_finds_the_way_to_both_of_the_stations_goals(capsys):
    assert main(["check", "station"]) == 0
    said = capsys.readouterr().out
    assert [
        goal for goal in ("solved", "air_fixed") if not re.search(f"(?m)^{goal}: .* → ", said)
    ] == []


def test_an_action_that_spreads_news_still_gets_its_hint(open_engine, new_id):
    world = yaml.safe_load("""
        format: 1
        name: hinted
        languages: [en]
        characters: {odo: {name: Odo}, nan: {name: Nan}}
        state: {lit: {type: bool, default: false}}
        actions:
          light: {examples: [Light it], effects: [{set: {lit: true}}], news: you like light}
          cross:
            examples: [Cross]
            needs: [{reason: dark, check: state.lit, line: Too dark.}]
            effects: [{gossip: {to: nan}}]
    """)
    assert open_engine(world).thread(new_id()).say("Cross").pending.action == "light"


@pytest.mark.parametrize(
    "line", ["Brand has confessed", "Brand is the thief", "Brand did it", "Brand will know"]
)
def test_a_name_that_is_the_subject_turns_to_no_one(house, line):
    chat = house()
    chat.say("Cook, hello")
    assert chat.say(line).character == "cook"


@pytest.mark.parametrize("line", ["Brand can I come in", "Brand are you awake?"])
def test_a_name_before_a_question_needs_no_comma(house, line):
    assert house().say(line).character == "guard"


def test_a_name_that_is_also_a_common_word(open_engine, new_id):
    cast = {"ann": {"name": "Ann"}, "will": {"name": "Will"}}
    engine = open_engine({"format": 1, "name": "w", "languages": ["en"], "characters": cast})
    assert engine.thread(new_id()).say("Will you help me?").character == "ann"
    assert engine.thread(new_id()).say("Will, can you help me?").character == "will"


def test_a_korean_vocative_needs_no_comma(tavern, new_id):
    chat = tavern.thread(new_id())
    chat.say("Bram, hello")
    turn = chat.say("미라야 맥주 한 잔 줘")
    assert (turn.character, turn.results[0].success) == ("mira", True)


TENT = """
format: 1
name: tent
languages: [en]
characters:
  hob: {name: Hob, present_when: not state.inside}
  marl: {name: Marl, present_when: state.inside}
state:
  inside: {type: bool, default: false}
  left: {type: bool, default: false}
actions:
  enter: {examples: [Enter the tent], effects: [{set: {inside: true}}], lines: {completed: In.}}
  leave:
    examples: [Leave the tent]
    needs: [{reason: outside, check: state.inside, line: You are outside.}]
    effects: [{set: {inside: false, left: true}}]
    lines: {completed: Out.}
goals: {out: state.left}
"""


def test_play_and_check_turn_to_whoever_is_present(open_engine, write_world, new_id, capsys):
    folder = write_world(TENT)
    chat = open_engine(folder).thread(new_id())
    chat.say("Enter the tent")
    assert [action.allowed for action in chat.actions()] == [True, True]
    assert chat.say("Hello", to="hob").results[0].reason == "absent"
    assert chat.fork(new_id()).act("leave").results[0].success
    turn = chat.say("Leave the tent")
    assert (turn.character, turn.results[0].success) == ("marl", True)
    assert main(["check", str(folder)]) == 0
    assert "out: enter → leave" in capsys.readouterr().out


def test_one_who_speaks_up_gets_the_next_line_only_from_the_narrator(house):
    chat = house()
    chat.say("I'm an inspector", to="cook")
    chat.notify("lunch")
    assert spoken(chat.say("Who told you that?")) == [("guard", "I had it from Mrs Crumb.")]
    chat = house()
    chat.say("Cook, I'm an inspector")
    assert "Liar" in chat.notify("lunch").reply
    assert chat.say("Hello").character == "cook"


def test_the_source_of_one_piece_of_hearsay_is_named(house):
    chat = house()
    chat.say("I'm an inspector", to="cook")
    chat.notify("lunch")
    chat.say("My cat is called Nabi.", to="guard")
    asked = ["I am an inspector", "about my cat", "I am a pirate"]
    assert [chat.say(f"Who told you {what}?", to="guard").reply for what in asked] == [
        "I had it from Mrs Crumb.",
        "I heard it from you yourself.",
        "I don't know that.",
    ]


def test_with_no_model_an_overhearer_repeats_all_but_secrets(house):
    chat = house()
    chat.say("Cook, what does an egg cost?")
    assert chat.say("Tom, what did Crumb just say?").reply == "Mrs Crumb said: “A groat.”"
    assert "groat" in chat.say("What did Crumb say?").reply
    assert "groat" not in chat.say("Brand, what did Crumb just say?").reply
    chat.say("Cook, where is the key?")
    assert "geranium" not in chat.say("Tom, what did she say?").reply


@pytest.mark.parametrize("to", ["cook", ["cook", "guard"]])
def test_an_answer_that_one_character_knows_reaches_no_other_prompt(house, model_server, to):
    model_server.default = proposal(say="Hm.")
    chat = house()
    assert "geranium" in chat.say("Where is the key?", to=to).reply
    chat.say("Hello", to="page")
    prompts = [text_of(call["messages"]) for call in model_server.requests + model_server.judged]
    others = [
        prompt for prompt in prompts if re.search(r"(You are|character):\n(Tom|Brand)", prompt)
    ]
    assert len(others) >= 2 * len(to if isinstance(to, list) else [to])
    assert [prompt for prompt in others if "geranium" in prompt] == []


def test_what_several_were_told_at_once_is_forgotten_by_all(house):
    chat = house()
    chat.say("My dog is called Rex.", to=["cook", "guard"])
    chat.say("Forget about my dog", to="cook")
    assert [chat.memory(id).list() for id in ("cook", "guard", "page")] == [[], [], []]


def test_a_character_does_not_claim_to_forget_news(house):
    chat = house()
    chat.say("Cook, I'm an inspector")
    assert "can't unhear" in chat.say("Forget that I said I'm an inspector").reply
    chat.say("Forget everything")
    assert "can't unhear" in chat.say("yes").reply
    assert "inspector" in chat.say("What have you heard about me?").reply


def test_forgetting_takes_only_the_summaries_that_may_hold_the_fact(house, model_server, new_id):
    written = iter(["We spoke of a pet.", "We spoke of rain.", "Nabi came up again."])

    def answer(request):
        if "Sum up" in text_of(request["messages"]):
            return Reply(json.dumps({"summary": next(written)}))
        return proposal(say="Hm.")

    def summaries(thread):
        return [memory.text for memory in thread.memory().list() if memory.kind == "summary"]

    model_server.default, chat = answer, house()
    chat.say("My cat is called Nabi.")
    for count, lines in enumerate((16, 7, 7), start=1):
        for number in range(lines):
            chat.say(f"Is it raining, part {number}?")
        eventually(lambda count=count: len(summaries(chat)) == count)
    restored = house.engine.restore(chat.export(), new_id(), player="bea")
    fork = chat.fork(new_id())
    assert len(summaries(fork)) == 3
    fork.delete()
    for thread in (chat, restored):
        thread.say("Forget about my cat")
        assert summaries(thread) == ["We spoke of rain."]


def test_last_time_has_only_the_characters_own_lines(house, new_id):
    house().say("Walk outside", to="cook")
    later = house.engine.thread(new_id(), player="ada")
    reply = later.say("What did we talk about last time?", to="cook").reply
    assert reply == "We only passed the time of day."


def test_a_lie_is_never_suggested(house):
    chat = house()
    replies = [chat.say("Zxqv wrblt").reply for _ in range(6)]
    assert all("You might try" in reply for reply in replies)
    assert [reply for reply in replies if "inspector" in reply] == []


def test_names_of_several_words_and_names_at_the_end_need_no_comma(house, tavern, new_id):
    chat = house()
    assert chat.say("Mrs Crumb I'll bake a cake").results[0].action == "bake"
    assert chat.say("Bake a cake please Brand").character == "guard"
    assert chat.say("Have you seen Tom?").character == "guard"
    assert chat.say("Do you know the boy Tom?").character == "guard"
    for line in ("Where were you last night", "Bake the cake", "I need a nap", "Can you help me"):
        assert chat.say(f"{line} Tom").character == "page"
        assert chat.say(f"{line} Brand").character == "guard"
    assert chat.say("Tom my dog is called Rex").character == "page"
    assert tavern.thread(new_id()).say("뭐 팔아 브람아?").character == "bram"


def test_those_who_are_present_answer_for_a_list(house):
    turn = house().say("Where were you?", to=["page", "cook"], scene={"hour": 13})
    assert spoken(turn) == [("cook", "In the kitchen.")]


def test_a_name_does_not_hold_after_its_owner_has_been_away(house):
    chat = house()
    chat.say("Tom, hello")
    chat.say("Hello", scene={"hour": 13})
    assert chat.say("Hello", scene={"hour": 9}).character == "hal"


@pytest.mark.parametrize(
    "cast", ["who: hob, line: Hi.", "script: [{who: hob, line: Hi.}, {who: marl, line: Ho.}]"]
)
def test_check_knows_that_a_trigger_needs_its_cast(write_world, capsys, cast):
    world = TENT.replace("left: true", "left: false")
    world += f"triggers:\n  t: {{when: state.inside, effects: [{{set: {{left: true}}}}], {cast}}}\n"
    assert main(["check", str(write_world(world))]) == 1
    assert "goals.out: it can never be reached" in capsys.readouterr().out


@pytest.mark.parametrize("with_an_undo", [False, True])
def test_a_summary_is_made_without_secrets_or_talk_of_a_forgotten_fact(
    open_engine, model_server, new_id, with_an_undo
):
    world = yaml.safe_load(WORLD) | {"name": f"w{new_id()}"}
    code = {"examples": ["What is the password?"], "line": "Swordfish."}
    world["lookups"]["code"] = code | {"revealed_when": "state.badge"}
    model_server.default = proposal(say="Hm.")
    chat = open_engine(world).thread(new_id(), player="ada", state={"badge": True})
    assert "Swordfish" in chat.say("What is the password?").reply
    for line in ["My cat is called Nabi.", "Do you like the name Nabi?", "Forget about my cat"]:
        chat.say(line)
    if with_an_undo:
        chat.say("Is it snowing?"), chat.undo()
    for number in range(13):
        chat.say(f"Is it raining, part {number}?")
    (request,) = eventually(lambda: [r for r in model_server.requests if "Sum up" in str(r)])
    prompt = text_of(request["messages"])
    assert [word in prompt for word in ("raining", "Swordfish", "Nabi")] == [True, False, False]


def test_overheard_talk_is_still_known_after_an_undo_a_load_or_a_fork(house, new_id):
    chat = house()
    chat.say("Where were you?", to="cook")
    chat.save("asked")
    fork = chat.fork(new_id())
    chat.say("Hello"), chat.undo()
    fork.reset(), fork.load("asked")
    for thread in (chat, fork):
        assert "In the kitchen." in thread.say("What did Mrs Crumb just say?", to="page").reply
        assert "kitchen" not in thread.say("What did Mrs Crumb just say?", to="guard").reply


def test_a_forgotten_fact_is_left_out_of_a_summary_of_much_later_talk(house, model_server):
    def summary_prompts():
        prompts = (text_of(request["messages"]) for request in model_server.requests)
        return [prompt for prompt in prompts if "Sum up" in prompt]

    model_server.default, chat = proposal(say="Hm."), house()
    chat.say("My cat is called Nabi.")
    for number in range(16):
        chat.say("Is Nabi a good name?" if number == 9 else f"Is it raining, part {number}?")
    eventually(summary_prompts)
    chat.say("Is it snowing?"), chat.undo()
    chat.memory().forget()
    for number in range(7):
        chat.say(f"Is it windy, part {number}?")
    eventually(lambda: len(summary_prompts()) == 2)
    assert [word in summary_prompts()[1] for word in ("raining", "Nabi")] == [True, False]


def test_a_reworded_turn_is_still_overheard_and_tied_to_its_fact(house, model_server):
    replies = iter(["Hm.", "A fine name."])
    model_server.default = lambda request: proposal(say=next(replies, "Oh."))
    chat = house()
    chat.say("My cat is called Nabi.", to="cook")
    assert chat.reword().reply == "A fine name."
    chat.say("Hello"), chat.undo()
    (exchange,) = chat.snapshot().values["messages"].exchanges
    assert (exchange["heard_by"], exchange["told_in"]) == (["page"], 1)
    assert exchange["repeats"] == {"cook": ["cat", "nabi"]}


def test_a_fact_is_forgotten_by_all_who_had_it_whichever_of_them_is_asked(house):
    chat = house()
    chat.say("My cat is called Nabi.", to="cook")
    chat.notify("lunch")
    chat.say("My cat is called Nabi.", to="hal")  # told anew, and so no copy
    assert chat.say("Forget about my cat", to="guard").reply == "All right. I've forgotten that."
    holders = [who for who in ("cook", "page", "guard", "hal") if chat.memory(who).list()]
    assert holders == ["hal"]


def test_a_narrated_outcome_is_no_memory_of_the_characters(house):
    chat = house()
    chat.say("Walk outside", to="cook"), chat.say("Bake a cake", to="cook")
    assert "You step out." not in [memory.text for memory in chat.memory("cook").list()]


@pytest.mark.parametrize("line", ["I'm an inspector, by the way", "I am a retired inspector now"])
def test_a_line_near_a_claim_is_acted_on_or_asked_about_and_never_only_noted(house, line):
    chat = house()
    turn = chat.say(line, to="cook")
    turn = turn if turn.results else chat.say("yes", to="cook")
    assert turn.results[0].action == "claim"
