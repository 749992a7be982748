"""How a Korean clause tells of its speaker."""

import re
import unicodedata

from forsooth.languages.clauses import Clause, Definition, Word

_PRONOUNS = ("나", "저", "내", "제", "우리", "저희")
_SUBJECT_PARTICLES = ("은", "는", "이", "가")
_HABITUAL_VERBS = (
    "좋아하다 싫어하다 무서워하다 살다 다니다 키우다 기르다 배우다 일 근무 전공".split()
)
_HABITS = "항상 매일 늘 자주 보통 맨날 원래 가끔 요즘 요새 주로".split()
_CHANGES = ("바꾸다", "바뀌다")
# Kiwi cuts a name that it does not know at random, so a name is read as it was written.
_NAME = re.compile(r"(?:\S+\s아니[라고]\s)?([^\s.,!?~]+(?: [A-Z]\w+)*)(\s?라고?\s)?(\??)")
_COPULA = re.compile(
    "(이라고|라고|입니다|이에요|이예요|예요|에요|이라네|이란다|인데요?|이거든|이야|이다|이고|이오|임|야|요)$"
)
_NO_NAME = re.compile("뭐|뭔|무엇|기억|알아|몰라|비밀|이$")


def speaker_words(clause: Clause) -> list[Word]:
    return [
        word
        for word in clause.words
        if word.text in _PRONOUNS and (word.tag == "NP" or (word.tag == "MM" and word.text != "저"))
    ]


def may_be_statement(clause: Clause) -> bool:
    """Is a seeming command really a statement?

    The plainest forms of the two end alike, so the other words have to tell.
    """
    words = [word for word in clause.words if word.role != "stop"]
    if "for_me" in clause.marks or words[-1].text not in ("어", "어요", "아", "아요", "고"):
        return False
    has_topic = any(word.tag == "JX" and word.text in ("은", "는", "ㄴ", "마다") for word in words)
    is_habit = clause.verb in _HABITUAL_VERBS or any(word.text in _HABITS for word in words)
    return has_topic or is_habit or words[-1].text.endswith("요") or bool(speaker_words(clause))


def definition_in(clause: Clause) -> Definition | None:
    words = [word for word in clause.words if word.role != "stop"]
    verbs = [at for at, word in enumerate(words) if word.tag[0] == "V" or word.tag == "XSV"]
    if not verbs and words[-1].text == "야":  # Kiwi leaves the copula out after a vowel
        words = words[:-1]
    elif verbs and (words[verbs[-1]].tag == "VCP" or clause.verb in _CHANGES):
        words = words[: verbs[-1]]
    else:
        return None
    # 이름 ends the subject even when its particle is left out.
    ends = [at + 1 for at, word in enumerate(words) if word.text == "이름"][:1]
    ends = ends or [
        at
        for at, word in enumerate(words)
        if word.tag in ("JX", "JKS") and word.text in _SUBJECT_PARTICLES
    ]
    if not ends or ends[-1] >= len(words) - (words[-1].tag[0] == "J"):
        return None
    return Definition(words[: ends[-1]], words[-1])


def name_at_start(text: str, is_certain: bool) -> str | None:
    if not (found := _NAME.match(text)):
        return None
    written, quotative, question_mark = found.groups()
    name = _without_copula(written)
    is_quoted = quotative or written.endswith("라고")
    is_name = (is_certain or is_quoted) and not (question_mark or _NO_NAME.match(name))
    return name if is_name else None


def _without_copula(word: str) -> str:
    found = _COPULA.search(word)
    if not found or not found.start():
        return word
    name = word[: found.start()]
    # 이 belongs to the copula only after a consonant: 민준이야 is 민준, but 제이야 is 제이.
    ends_in_a_vowel = len(unicodedata.normalize("NFD", name[-1])) == 2
    return name + "이" if ends_in_a_vowel and found[0] in ("이야", "이라고", "이예요") else name
