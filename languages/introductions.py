"""How players tell their name."""

import re

from forsooth.languages.en.words import lemmas
from forsooth.languages.terms import words
from forsooth.languages.wording import pattern

_KOREAN_NAME = pattern(
    r"""((내|제|나의|저의)\s?이름은?|(나는|난|저는|전|나를|날|저를)(?=\s\S+\s?(라고|라\s)))\s*
    (사실\s)?(\S+\s아니(라|고)\s)?(?P<name>[^\s.,!?~]+( [A-Z]\w+)*)"""
)
_COPULA = re.compile(
    r"""(이라고|라고|입니다|이에요|이예요|예요|에요|이라네|이란다|인데요?|이거든|이야|이다|이고|이오
    |임|야|요)$"""
)
_ENGLISH_NAME = re.compile(
    r"\b(?i:(?P<sure>my name(?: is|'s)|the name's|call me|i go by|i am called)|i am|i'?m|this is)"
    r"(?i: actually| really| now)? (?P<name>[^\s.,!?]+(?: [A-Z][^\s.,!?]+){0,8})"
)


def told_name(text: str) -> str | None:
    """The name in "내 이름은 민준이야" or "Call me Sam"."""
    if found := _KOREAN_NAME.search(text):
        name = _without_copula(found["name"])
        asks = (
            re.match(r"뭐|뭔|무엇|기억|알아|몰라|비밀|이$", name) or "?" in text[found.end() :][:1]
        )
        return None if asks or not re.search(r"름은|름\s|라고|라\s", text) else name[:60]
    for found in _ENGLISH_NAME.finditer(text.replace("’", "'")):
        name = found["name"]
        word = name.split()[0].lower()
        unusual = name[0].isupper() and not lemmas(word)
        if words(word) and word not in ("later", "back", "when") and (found["sure"] or unusual):
            return name[:60]
    return None


def _without_copula(word: str) -> str:
    found = _COPULA.search(word)
    if not found or not found.start():
        return word
    name = word[: found.start()]
    # 이 belongs to the copula only after a consonant: 민준이야 is 민준, but 제이야 is 제이.
    open_syllable = "가" <= name[-1] <= "힣" and (ord(name[-1]) - ord("가")) % 28 == 0
    return name + "이" if open_syllable and found[0] in ("이야", "이라고", "이예요") else name
