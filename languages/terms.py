"""The terms by which text is searched. Stored text was indexed by these rules: see VERSION."""

import re
import threading
from functools import cache, lru_cache

import Stemmer

from forsooth.languages.en.words import lemmas
from forsooth.languages.ko.morphemes import broken_up, has_kiwi, kiwi
from forsooth.world.files.language import Cue, LanguageFile, always_read, fallback, shipped_file

# Part of each document's digest. A change of rules also needs a migration for memories.
VERSION = 1

_STOP = set(
    """a an the this that these those some any i me my mine myself we us our you your yours he him
    his she her it its they them their am is are was were be been being has have had do does did
    will would shall should can could may might must to of in on at for with by from into about as
    than and or but so if then not no what which who whom whose when where why how there here very
    just also too please s t d ll m re ve don didn doesn isn""".split()
)
_KOREAN_TAGS = ("NNG", "NNP", "NR", "VV", "VA", "XR")
_KOREAN_STOP = set("하 되 있 없 어떻 그렇 이렇 같 알리 알 보 주 것 거 때 수 좀 뭐 말".split())
_COMMON_WORD_WEIGHT = 0.25
_ASKING = ("where", "when", "어디", "언제", "얼마")
_DENIAL = re.compile(r"\b(not?|none|cannot|never|least|n/a|\w+n't)\b|않|없|(?<![가-힣])안\s")
_HOW_MANY = re.compile(
    r"\b(how (much|many|long|old|often)|price|cost|level|when|date|what (day|time))\b"
    r"|얼마|몇|며칠|날짜"
)
_stemmers = threading.local()  # a stemmer may not be shared between threads


@lru_cache(maxsize=100_000)
def _stem(word: str, is_lemma: bool = False) -> str:
    word = re.sub(r"(?<=\w{3})our(?=(ite|ed|ing|able)?s?$)", "or", word)  # British spellings
    word = re.sub(r"(?<=\w{4})is(?=(e|ed|ing|ation)s?$)", "iz", word)
    forms = {} if is_lemma else lemmas(word)
    # Snowball leaves irregular forms alone, so "bought" is made "buy" first.
    if word not in (*forms.get("NOUN", ()), *forms.get("VERB", ())):
        word = (forms.get("VERB") or forms.get("NOUN") or (word,))[0]
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer.Stemmer("english")
    return str(_stemmers.english.stemWord(word))


def has_korean(text: str) -> bool:
    return bool(re.search("[가-힣]", text))


def words(text: str, korean: bool = True) -> list[str]:
    """Return its content words: English stems, numbers and, with `korean`, Korean morphemes."""
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text.lower())
    latin = re.findall(r"\d+|[^\W\d_가-힣ㄱ-ㅣ]+", text)
    found = [word if word.isdigit() else _stem(word) for word in latin if word not in _STOP]
    if korean and has_korean(text) and has_kiwi():
        tokens = kiwi().tokenize(broken_up(text))
        kept = (token.form for token in tokens if token.tag.startswith(_KOREAN_TAGS))
        found += [form for form in kept if form not in _KOREAN_STOP]
    return found


def pairs(text: str) -> list[str]:
    """Return each pair of neighbouring Hangul syllables.

    These match however Kiwi has cut a name that it does not know.
    """
    runs = re.findall("[가-힣]{2,}", text)
    return [f"+{run[at : at + 2]}" for run in runs for at in range(len(run) - 1)]


def _shipped() -> list[LanguageFile]:
    return [shipped_file(tag) for tag in always_read()]


def listed(cue: Cue) -> list[str]:
    """Return one of the word lists, from each language that text is searched in."""
    return [phrase for file in _shipped() for phrase in file.words.get(cue, [])]


def navigation() -> set[str]:
    return set(listed("navigation"))


def as_term(word: str) -> str:
    """Return the search term for a word from a language file.

    It skips the English dictionary, so that Korean play never waits for that to load.
    """
    return _stem(word, is_lemma=True) if word.isascii() else word


@cache
def _related() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for group in (frozenset(map(as_term, group)) for file in _shipped() for group in file.related):
        found |= {term: found.get(term, frozenset()) | group - {term} for term in group}
    return found


def related(term: str) -> frozenset[str]:
    return _related().get(term, frozenset())


@cache
def _members() -> dict[str, frozenset[str]]:
    kinds = (kind for file in _shipped() for kind in file.kinds.items())
    return {
        as_term(name): frozenset(map(as_term, members))
        for names, members in kinds
        for name in names.split(", ")
    }


def members(term: str) -> frozenset[str]:
    """Return the things of the kind that a term names, as "cello" for "instrument"."""
    return _members().get(term, frozenset())


@cache
def _common_terms() -> frozenset[str]:
    return frozenset(map(as_term, [*listed("common"), *listed("manners"), *listed("tell")]))


def worth(term: str) -> float:
    """Return a term's weight.

    A word such as "want" is rare in a reference work, but still says little.
    """
    return _COMMON_WORD_WEIGHT if term in _common_terms() else 1


def asking(question: str) -> list[str]:
    """Return the words, such as "where", that say what kind of answer a question wants."""
    said = re.findall(r"[a-z]+|[가-힣]{2}", question.lower())
    return [word for word in _ASKING if word in said or (not word.isascii() and word in question)]


def denies(text: str) -> bool:
    """Does a text have a negation? It is quick enough for each sentence that is found."""
    return bool(_DENIAL.search(text.lower()))


def wants_number(question: str) -> bool:
    return bool(_HOW_MANY.search(question.lower()))


def is_liking(term: str) -> bool:
    """Is it a word such as "favourite"? Two favourites need have nothing else in common."""
    return any(term == liking or term in related(liking) for liking in ("like", "좋아하"))


def encoder_for(text: str) -> str | None:
    """Return the small encoder that knows this text's language, if there is one."""
    return shipped_file(fallback()).encoder if not re.search(r"[^\0-\u206f]", text) else None
