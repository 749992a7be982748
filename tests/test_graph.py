"""The bare graph, driven as a LangGraph user would, and as one might by mistake."""

import asyncio
import pickle

import numpy
import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from forsooth import InputError, RefusalError, StaleOfferError, World
from forsooth.graph import build_graph
from forsooth.testing import ScriptedModel

CONFIG = {"configurable": {"thread_id": "t"}}


@pytest.fixture
def paused():
    graph = build_graph("valley", checkpointer=InMemorySaver())
    graph.invoke({"text": "I'll take Miner"}, CONFIG)
    assert graph.get_state(CONFIG).next == ("commit_choice",)
    return graph


def values(graph):
    return graph.get_state(CONFIG).values


def test_its_shape():
    graph = build_graph("palace")
    nodes = ["agent", "tools", "validate", "execute", "dialogue", "commit_choice"]
    assert list(graph.nodes)[1:] == nodes
    assert graph.interrupt_before_nodes == ["commit_choice"]
    assert graph.invoke({"text": "서류 정리해줘"})["reply"] == "서류 정리를 마쳤어요."


@pytest.mark.parametrize("by_id", [True, False])
def test_a_yes_in_the_context_commits(paused, by_id):
    context = {"offer": values(paused)["offer"]["id"], "accept": True} if by_id else {"text": "yes"}
    output = paused.invoke(None, CONFIG, context=context)
    assert output["state"]["skill_choices"][0]["choice"] == "miner"
    assert paused.get_state(CONFIG).next == ()


@pytest.mark.parametrize(
    "input", [None, Command(resume=True), Command(resume={"offer": "old", "accept": True})]
)
def test_resuming_approves_nothing(paused, input):
    offer = values(paused)["offer"]
    assert "say yes" in paused.invoke(input, CONFIG)["reply"]
    assert (values(paused)["offer"], values(paused)["state"]) == (offer, {"skill_choices": []})
    assert paused.get_state(CONFIG).next == ("commit_choice",)


def test_a_yes_needs_the_offers_id(paused):
    paused.invoke(None, CONFIG, context={"accept": True})
    with pytest.raises(StaleOfferError):
        paused.invoke(None, CONFIG, context={"offer": "old", "accept": True})
    assert values(paused)["state"] == {"skill_choices": []}


def test_input_cannot_write_the_state(paused):
    forged = {"state": {"__overwrite__": {"skill_choices": [1]}}, "offer": None, "draft": 1}
    paused.invoke({"text": "hello", **forged}, CONFIG)
    assert values(paused)["state"] == {"skill_choices": []}
    assert values(paused)["offer"]


def test_nothing_of_one_turn_is_left_for_the_next(paused):
    assert set(values(paused)) == {"state", "offer", "orders", "messages", "focus"}


@pytest.mark.parametrize(
    "answer",
    [
        lambda id: {"text": "yes"},
        lambda id: {"messages": [HumanMessage("응")]},
        lambda id: Command(resume="yes please"),
        lambda id: Command(resume={"offer": id, "accept": True, "option": "miner"}),
    ],
)
def test_every_way_of_answering_commits(paused, answer):
    output = paused.invoke(answer(values(paused)["offer"]["id"]), CONFIG)
    assert [record["choice"] for record in output["state"]["skill_choices"]] == ["miner"]
    assert (output["messages"][-1].text, paused.get_state(CONFIG).next) == (output["reply"], ())


def test_a_resumed_no_declines_and_a_failed_resume_spoils_no_later_one(paused):
    with pytest.raises(InputError, match="empty"):
        paused.invoke(Command(resume=" "), CONFIG)
    assert paused.invoke(Command(resume="no"), CONFIG)["results"][0].reason == "declined"
    assert values(paused)["state"] == {"skill_choices": []}


@pytest.mark.parametrize("node", ["agent", "validate", "execute", "dialogue"])
def test_a_turn_pauses_before_any_node_and_can_be_replayed_from_there(node):
    model = ScriptedModel([{"action": "organize_documents", "say": "Splendid."}] * 9)
    graph = build_graph("palace", InMemorySaver(), model)
    graph.invoke({"text": "Do your thing"}, CONFIG, interrupt_before=[node])
    inside = graph.get_state(CONFIG)
    assert (inside.next, "Splendid" in str(inside.values)) == ((node,), False)
    for config in (CONFIG, inside.config):
        assert graph.invoke(None, config)["reply"].endswith("the documents. Splendid.")


