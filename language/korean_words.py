"""Korean as it is typed, cut into morphemes by Kiwi, with the world's names kept whole."""

import re
import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import Mention, Name

# Playful and hurried endings, which Kiwi reads as nouns.
_END = r"(?=[\s.!?~,]|$)"
COUNTERS = "(?:개|잔|장|병|마리|그릇|자루|권|벌|켤레|덩이|덩어리|통|닢|조각|봉지|상자|송이)"
_REWRITES = [
    (re.compile(typed), plain)
    for typed, plain in [
        (r"[ㅋㅎㅠㅜ]+|\^\^|;;+", " "),
        (r"~+", " "),
        (r"(?<=[그이저 ])걸로", "것으로"),
        (r"(?<![가-힣])(쫌|점)(?=\s)", "좀"),
        (r"(?<=[가-힣])으루|(?<=실)루", "으로"),
        (rf"(?<![가-힣])가(세|입시더|시죠|십시다){_END}", "가자"),
        (rf"(?<=해)\s?도{_END}(?!\s+\S)", "줘"),
        (
            rf"(?<=[해워라아어겨다려])\s?(?:[조죠쥬줭줴죵]|줘[어용여잉라]+|주[소쇼숑센라]?){_END}",
            "줘",
        ),
        (rf"(?<=[하가주])(?:세[여용욤염효]|[셈삼]){_END}", "세요"),
        (rf"가즈아+|가쟈|가장{_END}(?!\s+\S)|갑세|가자[아앙]+", "가자"),
        (rf"하[쟈장]{_END}", "하자"),
        (rf"하렴{_END}", "해라"),
        (rf"(?<=[할갈줄를])[레랭]{_END}", "래"),
        (r"(?<=[할갈를])[께겡]", "게"),
        (
            rf"부탁(?:해[용여영]|[햐행혀]|드려[용여]|염|요|쓰)?{_END}|플리즈|plz|pls|please",
            "부탁해",
        ),
        (r"(?i)(?<![a-z])lvl?\.?\s*(?=\d)", "레벨 "),
        (r"(?<=\d)\s*(?i:lvl?)(?![a-z])", "레벨"),
        (r"(?<=로\s)(?:드십시다|듭시다|드시지요|드시죠)", "가자"),
        (rf"주이소{_END}", "주세요"),
        (rf"(?<=[가하])세나{_END}", "자"),
        (r"고\s?시퍼|고\s?싶당", "고 싶어"),
        (r"마이너스\s?", "-"),
        (rf"(?<![가-힣])영\s?(?={COUNTERS})", "0"),
        (r"(?<![가-힣])오(?=렙|레벨)", "5"),
        (r"(?<![가-힣])십(?=렙|레벨)", "10"),
        (r"(?<![가-힣])(?:머|모)(?=\s|찍|고르|골라|가\s|야)", "뭐"),
        (r"(?<![가-힣])(?:낼|이따가?|있다가)(?=\s)", "나중에"),
    ]
]
_GO_GO = re.compile(rf"\s*(?:ㄱㄱ+|(?<=\s)ㄱ|고고+[씽싱]?|gogo){_END}")
_PARTICLE = re.compile(
    r"(?:[은는이가을를의에도만로랑와과야요]|으로|한테|에게|하고|할|말고|님|씨)|[^가-힣]|$"
)

_loading = threading.Lock()


@dataclass
class Token:
    form: str
    tag: str
    start: int
    end: int
    names: tuple[Name, ...] = ()
    typed: str = ""


@cache
def _load() -> Any:
    from kiwipiepy import Kiwi

    # Without its three optional dictionaries, it takes half the memory and a third of the time.
    options = dict.fromkeys(("load_default_dict", "load_typo_dict", "load_multi_dict"), False)
    return Kiwi(num_workers=1, **options)


def kiwi() -> Any:
    """Loaded once, when Korean first arrives."""
    with _loading:
        return _load()


def tokenize(
    text: str, lexicon: Lexicon, typos: bool = True, rewrite: bool = True
) -> tuple[str, list[Token]]:
    """The line as it was read, and its morphemes."""
    if typos and rewrite:
        for pattern, plain in _REWRITES:
            text = pattern.sub(plain, text)
        # After a name or a direction ㄱㄱ is "let's go", and otherwise "let's do it".
        ends = {one.end for one in lexicon.mentions(text)}
        text = _GO_GO.sub(
            lambda go: (
                " 가자" if go.start() in ends or go.string[: go.start()].endswith("로") else " 하자"
            ),
            text,
        )
    tokens = kiwi().tokenize(text, compatible_jamo=True)
    typed: dict[str, str] = {}
    if typos:
        text, typed = _mend(text, tokens, lexicon)
        tokens = kiwi().tokenize(text, compatible_jamo=True) if typed else tokens
    names = {one.start: one for one in lexicon.mentions(text) if _stands_alone(one, text, tokens)}
    if names:
        spans = [(one.start, one.end, "NNG") for one in names.values()]
        tokens = kiwi().tokenize(text, compatible_jamo=True, pretokenized=spans)
    return text, [
        Token(
            token.form,
            token.tag.split("-")[0],
            token.start,
            token.end,
            names[token.start].names if token.start in names and token.tag == "NNG" else (),
            typed.get(token.form, ""),
        )
        for token in tokens
    ]


def _stands_alone(mention: Mention, text: str, tokens: list[Any]) -> bool:
    """A short name also turns up inside other words: 게 in 게임, 가지 in 가지 마."""
    said = text[mention.start : mention.end]
    if said.isascii() or len(said.replace(" ", "")) > 2:
        return True
    inside = [one for one in tokens if one.start < mention.end and one.end > mention.start]
    if not inside or (" " in said and not all(one.tag.startswith("NN") for one in inside)):
        return False
    if inside[0].start == mention.start and inside[-1].end == mention.end:
        if all(one.tag in ("NNG", "NNP") for one in inside):
            return True
    starts_word = not text[mention.start - 1 : mention.start].isalpha()
    if mention.start == 0 and not re.match(r"\w|\s(마|말|않|못)", text[mention.end :]):
        return True  # a whole first word
    if len(said) == 1:
        return False
    return starts_word and bool(_PARTICLE.match(text, mention.end)) and inside[0].tag[0] != "V"


def _mend(text: str, tokens: list[Any], lexicon: Lexicon) -> tuple[str, dict[str, str]]:
    """Correct one wrong letter in a long name, or in a noun that Kiwi does not know."""
    named = {
        at
        for one in lexicon.mentions(text)
        if one.end - one.start > 2
        for at in range(one.start, one.end)
    }
    unknown = {token.start for token in tokens if token.oov}
    whole = {(token.start, token.end) for token in tokens if not token.oov}
    unknown |= {token.start for token in tokens if token.len == 1 and token.tag == "NNG"}
    typed: dict[str, str] = {}

    def mended(found: re.Match[str]) -> str:
        word, start = found[0], found.start()
        for length in range(min(len(word), 7), 1, -1):
            stem = word[:length]
            if start in named or stem in lexicon.known or (start, start + length) in whole:
                break
            better = lexicon.correct(stem) if length > 2 or start in unknown else None
            if better and len(better) == length and (length == 2 or lexicon.named(better)):
                typed[better] = stem
                return better + word[length:]
        return word

    return re.sub(r"[가-힣]{2,}", mended, text), typed
