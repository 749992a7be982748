"""Korean cut into morphemes by Kiwi, with the world's names kept whole."""

import re
import threading
from functools import cache
from importlib.util import find_spec
from typing import Any

from forsooth.languages.clauses import Word
from forsooth.languages.phrases import UNIT, Found
from forsooth.languages.vocabulary import Vocabulary

# Kiwi's time grows faster than the length of a run with no space in it.
_LONG_RUN = re.compile(r"\S{60,}")
PARTICLE = re.compile(
    r"(?:[은는이가을를의에도만로랑와과야요]|으로|한테|에게|하고|할|말고|님|씨)|[^가-힣]|$"
)
_loading = threading.Lock()


@cache
def _load() -> Any:
    from kiwipiepy import Kiwi

    # Without its three optional dictionaries, it takes half the memory and a third of the time.
    options = dict.fromkeys(("load_default_dict", "load_typo_dict", "load_multi_dict"), False)
    return Kiwi(num_workers=1, **options)


@cache
def has_kiwi() -> bool:
    """Is the Korean analyser installed?

    A packed world with no Korean leaves it out, but a player may still type some.
    """
    return find_spec("kiwipiepy") is not None


def kiwi() -> Any:
    """Return the Korean analyser, which is loaded when Korean first arrives."""
    with _loading:
        return _load()


def broken_up(text: str) -> str:
    return _LONG_RUN.sub(lambda run: " ".join(re.findall(".{1,12}", run[0])), text)


def morphemes(text: str, vocabulary: Vocabulary, typos: bool) -> list[Word]:
    tokens = kiwi().tokenize(text, compatible_jamo=True)
    mended = _correct_typos(text, tokens, vocabulary) if typos else text
    if mended != text:
        tokens = kiwi().tokenize(mended, compatible_jamo=True)
    names = {
        mention.start: mention
        for mention in _mentions(mended, vocabulary)
        if _alone(mention, mended, tokens)
    }
    if names:
        spans = [(name.start, name.end, "NNG") for name in names.values()]
        tokens = kiwi().tokenize(mended, compatible_jamo=True, pretokenized=spans)
    words = []
    for token in tokens:
        tag, span = token.tag.split("-")[0], slice(token.start, token.end)
        word = Word(token.form, token.form.lower(), tag=tag, start=token.start, end=token.end)
        word.typed = text[span] if text[span] != mended[span] else ""
        if token.start in names and tag == "NNG":
            word.role, word.names = "name", names[token.start].values
        elif tag[0] == "S" and tag not in ("SN", "SL"):
            word.role = "stop"
        words.append(word)
    return words


def _mentions(text: str, vocabulary: Vocabulary) -> list[Found[Any]]:
    units = list(UNIT.finditer(text))
    return [
        Found(units[start].start(), units[end - 1].end(), names)
        for start, end, names in vocabulary.names.find([unit[0] for unit in units])
    ]


def _alone(mention: Found[Any], text: str, tokens: list[Any]) -> bool:
    """Is the name a word of its own here?

    A short name also turns up inside other words: 게 in 게임, 가지 in 가지 마.
    """
    said = text[mention.start : mention.end]
    starts_word = not text[mention.start - 1 : mention.start].isalpha()
    if said.isascii() or len(said.replace(" ", "")) > 2:
        return starts_word or " " not in said
    inside = [token for token in tokens if token.start < mention.end and token.end > mention.start]
    if not inside or (" " in said and not all(token.tag.startswith("NN") for token in inside)):
        return False
    if inside[0].start == mention.start and inside[-1].end == mention.end:
        if all(token.tag in ("NNG", "NNP") for token in inside):
            return True
    if mention.start == 0 and not re.match(r"\w|\s(마|말|않|못)", text[mention.end :]):
        return True  # a whole first word
    if len(said) == 1:
        return False
    return starts_word and bool(PARTICLE.match(text, mention.end)) and inside[0].tag[0] != "V"


def _correct_typos(text: str, tokens: list[Any], vocabulary: Vocabulary) -> str:
    """Correct one wrong letter in a long name, or in a noun that Kiwi does not know."""
    long_names = (
        mention for mention in _mentions(text, vocabulary) if mention.end - mention.start > 2
    )
    named = {at for long_name in long_names for at in range(long_name.start, long_name.end)}
    whole = {(token.start, token.end) for token in tokens if not token.oov}
    unknown = {
        token.start for token in tokens if token.oov or (token.len == 1 and token.tag == "NNG")
    }

    def mended(found: re.Match[str]) -> str:
        word, start = found[0], found.start()
        for length in range(min(len(word), 7), 1, -1):
            stem = word[:length]
            if start in named or stem in vocabulary.known or (start, start + length) in whole:
                break
            better = vocabulary.correct(stem) if length > 2 or start in unknown else None
            if better and len(better) == length and (length == 2 or vocabulary.names.get(better)):
                return better + word[length:]
        return word

    return re.sub(r"[가-힣]{2,}", mended, text, count=60)
