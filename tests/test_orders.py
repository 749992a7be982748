"""Actions that the game performs."""

import time

import pytest
from shop import SHOP

from forsooth import StaleOrderError

ERRANDS = (
    SHOP.replace("    costly: true\n", "    costly: true\n    performed_by: game\n")
    + """\
  ring:
    performed_by: game
    expires: 0.05
    effects: [{add: {gold: 1}}]
  toll:
    asked_by: game
    effects: [{set: {gold: 0}}]
  note:
    examples: [Leave a note]
    params: {words: {type: text, ask: "What shall it say?"}}
"""
)


@pytest.fixture
def inn(tavern, new_id):
    return tavern.thread(new_id(), state={"quest": 3})


@pytest.fixture
def shop(open_engine, write_world, new_id):
    return open_engine(write_world(ERRANDS)).thread(new_id())


def reasons(turn):
    return [result.reason for result in turn.results]


def test_nothing_changes_until_the_report_which_counts_once(inn, open_engine):
    turn = inn.say("Open the cellar", to="wick")
    assert (turn.reply, turn.receipt.changes) == ("I'll go and try the lock.", [])
    assert reasons(inn.act("open_cellar")) == ["order_open"]
    assert reasons(inn.say("Buy an ale")) == ["completed"]
    restarted = open_engine("tavern").thread(inn.id)
    assert restarted.orders == [turn.order]
    done = restarted.report(turn.order.id, success=True)
    assert (done.character, reasons(done), inn.state["quest"]) == ("wick", ["completed"], 4)
    for id in (turn.order.id, "unknown"):
        with pytest.raises(StaleOrderError):
            inn.report(id, success=True)
    assert len(inn.history()) == 4


def test_a_failure_changes_nothing_and_frees_the_action(inn):
    failed = inn.report(inn.act("open_cellar").order.id, success=False)
    assert (reasons(failed), inn.state["quest"]) == (["order_failed"], 3)
    assert inn.act("open_cellar").order


def test_an_order_expires_as_a_failure(shop):
    order = shop.act("ring").order
    time.sleep(0.06)
    assert shop.orders == []
    with pytest.raises(StaleOrderError):
        shop.report(order.id, success=True)
    assert reasons(shop.act("ring")) == ["order_expired", "ordered"]
    assert shop.state["gold"] == 20


@pytest.mark.parametrize(
    ("meanwhile", "reason"), [("payday", "completed"), ("toll", "out_of_range")]
)
def test_a_costly_order_is_confirmed_first_and_validated_again(shop, meanwhile, reason):
    offered = shop.act("buy_horse")
    assert offered.order is None
    order = shop.confirm(offered.pending.id).order
    shop.act(meanwhile)
    assert reasons(shop.report(order.id, success=True)) == [reason]
    assert shop.state["horse"] is (reason == "completed")


def test_going_back_keeps_an_open_order_and_gives_a_settled_one_anew(inn, tavern, new_id):
    order = inn.act("open_cellar").order
    inn.say("Hello")
    inn.undo()
    assert inn.orders == [order]
    assert [order.action for order in inn.fork(new_id()).orders] == ["open_cellar"]
    inn.say("Hello")
    inn.report(order.id, success=True)
    again = inn.undo().order
    assert inn.undo().order is None
    with pytest.raises(StaleOrderError):
        inn.report(order.id, success=True)
    assert reasons(inn.report(again.id, success=True)) == ["completed"]


def test_a_question_for_free_text_outlasts_the_games_event_and_takes_no_refusal(shop):
    shop.say("Leave a note")
    shop.act("payday")
    assert shop.say("No rain today").results[0].args == {"words": "No rain today"}
    for line in ("No, I've changed my mind", "Why do you ask?"):
        shop.say("Leave a note")
        assert shop.say(line).results == []
