"""Who ends up knowing what, when several characters speak, gossip, forget or are renamed."""

import json

import pytest
import yaml
from model_server import Reply, proposal, text_of
from serving import eventually

WORLD = """
format: 1
languages: [en]
setting: The vicar, Ormsby, is under suspicion.
narrator: hal
characters:
  hal: {name: Narrator}
  cook: {name: Cook}
  boy: {name: Tam, overhears: true, present_when: not state.is_upstairs}
  maid: {name: Ivy, overhears: true, present_when: state.is_upstairs}
  guard: {name: Brand}
state:
  trusted: {type: bool, default: false}
  is_upstairs: {type: bool, default: false}
  is_paid: {type: bool, default: false}
  rung: {type: bool, default: false}
  poison: {type: text, default: belladonna, known_to: cook}
  culprit: {type: text, default: Ormsby, known_to: cook, revealed_when: state.trusted}
actions:
  walk: {examples: [Walk outside], narrated: true, lines: {completed: You step out.}}
  ring: {examples: ["I'll ring the bell"], effects: [{set: {rung: true}}], lines: {completed: Ding}}
  climb: {narrated: true, effects: [{set: {is_upstairs: "{{ not state.is_upstairs }}"}}]}
  bribe: {costly: true, effects: [{set: {is_paid: true}}], lines: {completed: Try the boathouse.}}
  stash: {asked_by: game, known_to: cook, lines: {completed: The pearls are in the flour.}}
  sniff: {narrated: true, lines: {completed: "It smells of {{ state.poison }}."}}
  swap: {known_to: cook, effects: [{set: {poison: arsenic}}], lines: {completed: Done.}}
  confide:
    examples: [Name the killer]
    known_to: cook
    needs: [{reason: no_trust, check: state.trusted, line: Never.}]
    lines: {completed: "The killer is {{ state.culprit }}."}
  whisper:
    examples: [Whisper the password]
    known_to: cook
    revealed_when: state.trusted
    lines: {completed: The word is swordfish.}
lookups:
  alibi: {examples: ["Where were you?"], line: In bed., by: {cook: Baking., guard: At the gate.}}
  key: {examples: ["Where is the key?"], known_to: cook, line: Under the geranium.}
triggers:
  lunch: {"on": lunch, effects: [{gossip: {from: cook, to: [guard]}}]}
  blurt: {when: state.rung, who: cook, line: "Psst, it was {{ state.poison }}."}
  quarrel: {"on": alarm, script: [{who: guard, line: Your knife!}, {who: cook, line: Not mine.}]}
  cough: {when: state.is_paid, who: guard, line: All is quiet.}
  plot: {when: state.is_upstairs, who: guard, line: We sack the boy tomorrow.}
  grumble: {"on": rain, who: guard, improvise: Remark on the rain.}
"""
CAT = "My cat is called Nabi."


@pytest.fixture
def manor(open_engine, new_id):
    name = f"w{new_id()}"

    def manor(thread=None, text=WORLD, state=None, **options):
        engine = open_engine(yaml.safe_load(text) | {"name": name}, **options)
        return engine.thread(thread or new_id(), player="ada", state=state)

    return manor


@pytest.fixture
def talker(model_server):
    def answer(request):
        if "Sum up" in text_of(request["messages"]):
            return Reply(json.dumps({"summary": "We spoke of Nabi."}))
        return proposal(say="Hm.")

    model_server.default = answer
    return model_server


def prompt_of(chat, talker, character):
    chat.say("Nice weather", to=character)
    prompts = (text_of(request["messages"]) for request in reversed(talker.requests))
    return next(prompt for prompt in prompts if "Sum up" not in prompt)


def remembered(chat, character, kind=None):
    return [memory.text for memory in chat.memory(character).list() if kind in (None, memory.kind)]


def pass_the_time(chat, to, lines=17):
    for number in range(lines):
        chat.say(f"Is it raining, part {number}?", to=to)


def test_a_secret_of_a_later_speaker_is_in_no_other_characters_prompt(talker, manor):
    chat = manor()
    assert "geranium" in chat.say("Where is the key?", to=["guard", "cook"]).reply
    assert "belladonna" in chat.say("I'll ring the bell", to="guard").reply
    chat.say("Hello"), chat.undo()
    for character in ("guard", "boy"):
        prompt = prompt_of(chat, talker, character)
        assert [word for word in ("geranium", "belladonna") if word in prompt] == []
    assert "Under the geranium." in prompt_of(chat, talker, "cook")


