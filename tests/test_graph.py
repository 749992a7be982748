"""The bare graph, driven as a LangGraph user would, and as one might by mistake."""

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from forsooth import StaleOfferError
from forsooth.graph import build_graph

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


@pytest.mark.parametrize("input", [None, Command(resume=True), Command(resume="no")])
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
