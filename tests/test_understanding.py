import pytest
from shop import SHOP

ORGANIZE, MOVE = "organize_documents", "move_to_audience_room"


def tried(turn):
    return [result.action for result in turn.results]


@pytest.mark.parametrize(
    "line",
    [
        *[
            "서류 정리해 줄래?",
            "문서 좀 정돈해 주시겠어요?",
            "서류정리좀",
            "서류 정리 부탁드립니다",
            "서류를 정리하거라",
        ],
        *[
            "서류 정리해줬으면 좋겠어",
            "서류 정리 ㄱㄱ",
            "서류 정리해쥬",
            "서류 정리해주면 안 될까?",
            "서류가 엉망이네, 좀 치워줘",
        ],
        *["시간 되면 서류 정리해줘", "미루지 말고 서류 정리해"],
        *["Could you tidy up the papers?", "ORGANIZE THE DOCS", "organzie the documnets pls"],
        *[
            "organizethedocuments",
            "Would you mind filing the paperwork?",
            "I need the papers sorted",
        ],
        *[
            "Put the documents in order",
            "The documents need organizing",
            "Take care of the paperwork",
        ],
        *["Don't go anywhere, sort the files", "It would be great if you could sort the papers"],
    ],
)
def test_a_request_acts(secretary, line):
    assert tried(secretary.say(line)) == [ORGANIZE]


@pytest.mark.parametrize(
    "line",
    [
        *[
            "서류 정리하지 마",
            "서류 정리 안 해도 돼",
            "서류 정리했어?",
            "어제 서류 정리했어",
            "서류 정리하면 어떻게 돼?",
        ],
        *[
            "서류는 나중에 정리해줘",
            "장관이 서류 정리하래",
            "서류 정리는 내가 할게",
            "서류 말고 책상 정리해줘",
            "서류 가방 정리해줘",
        ],
        *[
            "비 오면 서류 정리해줘",
            "서류 정리해줘. 아니 취소",
            "자네는 서류 정리를 참 잘해",
            "점심 먹고 나서 접견실로 가자",
        ],
        *["접견실에서 나가자", "접견실은 어디야?", "서류 복사 좀 해줘"],
        *["Don't organize the documents", "Did you organize the documents?", "I sorted the papers"],
        *["What if you organized the documents?", "Organize the documents tomorrow"],
        *['The king said "organize the documents"', "I'll organize the documents myself"],
        *["Sort the paper towels", "Burn the documents", "Organize the documents. Never mind."],
        *["Move the chair to the audience room", "Go to the audience room after lunch"],
    ],
)
def test_a_look_alike_does_not(secretary, line):
    assert tried(secretary.say(line)) == []


@pytest.mark.parametrize(
    ("line", "yes"), [("정리해줘", "응"), ("Should we tidy the papers?", "yes please")]
)
def test_doubt_gets_a_question_that_a_yes_answers(secretary, line, yes):
    turn = secretary.say(line)
    assert (tried(turn), turn.reply[-1]) == ([], "?")
    assert tried(secretary.say(yes)) == [ORGANIZE]


def test_a_yes_lapses_when_the_player_moves_on(secretary):
    for line in ("정리해줘", "지금 어디야?"):
        secretary.say(line)
    assert tried(secretary.say("응")) == []


@pytest.mark.parametrize(
    "line",
    [
        "서류 정리하고 접견실로 가자",
        "서류 정리한 다음에 접견실로 이동해",
        "Organize the documents and then go to the audience room",
        "Go to the audience room after organizing the documents",
        "Sort the papers. When you're done, take me to the audience room.",
    ],
)
def test_steps_run_in_order(secretary, line):
    assert tried(secretary.say(line)) == [ORGANIZE, MOVE]
    assert secretary.state["location"] == "접견실"


def test_steps_stop_at_the_first_refusal(secretary):
    assert tried(secretary.say("Go to the audience room, then organize the documents")) == [MOVE]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["지금 어디에 있어?"], "지금 집무실에 있어요."),
        (["what are you doing"], "I'm standing by."),
        (["Are the papers sorted?"], "The documents are not organized yet."),
        (["뭐 할 수 있어?"], "지금 할 수 있는 일: 서류 정리."),
        (["접견실로 가자", "왜 안 돼?"], "아직 접견실로 이동할 수 없어요. 서류 정리는 아직이에요."),
        (["서류 정리했어?", "그럼 해줘"], "서류 정리를 마쳤어요."),
        (["Sort the papers", "again"], "The documents are already organized."),
    ],
)
def test_questions_are_answered_from_the_state_and_the_last_result(secretary, lines, reply):
    assert [secretary.say(line) for line in lines][-1].reply == reply


@pytest.mark.parametrize(
    "lines",
    [["직업 고를래", "채광", "5"], ["Which profession should I take?", "mining", "level five"]],
)
def test_each_missing_argument_gets_one_question(guide, lines):
    *asked, last = [guide.say(line) for line in lines]
    assert [turn.results[0].reason for turn in asked] == ["missing_argument"] * 2
    assert [option.id for option in last.pending.options] == ["miner", "geologist"]


def test_an_ambiguous_argument_gets_one_question(guide):
    assert (
        guide.say("What should I pick for mining or fishing 5?").reply
        == "Do you mean Mining or Fishing?"
    )
    assert guide.say("fishing").pending.options[0].id == "fisher"


@pytest.mark.parametrize(
    "lines", [["What does Scout do?", "I'll take that one"], ["정찰병 효과가 뭐야?", "그걸로 할래"]]
)
def test_that_one_is_the_last_name_spoken_of(guide, lines):
    offer = [guide.say(line) for line in lines][-1].pending
    assert [option.id for option in offer.options] == ["scout"]