def test_each_line_of_a_reply_stays_its_own_speakers(manor):
    chat = manor()
    chat.say("Where were you?", to=["cook", "guard"])
    chat.say("Walk outside", to="cook")
    assert chat.say("What did Cook just say?", to="boy").reply == "Cook said: “Baking.”"
    assert chat.say("What did Brand just say?", to="boy").reply == "Brand said: “At the gate.”"
    assert (
        "haven't spoken" not in manor().say("What did we talk about last time?", to="guard").reply
    )


def test_a_script_is_heard_by_its_speakers_and_by_an_overhearer(talker, manor):
    chat = manor()
    chat.notify("alarm")
    assert 'Cook: "Not mine."' in prompt_of(chat, talker, "guard")
    assert 'Brand: "Your knife!"' in prompt_of(chat, talker, "cook")
    assert 'Cook: "Not mine."' in prompt_of(chat, talker, "boy")


def test_one_who_only_speaks_up_does_not_hear_the_players_talk(talker, manor):
    chat = manor()
    chat.say("I'll ring the bell", to="guard")
    prompt = prompt_of(chat, talker, "cook")
    assert ("The player, to Brand" in prompt, 'Brand: "Ding' in prompt) == (False, False)


def test_all_who_were_addressed_get_a_summary(talker, manor):
    pass_the_time(chat := manor(), ["cook", "guard"])
    eventually(lambda: all(remembered(chat, who, "summary") for who in ("cook", "guard")))
    assert remembered(chat, "boy") == []


def test_an_improvised_line_is_still_its_speakers_after_an_undo(talker, manor):
    talker.script = [proposal(say="How I hate the wet.")]
    (chat := manor()).notify("rain")
    chat.say("Hello", to="cook"), chat.undo()
    assert "hate the wet" in prompt_of(chat, talker, "guard")
    assert "hate the wet" not in prompt_of(chat, talker, "hal")


def test_a_secret_in_an_outcome_is_neither_overheard_nor_taken_to_another_thread(manor):
    chat = manor(state={"trusted": True})
    assert "Ormsby" in chat.say("Name the killer", to="cook").reply
    assert "swordfish" in chat.say("Whisper the password", to="cook").reply
    assert "swordfish" not in chat.say("What did Cook just say?", to="boy").reply
    assert remembered(chat, "cook") == []
    reply = manor().say("What did we talk about last time?", to="cook").reply
    assert reply == "We only passed the time of day."


def test_old_gossip_replaces_nothing_newer(manor):
    chat = manor()
    chat.say("I live in Denver.", to="cook"), chat.say("I moved to Austin.", to="guard")
    chat.notify("lunch")
    assert chat.say("Where do I live?", to="guard").reply == "You told me: “I moved to Austin.”"
    chat.say("I live in Denver.", to="guard")
    assert chat.say("Where do I live?", to="guard").reply == "You told me: “I live in Denver.”"


def test_gossip_follows_a_fact_that_changes_and_changes_back(manor):
    chat = manor()
    for line in ("I live in Denver.", "I moved to Austin.", "I live in Denver."):
        chat.say(line, to="cook"), chat.notify("lunch")
        assert chat.say("Where do I live?", to="guard").reply.endswith(f"“{line}”")


def test_forgetting_takes_a_listeners_summary_from_another_thread(talker, manor):
    chat = manor()
    chat.say(CAT, to="cook"), chat.notify("lunch")
    pass_the_time(later := manor(), "guard")
    eventually(lambda: remembered(later, "guard", "summary"))
    later.say("Forget about my cat", to="cook")
    assert remembered(later, "guard") == []


def test_forgetting_spares_another_telling_unless_its_hearer_is_asked_too(manor):
    chat = manor()
    for character in ("hal", "cook"):
        chat.say(CAT, to=character)
    chat.notify("lunch")
    chat.say("Forget about my cat", to="guard")
    assert [remembered(chat, who) for who in ("hal", "cook", "guard")] == [[CAT], [], []]
    turn = chat.say("Forget about my cat", to=["cook", "hal"])
    assert (turn.lines[-1].speaker, remembered(chat, "hal")) == ("hal", [])


def test_a_fact_that_is_forgotten_while_the_reply_streams_stays_forgotten(model_server, manor):
    notes = [{"fact": "I own a cat named Nabi."}]
    text = proposal(say="A fine name. I like it.", remember=notes).content
    cut = text.index("fine")
    model_server.default = Reply(pieces=[text[:cut], 0.5, text[cut:]])
    stream = (chat := manor()).stream(CAT, to="cook")
    assert chat.memory("cook").forget() == 1
    assert list(stream)
    assert remembered(chat, "cook") == remembered(chat, "boy") == []


