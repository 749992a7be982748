"""Reads a reply to an offer. Only wording that is known to mean yes counts as one.

A line is cut into segments, and each must be wholly made of known words. Whatever is not
recognised commits nothing: a missed yes costs one more question, and a false one costs the choice.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Literal

from forsooth.language import assent_english, assent_korean
from forsooth.language.english_words import expand, mend
from forsooth.language.korean_words import tokenize
from forsooth.language.lexicon import Lexicon
from forsooth.language.patterns import read
from forsooth.language.reading import Clause, Name, language_of

# While a line is read, the n-th option is written as this character plus n.
_FIRST_MARK = 0xE000
_MARK = re.compile("[\ue000-\uf8ff]")
_SEGMENT = re.compile(r"([^.,!?;:~\n—–]+)([.,!?;:~\n—–\s]*)")
_BUT = re.compile(
    r"\b(but|however|though|although|except|unless|instead|rather|actually|wait|hold on|not|no|never"
    r"|only|first|before|later|maybe|change|switch|make (it|that|the)|cancel|sorry|sure|really|mean|meant"
    r"|(how|what) about|kidding|(?<!know )(?<!me )(?<!check )(?<!see )(?<!out )(?<!and )(?<!also )if)\b"
    r"|근데|그런데|하지만|그치만|다만|대신|말고|잠깐|잠시|아니|아냐|먼저|전에|나중|취소|바꿔|바꾸|농담|진짜|정말|확실|는데|지만"
)
_AND = re.compile(r"\s*(and also|and then|and|also|then|plus|그리고 나서|그리고|글고|그 ?다음에?|또)(?![a-z])[\s,]*")
_INQUIRY = re.compile(
    r"(please |also |just |and )*(tell|give|show|find|get|send|provide|check|let me (know|have)"
    r"|i (would |will |also |just )*(like|need|want|wonder)( to (know|get|have|find))?( the| their| its| an?| what| where| how| whether))\b"
)


@dataclass
class Answer:
    """`other` is a line that is no answer at all, and goes to the agent."""

    kind: Literal["yes", "no", "unsure", "other"]
    option: int | None = None  # picked with a yes; only leant towards with `unsure`
    rest: str = ""  # what else was asked for


def read_answer(text: str, options: Sequence[Name | None], lexicon: Lexicon) -> Answer:
    korean = language_of(text) == "ko"
    grammar = assent_korean if korean else assent_english
    text = _MARK.sub(" ", text)
    text = tokenize(text, lexicon, rewrite=False)[0] if korean else mend(expand(text), lexicon)[0]
    line, names = _marked(text, options, lexicon)
    line = grammar.mark_positions(line.replace("…", "..."), len(options), _FIRST_MARK)
    line = re.sub(r", so (?=.*[\ue000-\uf8ff])", " so ", line)  # a reason, and then the pick
    labels: list[str] = []
    picked: set[int] = set()
    rejected: set[int] = set()
    rest = ""
    for found in _SEGMENT.finditer(line):
        segment, closing = found[1].strip(), found[2]
        label, end = _label(segment, "?" in closing, grammar)
        if label and ".." in closing and not line[found.end() :].strip():
            label = "unsure"  # "yes..." trails off
        marks = [ord(mark) - _FIRST_MARK for mark in _MARK.findall(segment[:end])]
        if label:
            labels.append(label)
            if label in ("pick", "reject") and len(set(marks)) > 1:
                labels.append("unsure")
            elif label in ("pick", "reject"):
                (picked if label == "pick" else rejected).update(marks)
            elif label in ("this_not_that", "not_this_that"):
                wanted, unwanted = (marks[0], marks[-1])[:: 1 if label == "this_not_that" else -1]
                picked.add(wanted)
                rejected.add(unwanted)
        if not label or end < len(segment):
            rest = line[line.index(segment, found.start()) + (end if label else 0) :].strip()
            break
    rest = _MARK.sub(lambda mark: names.get(mark[0], str(ord(mark[0]) - _FIRST_MARK + 1)), rest)
    mentioned = {ord(mark) - _FIRST_MARK for mark in _MARK.findall(line)} - rejected
    lean = min(mentioned) if len(mentioned) == 1 else None
    if picked and rest and mentioned - picked:
        labels.append("unsure")
    return _decide(labels, picked, rejected, rest, lean, len(options), lexicon)


def _marked(text: str, options: Sequence[Name | None], lexicon: Lexicon) -> tuple[str, dict[str, str]]:
    names = {}
    for mention in reversed(lexicon.mentions(text)):
        for at, option in enumerate(options):
            if option in mention.names:
                mark = chr(_FIRST_MARK + at)
                names[mark] = text[mention.start : mention.end]
                text = text[: mention.start] + mark + text[mention.end :]
                break
    return text, names


def _label(segment: str, asked: bool, grammar: ModuleType) -> tuple[str | None, int]:
    """A segment's label and length. A yes may run on into a question with no mark between."""
    plain = _MARK.sub("§", segment.lower())
    if len(plain) <= 160 and not asked and (label := grammar.label(plain)):
        return label, len(segment)
    for space in reversed(list(re.finditer(" ", plain[:100]))):
        start, remainder = plain[: space.start()], plain[space.end() :]
        label = grammar.label(start)
        if label in ("yes", "pick", "no") and grammar.may_run_on(start, remainder):
            return label, space.start()
    return None, len(segment)