@pytest.mark.parametrize(
    ("line", "args"),
    [
        ("I'd like to purchase three ropes", {"good": "rope", "count": 3}),
        ("buy a lamp", {"good": "lamp", "count": 1}),
        ("밧줄 세 개 살게요", {"good": "rope", "count": 3}),
        ("등불 2개 구매할래", {"good": "lamp", "count": 2}),
    ],
)
def test_a_world_that_the_matcher_has_never_seen(open_engine, write_world, new_id, line, args):
    (result,) = open_engine(write_world(SHOP)).thread(new_id()).say(line).results
    assert (result.action, result.args, result.success) == ("buy", args, True)


def test_words_cannot_ask_for_what_only_the_game_may(open_engine, write_world, new_id):
    chat = open_engine(write_world(SHOP)).thread(new_id())
    assert chat.say("Pay my wages").results[0].reason == "game_only"
    assert chat.say("buy -2 ropes").results[0].reason == "bad_arguments"
    assert chat.act("payday").results[0].success
    assert chat.say("how much gold do I have?").reply == "You have 25 gold."


@pytest.mark.parametrize(
    ("line", "chosen"),
    [
        ("Tough call, but I'm going with Miner", ["miner"]),
        ("I don't want Miner, give me the other one", ["geologist"]),
        ("광부는 싫어 다른 걸로 해줘", ["geologist"]),
        ("If gems were cheap, I'll take Miner", []),
        ("My brother said, I'll take Miner", []),
        ("Maybe, I'll take Miner", []),
    ],
)
def test_a_firm_pick_that_ends_the_line_settles_it(guide, line, chosen):
    guide.act("choose_profession", {"skill": "mining", "level": 5})
    guide.say(line)
    assert [record["choice"] for record in guide.state["skill_choices"]] == chosen


@pytest.mark.parametrize(
    ("line", "bought"),
    [
        ("Buy an ale and two loaves", [("ale", 1), ("bread", 2)]),
        ("맥주 한 잔이랑 빵 두 개 주세요", [("ale", 1), ("bread", 2)]),
        ("Can I get a couple of ales?", [("ale", 2)]),
        ("Buy a few ales", []),
        ("My uncle is always like, buy an ale", []),
        ("맥주 두세 잔 줘", []),
        ("맥주 줘. 아니 그냥 여기 있자", []),
        ("맥주 줘... 는 농담이고", []),
    ],
)
def test_lists_are_bought_in_turn_and_a_vague_amount_is_asked_for(tavern, new_id, line, bought):
    results = tavern.thread(new_id()).say(line).results
    assert [(result.args["item"], result.args["count"]) for result in results] == bought


def bought(turn):
    return [(result.action, *result.args.values()) for result in turn.results if result.success]


@pytest.mark.parametrize(
    ("line", "done", "said"),
    [
        ("Sell me a loaf", [("buy", "bread", 1)], ""),
        ("half a dozen loaves", [], "Five is all"),
        ("Buy a loaf for 4 gold", [], "Would you like me to sell you bread?"),
        ("Buy 2 loaves, an ale and a horse", [("buy", "bread", 2), ("buy", "ale", 1)], "“horse”"),
        ("Buy an ale and juggle the knives", [("buy", "ale", 1)], "“juggle the knives”"),
        ("Buy an ale, and where is Bram?", [("buy", "ale", 1)], "corner table"),
        ("Buy all the ale but one", [], "Which ones, and how many?"),
        ("Should I buy two ales?", [], "I can sell you 2 ales. Shall I?"),
    ],
)
def test_arguments_are_read_and_nothing_is_dropped_in_silence(tavern, new_id, line, done, said):
    turn = tavern.thread(new_id()).say(line)
    assert (bought(turn), said in turn.reply) == (done, True), turn.reply


@pytest.mark.parametrize("line", ["no wait, make it one", "Actually, one ale", "아니 맥주 한 잔만"])
def test_a_correction_of_what_is_done_never_does_it_again(tavern, new_id, line):
    chat = tavern.thread(new_id())
    chat.say("Two ales, please")
    assert (chat.say(line).results, chat.state["gold"]) == ([], 8)


def test_values_that_were_given_survive_a_side_question(tavern, new_id):
    chat = tavern.thread(new_id())
    chat.act("buy", {"count": 2})
    assert chat.say("How much gold do I have?").reply == "You have 16 gold. Ale or bread?"
    assert bought(chat.say("bread")) == [("buy", "bread", 2)]


LAMP = """\
format: 1
name: lamp
languages: [en]
characters: {dog: {name: Dog}}
actions:
  lamp_on: {examples: [Turn on the lamp]}
  lamp_off: {examples: [Turn off the lamp]}
  follow: {examples: [Follow me]}
  stay: {examples: [Stay here, Stop following me]}
"""


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("switch the lamp off please", ["lamp_off"]),
        ("could you turn that lamp on", ["lamp_on"]),
        ("Stop following me", ["stay"]),
        ("Don't turn off the lamp", []),
    ],
)
def test_opposites_are_told_apart_and_an_example_always_works(
    open_engine, write_world, new_id, line, action
):
    turn = open_engine(write_world(LAMP)).thread(new_id()).say(line)
    assert (tried(turn), bool(turn.receipt.why)) == (action, True)


def test_a_field_named_like_money_answers_by_its_name(open_engine, new_id):
    world = {"format": 1, "name": "dock", "languages": ["en"], "characters": {"a": {"name": "A"}}}
    world["state"] = {"credits": {"type": "int", "default": 7}}
    assert open_engine(world).thread(new_id()).say("what are my credits?").reply == "credits: 7."
