"""Reads a reply to an offer. Only wording that is known to mean yes counts as one.

A line is cut into segments, and each must be wholly made of known words. Whatever is not
recognised commits nothing: a missed yes costs one more question, and a false one costs the choice.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Literal

from forsooth.language import assent_english, assent_korean
from forsooth.language.english_words import expand, mend
from forsooth.language.korean_words import tokenize
from forsooth.language.lexicon import Lexicon
from forsooth.language.patterns import read
from forsooth.language.reading import Clause, Name, language_of
from forsooth.language.wording import phrases

# While a line is read, the n-th option is written as this character plus n.
_FIRST_MARK = 0xE000
_MARK = re.compile("[\ue000-\uf8ff]")
_SEGMENT = re.compile(r"([^.,!?;:~\n—–\s][^.,!?;:~\n—–]*)([.,!?;:~\n—–\s]*)")
_DOUBT = phrases(
    r"""but|however|though|although|except|unless|instead|rather|actually|wait|hold on|not|no|only
    |first|before|later|maybe|change|switch|make (it|that|the)|cancel|sorry|sure|really|mean|meant
    |(how|what) about|kidding|(?<!know )(?<!me )(?<!check )(?<!see )(?<!out )(?<!and )(?<!also )if
    |never mind|would|could have|was going|almost""",
    r"""근데|그런데|하지만|그치만|다만|대신|말고|잠깐|잠시|아니|아냐|먼저|전에|나중|취소|바꿔|바꾸
    |농담|장난|진짜|정말|확실|는데|지만""",
)
_THE_OTHER = re.compile(r"(?i)\bthe other( one| option)?|(다른|나머지|남은)\s?(거|것|걸|쪽|하나)")
_NOT_MEANT = phrases(
    r"^(no|nope|nah|yes|yeah|wait|actually)|maybe|perhaps|probably|guess|if|unless|kidding|would",
    r"""[?"“]|\.\.|^(아니|아냐|응|네|잠깐)|아마|농담""",
)
_AND = re.compile(r"(?i)((and|also|then|plus)\b[\s,]*|(그리고( 나서)?|글고|그 ?다음에?|또)[\s,]+)+")
_INQUIRY = phrases(
    r"""tell|give me|show|find|get me|send|provide|check|let me (know|have)|i (would |will |also[ ]
    |just )*(like|need|want|wonder)( to (know|get|have|find))? (the|their|its|an?|what|where|how
    |whether|if)"""
)


@dataclass
class Answer:
    """`other` is a line that is no answer at all, and goes to the agent."""

    kind: Literal["yes", "no", "unsure", "other"]
    option: int | None = None  # picked, with a yes; otherwise only leant towards
    rest: str = ""  # what else was asked for


@dataclass
class _Heard:
    labels: set[str] = field(default_factory=set)
    picked: set[int] = field(default_factory=set)
    rejected: set[int] = field(default_factory=set)
    rest: str = ""

    def add(self, label: str, segment: str) -> None:
        options = _options_in(segment)
        self.labels.add(label)
        if label == "this_not_that":
            self.picked.add(options[0])
            self.rejected.add(options[-1])
        elif label == "not_this_that":
            self.rejected.add(options[0])
            self.picked.add(options[-1])
        else:
            (self.rejected if label == "reject" else self.picked).update(options)


def read_answer(text: str, options: Sequence[Name | None], lexicon: Lexicon) -> Answer:
    text = _MARK.sub(" ", text).replace("…", "...")
    if language_of(text) == "ko":
        grammar: ModuleType = assent_korean
        text = tokenize(text, lexicon, rewrite=False)[0]
    else:
        grammar, text = assent_english, mend(expand(text), lexicon)[0]
    line, names = _marked(text, options, lexicon)
    for at in range(min(len(options), 99)):
        last = at > 0 and at == len(options) - 1
        line = grammar.position(at + 1, last).sub(chr(_FIRST_MARK + at), line)
    if len(options) == 2 and len(named := set(_options_in(line))) == 1:
        line = _THE_OTHER.sub(chr(_FIRST_MARK + 1 - named.pop()), line)
    if (settled := _last_word(text, line, grammar, lexicon)) is not None:
        return Answer("yes", settled)
    heard = _hear(line, grammar, lexicon)
    mentioned = set(_options_in(line)) - heard.rejected
    if heard.picked and mentioned - heard.picked:
        heard.labels.add("unsure")
    heard.rest = _MARK.sub(
        lambda mark: names.get(mark[0], str(_options_in(mark[0])[0] + 1)), heard.rest
    )
    return _decide(heard, min(mentioned) if len(mentioned) == 1 else None, len(options), lexicon)


def _last_word(text: str, line: str, grammar: ModuleType, lexicon: Lexicon) -> int | None:
    """The option in "Tough call, but I'll take A": a firm pick that ends the line settles it."""
    *before, last = re.split(
        r"[.,!;]+ (?:but |so )?| (?:but|so) |(?<=는데|지만|니까) ", line.strip(" .!")
    )
    options, plain = set(_options_in(last)), _MARK.sub("§", last.replace("§", " ").lower())
    if not before or len(options) != 1 or len(plain) > 160 or _NOT_MEANT.search(line.lower()):
        return None
    if grammar.label(plain) != "pick" or not grammar.is_firm(plain):
        return None
    meant = all(one.mood not in ("quote", "supposition", "later") for one in read(text, lexicon))
    return options.pop() if meant else None


