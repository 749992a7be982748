"""Undo, saves, forks and exports move the state, the talk, the offer and the memories together."""

import json

import pytest

from forsooth import InputError, StaleOfferError


@pytest.fixture
def chat(valley, new_id):
    return valley.thread(new_id(), player=new_id())


def choose(chat, profession):
    chat.confirm(chat.act("choose_profession", {"profession": profession}).pending.id)


def chosen(chat):
    return [record["choice"] for record in chat.state["skill_choices"]]


def recalled(engine, chat):
    return [
        memory.text for memory in engine.memory(chat.player).list() if memory.kind != "happened"
    ]


def test_undo_goes_back_a_turn_at_a_time_and_reopens_the_offer_under_a_new_id(chat):
    old = chat.say("농사 5렙인데 뭐 찍을까?").pending
    chat.say("목축업자 할래")
    undone = chat.undo()
    assert (undone.number, chosen(chat), chat.snapshot().next) == (3, [], ("commit_choice",))
    assert undone.pending.options == old.options
    with pytest.raises(StaleOfferError):
        chat.confirm(old.id, "rancher")
    assert chat.undo().pending is None
    with pytest.raises(InputError, match="no turn to undo"):
        chat.undo()


def test_loading_forgets_the_future_everywhere_and_the_later_save_brings_it_back(
    valley, chat, new_id
):
    chat.say("I live in Busan.")
    chat.save("early")
    chat.say("My cat is Nabi.")
    choose(chat, "rancher")
    chat.save("late")
    valley.memory(chat.player).add("Added by hand.")
    other = valley.thread(new_id(), player=chat.player)
    other.say("My dog is Rex.")
    chat.load("early")
    assert chosen(chat) == []
    assert recalled(valley, chat) == ["I live in Busan.", "Added by hand.", "My dog is Rex."]
    assert "Nabi" not in str(chat.snapshot().values)
    assert "Nabi" not in other.say("What is my cat's name?").reply
    assert "Nabi" not in str(valley.memory(chat.player).search("cat"))
    chat.say("My horse is Bolt.")
    chat.load("late")
    assert chosen(chat) == ["rancher"]
    assert "Nabi" in other.say("What is my cat's name?").reply
    assert "My horse is Bolt." not in recalled(valley, chat)


def test_a_correction_that_is_undone_gives_way_to_what_it_corrected(chat):
    chat.say("My name is Mina.")
    chat.say("My name is Jiho.")
    chat.undo()
    assert "Mina" in chat.say("What is my name?").reply


def test_a_load_can_be_undone(chat):
    chat.save("start")
    choose(chat, "rancher")
    chat.load("start")
    chat.undo()
    assert chosen(chat) == ["rancher"]


def test_a_save_far_back_loads(chat):
    for number in range(120):
        choose(chat, "miner") if number == 55 else chat.act("none")
        if number in (20, 60):
            chat.save(str(number))
    chat.load("20")
    assert chosen(chat) == []
    chat.load("60")
    assert chosen(chat) == ["miner"]


def test_a_fork_goes_its_own_way(valley, chat, new_id):
    chat.say("My cat is Nabi.")
    chat.say("What should I pick at farming 5?")
    fork = chat.fork(new_id())
    fork.say("Tiller")
    chat.say("Rancher")
    assert (chosen(chat), chosen(fork), fork.player) == (["rancher"], ["tiller"], chat.player)
    assert recalled(valley, chat) == ["My cat is Nabi."]
    chat.delete()
    assert "Nabi" in fork.say("What is my cat's name?").reply
    with pytest.raises(InputError, match="exists"):
        fork.fork(fork.id)


def test_an_export_restores_into_an_empty_database(chat, open_engine, empty_database):
    chat.say("내 고양이는 나비야")
    chat.save("cat")
    choose(chat, "rancher")
    chat.say("사실 경작인으로 바꿨어")
    engine = open_engine("valley", postgres_uri=empty_database)
    copy = engine.restore(json.dumps(chat.export(), sort_keys=True), "copy")
    assert copy.history()[:-1] == chat.history()
    assert copy.say("응").results[0].success
    assert chosen(copy) == ["tiller"]
    copy.load("cat")
    assert chosen(copy) == []
    assert "나비" in copy.say("내 고양이 이름이 뭐야?").reply


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: json.dumps(data)[:-20], "not whole JSON"),
        (lambda data: data | {"version": 99}, "newer Forsooth"),
        (lambda data: data | {"world": "palace"}, "of the world 'palace'"),
        (lambda data: data | {"ledger": data["ledger"][1:]}, "checksum"),
        (lambda data: data | {"head": "x"}, "damaged at head"),
        (lambda data: [], "not a thread's export"),
    ],
)
def test_a_bad_export_is_refused_with_the_cause(valley, chat, new_id, sql, damage, cause):
    choose(chat, "rancher")
    id = new_id()
    with pytest.raises(InputError, match=cause):
        valley.restore(damage(chat.export()), id)
    assert not sql.execute("SELECT FROM forsooth_threads WHERE id = %s", [id]).rowcount


def test_an_unknown_save_changes_nothing(chat):
    chat.save("morning")
    with pytest.raises(InputError, match="Did you mean 'morning'"):
        chat.load("mornin")
    assert chat.history() == []


def test_a_late_retry_of_a_save_does_not_move_it(chat):
    chat.save("slot", request_id="first")
    chat.act("none")
    chat.save("slot", request_id="second")
    chat.act("none")
    assert (chat.save("slot", request_id="first"), chat.saves()) == (0, {"slot": 1})


def test_a_forks_copies_are_on_no_page_of_memories(chat, new_id):
    for pet in ("cat", "dog", "horse"):
        chat.say(f"My {pet} is old.")
    chat.fork(new_id())
    last = chat.memory().list(2)
    rest = chat.memory().list(2, before=last[0].id)
    assert [memory.text.split()[1] for memory in (*rest, *last)] == ["cat", "dog", "horse"]
