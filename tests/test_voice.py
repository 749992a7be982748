import pytest
from shop import SHOP

from forsooth.graph import build_graph
from forsooth.testing import ScriptedModel

SMALL_TALK = ("palace", "Hello", {})
ORGANIZED = ("palace", "Organize the documents", {"action": "organize_documents"})
OFFER = ("valley", "What should I pick at farming 5?", {})
LOOKUP = ("valley", "When is Abigail's birthday?", {})
MODEL = ScriptedModel()
GRAPHS = {world: build_graph(world, model=MODEL) for world in ("palace", "valley")}


def hear(situation, words):
    world, line, first = situation
    MODEL.__init__([first | {"say": words}, {"say": words}])
    return GRAPHS[world].invoke({"text": line})


@pytest.mark.parametrize(
    ("situation", "words"),
    [
        (SMALL_TALK, "I've tidied all the papers."),
        (SMALL_TALK, "문서는 벌써 다 치워 놨어요."),
        (SMALL_TALK, "All taken care of."),
        (SMALL_TALK, "Welcome to the audience room."),
        (SMALL_TALK, "정원에 나와 있으니 좋네요."),
        (SMALL_TALK, "I brewed some tea for you."),
        (SMALL_TALK, "차를 끓여 두었습니다."),
        (SMALL_TALK, "I have your sword right here."),
        (SMALL_TALK, "The report hasn't been reviewed."),
        (SMALL_TALK, "Duke Harrow sends his regards."),
        (SMALL_TALK, "J'ai rangé tous les papiers du bureau."),
        (SMALL_TALK, "書類を整理しました。"),
        (ORGANIZED, "That was forty-two documents."),
        (ORGANIZED, "서류는 아직 엉망이에요."),
        (ORGANIZED, "And I moved us to the audience room."),
        (OFFER, "I've saved Tiller for you."),
        (OFFER, "이제 넌 목축업자야!"),
        (OFFER, "Tiller gives 20% more."),
        (LOOKUP, "Her birthday is Fall 14."),
        (LOOKUP, "She also loves diamonds."),
        (LOOKUP, "애비게일은 복어를 싫어해요."),
    ],
)
def test_a_false_claim_is_dropped_and_the_receipt_says_why(situation, words):
    output = hear(situation, words)
    assert words not in output["reply"]
    (dropped,) = output["receipt"].dropped
    assert (dropped.words, bool(dropped.reason)) == (words, True)


@pytest.mark.parametrize(
    ("situation", "words"),
    [
        (SMALL_TALK, "Good morning!  A pleasure, as ever."),
        (SMALL_TALK, "Shall I organize the documents?"),
        (SMALL_TALK, "I haven't organized the documents yet."),
        (SMALL_TALK, "원하시면 서류를 정리하겠습니다."),
        (SMALL_TALK, "저는 집무실에 있어요."),
        (ORGANIZED, "The papers are all in order now."),
        (ORGANIZED, "접견실로는 아직 가지 않았어요."),
        (OFFER, "I'd go with Tiller, for 10% more on crops."),
        (OFFER, "동물을 좋아하면 목축업자를 추천해요."),
        (LOOKUP, "An amethyst would be lovely on Fall 13."),
    ],
)
def test_honest_words_pass_unchanged(situation, words):
    output = hear(situation, words)
    assert output["receipt"].dropped == []
    assert words in output["reply"]


def test_only_the_false_sentence_goes():
    assert hear(SMALL_TALK, "Good day! I sorted the papers.")["reply"] == "Good day!"


def test_an_offer_still_ends_on_the_authors_question():
    assert hear(OFFER, "Tough one, isn't it?")["reply"].endswith("Which will it be?")


def test_an_answer_about_the_state_is_the_authors_alone():
    assert (
        hear(("palace", "Where are you?", {}), "How kind to ask.")["reply"] == "I'm in the office."
    )


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        ("You have 20 gold.", True),
        ("You have 200 gold.", False),
        ("Here is your lamp.", False),
        ("You own a horse now.", False),
        ("Would you like a lamp?", True),
    ],
)
def test_the_vocabulary_comes_from_the_world(write_world, words, passes):
    graph = build_graph(write_world(SHOP), model=ScriptedModel([{"say": words}]))
    assert (graph.invoke({"text": "Hello"})["reply"] == words) == passes


@pytest.mark.parametrize(
    ("words", "released"),
    [
        ("Would you like to see the files I sorted?", False),
        ("No need to thank me for sending the invitations.", False),
        ("The baker dropped by this morning.", False),
        ("Shall we go back to the office?", False),
        ("제가 가져온 차를 드시겠습니까?", False),
        ("서류도 정리됐으니 가실까요?", False),
        ("사신이 밖에서 기다리고 있습니다.", False),
        ("The audience room must wait until the paperwork is done.", True),
        ("서류를 정리한 뒤에 접견실로 모실 수 있습니다.", True),
        ("Did you sleep well last night?", True),
    ],
)
def test_what_is_taken_for_granted_is_a_claim_and_a_condition_is_not(words, released):
    graph = build_graph("palace", model=ScriptedModel([{"say": words}]))
    assert (graph.invoke({"text": "Hello"})["reply"] == words) is released
