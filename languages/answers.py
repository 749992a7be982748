"""Reads a reply to a question or an offer. Only wording that is known to mean yes counts as one.

A line is cut into segments, and each must be made wholly of the language's answer words. Whatever
is not commits nothing: a missed yes costs one more question, and a false one costs the choice.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from forsooth.languages.clauses import Clause, Name
from forsooth.languages.language import Language
from forsooth.languages.phrases import UNIT

LONGEST = 400  # characters; no answer is longer, though a further request may follow one

_BREAKS = frozenset(".,!?;:~")
_AGREES = {"yes", "okay", "go_ahead"}
_BESIDE_A_PICK = {"pick", "go_ahead", "manners", "option"}


@dataclass(frozen=True)
class Answer:
    """`other` is a line that is no answer at all."""

    kind: Literal["yes", "no", "unsure", "other"]
    option: int | None = None  # picked, with a yes; otherwise only leant towards
    rest: str = ""  # what else was said


@dataclass
class _Token:
    start: int
    text: str
    cues: set[str] = field(default_factory=set)
    option: int | None = None


@dataclass
class _Heard:
    """What a part of an answer says: its kinds of words, and the options that it names."""

    labels: set[str] = field(default_factory=set)
    picked: set[int] = field(default_factory=set)
    rejected: set[int] = field(default_factory=set)

    def add(self, other: "_Heard") -> None:
        self.labels |= other.labels
        self.picked |= other.picked
        self.rejected |= other.rejected


def read_answer(text: str, options: Sequence[Name | None], language: Language) -> Answer:
    text = language.spell(text)
    tokens = _tokens(text, options, language)
    segments: list[list[_Token]] = [[]]
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        segments[-1].append(token)
        if token.text in _BREAKS and after and after.text not in _BREAKS:
            segments.append([])
    heard, rest = _Heard(), ""
    for segment in segments:
        part, end = _answer_at_start(segment, text, language)
        heard.add(part)
        if end < len(segment):
            rest = text[segment[end].start :]
            break
    if not rest and re.search(r"\w", text[LONGEST:]):
        return Answer("other")  # what was not read may take the answer back
    if text.rstrip().endswith("..") and not rest:
        heard.labels.add("unsure")
    mentioned = {token.option for token in tokens if token.option is not None} - heard.rejected
    answer = _decide(heard, rest, mentioned, len(options), language)
    return answer if answer.kind == "yes" else _firm_pick_at_end(text, tokens, language) or answer


def _tokens(text: str, options: Sequence[Name | None], language: Language) -> list[_Token]:
    units = list(UNIT.finditer(text[:LONGEST]))
    tokens = {unit.start(): _Token(unit.start(), unit[0]) for unit in units}
    keys = [unit[0] for unit in units]
    if any(options):
        for word in language.words(text[:LONGEST], typos=True):
            at = next((at for at, option in enumerate(options) if option in word.names), None)
            inside = [n for n, unit in enumerate(units) if word.start <= unit.start() < word.end]
            if at is None:
                continue
            for n in inside:
                keys[n] = "§"
                tokens[units[n].start()] = _Token(units[n].start(), "§", {"option"}, at)
    for start, end, cues in language.books.answers.find(keys):
        token = tokens[units[start].start()]
        for unit in units[start + 1 : end]:
            del tokens[unit.start()]
        token.cues = set(cues)
        places = [int(cue) for cue in cues if cue.isdigit()] + (
            [len(options) - 1] if "last" in cues else []
        )
        stands_alone = len(keys) <= end - start + 1
        if places and places[0] < len(options) and (len(options) > 1 or stands_alone):
            token.option, token.cues = places[0], {"option"} | (token.cues & {"pick"})
    found = [token for token in tokens.values() if token.text not in "'-#\"*"]
    named = {
        token.option for token in found if token.option is not None and token.cues == {"option"}
    }
    for token in found:
        if "other" in token.cues and len(options) == 2 and len(named) == 1:
            token.option, token.cues = 1 - min(named), {"option"}
        elif token.option is not None and "pick" in token.cues and len(found) > 1:
            token.option, token.cues = None, {"pick"}  # "the second one" is not also option one
    return found


def _answer_at_start(segment: list[_Token], text: str, language: Language) -> tuple[_Heard, int]:
    """Return what the start of a segment answers, and where that ends.

    A yes may run on into a question.
    """
    words = [token for token in segment if token.text not in _BREAKS]
    asked = any(token.text == "?" for token in segment)
    if not asked and (heard := _label(words)):
        inverted = words and language.starts_with("question", text[words[0].start :])
        if not inverted or heard.labels <= {"unsure"}:
            return heard, len(segment)
    for end in range(min(len(words) - 1, 20), 0, -1):
        if not (heard := _label(words[:end])) or not heard.labels & {"yes", "no", "firm"}:
            continue
        first, rest = text[words[0].start : words[end].start], text[words[end].start :]
        if "no" not in heard.labels and _opens_a_question(first, language):
            break  # "can you do it and throw in a rope?" asks, whatever follows
        # "Do it any cheaper?" has no question of its own after the yes.
        whole = any(clause.asks or clause.verb for clause in language.read(rest)[:1])
        if language.starts_with("and", rest) or (whole and language.starts_with("question", rest)):
            return heard, segment.index(words[end])
    return _Heard(), 0


def _opens_a_question(text: str, language: Language) -> bool:
    for clause in language.read(text)[:1]:
        frame = [word for word in clause.words if "request" in word.cues]
        return clause.mood == "question" or any("modal" in word.cues for word in frame[:1])
    return False


def _label(tokens: list[_Token]) -> _Heard | None:
    if not all(token.cues for token in tokens):
        return None
    if any("unsure" in token.cues for token in tokens):
        return _Heard({"unsure"})
    if any(token.option is not None for token in tokens):
        return _choice(tokens)
    cues = [token.cues for token in tokens]
    if any(cue & {"no"} for cue in cues):
        return _Heard({"no", "yes"} if any(cue == {"yes"} for cue in cues) else {"no"})
    if any(cue <= {"not_next", "not_last", "other", "last"} or min(cue).isdigit() for cue in cues):
        return None
    agrees = set().union(*cues) & _AGREES
    return _Heard({"yes"} if agrees - {"okay"} else agrees)


def _choice(tokens: list[_Token]) -> _Heard | None:
    """Return the options that are picked and rejected.

    A bare name picks, and so does "I'll take A". "A sounds good" only remarks on it.
    """
    heard = _Heard()
    last = None
    turn_down = False
    for token in tokens:
        if token.option is not None:
            (heard.rejected if turn_down else heard.picked).add(token.option)
            last, turn_down = token.option, turn_down and token.option == last
        elif "not_next" in token.cues:
            turn_down = True
        elif token.cues & {"not_last", "no"} and last is not None:
            heard.picked.discard(last)
            heard.rejected.add(last)
        elif not token.cues & (_BESIDE_A_PICK | (_AGREES if last is None else set())):
            return None
        elif "go_ahead" in token.cues or "pick" in token.cues:
            heard.labels.add("firm")
    heard.picked -= heard.rejected
    return None if turn_down and not heard.rejected else heard


def _firm_pick_at_end(text: str, tokens: list[_Token], language: Language) -> Answer | None:
    """Return a firm pick that ends the line, as in "Tough call, but I'll take A"."""
    while tokens and tokens[-1].text in ".!":
        tokens = tokens[:-1]
    for start in range(max(len(tokens) - 12, 1), len(tokens)):
        before = text[: tokens[start].start]
        if tokens[start - 1].text not in ".,!" and not language.ends_with("so", before):
            continue
        heard = _label([token for token in tokens[start:] if token.text != ","])
        if not heard or heard.labels != {"firm"} or len(heard.picked) != 1:
            continue
        doubts = "?" in text or ".." in text or tokens[0].cues & {"no", "unsure", "yes"}
        marks = {mark for clause in language.read(text) for mark in clause.marks}
        if not doubts and not marks & {"quote", "condition", "later", "time", "correction"}:
            return Answer("yes", min(heard.picked))
    return None


def _decide(
    heard: _Heard, rest: str, mentioned: set[int], count: int, language: Language
) -> Answer:
    labels, picked = heard.labels, heard.picked - heard.rejected
    favoured = min(mentioned) if len(mentioned) == 1 else None
    if "unsure" in labels or len(picked) > 1 or (picked and mentioned - picked):
        return Answer("other" if rest else "unsure", favoured)
    if "no" in labels and not (picked and heard.rejected):
        # "No, the other" is a correction, which is asked about before it commits.
        return Answer("unsure", favoured) if picked or "yes" in labels else Answer("no", rest=rest)
    if heard.rejected and not picked:
        if not (left := set(range(count)) - heard.rejected):
            return Answer("no", rest=rest)
        return Answer("other" if rest else "unsure", min(left) if len(left) == 1 else None)
    strong = "yes" in labels or bool(picked and ("firm" in labels or not rest))
    takes_back = rest and (
        language.starts_with("doubt", rest) or not _is_further_request(language.read(rest), strong)
    )
    if takes_back or not (strong or picked or "okay" in labels):
        return Answer("other", favoured)
    return Answer("yes", min(picked, default=None), rest)


def _is_further_request(clauses: list[Clause], strong: bool) -> bool:
    """Does the rest ask for a further thing? Otherwise it may be taking the yes back."""
    joined = bool(clauses) and bool(clauses[0].words[0].cues & {"and", "then"})
    for clause in clauses:
        if clause.marks & {"doubt", "negation", "later", "correction", "retraction", "quote"}:
            return False
        inquires = clause.mood == "question" or "tell" in clause.marks
        # A request with a verb and an object of its own, which a correction does not have.
        counts = any(word.role == "number" for word in clause.words)
        errand = clause.is_directive and (joined or (clause.object and not counts))
        if clause.content and not (inquires or (errand and clause.is_live)):
            if not (joined and clause.mood == "fragment") and clause is clauses[0]:
                return False
    return bool(clauses) and (strong or joined)