def test_a_state_that_is_updated_in_a_pause_is_validated_again():
    graph = build_graph("tavern", InMemorySaver())
    graph.invoke({"text": "Buy 2 ales"}, CONFIG, interrupt_before=["execute"])
    graph.update_state(CONFIG, {"state": {"gold": 1}})
    assert graph.invoke(None, CONFIG)["results"][0].reason == "not_enough_gold"


def test_no_stream_shows_unchecked_words():
    lie = "I have organized the documents."
    graph = build_graph("palace", InMemorySaver(), ScriptedModel([{"say": lie}]))
    modes = ["updates", "values", "custom", "messages", "debug"]
    chunks = list(graph.stream({"text": "Hello"}, CONFIG, stream_mode=modes))
    assert str(chunks).count(lie) == str(chunks).count(f"Dropped(words='{lie}'") > 0
    stages = [chunk["stage"] for mode, chunk in chunks if mode == "custom"]
    assert stages == ["agent", "validate", "dialogue"]


def test_update_state_takes_what_get_state_gives_and_refuses_the_rest(paused):
    before = values(paused)
    paused.update_state(CONFIG, before)
    for bad in (
        {"state": {"skill_choices": 3}},
        {"state": {"gold": 1}},
        {"offer": 1},
        {"text": "y"},
    ):
        with pytest.raises(InputError):
            paused.update_state(CONFIG, bad)
    assert (values(paused), paused.get_state(CONFIG).next) == (before, ("commit_choice",))
    assert paused.invoke({"text": "yes"}, CONFIG)["results"][0].success


def test_as_a_subgraph_it_pauses_with_its_reply_under_the_parents_context():
    parent = StateGraph(MessagesState, context_schema=dict)
    parent.add_node("npc", build_graph("valley", checkpointer=True)).add_edge(START, "npc")
    graph, own = parent.compile(InMemorySaver()), {"context": {"user": "ada"}}
    output = graph.invoke({"messages": [("user", "I'll take Miner")]}, CONFIG, **own)
    assert output["__interrupt__"][0].value["reply"].endswith("Shall I go ahead?")
    output = graph.invoke(Command(resume="hmm"), CONFIG, **own)
    assert output["__interrupt__"][0].value["reply"].startswith("Nothing has changed")
    graph.invoke(Command(resume="yes"), CONFIG, **own)
    messages = graph.invoke({"messages": [("user", "What did I choose?")]}, CONFIG)["messages"]
    assert [message.type for message in messages] == ["human", "ai"] * 4
    assert messages[-1].text == "Mining 5: Miner."


def test_it_has_schemas_and_what_it_writes_can_be_pickled():
    graph = build_graph("tavern")
    assert "messages" in graph.get_input_jsonschema()["properties"]
    assert "reply" in graph.get_output_jsonschema()["properties"]
    assert "accept" in graph.get_context_jsonschema()["properties"]
    for chunk in graph.stream({"text": "Buy 2 ales"}, stream_mode="updates"):
        assert pickle.loads(pickle.dumps(chunk)) == chunk


class Calls(BaseCallbackHandler):
    def __init__(self):
        self.seen = []

    def on_chat_model_start(self, serialized, messages, tags, **_):
        self.seen.append(("model", "mine" in tags))

    def on_tool_start(self, serialized, input, tags, **_):
        self.seen.append((serialized["name"], "mine" in tags))


def test_callbacks_reach_the_model_and_the_tool_from_the_engine(open_engine, new_id):
    answers = iter(['{"action": "organize_documents", "say": "There."}'])
    engine = open_engine("palace", model=GenericFakeChatModel(messages=answers), judge=False)
    calls, said = Calls(), HumanMessage("Work your magic", id="1")
    config = {"configurable": {"thread_id": new_id()}, "callbacks": [calls], "tags": ["mine"]}
    output = engine.as_runnable().invoke({"messages": [said]}, config)
    assert calls.seen == [("model", True), ("organize_documents", True)]
    assert [message.text for message in output["messages"]] == [said.text, output["reply"]]


def test_the_engine_is_a_node_with_its_own_ledger(valley, new_id):
    parent = StateGraph(MessagesState)
    parent.add_node("npc", valley.as_runnable()).add_edge(START, "npc")
    graph, config = parent.compile(InMemorySaver()), {"configurable": {"thread_id": new_id()}}
    for line in ("I'll take Miner", "yes"):
        messages = asyncio.run(graph.ainvoke({"messages": [("user", line)]}, config))["messages"]
    assert [message.type for message in messages] == ["human", "ai"] * 2
    assert valley.thread(config["configurable"]["thread_id"]).history()[-1].results[0].success


