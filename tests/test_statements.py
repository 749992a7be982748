"""What memory reads from a line's clauses."""

import pytest

from forsooth import World
from forsooth.languages.choosing import Languages
from forsooth.languages.keeping import worth_keeping
from forsooth.languages.statements import EVERYTHING, read_statement


@pytest.fixture(scope="module")
def languages():
    return Languages(World.load("palace"))


# A stored memory keeps the topic that its release gave it, so these must stay as they are.
@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("My favourite colour is green", "color favorit"),
        ("Actually my favorite color is now blue", "color favorit"),
        ("My cat is Nabi.", "cat name"),
        ("My cat's name is nabi", "cat name"),
        ("My cat is hungry", ""),
        ("My birthday is in May", "birthday"),
        ("I moved to Busan", "live"),
        ("I live in fear of geese", ""),
        ("I'm 27", "age"),
        ("I am one of the guards", ""),
        ("내 생일은 3월 2일이야", "생일"),
        ("우리 강아지 이름은 초코야", "강아지 이름"),
        ("제일 좋아하는 색은 이제 초록색으로 바꿨어", "색 좋아하"),
        ("오빠는 울산에 살아", "live 오빠"),
        ("우체국에서 근무해요", "job"),
    ],
)
def test_a_statement_has_the_topic_that_it_gives_a_value_for(text, topic):
    assert read_statement(text).topic == topic


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Call me Em", "Em"),
        ("my name's mary-jane", "mary-jane"),
        ("Everyone calls me D'Arcy, by the way.", "D'Arcy"),
        ("I'm Thorin Oakenshield", "Thorin Oakenshield"),
        ("I'm Hungry", None),
        ("Call me later", None),
        ("My name is 민준", "민준"),
        ("내 이름은 Mary Jane이야", "Mary Jane"),
        ("내 이름은 제이야", "제이"),
        ("내 이름은 민준이 아니라 지호야", "지호"),
        ("안녕하세요, 은채라고 해요.", "은채"),
        ("민준이라고 불러줘", "민준"),
        ("그 과일은 사과라고 해요", None),
        ("내 이름은 뭐야", None),
    ],
)
def test_a_name_is_taken_as_it_was_typed(text, name):
    assert read_statement(text).told_name == name


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("Could you please forget about my cat", "about my cat"),
        ("ok, forget everything", EVERYTHING),
        ("Don't forget my birthday", None),
        ("I always forget my keys", None),
        ("내 고양이 얘기는 잊어줘", "내 고양이 얘기는"),
        ("전부 기억에서 지워 주세요", EVERYTHING),
        ("열쇠를 잊어버렸어", None),
    ],
)
def test_only_a_request_forgets(text, what):
    assert read_statement(text).to_forget == what


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ("my best friend lives in osaka", True),
        ("saving up for a telescope", True),
        ("My tutor is Mr. Okafor.", True),
        ("If I were king I would own a castle", False),
        ("Open the big gate", False),
        ("떡볶이를 제일 좋아해", True),
        ("금요일마다 볼링 쳐요.", True),
        ("큰 문을 열어", False),
        ("내 칼 좀 고쳐 줘", False),
    ],
)
def test_what_tells_something_is_kept_whole(languages, text, is_kept):
    assert worth_keeping(text, languages.of(text))[0] == (text if is_kept else "")


def test_i_am_a_is_not_respelt_as_i_am_going_to(languages):
    (clause,) = languages["en"].read("I'm a doctor")
    assert (clause.mood, clause.text) == ("statement", "i am a doctor")
    assert languages["en"].read("ima buy a rope")[0].mood == "intent"
