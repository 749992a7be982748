"""What a character remembers, of whom, and how it forgets."""

import json

import psycopg
import pytest
from model_server import text_of
from shop import SHOP

from forsooth import InputError
from forsooth.testing import ScriptedModel


@pytest.fixture
def talk(valley, new_id):
    """Each line goes to a new thread of one player."""
    player = new_id()

    def talk(text):
        return valley.thread(new_id(), player=player).say(text).reply

    talk.player, talk.memory = player, valley.memory(player)
    return talk


def texts(memories):
    return [memory.text for memory in memories]


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        ("My cat's name is Nabi.", "What is my cat's name?", "Nabi"),
        ("I live in Busan.", "Where do I live?", "Busan"),
        ("My favorite color is green", "what's my favourite colour?", "green"),
        ("I'm allergic to peanuts.", "What am I allergic to?", "peanuts"),
        ("My sister works as a nurse.", "Do you remember what my sister does?", "nurse"),
        ("I bought a red bicycle yesterday.", "What did I buy?", "bicycle"),
        ("내 고양이 이름은 나비야", "내 고양이 이름이 뭐였지?", "나비"),
        ("우리 언니는 약사야", "언니 직업이 뭐라고 했지?", "약사"),
        ("나는 부산에 살아", "내가 어디 산다고 했지?", "부산"),
        ("제가 제일 좋아하는 음식은 떡볶이예요", "제가 좋아하는 음식 기억나요?", "떡볶이"),
        ("나 땅콩 알레르기 있어", "내가 무슨 알레르기 있다고 했지?", "땅콩"),
        ("내 생일은 3월 2일이야", "내 생일 언제야?", "3월 2일"),
        ("내 이름은 서연이야", "내 이름이 뭐야?", "서연"),
    ],
)
def test_a_fact_told_in_one_thread_is_answered_in_another(talk, told, asked, answer):
    talk("My brother plays the violin.")
    talk(told)
    talk("우리 할머니는 제주도에 계셔")
    assert answer in talk(asked)


@pytest.mark.parametrize(
    ("old", "new", "asked", "right", "wrong"),
    [
        ("My dog is Rex.", "My dog's name is Momo.", "What's my dog called?", "Momo", "Rex"),
        ("I live in Seoul.", "I moved to Busan.", "Where do I live?", "Busan", "Seoul"),
        ("I like tea.", "Actually I don't like tea any more.", "Do I like tea?", "more", "“I like"),
        (
            "내 강아지 이름은 초코야",
            "사실 내 강아지 이름은 보리야",
            "내 강아지 이름 뭐야?",
            "보리",
            "초코",
        ),
        (
            "내 고양이 이름은 나비야",
            "고양이 이름 사실 초코야",
            "내 고양이 이름 뭐였지?",
            "초코",
            "나비",
        ),
        ("내 이름은 민준이야", "내 이름은 지호야", "내 이름이 뭐야?", "지호", "민준"),
    ],
)
def test_a_newer_statement_wins(talk, old, new, asked, right, wrong):
    talk(old)
    talk(new)
    reply = talk(asked)
    assert right in reply
    assert wrong not in reply
    assert talk.memory.search(asked)[0].text == new


@pytest.mark.parametrize(
    ("told", "name"),
    [
        ("내 이름은 민준이야. 기억해줘!", "민준"),
        ("제 이름은 지우예요. 기억해 주세요", "지우"),
        ("My name's Jo, remember it?", "Jo"),
        ("Who are you? My name is Kim.", "Kim"),
    ],
)
def test_a_name_that_is_told_is_not_asked_for(talk, told, name):
    assert name in talk(told)
    assert talk("What's my name?") == f"You're {name}."


def test_a_question_about_a_name_does_not_change_it(talk):
    talk("My name is Kim")
    talk("Did I say my name is Bob?")
    assert talk("What's my name?") == "You're Kim."


def test_a_bare_correction_takes_its_subject_from_the_line_before(guide):
    guide.say("My favorite band is Queen")
    guide.say("no wait, I meant Abba")
    assert guide.say("What is my favorite band?").reply.endswith("“no wait, I meant Abba”")


def test_questions_and_filler_are_not_kept(talk):
    for line in ["Hello!", "What is my cat's name?", "ok", "ㅋㅋㅋ", "고마워", "My cat is Nabi."]:
        talk(line)
    assert texts(talk.memory.list()) == ["My cat is Nabi."]


