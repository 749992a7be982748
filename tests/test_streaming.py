"""Decide, commit, then speak: with the real client over HTTP, and the judge on."""

import asyncio
import json
import threading

import pytest
from model_server import BREAK, Reply, proposal, text_of
from serving import KEY, Service

from forsooth import ConflictError

WORLD = """
format: 1
name: inn
languages: [en]
voice: {mode: %s, never: [swears]}
characters: {mira: {name: Mira}, bram: {name: Bram}}
state:
  gold: {type: int, default: 16, min: 0, line: "You have {{ state.gold }} gold."}
actions:
  buy_ale:
    examples: [Buy an ale, An ale please]
    needs: [{reason: poor, check: state.gold >= 4, line: It costs 4 gold.}]
    effects: [{add: {gold: -4}}]
    lines: {completed: "One ale, 4 gold. You have {{ state.gold }} left."}
  rent_room:
    examples: [Rent a room]
    costly: true
    effects: [{add: {gold: -10}}]
    lines: {option: A room is 10 gold.}
  fetch:
    examples: [Fetch some water]
    performed_by: game
    lines: {ordered: On my way., completed: Here it is.}
"""
BUYS = '{"action": "buy_ale", "args": {}, "then": [], "say": "'
TALKS = '{"action": "none", "args": {}, "then": [], "say": "'
POURED = "One ale, 4 gold. You have 12 left."


@pytest.fixture
def inn(open_engine, write_world, model_server, new_id):
    return lambda mode="added": open_engine(write_world(WORLD % mode)).thread(new_id())


@pytest.fixture
def gate():
    """Holds the model back in the middle of its answer."""
    event = threading.Event()
    yield event
    event.set()


def texts(lines):
    return [line.text for line in lines]


def test_the_authors_line_comes_after_the_commit_and_before_the_words(inn, model_server, gate):
    model_server.script = [Reply(pieces=[BUYS, gate, 'Mind the foam. It bites."}'])]
    chat = inn()
    stream = chat.stream("Buy an ale")
    assert (next(stream).text, chat.state["gold"], stream.turn.number) == (POURED, 12, 1)
    gate.set()
    assert " ".join(texts(stream)) == "Mind the foam. It bites."
    assert chat.history()[0].reply == stream.turn.reply == f"{POURED} Mind the foam. It bites."


def test_a_first_sentence_is_spoken_while_the_rest_is_written(inn, model_server, gate):
    model_server.script = [Reply(pieces=[TALKS, "Poor you. ", "S", gate, 'it by the fire."}'])]
    stream = inn().stream("I had a rotten day")
    assert (next(stream).text, len(model_server.judged)) == ("Poor you.", 1)
    gate.set()
    assert texts(stream) == ["Sit by the fire."]


def test_closing_stops_the_call_and_a_retry_gives_what_was_sent(inn, model_server, gate):
    reply = Reply(pieces=[BUYS, "Mind the foam. ", "I", gate, 't bites."}'])
    model_server.script, chat = [reply], inn()
    with chat.stream("Buy an ale", request_id="k") as stream:
        sent = [next(stream).text, next(stream).text]
    assert reply.client_left.wait(10)
    assert texts(chat.say("Buy an ale", request_id="k").lines) == sent == [POURED, "Mind the foam."]
    assert (chat.state["gold"], len(model_server.requests)) == (12, 1)


@pytest.mark.parametrize("cut", range(0, len(BUYS) + 20, 9))
def test_a_stream_that_breaks_anywhere_leaves_one_whole_turn(inn, model_server, cut):
    answer = BUYS + 'Mind the foam. It bites."}'
    model_server.default, chat = Reply(pieces=[answer[:cut], BREAK]), inn()
    spoken = texts(chat.stream("Buy an ale", request_id="k"))
    assert spoken in ([POURED], [POURED, "Mind the foam."])
    assert texts(chat.stream("Buy an ale", request_id="k")) == spoken
    assert (chat.state["gold"], len(chat.history())) == (12, 1)


@pytest.mark.parametrize(
    "reply",
    [
        proposal(action="buy_ale", say="Cheers."),
        Reply(pieces=['{"say": "Cheers.", ', '"args": {}, "action": "buy_ale"}']),
    ],
)
def test_a_server_that_cannot_stream_or_reorders_keys_works(inn, model_server, reply):
    model_server.script = [reply]
    assert texts(inn().stream("Something foamy, please")) == [POURED, "Cheers."]
    assert len(model_server.requests) == 1


def test_a_new_turn_ends_the_speech_and_is_not_blocked(inn, model_server, gate):
    fetches = '{"action": "fetch", "args": {}, "then": [], "say": "'
    model_server.script, chat = [Reply(pieces=[fetches, gate, 'Back soon."}'])], inn("full")
    stream = chat.stream("Fetch some water")
    assert chat.report(stream.turn.order.id, True).reply == "Here it is."
    gate.set()
    assert texts(stream) == texts(chat.history()[0].lines) == ["On my way."]


def test_only_the_sentence_that_fails_is_dropped(inn, model_server):
    model_server.judge = lambda words: "a gift" * ("my cloak" in words)
    model_server.script = [proposal(say="I am sorry. Take my cloak. Sit a while.")]
    turn = inn().say("My dog died")
    assert turn.reply == "I am sorry. Sit a while."
    assert [dropped.words for dropped in turn.receipt.dropped] == ["Take my cloak."]
    assert "swears" in text_of(model_server.judged[0]["messages"])


