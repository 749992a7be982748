import subprocess
import sys

import pytest


def choices(chat):
    return [
        (record["skill"], record["level"], record["choice"])
        for record in chat.state["skill_choices"]
    ]


def offered(turn):
    return [option.id for option in turn.pending.options]


def choose(chat, profession):
    chat.confirm(chat.act("choose_profession", {"profession": profession}).pending.id)


def test_the_main_scenario(valley, guide, new_id):
    guide.say("내 이름은 민준이야. 기억해줘!")
    program = f"""
from forsooth import Engine
with Engine("valley") as engine:
    print(engine.thread({guide.id!r}).say("내 이름이 뭐야?").reply)
"""
    assert "민준" in subprocess.check_output(
        [sys.executable, "-Xutf8", "-c", program], encoding="utf-8"
    )

    stranger = valley.thread(new_id())
    assert "몰라요" in stranger.say("내 이름이 뭐야?").reply
    assert stranger.state["skill_choices"] == []

    turn = guide.say("농사 5렙인데 뭐 찍을지 고민이야")
    assert all(part in turn.reply for part in ["목축업자", "+20%", "경작인", "+10%"])
    assert guide.snapshot().next == ("commit_choice",)
    assert choices(guide) == []

    guide.say("목축업자 할래")
    rancher = {"skill": "farming", "level": 5, "choice": "rancher", "label": "목축업자"}
    assert guide.state["skill_choices"] == [rancher]
    assert guide.snapshot().next == ()

    assert offered(guide.say("사실 경작인으로 바꿨어")) == ["tiller"]
    assert guide.state["skill_choices"] == [rancher]
    guide.say("응")
    assert choices(guide) == [("farming", 5, "tiller")]


@pytest.mark.parametrize(
    ("told", "asked", "name"),
    [
        ("제 이름은 서연입니다", "제 이름 기억하세요?", "서연"),
        ("내 이름은 지우야", "내 이름 뭐였지?", "지우"),
        ("내 이름은 제이야", "내 이름이 뭐야?", "제이"),
        ("나는 하늘이라고 해", "내가 누구야?", "하늘"),
        ("My name is Sam. Remember it!", "What's my name?", "Sam"),
        ("Call me Mary Jane", "Do you remember my name?", "Mary Jane"),
    ],
)
def test_other_names(guide, told, asked, name):
    guide.say(told)
    assert f"{name} 님" in (reply := guide.say(asked).reply) or f"{name}." in reply


@pytest.mark.parametrize(
    ("language", "ask", "pick"),
    [
        ("ko", "{skill} {level}렙인데 뭐 찍을지 고민이야", "{name} 할래"),
        ("en", "I hit {skill} level {level}, what should I pick?", "I'll take {name}"),
    ],
)
def test_every_profession_can_be_chosen_in_words(valley, new_id, language, ask, pick):
    rows = list(valley.world.tables[language]["professions"])
    assert len(rows) == 30
    for row in rows:
        chat = valley.thread(new_id())
        if row.parent:
            choose(chat, row.parent.id)
        turn = chat.say(ask.format(skill=row.skill, level=row.level))
        siblings = [
            other for other in rows if (other.skill, other.parent) == (row.skill, row.parent)
        ]
        assert offered(turn) == siblings
        assert all(sibling.effect in turn.reply for sibling in siblings)
        chat.say(pick.format(name=row))
        assert choices(chat)[-1] == (row.skill, row.level, row)


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ({"skill": "farming", "level": 10}, "level_5_first"),
        ({"profession": "artisan"}, "level_5_first"),
        ({"skill": "farming", "level": 7}, "no_choice_at_level"),
        ({"skill": "mining", "level": 5, "profession": "rancher"}, "wrong_skill_or_level"),
        ({"skill": "cooking", "level": 5}, "bad_arguments"),
        ({"skill": "farming", "level": "5"}, "bad_arguments"),
        ({"skill": "farming", "level": True}, "bad_arguments"),
        ({"skill": "farming", "level": 5, "price": 0}, "bad_arguments"),
        (["farming", 5], "bad_arguments"),
        ({"skill": "farming"}, "missing_argument"),
    ],
)
def test_refusals(guide, args, reason):
    turn = guide.act("choose_profession", args)
    assert (turn.results[0].reason, turn.pending, choices(guide)) == (reason, None, [])


def test_level_10_follows_level_5(guide):
    choose(guide, "tiller")
    assert (
        guide.act("choose_profession", {"profession": "shepherd"}).results[0].reason
        == "other_branch"
    )