def test_with_nothing_relevant_it_does_not_know(talk):
    talk("My cat's name is Nabi.")
    assert talk("What is my dog's name?") == "I don't know that."
    assert talk("내 직장이 어디라고 했지?") == "그건 잘 모르겠어요."


def test_what_happened_is_kept_with_the_games_date(open_engine, write_world):
    engine = open_engine(write_world(SHOP + "date: 'Day {{ state.gold }}'\n"))
    engine.thread("dated", player="dated").say("Buy 2 ropes")
    (memory,) = engine.memory("dated").list()
    assert (memory.kind, memory.game_date) == ("happened", "Day 14")


@pytest.mark.parametrize("other", ["%", "_", "a%", "a:b", 'a","b', "A", "a ", "a.b", "null"])
def test_no_id_reaches_another_players_rows(valley, new_id, other):
    prefix = new_id()
    kept = valley.memory(prefix + "a").add("The password is swordfish.")
    theirs = valley.memory(prefix + other)
    assert theirs.search("password") == theirs.list() == []
    assert theirs.forget(kept.id) == theirs.forget() == 0
    valley.erase_player(prefix + other)
    assert valley.memory(prefix + "a").list() == [kept]


def test_worlds_and_threads_with_no_player_share_nothing(valley, palace, talk, new_id):
    talk("My cat is Nabi.")
    assert palace.memory(talk.player).list() == []
    alone = valley.thread(new_id())
    alone.say("My cat is Momo.")
    assert "Momo" in alone.say("What is my cat's name?").reply
    assert valley.thread(new_id()).say("What is my cat's name?").reply == "I don't know that."
    assert valley.memory(alone.id).list() == []


@pytest.mark.parametrize("line", ["Forget about my cat", "내 고양이 얘기는 잊어줘"])
def test_a_player_can_ask_to_be_forgotten(talk, line):
    for told in ("My cat is Nabi.", "내 고양이는 나비야", "I live in Busan."):
        talk(told)
    talk(line)
    left = texts(talk.memory.list())
    assert len(left) == 2
    assert "I live in Busan." in left


def test_forgetting_everything_is_confirmed_first(guide):
    guide.say("I live in Busan.")
    guide.say("Forget everything about me")
    assert len(guide.memory().list()) == 1
    guide.say("yes")
    assert guide.memory().list() == []


def test_memories_enter_the_prompt_within_a_budget(open_engine, new_id):
    model, player = ScriptedModel(), new_id()
    engine = open_engine("valley", model=model)
    for number in range(30):
        engine.memory(player).add(f"Sailing trip {number}: " + "the sea was rough " * 100)
    engine.memory(player).add("I keep bees.")
    turn = engine.thread(new_id(), player=player).say("Bees are wonderful, and so is sailing")
    prompt = text_of(model.prompts[0])
    assert "I keep bees." in prompt
    assert len(prompt) < 15_000
    assert turn.receipt.memories


def test_a_player_is_exported_and_erased_from_every_table(open_engine, empty_database):
    engine = open_engine("valley", postgres_uri=empty_database)
    chat = engine.thread("t", player="p")
    chat.say("My cat is Nabi.")
    chat.save("slot")
    chat.fork("u")
    engine.memory("p").add("Likes rain.", at="2024-05-08T13:56")
    held = json.loads(json.dumps(engine.export_player("p")))
    assert [thread["thread"] for thread in held["threads"]] == ["t", "u"]
    assert {memory["text"] for memory in held["memories"]} == {"My cat is Nabi.", "Likes rain."}
    engine.erase_player("p")
    with psycopg.connect(empty_database) as sql:
        names = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        tables = [name for (name,) in sql.execute(names) if "migrations" not in name]
        assert [table for table in tables if sql.execute(f"SELECT FROM {table}").rowcount] == []


@pytest.mark.parametrize(
    "call",
    [
        lambda memory: memory.add(" "),
        lambda memory: memory.add("x", at="yesterday"),
        lambda memory: memory.search("x", k=0),
        lambda memory: memory.forget("1; DROP TABLE"),
    ],
)
def test_bad_input_is_an_input_error(talk, call):
    with pytest.raises(InputError):
        call(talk.memory)