def test_a_lie_that_takes_two_sentences_loses_its_second(inn, model_server):
    model_server.judge = lambda words: "a gift" * ("a cloak" in words and "yours" in words)
    model_server.script = [Reply(pieces=[TALKS, "That is a cloak. ", "It is ", 'yours."}'])]
    assert texts(inn().stream("What is that?")) == ["That is a cloak."]


def test_with_nothing_left_it_drafts_once_more_and_then_falls_back_fittingly(inn, model_server):
    model_server.judge, chat = lambda words: "a gift" * ("cloak" in words), inn()
    model_server.script = [proposal(say="Take my cloak."), proposal(say="I am so sorry.")]
    assert chat.say("My dog died yesterday.").reply == "I am so sorry."
    model_server.default = proposal(say="Take my cloak.")
    assert chat.say("My cat died too.").lines[0].id == "lines.lost_for_words"


@pytest.mark.parametrize(
    ("words", "objection", "is_spoken"),
    [
        ("Here's your ale: four gold, which leaves you twelve.", "", True),
        ("Here's your ale, for 4 gold.", "", False),
        ("No ale for you, though it's 4 gold and you have 12.", "not the same", False),
    ],
)
def test_in_free_the_words_replace_the_line_if_they_tell_it_all(
    inn, model_server, words, objection, is_spoken
):
    model_server.judge, model_server.default = (
        lambda _: objection,
        proposal(action="buy_ale", say=words),
    )
    assert inn("free").say("Buy an ale").reply == (words if is_spoken else POURED)
    assert POURED in text_of(model_server.requests[0]["messages"])


def test_an_offers_terms_are_the_authors_even_in_free(inn, model_server):
    model_server.default = proposal(action="rent_room", say="Tired, are we?")
    assert "A room is 10 gold." in texts(inn("free").say("Rent a room").lines)


def test_reword_replaces_the_words_and_acts_no_more(inn, model_server):
    chat = inn()
    with pytest.raises(ConflictError):
        chat.reword()
    model_server.script = [proposal(action="buy_ale", say="Cheers."), proposal(say="Drink up.")]
    chat.say("Buy an ale")
    turn = chat.reword()
    assert (turn.number, turn.reply, chat.state["gold"]) == (1, f"{POURED} Drink up.", 12)
    chat.say("Nice place")
    assert "Drink up." in text_of(model_server.requests[-1]["messages"])
    assert chat.history()[0].reply == f"{POURED} Drink up."


def test_astream(inn, model_server):
    async def play():
        stream = inn().astream("Buy an ale")
        return [line.text async for line in stream], stream.turn.reply

    model_server.script = [proposal(action="buy_ale", say="Cheers.")]
    assert asyncio.run(play()) == ([POURED, "Cheers."], f"{POURED} Cheers.")


def test_over_http_lines_come_as_they_pass_and_leaving_stops_the_call(
    write_world, model_server, gate, new_id
):
    reply = Reply(pieces=[BUYS, "Mind the foam. ", "I", gate, 't bites."}'])
    model_server.script, path = [reply, proposal(say="Drink up.")], f"/v1/threads/{new_id()}"
    with Service(write_world(WORLD % "added"), FORSOOTH_API_KEY=KEY) as service:
        headers, events = {"Accept": "text/event-stream"}, []
        with service.game.stream(
            "POST", f"{path}/say", json={"text": "Buy an ale"}, headers=headers
        ) as got:
            for row in got.iter_lines():
                events += [row.removeprefix("event: ")] * row.startswith("event: ")
                if "Mind the foam." in row:
                    break
        assert events[-3:] == ["outcome", "line", "line"]
        assert reply.client_left.wait(10)
        assert service.game.post(f"{path}/reword").json()["reply"] == f"{POURED} Drink up."

        model_server.script = [proposal(action="buy_ale", say=say) for say in ("Cheers.", "Skol.")]
        messages = [
            {"role": "assistant", "content": "Hi."},
            {"role": "user", "content": "Buy an ale"},
        ]
        body = {"model": "mira", "user": new_id(), "messages": messages, "stream": True}

        def pieces(**headers):
            text = service.game.post("/v1/chat/completions", json=body, headers=headers).text
            chunks = [json.loads(row[6:]) for row in text.splitlines() if row.startswith("data: {")]
            return [chunk["choices"][0]["delta"].get("content") for chunk in chunks[:-1]]

        assert pieces() == [POURED, " Cheers."]
        assert pieces() == [POURED, " Skol."]  # a regenerate
        assert pieces(**{"X-Stainless-Retry-Count": "1"}) == [POURED, " Skol."]


def test_a_bug_in_a_callers_own_model_is_raised_and_is_no_timeout(open_engine, new_id):
    class Broken:
        timeout = 20

        def complete(self, messages, schema, deadline):
            raise KeyError("a bug")

    chat = open_engine("palace", model=Broken()).thread(new_id())
    for take in (chat.say, chat.stream):
        with pytest.raises(KeyError, match="a bug"):
            take("Hello")