def _options_in(text: str) -> list[int]:
    return [ord(mark) - _FIRST_MARK for mark in _MARK.findall(text)]


def _marked(
    text: str, options: Sequence[Name | None], lexicon: Lexicon
) -> tuple[str, dict[str, str]]:
    names = {}
    for mention in reversed(lexicon.mentions(text)):
        at = next((at for at, option in enumerate(options) if option in mention.names), None)
        if at is not None:
            mark = chr(_FIRST_MARK + at)
            names[mark] = text[mention.start : mention.end]
            text = text[: mention.start] + mark + text[mention.end :]
    return text, names


def _hear(line: str, grammar: ModuleType, lexicon: Lexicon) -> _Heard:
    """Label segments until one is not an answer; from there on is the rest."""
    segments = list(_SEGMENT.finditer(re.sub(r",(?= so )", " ", line)))
    labelled = [_label(one[1].rstrip(), "?" in one[2], grammar) for one in segments[:30]]
    # A pick with a verb is plain enough to stand beside a remark: "I love cows. I'll take A."
    firm = any(
        label == "pick" and grammar.is_firm(_MARK.sub("§", one[1].lower()))
        for one, (label, _) in zip(segments, labelled, strict=False)
    )
    heard = _Heard()
    for one, (label, length) in zip(segments, [*labelled, (None, 0)], strict=False):
        if not label and firm and _is_remark(one[0], lexicon):
            continue
        if label:
            trails_off = ".." in one[2] and one is segments[-1]
            heard.add("unsure" if trails_off else label, one[1][:length])
        if not label or length < len(one[1].rstrip()):
            heard.rest = line[one.start() + length :].strip()
            break
    return heard


def _label(segment: str, asked: bool, grammar: ModuleType) -> tuple[str | None, int]:
    """A segment's label and length. A yes may run on into a question with no mark between."""
    plain = _MARK.sub("§", segment.replace("§", " ").lower())
    if len(plain) <= 160 and not asked and (label := grammar.label(plain)):
        return label, len(segment)
    for space in reversed(list(re.finditer(" ", plain[:100]))):
        start, remainder = plain[: space.start()], plain[space.end() :]
        label = grammar.label(start)
        if label in ("yes", "pick", "no") and grammar.may_run_on(start, remainder):
            return label, space.start()
    return None, 0


def _is_remark(segment: str, lexicon: Lexicon) -> bool:
    if _MARK.search(segment) or _DOUBT.search(segment.lower()) or "?" in segment:
        return False
    return all(
        clause.mood in ("statement", "fragment") and clause.is_live and not clause.past
        for clause in read(segment, lexicon)
    )


def _decide(heard: _Heard, lean: int | None, count: int, lexicon: Lexicon) -> Answer:
    labels, picked, rest = heard.labels, heard.picked, heard.rest
    if "unsure" in labels or len(picked) > 1 or picked & heard.rejected:
        return Answer("other" if rest else "unsure", lean)
    if "no" in labels and not (picked and heard.rejected):
        # "No, the other" is a correction, which is asked about before it commits.
        return Answer("unsure", lean) if picked or "yes" in labels else Answer("no", rest=rest)
    if heard.rejected and not picked:
        left = set(range(count)) - heard.rejected
        if not left:
            return Answer("no", rest=rest)
        return Answer("other" if rest else "unsure", min(left) if len(left) == 1 else None)
    strong = bool(picked) or "yes" in labels
    if not (strong or "weak" in labels) or (rest and not _asks_for_more(rest, strong, lexicon)):
        return Answer("other", lean)
    joined = _AND.match(rest)
    return Answer("yes", min(picked, default=None), rest[joined.end() :] if joined else rest)


def _asks_for_more(rest: str, strong: bool, lexicon: Lexicon) -> bool:
    """Does the rest ask for a further thing? Otherwise it may be taking the yes back."""
    lower = re.sub(r"\bi would\b", "i", rest.lower())
    added = bool(_AND.match(lower) or re.search(r"\b(also|too|as well)\b|[가-힣]도\s", lower))
    if _DOUBT.search(lower) or not (strong or added):
        return False
    for sentence in re.findall(r"[^.!?]*\w[^.!?]*[.!?]*", lower[:400]):
        clauses = read(sentence, lexicon)
        moods = {clause.mood for clause in clauses}
        tells = any(one.verb and one.verb.concept in ("tell", "explain") for one in clauses)
        inquires = "?" in sentence or "question" in moods or tells or _INQUIRY.search(sentence)
        errand = "request" in moods and all(_is_errand(one) for one in clauses if one.words)
        courtesy = assent_english.label(sentence) in ("yes", "neutral")
        if not (inquires or errand or courtesy or (added and moods & {"request", "intent"})):
            return False
    return True


def _is_errand(clause: Clause) -> bool:
    """A request with a verb and an object of its own, which a correction does not have."""
    corrects = clause.verb is None or clause.verb.concept in ("do", "choose", "change", "record")
    counts = any(word.role == "number" for word in clause.words)
    return bool(clause.objects) and not (corrects or counts)