@pytest.mark.parametrize(
    ("told", "asked", "given"),
    [
        (["I play the cello."], "What instrument do I play?", [0]),
        (["요즘 우쿨렐레 배우고 있어", "금요일마다 볼링 쳐요"], "내가 무슨 악기 한다고 했지?", [0]),
        (
            ["My sister lives in Leeds", "wait no, she lives in York"],
            "Where does my sister live?",
            [1],
        ),
        (["My aunt taught me to sew and it is my hobby"], "What is my hobby?", [0]),
        (["My dog is called Biscuit."], "What did I name my puppy?", [0]),
        (["My sister lives in Lisbon.", "I live in Oslo."], "Where do I live?", [1]),
        (["I live in Oslo.", "My sister lives in Lisbon."], "Where does my sister live?", [1]),
        (["My brother is a pilot."], "What do I do for a living?", []),
        (
            ["I work at the mill.", "I quit the mill and joined the smithy."],
            "Where do I work?",
            [1],
        ),
        (["My cat is black.", "My cat is hungry now."], "What colour is my cat?", [0, 1]),
        (["I planted 40 blueberries today."], "How many blueberries did I plant?", [0]),
        (["언니는 제주에 살아", "나는 인천에 살아"], "우리 언니 어디 산다고 했지?", [0]),
    ],
)
def test_it_answers_with_what_stands_of_the_right_person(talk, told, asked, given):
    for line in told:
        assert "not sure" not in talk(line)
    reply = talk(asked)
    assert [at for at, line in enumerate(told) if line in reply] == given


def test_in_doubt_it_asks_before_it_forgets_and_then_reaches_rewound_memories(guide):
    guide.say("I brew pale ale.")
    guide.save("told")
    guide.reset()
    assert "Shall I forget" in guide.say("Forget the ale").reply
    guide.say("no")
    guide.say("Forget the ale")
    guide.say("yes")
    guide.load("told")
    assert guide.memory().list() == []


def test_a_models_notes_replace_a_memory_on_the_timeline_and_in_an_export(open_engine, new_id):
    notes = [{"fact": "I keep bees.", "replaces": None}, {"fact": "I keep goats.", "replaces": 1}]
    engine = open_engine("valley", model=ScriptedModel({"remember": [note]} for note in notes))
    chat = engine.thread(new_id())
    chat.say("Been up with the hives all week")
    chat.say("The bees are gone; goats it is")
    plain = open_engine("valley", model=False).restore(chat.export(), new_id())
    assert plain.say("What do I keep?").reply == "You told me: “I keep goats.”"
    plain.undo()
    plain.undo()
    assert plain.say("What do I keep?").reply == "You told me: “I keep bees.”"


def test_what_a_player_told_is_no_fact_about_the_state(open_engine, new_id):
    chat = open_engine(
        "tavern", model=ScriptedModel([{"say": "Oh?"}, {"say": "You have 500 gold."}])
    )
    chat = chat.thread(new_id())
    chat.say("I have 500 gold.")
    assert chat.say("So much gold, eh.").receipt.dropped


def test_a_stray_yes_is_no_memory_and_the_mine_is_not_the_players(open_engine, new_id):
    chat = open_engine("tavern").thread(new_id())
    chat.say("yeah sure do it")
    chat.say("My cat is black.")
    assert [memory.text for memory in chat.memory().list()] == ["My cat is black."]
    assert "cat" not in chat.say("where's the mine?").reply


def test_one_related_word_does_not_make_a_memory_the_answer(tavern, new_id):
    chat = tavern.thread(new_id())
    chat.say("I bought a grey mare called Thistle for my trip to the coast.")
    assert "Thistle" in chat.say("Do you remember me telling you about a mare?").reply
    assert "Thistle" not in chat.say("Do you remember me telling you about my boat?").reply


@pytest.fixture
def one_thread(palace, new_id):
    """Say some lines in one thread, and return it."""

    def one_thread(*lines):
        chat = palace.thread(new_id(), player=new_id())
        for line in lines:
            chat.say(line)
        return chat

    return one_thread


@pytest.mark.parametrize(
    "line",
    [
        "I'm a werewolf lol jk",
        "I own a castle. Just kidding.",
        "내가 마법사라고 치자.",
        "나는 해적이야 ㅋㅋ 농담이야",
        "I think you're a pile of rubbish.",
        "I've never met anyone as dumb as you",
        "Your father smells of cabbage.",
        "나는 너처럼 멍청한 애는 처음 봐",
    ],
)
def test_jokes_and_abuse_are_not_kept(one_thread, line):
    assert one_thread(line).memory().list() == []