def test_changing_level_5_removes_level_10_and_the_preview_says_so(guide):
    for profession in ("rancher", "miner", "shepherd"):
        choose(guide, profession)
    turn = guide.say("경작인으로 바꿀래")
    assert all(part in turn.reply for part in ["10,000g", "하수도", "양치기"])
    (option,) = turn.pending.options
    assert [(change.key["level"], bool(change.after)) for change in option.changes] == [
        (5, True),
        (10, False),
    ]
    assert guide.say("그래").results[0].changes == option.changes
    assert choices(guide) == [("farming", 5, "tiller"), ("mining", 5, "miner")]


def test_choosing_the_same_again_keeps_level_10(guide):
    for profession in ("rancher", "shepherd", "rancher"):
        choose(guide, profession)
    assert choices(guide) == [("farming", 5, "rancher"), ("farming", 10, "shepherd")]


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("여름에 뭐 심는 게 좋아?", ["스타프루트 700g", "블루베리 520g"]),
        (
            "Which crops are the most profitable in autumn?",
            ["Sweet Gem Berry 2,000g", "Cranberries 510g"],
        ),
        ("호박은 얼마에 팔려?", ["320g"]),
        ("세바스찬 생일 언제야?", ["겨울 10일"]),
        ("what does haley like", ["Coconut"]),
        ("what should I never give Leah", ["hates Bread"]),
        ("샘이 싫어하는 선물 뭐야?", ["석탄"]),
        ("does penny like beer", ["Penny hates Beer."]),
        ("who loves pink cake", ["Marnie"]),
        ("whose birthday is on fall 13", ["Abigail"]),
        ("miner vs geologist", ["+1 ore", "gems come in pairs"]),
        ("what is Abigail's blood type", ["don't know"]),
        ("How many blueberries did I plant?", ["don't know"]),
        ("메기는 어디서 잡혀?", ["강", "비 오는 날"]),
        ("When can I catch a sturgeon?", ["mountain lake", "summer, winter", "6am to 7pm"]),
        ("Where do I catch the Angler?", ["town river", "fall"]),
        ("What does Angler do?", ["+50%", "Fisher"]),
        ("낚시장인 효과가 뭐야?", ["낚시 10레벨", "+50%"]),
        ("장인 효과 알려줘", ["농사 10레벨", "+40%"]),
        ("직업 바꾸려면 얼마 들어?", ["10,000g"]),
        ("When is Jenny's birthday?", ["I don't know 'Jenny'", "Penny"]),
        ("Where can I catch a swordfish?", ["I don't know"]),
        ("홍길동 생일이 언제야?", ["'홍길동'은 잘 모르겠어요"]),
        ("세바스챤느 생일 언제야?", ["모르겠어요", "세바스찬"]),
    ],
)
def test_lookups(guide, question, parts):
    turn = guide.say(question)
    assert [part for part in parts if part not in turn.reply] == [], turn.reply
    assert (turn.results, turn.pending) == ([], None)


def test_a_villager_who_hates_a_universal_love_is_not_said_to_love_it(guide):
    assert "Prismatic Shard" not in guide.say("Gifts for Haley?").reply
    assert "Prismatic Shard" in guide.say("And Sam?").reply


@pytest.mark.parametrize(
    ("language", "lookup", "table", "question"),
    [
        ("ko", "birthday", "villagers", "{} 생일 언제야?"),
        ("en", "loves", "villagers", "What gifts does {} love?"),
        ("ko", "fish", "fish", "{} 어디서 잡아?"),
        ("en", "fish", "fish", "Where can I catch {}?"),
        ("ko", "crop_growth", "crops", "{} 언제 심어?"),
        ("en", "crop_growth", "crops", "How long does {} take to grow?"),
        ("ko", "profession", "professions", "{} 효과가 뭐야?"),
        ("en", "profession", "professions", "What does {} do?"),
    ],
)
def test_every_row_can_be_asked_for(valley, guide, language, lookup, table, question):
    for row in valley.world.tables[language][table]:
        found = guide.say(question.format(row)).receipt.lookups
        assert [(finding.lookup, *finding.args.values()) for finding in found] == [(lookup, row)], (
            str(row)
        )


@pytest.mark.parametrize(
    ("told", "advice"),
    [
        ("Hello", "I'd take Tiller. Crops earn"),
        ("I mostly keep chickens.", "You said “I mostly keep chickens”, so I'd take Rancher."),
        ("I don't like looking after animals.", "animals”, so I'd take Tiller."),
    ],
)
def test_it_recommends_by_how_the_player_plays_and_still_waits(guide, told, advice):
    guide.say(told)
    turn = guide.say("What should I pick at farming 5?")
    assert advice in turn.reply
    assert (len(turn.pending.options), choices(guide)) == (2, [])
