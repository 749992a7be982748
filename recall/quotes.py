"""Finds the sentence or the table row that answers a question, among the passages that may."""

import math
import os
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache

from forsooth.languages import terms
from forsooth.languages.terms import denies, wants_number
from forsooth.recall.query import Query, term_match, terms_of
from forsooth.storage.scoring import Hit

LONGEST = 300  # characters
_LABEL = 45  # a line this short, which is no sentence, belongs to what follows it
_ENCODED = 16  # the best quotes by words, which the encoder then compares too
_CLOSE_SECOND = 1.5  # a second sentence that scores this near is given too, if there is room
_REPEAT = 0.5  # each further passage from one page loses this
_RELEASE_NOTE = re.compile(r"v?\d+\.\d+(\.\d+)*:")

# What a quote's support is made of, and the share of it that is kept in each doubtful case.
_OWN_SHARE = 0.75  # from its own words; the rest is from those of its whole passage
_QUOTED_SPEECH = 0.55
_LOW_MEANING, _FAR_IN_MEANING = 0.4, 0.7  # a similarity by the encoder, and the share below it
# Among this many passages, some sentence holds most of any question's words by chance. So one
# whose page and heading the question does not name counts for less.
_CROWD = 2000
_CHANCE_IN_ENGLISH, _CHANCE_IN_KOREAN = 0.75, 0.85
_NAMED_HEADING = 0.3  # the share of the question that is in a heading which it names
_RIGHT_PAGE_BONUS = 0.05
_CLOSE_BY_VECTOR = 0.7  # the least support of a passage that vector search found close

# Fitted on benchmarks/sets/tuning, and rounded.
WEIGHTS = {
    "search": 1.0,  # its passage's rank by words
    "cover": 4.0,  # the question's words that it holds, with its title and headings
    "rest": 2.5,  # those of them that are not its title's
    "around": 2.5,  # the question's words that its whole passage holds
    "titled": 3.5,  # the question names its page
    "other title": -1.0,
    "other heading": -0.5,
    "opening": 0.5,
    "kind": 0.5,  # it has a word for where or when, as was asked
    "number": 2.0,
    "denial": -3.0,  # as a stub has: "It is not used in any recipe."
    "release note": -4.0,
    "speech": -1.0,  # it quotes someone
    "akin": 1.5,  # it has several words related to one of the question's
    "news": 2.0,  # it says more than the question did
    "figures": 1.0,
    "headed": 1.5,  # the question names its heading
    "meaning": 6.0,
}


@dataclass
class Quote:
    """A sentence or a table row that may answer a question. `signs` is its evidence."""

    hit: Hit
    path: str  # its page's title, and its headings
    text: str
    signs: dict[str, float]
    chance: float  # what its support keeps, if nothing in its path was asked for
    score: float = 0

    @property
    def support(self) -> float:
        """The share of the question that it accounts for, from 0 to 1."""
        signs = self.signs
        if signs["release note"] or signs["denial"]:
            return 0
        support = _OWN_SHARE * signs["cover"] + (1 - _OWN_SHARE) * signs["around"]
        meaning = signs.get("meaning", 0)
        if not signs["titled"] and signs["headed"] <= _NAMED_HEADING:
            support *= self.chance
        if signs["speech"]:
            support *= _QUOTED_SPEECH
        if 0 < meaning < _LOW_MEANING:
            support *= _FAR_IN_MEANING
        if signs["titled"] and signs["rest"] and not signs["speech"]:
            # On the right page, meaning is enough, however many stray words the question has.
            support = max(support, meaning + _RIGHT_PAGE_BONUS)
        return max(support, _CLOSE_BY_VECTOR if self.hit.close else 0)


def best_quotes(query: Query, hits: list[Hit]) -> list[Quote]:
    """Return one quote for each passage, the best first."""
    quotes = weighed(query, hits)
    for first in quotes[:1]:
        near = (quote for quote in quotes[1:] if quote.score > first.score - _CLOSE_SECOND)
        new = (
            quote
            for quote in near
            if quote.path == first.path and not _overlap(quote.text, first.text)
        )
        fitting = (quote for quote in new if len(quote.text + first.text) < LONGEST)
        if second := next(fitting, None):
            first.text = f"{first.text} {second.text}"
    best = [*{quote.hit.id: quote for quote in reversed(quotes)}.values()]
    pages = Counter[str]()
    for quote in sorted(best, key=lambda quote: -quote.score):
        quote.score -= _REPEAT * pages[quote.hit.details["source"]]
        pages[quote.hit.details["source"]] += 1
    return sorted(best, key=lambda quote: -quote.score)


