from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from forsooth import World
from forsooth.graph import build_graph
from forsooth.world.values.changes import upsert

PALACE, VALLEY = World.load("palace"), World.load("valley")
GRAPHS = [build_graph(PALACE), build_graph(VALLEY)]

keyed_changes = st.lists(
    st.builds(
        lambda a, b, value: {
            "field": "records",
            "key": {"a": a, "b": b},
            "after": None if value is None else {"a": a, "b": b, "value": value},
        },
        st.integers(0, 2),
        st.sampled_from("xy"),
        st.none() | st.integers(),
    )
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(keyed_changes)
def test_upsert_is_an_ordered_mapping(changes):
    model = {}
    for change in changes:
        key = tuple(change["key"].values())
        if change["after"]:
            model[key] = change["after"]
        else:
            model.pop(key, None)
    assert upsert({"records": []}, changes)["records"] == list(model.values())


@given(keyed_changes, keyed_changes)
def test_upsert_is_pure_and_may_be_applied_in_parts_or_twice(first, second):
    state = upsert({"records": [], "other": 1}, first)
    before = deepcopy((state, second))
    after = upsert(state, second)
    assert (state, second) == before
    assert after == upsert({"records": [], "other": 1}, first + second)
    assert upsert(after, second[-1:]) == after


@given(
    st.fixed_dictionaries(
        {
            "location": st.sampled_from(["집무실", "접견실", "정원"]),
            "activity": st.sampled_from(["대기", "회의"]),
            "report_reviewed": st.booleans(),
            "outfit_arranged": st.booleans(),
            "documents_organized": st.booleans(),
        }
    ),
    junk
    | st.fixed_dictionaries(
        {"action": st.sampled_from([*PALACE.spec.actions]) | junk}, optional={"args": junk}
    ),
)
def test_a_refusal_never_changes_the_state(state, proposal):
    before = deepcopy(state)
    outcome = PALACE.apply(state, proposal)
    assert state == before
    assert (outcome.state != before) == (outcome.reason == "completed") == bool(outcome.changes)


@given(st.lists(st.booleans(), min_size=1, max_size=3))
def test_a_failure_never_changes_the_state(outcomes):
    remaining = iter(outcomes)
    graph = build_graph(PALACE, tools={"organize_documents": lambda: next(remaining)})
    for works in outcomes:
        output = graph.invoke({"proposal": {"action": "organize_documents"}})
        assert output["state"]["documents_organized"] == output["results"][0].success == works


@given(st.lists(st.sampled_from([row.id for row in VALLEY.spec.tables["professions"].rows[:12]])))
def test_level_10_always_follows_level_5(picks):
    state, rows = VALLEY.initial_state(), VALLEY.tables["en"]["professions"]
    for pick in picks:
        proposal = {"action": "choose_profession", "args": {"profession": pick}}
        assert VALLEY.apply(state, proposal).state == state
        state = VALLEY.apply(state, proposal, option=pick).state
        held = [rows[record["choice"]] for record in state["skill_choices"]]
        assert all(row.parent in (None, *held) for row in held)


PIECES = """서류 정리 해줘 접견실 로 가자 하지 마 농사 5 렙 목축업자 말고 응 내 이름은 뭐 생일
    그리고 , . ? ! " ' - § §0 {{ organize the documents go to audience room not and then after if
    Rancher level 10 yes one i you said what when my name is ㄱㄱ 😀""".split()


@settings(max_examples=400)
@given(
    st.text(min_size=1)
    | st.builds(
        str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES), min_size=1)
    ),
    st.sampled_from(GRAPHS),
)
def test_any_line_is_answered_by_the_author_and_changes_only_what_it_reports(text, graph):
    after = graph.invoke({"text": f"{text}."})
    before = graph.world.initial_state()
    assert {line.by for line in after["lines"]} == {"author"}
    done = [result for result in after["results"] if result.success]
    reported = {change.field for result in done for change in result.changes}
    assert {name for name in before if before[name] != after["state"][name]} == reported
    assert after["reply"]