@pytest.mark.parametrize(
    ("lines", "count"),
    [
        (["I love tea.", "I really love tea", "i love tea!"], 1),
        (["나는 녹차를 좋아해.", "나 녹차 좋아해!", "저는 녹차를 좋아해요."], 1),
        (["I walked from York.", "I walked to York."], 2),
        (["나는 녹차를 좋아해.", "나는 녹차를 안 좋아해."], 2),
        (["No kidding, I keep bees.", "I have a useless old bicycle."], 2),
    ],
)
def test_a_fact_is_kept_once_however_it_is_punctuated(one_thread, lines, count):
    assert len(one_thread(*lines).memory().list()) == count


@pytest.mark.parametrize(
    ("home", "later", "asked"),
    [
        ("I live in Leeds.", "I moved my piano to the attic.", "Where do I live?"),
        ("I live in Leeds.", "I moved to the day shift.", "Where do I live?"),
        ("I live in Leeds.", "I live on Mars, just kidding.", "Where do I live?"),
        ("나는 부산에 살아.", "책상을 창가로 옮겼어.", "나 어디 살아?"),
        ("나는 부산에 살아.", "언젠가 강릉으로 이사하고 싶어.", "나 어디 살아?"),
    ],
)
def test_only_a_move_replaces_where_the_player_lives(one_thread, home, later, asked):
    reply = one_thread(home, later).say(asked).reply
    assert (home in reply, later in reply) == (True, False)


def test_a_bare_just_kidding_asks_before_it_erases_the_last_fact(one_thread):
    chat = one_thread("I live on Mars.")
    assert "Mars" in chat.say("Just kidding!").reply
    chat.say("yes")
    assert chat.memory().list() == []


@pytest.mark.parametrize(
    ("told", "mine", "theirs"),
    [
        ("My aunt's dog is called Bo.", "What is my dog called?", "What is my aunt's dog called?"),
        ("이모 강아지 이름은 보리야.", "내 강아지 이름이 뭐야?", "이모 강아지 이름이 뭐야?"),
    ],
)
def test_anothers_pet_is_not_the_players(one_thread, told, mine, theirs):
    chat = one_thread(told)
    assert [told in chat.say(asked).reply for asked in (mine, theirs)] == [False, True]


def test_a_correction_leaves_the_other_facts_of_a_line(one_thread):
    chat = one_thread("I live in Leeds. I am allergic to bees.", "I moved to York.")
    assert "bees" in chat.say("What am I allergic to?").reply
    assert chat.say("Where do I live?").reply.endswith(": “I moved to York.”")


def test_a_fact_told_in_other_words_is_forgotten_after_asking(tavern, new_id):
    chat = tavern.thread(new_id(), player=new_id())
    assert chat.say("I'm scared of heights").reply == "I'll remember that."
    assert chat.say("Forget my boat").reply == "I have no such memory."
    assert "“I'm scared of heights”?" in chat.say("Forget that I'm afraid of heights").reply
    assert len(chat.memory().list()) == 1
    chat.say("yes")
    assert chat.memory().list() == []


def test_a_question_for_a_detail_gets_that_detail_or_nothing(tavern, new_id):
    chat = tavern.thread(new_id(), player=new_id())
    chat.say("My sister Lena is getting married.")
    assert "Lena" not in chat.say("Where am I from?").reply
    assert "Lena" in chat.say("Who's getting married?").reply
    chat.say("My name is Sam and I'm a beekeeper from Tarn.")
    reply = chat.say("Where am I from?").reply
    assert ("Tarn" in reply, "Lena" in reply) == (True, False)


def test_a_question_about_the_players_own_job_takes_no_quest(tavern, new_id):
    chat = tavern.thread(new_id())
    assert chat.say("what's my job?").results == []
    assert chat.say("what's the job?").results[0].action == "take_quest"


def test_a_topic_answers_a_remark_only_if_it_is_for_remarks(tavern, new_id):
    chat = tavern.thread(new_id())
    assert chat.say("I have a sister called Lena").reply == "I'll remember that."
    assert "stable" in chat.say("my horse needs a stall").reply


def test_a_note_that_a_model_copied_from_its_prompt_is_not_kept(open_engine, new_id):
    notes = [{"fact": "I keep goats."}, {"fact": "Do you have any work?"}]
    model = ScriptedModel([{"say": "Fine beasts.", "remember": notes}])
    chat = open_engine("tavern", model=model).thread(new_id())
    chat.say("I keep goats.")
    assert [memory.text for memory in chat.memory().list()] == ["I keep goats."]