def _overlap(first: str, other: str) -> bool:
    return first[:20] in other or other[:20] in first


def weighed(query: Query, hits: list[Hit]) -> list[Quote]:
    top = max((hit.score for hit in hits), default=0) or 1
    quotes = [quote for hit in hits for quote in _quotes(query, hit, hit.score / top)]
    for quote in quotes:
        quote.score = sum(WEIGHTS[name] * value for name, value in quote.signs.items())
    quotes.sort(key=lambda quote: -quote.score)
    texts = [f"{quote.path}: {quote.text}" for quote in quotes[:_ENCODED]]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:  # the encoder frees the GIL
        meanings = [*pool.map(query.likeness, texts)]
    for quote, meaning in zip(quotes, meanings, strict=False):
        quote.signs["meaning"] = max(meaning, 0)
        quote.score += WEIGHTS["meaning"] * quote.signs["meaning"]
    return sorted(quotes, key=lambda quote: -quote.score)


def _quotes(query: Query, hit: Hit, rank: float) -> Iterator[Quote]:
    path, _, body = hit.text.partition("\n")
    if "title" in hit.details or not body:
        path, body = hit.details.get("title", ""), hit.text
    title, heading = (set(terms.words(part)) for part in path.partition(" > ")[::2])
    asked, kinds = query.rarity.keys(), terms.asking(query.text)
    named = terms_of(path)
    akin = {term for word in asked - title for term in terms.related(word)}
    shared = {
        "search": rank,
        "around": query.cover(named | terms_of(body)),
        "titled": math.sqrt(query.cover(title)) if title <= asked else 0,
        "other title": len(title - asked) / max(len(title), 1),
        "other heading": bool(heading) and not any(term_match(term, asked) for term in heading),
        "opening": not heading,
        "headed": query.cover(heading - title),
    }
    parts = _parts(body)
    chance = 1.0
    if query.among >= _CROWD:
        chance = _CHANCE_IN_ENGLISH if query.text.isascii() else _CHANCE_IN_KOREAN
    if any(map(_RELEASE_NOTE.match, parts)):
        shared["release note"] = not re.search(r"\d\.\d", query.text)
    for at, text in enumerate(parts):
        # What a heading answers is all that stands under it.
        if not at and heading and not query.cover(terms_of(text), without=named):
            text = _joined(parts, LONGEST)
        found = terms_of(text) | named
        signs = shared | {
            "cover": query.cover(found),
            "rest": query.cover(terms_of(text) | heading, without=title),
            "kind": any(term_match(kind, found) for kind in kinds),
            "number": wants_number(query.text) and bool(re.search(r"\d", text)),
            "denial": len(parts) == 1
            and len(text) < 100
            and bool(heading)
            and _is_stub(query, text),
            "speech": text[0] in '“"',
            "akin": min(len(akin & terms_of(text)), 3) / 3,
            "news": min(len(terms_of(text) - asked - named), 15) / 15,
            "figures": bool(re.search(r"\d", text)),
        }
        yield Quote(hit, path, text, {"release note": 0} | signs, chance)


def _is_stub(query: Query, text: str) -> bool:
    """Does the text only deny something that was not asked, as a wiki's empty section does?"""
    return denies(text) and not terms_of(text) <= {*query.rarity, "use"}


@lru_cache(maxsize=2048)
def _parts(body: str) -> list[str]:
    """Return a passage's sentences, and its table rows with each cell's column named."""
    parts, header = list[str](), list[str]()
    for line in body.split("\n"):
        cells = [cell.strip() for cell in line.split("|")]
        if " | " in line and len(cells) > len(header):
            header = cells
        elif header and "|" in line:
            labelled = (f"{a}: {b}" if a else b for a, b in zip(header, cells, strict=False) if b)
            parts += _cut("; ".join(labelled))
        else:
            header = header if len(line) < _LABEL else []
            parts += [
                sentence
                for piece in re.split(r"(?<=[^\d\s][.!?])\s+", line)
                for sentence in _cut(piece)
            ]
    return [
        _joined(parts[at:], LONGEST // 2) if _is_label(part) else part
        for at, part in enumerate(parts)
    ] or [body[:LONGEST]]


def _is_label(part: str) -> bool:
    return len(part) < _LABEL and part[-1] not in ".!?"


def _cut(text: str) -> list[str]:
    return textwrap.wrap(text, LONGEST - 40) if len(text) > LONGEST else ([text] if text else [])


def _joined(parts: list[str], enough: int) -> str:
    text = parts[0]
    for part in parts[1:]:
        if len(text) >= enough or len(text) + len(part) > LONGEST:
            break
        text += "" if part in text else f" {part}"
    return text