def _decide(
    labels: list[str],
    picked: set[int],
    rejected: set[int],
    rest: str,
    lean: int | None,
    count: int,
    lexicon: Lexicon,
) -> Answer:
    said = set(labels)
    agrees = bool(picked or said & {"yes", "weak"})
    if "unsure" in said or len(picked) > 1 or picked & rejected:
        return Answer("other" if rest else "unsure", lean)
    if "no" in said and not (picked and rejected):
        if picked:
            return Answer("unsure", lean)  # "no, the other" corrects: it is asked about first
        return Answer("unsure") if "yes" in said else Answer("no", rest=rest)
    if rejected and not picked:
        left = set(range(count)) - rejected
        return Answer("unsure", min(left) if len(left) == 1 else None) if left and not rest else Answer("other" if left else "no", rest=rest)
    if not agrees:
        return Answer("other", lean)
    if rest and not _is_something_else(rest, strong=bool(picked) or "yes" in said, lexicon=lexicon):
        return Answer("other", lean)
    return Answer("yes", picked.pop() if picked else None, _AND.sub("", rest, 1) if _AND.match(rest) else rest)


def _is_something_else(rest: str, strong: bool, lexicon: Lexicon) -> bool:
    """Does the rest ask for a further thing? Otherwise it may be taking the yes back."""
    lower = rest.lower()
    added = bool(_AND.match(lower) or re.search(r"\b(also|too|as well)\b|[가-힣]도\s", lower))
    if _BUT.search(lower) or not (strong or added):
        return False
    for sentence in re.findall(r"[^.!?]*\w[^.!?]*[.!?]*", lower):
        clauses = read(sentence, lexicon)
        moods = {clause.mood for clause in clauses}
        verbs = {clause.verb.concept for clause in clauses if clause.verb}
        inquires = "?" in sentence or "question" in moods or _INQUIRY.search(sentence)
        errand = "request" in moods and all(_is_errand(one) for one in clauses if one.words)
        courtesy = assent_english.label(sentence) or assent_korean.label(sentence)
        if not (inquires or errand or verbs & {"tell", "explain"} or courtesy in ("yes", "neutral")):
            if not (added and moods & {"request", "intent"}):
                return False
    return True


def _is_errand(clause: Clause) -> bool:
    """A request with a verb and an object of its own, which a correction does not have."""
    corrects = clause.verb is None or clause.verb.concept in ("do", "choose", "change", "record")
    return not corrects and bool(clause.objects) and not any(word.role == "number" for word in clause.words)