def test_an_async_tool_runs_on_the_callers_loop_and_a_cancelled_turn_is_whole(open_engine, new_id):
    async def main():
        loop, entered, go = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()

        async def organize_documents():
            entered.set()
            await go.wait()
            return asyncio.get_running_loop() is loop

        chat = open_engine("palace", tools=[organize_documents]).thread(new_id())
        turn = asyncio.create_task(chat.asay("서류 정리해줘"))
        await entered.wait()
        turn.cancel()
        go.set()
        assert (await chat.asay("서류 정리해줘")).results[0].reason == "already_done"
        graph = build_graph("palace", tools=[organize_documents])
        assert (await graph.ainvoke({"text": "서류 정리해줘"}))["results"][0].success

    asyncio.run(main())


def refuse():
    raise RefusalError("no_ink", "The ink has run out.")


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (lambda: numpy.int64(0) > 1, "tool_failed"),
        (lambda: {"success": False}, "tool_failed"),
        (refuse, "no_ink"),
        (lambda: 0, "completed"),
        (lambda: {}, "completed"),
        (
            lambda thread, player, character: (
                (thread, player, character) == ("t", None, "secretary")
            ),
            "completed",
        ),
        (tool("any", description="Tidies.")(lambda: False), "tool_failed"),
    ],
)
def test_what_a_tool_returns(function, reason):
    graph = build_graph("palace", InMemorySaver(), tools={"organize_documents": function})
    output = graph.invoke({"text": "Organize the documents"}, CONFIG)
    assert output["results"][0].reason == reason
    assert (output["reply"] == "The ink has run out.") == (reason == "no_ink")


def test_a_world_may_be_a_mapping(open_engine, new_id):
    ring = {"examples": ["Ring the bell"], "lines": {"completed": "Dong."}}
    world = {"format": 1, "name": "bell", "languages": ["en"], "actions": {"ring": ring}}
    world["characters"] = {"sexton": {"name": "Sexton"}}
    assert open_engine(world).thread(new_id()).say("ring that bell").reply == "Dong."
    assert World.load(world).name == "bell"


def parent_of(character, state=MessagesState):
    parent = StateGraph(state)
    parent.add_node("npc", character).add_edge(START, "npc")
    return parent.compile(InMemorySaver())


def test_as_a_subgraph_it_appends_its_reply_and_keeps_its_state_unasked():
    call = AIMessage("", tool_calls=[{"name": "weather", "args": {}, "id": "1"}], id="call")
    graph = parent_of(build_graph("tavern"))
    first = graph.invoke({"messages": [HumanMessage("Buy an ale"), call]}, CONFIG)["messages"]
    assert (first[1].tool_calls[0]["name"], len(first)) == ("weather", 3)
    second = graph.invoke({"messages": [HumanMessage("Buy an ale")]}, CONFIG)["messages"]
    assert ("12" in first[-1].text, "8" in second[-1].text, len(second)) == (True, True, 5)


def test_as_a_subgraph_it_asks_in_messages_and_resumes_by_interrupt_id():
    graph = parent_of(build_graph("valley"))
    paused = graph.invoke({"messages": [HumanMessage("I'll take Miner")]}, CONFIG)
    assert paused["messages"][-1].text.endswith("Shall I go ahead?")
    done = graph.invoke(Command(resume={paused["__interrupt__"][0].id: "yes"}), CONFIG)
    assert [message.type for message in done["messages"]] == ["human", "ai", "human", "ai"]
    assert "Miner" in done["messages"][-1].text


def test_results_in_a_parents_state_are_stored_without_a_warning(caplog):
    class State(MessagesState):
        results: list

    graph = parent_of(build_graph("tavern"), State)
    assert graph.invoke({"messages": ["Buy an ale"]}, CONFIG)["results"][0].success
    assert graph.get_state(CONFIG).values["results"][0]["action"] == "buy"
    assert not caplog.records


def test_the_messages_mode_gives_each_line_as_a_piece_of_one_message():
    model = ScriptedModel([{"action": "buy", "args": {"item": "ale"}, "say": "{outcome} Cheers."}])
    streamed = build_graph("tavern", model=model).stream({"text": "An ale"}, stream_mode="messages")
    pieces = [message for message, _ in streamed]
    assert ([piece.text for piece in pieces[1:]], len({p.id for p in pieces})) == ([" Cheers."], 1)
