"""The daily limit on a player's model tokens, and the doctor's test of the context window."""

import json

import pytest
from model_server import Reply, proposal, text_of
from serving import KEY, Service

from forsooth.cli import main
from forsooth.spending import TOKEN_HOLDERS_LIMIT


def counted(reply, tokens):
    message = {"role": "assistant", "content": reply.content}
    answer = {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}
    usage = {"prompt_tokens": tokens, "completion_tokens": 0, "total_tokens": tokens}
    return Reply(body=json.dumps(answer | {"usage": usage}).encode())


def faults(turn):
    return [fault.kind for fault in turn.receipt.faults]


def test_past_the_limit_a_player_plays_on_with_no_model(
    model_server, monkeypatch, open_engine, new_id, sql
):
    monkeypatch.setenv("FORSOOTH_DAILY_TOKENS", "1000")  # less than one prompt, as estimated
    model_server.default = proposal(say="What a night.")
    first, second, player = open_engine("tavern"), open_engine("tavern"), new_id()
    assert first.thread(new_id(), player=player).say("Nice stars").reply == "What a night."
    chat, calls = second.thread(new_id(), player=player), len(model_server.requests)
    turn = chat.say("Buy an ale")
    assert (turn.results[0].success, faults(turn)) == (True, ["spending_limit"])
    assert chat.reword().reply == turn.reply
    assert len(model_server.requests) == calls
    assert faults(first.thread(new_id(), player=new_id()).say("Nice stars")) == []
    sql.execute("UPDATE forsooth_spending SET day = day - 1 WHERE player = %s", [player])
    assert chat.say("Nice stars").receipt.usage.calls


def test_by_default_a_token_has_a_limit_and_the_game_has_none(model_server, new_id):
    model_server.default = counted(proposal(say="What a night."), TOKEN_HOLDERS_LIMIT)
    with Service("tavern", FORSOOTH_API_KEY=KEY) as service:
        player, url = service.player(new_id()), f"/v1/threads/{new_id()}/say"
        callers = (player, player, service.game)
        turns = [caller.post(url, json={"text": "Nice stars"}).json() for caller in callers]
        kinds = [[fault["kind"] for fault in turn["receipt"]["faults"]] for turn in turns]
        assert kinds == [[], ["spending_limit"], []]
        assert 'faults_total{kind="spending_limit"} 1' in service.game.get("/metrics").text


@pytest.mark.parametrize(
    ("window", "verdict"), [(1024, "FAIL  context"), (99_999, "ok    context")]
)
def test_doctor_sees_a_prompt_that_is_cut_silently(model_server, capsys, window, verdict):
    def answer(request):
        return counted(proposal(), min(len(text_of(request["messages"])) // 4, window))

    model_server.default = answer
    main(["doctor"])
    assert verdict in capsys.readouterr().out
