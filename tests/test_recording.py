"""Whatever was played, the test that is recorded from it passes."""

from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from forsooth import Engine, InputError, conversations
from forsooth.recording import as_test
from forsooth.rehearsal import rehearsing
from forsooth.testing import ScriptedModel

MOVES = [
    lambda chat: chat.say("Buy an ale"),
    lambda chat: chat.say("Bram, sell two pelts"),
    lambda chat: chat.say("Buy the lantern", to="bram"),
    lambda chat: chat.say("Hello", to=["mira", "wick"]),
    lambda chat: chat.say("Open the cellar", to="wick"),
    lambda chat: chat.say("My cat is called Nabi"),
    lambda chat: chat.say("What is my cat called?"),
    lambda chat: chat.act("buy", {"item": "ale", "count": "many"}),
    lambda chat: chat.act("no_such_action"),
    lambda chat: chat.notify("rain", "wick"),
    lambda chat: chat.pending and chat.confirm(chat.pending.id),
    lambda chat: chat.pending and chat.decline(chat.pending.id),
    lambda chat: chat.orders and chat.report(chat.orders[0].id, False),
    lambda chat: chat.undo(),
]


def faults_of(engine, text, path: Path):
    path.write_text(text, "utf-8")
    ((conversation,), _) = conversations.read(path)
    with rehearsing(engine.store) as rehearsal:
        return rehearsal.first_failure(conversation)[1]


@settings(max_examples=15)
@given(moves=st.lists(st.sampled_from(MOVES), min_size=3, max_size=9))
def test_a_recorded_thread_passes_as_a_test(tavern, tmp_path_factory, moves):
    chat = tavern.thread(uuid4().hex, player="one player in every thread")
    for move in moves:
        with suppress(InputError):
            move(chat)
    chat.say("What is my cat called?")
    path = tmp_path_factory.mktemp("recorded") / "test.yaml"
    assert faults_of(tavern, as_test(tavern, chat, "played"), path) == []


def test_what_only_a_model_understood_is_recorded_as_the_games_request(new_id, tmp_path):
    model = ScriptedModel([{"action": "buy", "args": {"item": "ale"}, "say": "Here you go."}])
    with Engine("tavern", model=model) as engine:
        chat = engine.thread(new_id())
        assert chat.say("The usual, you know the one").results[0].success
        text = as_test(engine, chat, "played")
        (step,) = yaml.safe_load(text)[0]["steps"]
        assert (step["act"], step["state"]["gold"]) == ("buy", 12)
        assert faults_of(engine, text, tmp_path / "test.yaml") == []