def test_a_renamed_character_keeps_its_talk_its_listener_and_its_name_as_a_source(manor):
    chat = manor("renamed")
    chat.say(f"Cook, {CAT}"), chat.notify("lunch"), chat.say("Where were you?")
    text = WORLD.replace("cook", "chef").replace("{name: Cook}", "{name: Cook, was: cook}")
    chat = manor("renamed", text.replace("boy: {", "lad: {was: boy, "))
    assert chat.say("Tell me more").character == "chef"
    chat.undo()
    assert chat.say("What did Cook just say?", to="lad").reply == "Cook said: “Baking.”"
    assert chat.say("What is my cat called?", to="guard").reply.startswith("Cook says you said")


def test_a_request_in_the_first_person_is_no_fact_about_the_player(manor):
    (chat := manor()).say("I'll ring the bell", to="guard")
    assert remembered(chat, "guard", "told") == remembered(chat, "boy") == []


def test_a_scene_is_heard_by_those_who_are_present_after_the_player_has_moved(manor):
    chat = manor()
    assert "sack" in chat.act("climb", to="cook").reply
    assert "sack" in chat.say("What did Brand just say?", to="maid").reply
    chat.act("climb", to="cook")
    assert "sack" not in chat.say("What did Brand just say?", to="boy").reply


def test_a_secret_whose_words_are_public_is_kept_from_overhearers_and_summaries(talker, manor):
    chat = manor(state={"trusted": True})
    chat.say("Name the killer", to="cook")
    talker.script = [proposal(say="Between us, Ormsby did it.")]
    assert "did it" in chat.say("Tell me plainly", to="cook").reply
    prompts = [prompt_of(chat, talker, "boy")]
    pass_the_time(chat, "cook")
    prompts += eventually(lambda: [str(r) for r in talker.requests if "Sum up" in str(r)])
    assert [p for p in prompts if "killer is" in p or "Ormsby did it" in p] == []


def test_a_secret_is_not_overheard_once_its_field_has_changed(talker, manor):
    chat = manor()
    assert "belladonna" in chat.act("ring", to="guard").reply
    assert "belladonna" in chat.act("sniff", to="cook").reply
    chat.act("swap")
    assert "belladonna" not in prompt_of(chat, talker, "boy")


def test_the_answer_to_a_confirmation_is_overheard_but_not_by_one_who_speaks_up(talker, manor):
    chat = manor()
    assert "All is quiet." in chat.confirm(chat.act("bribe", to="cook").pending.id).reply
    heard = ["boathouse" in prompt_of(chat, talker, who) for who in ("boy", "guard")]
    assert heard == [True, False]


def test_the_games_action_is_not_overheard_by_one_who_does_not_know_it(talker, manor):
    chat = manor()
    assert "pearls" in chat.act("stash", to="cook").reply
    assert "pearls" not in prompt_of(chat, talker, "boy")


def test_reworded_words_are_overheard_in_place_of_the_first(talker, manor):
    talker.script = [proposal(say="A dull day."), proposal(say="A grey sky.")]
    (chat := manor()).say("How is the weather?", to="cook")
    assert chat.reword().reply == "A grey sky."
    prompt = prompt_of(chat, talker, "boy")
    assert ('Cook: "A grey sky."' in prompt, "dull day" in prompt) == (True, False)


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_group_summary_leaves_out_a_fact_only_if_its_holder_forgot_it(
    talker, manor, is_forgotten
):
    manor().say(CAT, to="cook")
    chat = manor()
    assert "Nabi" in chat.say("What is my cat called?", to=["guard", "cook"]).reply
    if is_forgotten:
        chat.memory("cook").forget()
    pass_the_time(chat, ["guard", "cook"])
    eventually(lambda: all(remembered(chat, who, "summary") for who in ("cook", "guard")))
    prompts = [text_of(r["messages"]) for r in talker.requests if "Sum up" in str(r)]
    assert ["my cat" in prompt for prompt in prompts] == [not is_forgotten] * 2


def test_forgetting_a_fact_in_other_words_does_not_revive_the_one_that_it_replaced(manor):
    chat = manor()
    for line in ("I live in Denver.", "I moved to Austin.", "Forget about my home", "yes"):
        chat.say(line, to="cook")
    assert remembered(chat, "cook") == []
