"""A program written against version 0.1.0. It is never edited."""

from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver

import forsooth
from forsooth import Engine, World, lookup, tool
from forsooth.graph import build_graph
from forsooth.testing import ScriptedModel

WORLD = Path(__file__).with_name("world")

with Engine(WORLD, postgres_uri=None, model=ScriptedModel(), tools={}) as engine:
    chat = engine.thread("new", player="bo", state={"gold": 30, "quest": 3})
    turn = chat.act("buy_lantern", {}, to="bram", request_id="r")
    assert (turn.number, turn.results[0].reason, chat.pending) == (1, "offered", turn.pending)
    assert chat.snapshot().next == ("commit_choice",)
    chat.save("slot", request_id="s")
    assert chat.confirm(turn.pending.id, option=turn.pending.options[0].id).receipt.changes
    assert chat.decline(chat.undo().pending.id).pending is None
    order = chat.act("open_cellar").order
    assert chat.orders == [order]
    assert chat.report(order.id, success=True).results[0].success
    assert chat.say("When did the howling begin?", to="mira").sources[0].source
    assert [one.number for one in chat.history(limit=2, before=3)] == [1, 2]
    assert {one.allowed for one in chat.actions()} == {True, False}
    assert chat.load("slot").pending
    assert chat.saves() == {"slot": 1}
    assert engine.restore(chat.export(), "copy", player="bo").state == chat.fork("fork").state
    assert chat.reset().kind == "reset"
    try:
        chat.confirm("stale")
        raise AssertionError
    except forsooth.StaleOfferError:
        chat.delete()
    memory = engine.memory("bo", character="mira")
    kept = memory.add("Likes rain.", at=None)
    assert memory.search("rain", k=1)[0].id == memory.list()[-1].id == kept.id
    assert memory.forget(id=kept.id) == 1
    assert engine.knowledge.ingest(WORLD / "knowledge", progress=False).unchanged == 2
    assert engine.knowledge.search("howling", k=1)[0].score > 0
    assert engine.export_player("bo")["threads"]
    engine.erase_player("bo")

world = World.load("palace")
assert world.apply(world.initial_state(), {"action": "organize_documents"}).success
graph = build_graph(world, checkpointer=InMemorySaver(), model=None)
assert graph.invoke({"text": "서류 정리해줘"}, {"configurable": {"thread_id": "1"}})["reply"]
assert tool(lambda: 1)() == lookup(timeout=1)(lambda: 1)()
