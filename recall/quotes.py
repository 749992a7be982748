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
from forsooth.recall.query import Query, held, terms_of
from forsooth.storage.scoring import Hit

LONGEST = 300  # characters
_LABEL = 45  # a line this short, which is no sentence, belongs to what follows it
_ENCODED = 16  # of the best by words, so many are weighed by meaning too
_CLOSE_SECOND = 1.5  # a second sentence that scores this near is given too, if there is room
_CROWD = 2000  # passages
_REPEAT = 0.5  # each further passage from one page loses this
_RELEASE_NOTE = re.compile(r"v?\d+\.\d+(\.\d+)*:")

# Fitted on benchmarks/sets/tuning, and rounded.
WEIGHTS = {
    "search": 1.0,  # its passage's rank by words
    "cover": 4.0,  # the question's words that it holds, with its title and headings
    "rest": 2.5,  # those of them that are not its title's
    "around": 2.5,  # and that its whole passage holds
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
        support = (3 * signs["cover"] + signs["around"]) / 4
        # In a big wiki, some sentence holds most of any question's words by chance.
        support *= 1 if signs["titled"] or signs["headed"] > 0.3 else self.chance
        support *= 0.55 if signs["speech"] else 1
        support *= 0.7 if 0 < signs.get("meaning", 0) < 0.4 else 1
        if signs["titled"] and signs["rest"] and not signs["speech"]:
            support = max(support, signs.get("meaning", 0) + 0.05)  # whatever chatter is around it
        return max(support, 0.7 * self.hit.close)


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
        "other heading": bool(heading) and not any(held(term, asked) for term in heading),
        "opening": not heading,
        "headed": query.cover(heading - title),
    }
    parts = _parts(body)
    chance = 1 if query.among < _CROWD else 0.75 if query.text.isascii() else 0.85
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
            "kind": any(held(kind, found) for kind in kinds),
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
                for each in re.split(r"(?<=[^\d\s][.!?])\s+", line)
                for sentence in _cut(each)
            ]
    return [
        _joined(parts[at:], LONGEST // 2) if _is_label(part) else part
        for at, part in enumerate(parts)
    ] or [body[:LONGEST]]


def _is_label(part: str) -> bool:
    return len(part) < _LABEL and part[-1] not in ".!?"


def _cut(text: str) -> list[str]:
    return textwrap.wrap(text, LONGEST - 40) if len(text) > LONGEST else [text] * bool(text)


def _joined(parts: list[str], enough: int) -> str:
    text = parts[0]
    for part in parts[1:]:
        if len(text) >= enough or len(text) + len(part) > LONGEST:
            break
        text += "" if part in text else f" {part}"
    return text
