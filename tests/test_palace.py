import threading

import pytest

from forsooth import tool

START = {
    "location": "집무실",
    "activity": "대기",
    "report_reviewed": True,
    "outfit_arranged": True,
    "documents_organized": False,
}
READY = {"documents_organized": True}


def outcome(turn):
    (result,) = turn.results
    return result.success, result.reason


def test_organising_succeeds_and_changes_the_state(secretary):
    turn = secretary.say("서류 정리해줘")
    assert outcome(turn) == (True, "completed")
    assert turn.reply == "서류 정리를 마쳤어요."
    (change,) = turn.results[0].changes
    assert (change.field, change.before, change.after) == ("documents_organized", False, True)
    assert secretary.state == START | READY


def raises():
    raise OSError("the cabinet is stuck")


def exits():
    raise SystemExit


@tool(timeout=0.05)
def hangs():
    threading.Event().wait(2)


def meddles(state):
    state["documents_organized"] = True
    return False


@pytest.mark.parametrize(
    ("function", "kind"),
    [(meddles, "failed"), (raises, "raised"), (exits, "raised"), (hangs, "timeout")],
)
def test_a_failed_tool_keeps_the_state(open_engine, new_id, function, kind):
    chat = open_engine("palace", tools={"organize_documents": function}).thread(new_id())
    turn = chat.say("서류 정리해줘")
    assert outcome(turn) == (False, "tool_failed")
    assert turn.reply == "서류를 정리하지 못했어요."
    assert [fault.kind for fault in turn.receipt.faults] == [kind]
    assert turn.results[0].changes == []
    assert chat.state == START


def test_a_finished_task_is_not_repeated(open_engine, new_id):
    calls = []
    engine = open_engine("palace", tools={"organize_documents": lambda: calls.append(1)})
    chat = engine.thread(new_id())
    chat.say("서류 정리해줘")
    assert outcome(chat.say("서류 정리해줘")) == (False, "already_done")
    assert calls == [1]


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        ({"location": "접견실"}, "organize_documents", "wrong_location"),
        ({"location": "정원"}, "organize_documents", "wrong_location"),
        ({"activity": "회의"}, "organize_documents", "busy"),
        ({}, "fly", "unknown_action"),
        ({}, None, "missing_action"),
        ({}, "move_to_audience_room", "move_not_allowed"),
        (READY | {"report_reviewed": False}, "move_to_audience_room", "move_not_allowed"),
        (READY | {"outfit_arranged": False}, "move_to_audience_room", "move_not_allowed"),
        (READY | {"activity": "회의"}, "move_to_audience_room", "move_not_allowed"),
        (READY | {"location": "정원"}, "move_to_audience_room", "move_not_allowed"),
        (READY | {"location": "접견실"}, "move_to_audience_room", "already_there"),
    ],
)
def test_a_refusal_has_its_reason_and_changes_nothing(palace, new_id, state, action, reason):
    chat = palace.thread(new_id(), state=state)
    turn = chat.act(action)
    assert outcome(turn) == (False, reason)
    assert turn.reply.startswith("아직 접견실로 이동할 수 없어요.") == (
        reason == "move_not_allowed"
    )
    assert chat.state == START | state


@pytest.mark.parametrize("line", ["오늘 날씨 좋네", "Lovely weather"])
def test_a_line_with_no_action_runs_nothing_and_recites_no_menu(secretary, line):
    turn = secretary.say(line)
    assert turn.results == []
    assert [line.id.partition(".")[0] for line in turn.lines] == ["topics"]
    assert secretary.state == START


def test_no_action_is_accepted(secretary):
    turn = secretary.act("none")
    assert (turn.results, turn.reply) == ([], "알겠어요.")


def test_state_carries_over_two_turns(secretary):
    secretary.say("서류 정리해줘")
    turn = secretary.say("접견실로 가자")
    assert (turn.number, *outcome(turn)) == (2, True, "completed")
    assert secretary.state["location"] == "접견실"


def test_every_thread_starts_from_its_own_fresh_state(palace, secretary, new_id):
    secretary.say("서류 정리해줘")
    other = palace.thread(new_id())
    other.state["location"] = "정원"
    assert other.state == START


def test_it_speaks_english_to_english(secretary):
    assert secretary.say("Go to the audience room").reply.startswith("We can't go to the audience")
    assert (
        secretary.say("Organize the documents").reply == "I've finished organizing the documents."
    )
    assert secretary.say("서류 정리해줘").reply == "서류는 이미 정리되어 있어요."


def test_actions_tell_what_is_possible_and_why_the_rest_is_not(secretary):
    assert [(action.action, action.allowed, action.reason) for action in secretary.actions()] == [
        ("organize_documents", True, None),
        ("move_to_audience_room", False, "move_not_allowed"),
    ]
