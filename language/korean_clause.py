"""Reads one Korean clause, by its particles and endings."""

import re
import unicodedata

from forsooth.language import korean_grammar as grammar
from forsooth.language import numbers
from forsooth.language.korean_words import COUNTERS, Token
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, Word

_NOUNS = ("NNG", "NNP", "SL", "XR")
_PREDICATES = ("VV", "VA", "XSV", "XSA", "VCP", "VCN")
_COUNTS = ("한", "두", "세", "네", "스무")
_SAME_ENDING = {
    "았": "었",
    "였": "었",
    "아": "어",
    "읍시다": "ㅂ시다",
    "아라": "어라",
    "아야": "어야",
}
_PLAIN_ENDINGS = ("어", "지", "오")  # a command or a statement, and only the rest tells which


def read_clause(tokens: list[Token], text: str, lexicon: Lexicon) -> Clause:
    asked = any("?" in token.form for token in tokens)
    tokens = [
        one for one in tokens if one.tag[0] != "S" or one.tag in ("SN", "SL") or one.form == "-"
    ]
    words = _words(tokens, lexicon)
    clause = Clause(text, "fragment", [word for word in words if word])
    head = _head(tokens)
    verb_at = _meaning_of(head, tokens, words, lexicon)
    if verb_at is not None and (verb := words[verb_at]):
        verb.role, verb.concept = "verb", lexicon.concept(verb.text, verb=True)
        clause.verb = verb
    _find_roles(clause, tokens[:verb_at], words)
    asking = any(word.role == "ask" for word in clause.words)
    last = "".join(token.form for token in tokens[-1:])
    if head is not None:
        _read_tail(clause, tokens, head, asked, asking)
    elif asked or asking:
        clause.mood = "question"
    elif last == "좀":
        clause.mood = "request"
    elif last in ("로", "으로") and clause.words:  # "탑으로!"
        clause.mood, clause.verb = "request", Word("", MOTION, "verb")
    clause.negated |= last in ("금지", "대신") or text.endswith("ㄴㄴ")
    clause.marks |= {"my"} if grammar.MINE.search(text) else set()
    clause.marks |= {"it"} if grammar.POINTS_BACK.search(text) else set()
    clause.marks |= {"can"} if "가능" in text else set()
    return clause


def _read_tail(clause: Clause, tokens: list[Token], head: int, asked: bool, asking: bool) -> None:
    stem = tokens[head]
    tail = " ".join(_plain(token) for token in tokens[head + 1 :] if _in_tail(token))
    if tail == "게" and unicodedata.normalize("NFD", stem.form).endswith("\u11af"):
        tail = "ㄹ게"  # in 팔게, the ending's ㄹ is the stem's own
    acts = stem.tag in ("VV", "XSV") and (
        stem.form != "되" or bool(re.search("면 좋 겠|^ㄹ래|^고 싶", tail))
    )
    clause.mood = grammar.mood_of(tail, acts, asked, asking)
    if tokens[-1].tag == "EC" and tail.split()[-1:] == ["니"] and not (asked or asking):
        clause.mood = "statement"  # 했으니 gives a reason, where 했니 asks
    if tail.endswith("거든") and tokens[-1].tag != "EC":
        clause.mood = "statement"  # at the end of a sentence, it explains
    begs = {"부탁", "바라", "요망", "명하", "명령", "명"} & {
        token.form for token in tokens[: head + 1]
    }
    if begs and clause.mood != "quote" and not asking and not re.search("었|지 (말|않)|^면", tail):
        clause.mood = "request"
    if (
        tail in _PLAIN_ENDINGS
        and not asked
        and (grammar.HABIT.search(clause.text) or clause.subject == "other")
    ):
        clause.mood = "statement" if not asking else "question"
    if clause.mood == "request" and clause.subject == "other":
        clause.subject = None  # a plain command's subject is the one who is told
    if tail.startswith("기 전"):
        clause.mood = "later"
    clause.past = "었" in tail.split() and clause.mood != "request"
    # 해 주면 안 돼? and 안 갈래? are invitations.
    invites = clause.mood == "request" and (asked or "면 안" in tail or "지 않" in tail)
    refuses = stem.form in ("말", "없", "아니", "싫", "그만두", "관두")
    denied = any(one.tag == "MAG" and one.form in ("안", "못", "그만") for one in tokens[:head])
    clause.negated = refuses or (not invites and bool(denied or grammar.NEGATION.search(tail)))
    clause.marks |= {"should"} if re.search(r"ㄹ까|ㄹ지|어야|면 (좋|되)|는 것", tail) else set()
    clause.marks |= {"can"} if re.search(r"ㄹ 수 있|어도 (되|괜찮)", tail) else set()


def _plain(token: Token) -> str:
    """An ending without what only marks sound or politeness."""
    form = token.form
    if token.tag[0] == "E":
        form = re.sub(r"^을", "ㄹ", re.sub(r"^으(?=.)|(?<=.)요$", "", form))
    return "것" if form == "거" else _SAME_ENDING.get(form, form)


def _in_tail(token: Token) -> bool:
    honorific = token.tag == "EP" and token.form in ("시", "으시")
    adverb = token.tag == "MAG" and token.form not in ("안", "못")
    return not (honorific or adverb or token.form == "요")


def _head(tokens: list[Token]) -> int | None:
    """The clause's own predicate: not one that describes a noun, or makes an adverb."""
    predicates = [at for at, token in enumerate(tokens) if token.tag in _PREDICATES]
    for at in predicates:
        rest = [one for one in tokens[at + 1 :] if one.tag != "EP"]
        while rest[1:] and rest[1].tag == "VX":  # 쌓여 있는
            rest = [one for one in rest[2:] if one.tag != "EP"]
        if len(rest) < 2:
            return at
        ending, after = rest[:2]
        describes = ending.tag == "ETM" and after.tag in (*_NOUNS, "MM")
        adverb = ending.form == "게" and tokens[at].tag in ("VA", "XSA") and at != predicates[-1]
        if not adverb and (not describes or after.form in grammar.BOUND_NOUNS):
            return at
    return None


def _meaning_of(
    head: int | None, tokens: list[Token], words: list[Word | None], lexicon: Lexicon
) -> int | None:
    """The word that carries the verb's meaning: 정리, in 정리 좀 부탁해."""
    if head is not None:
        if tokens[head].tag in ("VCP", "VCN"):
            return None
        word = words[head]
        if word and word.concept != LIGHT_VERB and tokens[head].form != "드리":
            return head
    found = head
    for at in reversed(range(len(tokens) if head is None else head)):
        if (word := words[at]) is None:
            continue
        doing = word.text in lexicon.verbs or (head is not None and word.text not in lexicon.nouns)
        if word.role != "noun" or word.names or not doing:
            break
        found = at
        if word.concept != LIGHT_VERB:
            break
    return found


def _words(tokens: list[Token], lexicon: Lexicon) -> list[Word | None]:
    words: list[Word | None] = []
    number: Word | None = None  # the one being read, as in 1만 5천
    for at, token in enumerate(tokens):
        form, after = token.form.lower(), "".join(one.tag for one in tokens[at + 1 : at + 2])
        lemma = form + "다" if token.tag in ("VV", "VA") else form
        counts = form in _COUNTS and token.tag == "MM" and after in ("NNB", "NNG")
        among = form in ("둘", "셋") and "".join(one.form for one in tokens[at + 1 : at + 2]) in (
            "중",
            "다",
        )
        if (token.tag in ("SN", "NR") and not among) or (
            counts and not tokens[at + 1].form.startswith("번")
        ):
            joins = number is not None and not (token.tag == tokens[at - 1].tag == "SN")
            if number is None or not joins:
                number = Word("-" if at and tokens[at - 1].form == "-" else "", "#", "number")
            number.text += form
            number.number = numbers.value_of(number.text)
            words.append(None if joins else number)
            continue
        counted = number is not None or (at and tokens[at - 1].tag in ("MM", "NR"))
        counter = counted and re.fullmatch(COUNTERS, form)
        number, word = None, None
        if counter and not token.names:
            pass
        elif token.names:
            word = Word(token.form, form, names=token.names, typed=token.typed)
        elif lemma in grammar.ASKING:
            word = Word(form, grammar.ASKING[lemma], "ask")
        elif lemma in grammar.FILLERS or form in lexicon.characters or after == "JKV":
            pass
        elif token.tag in _NOUNS or (token.tag == "NNB" and form in lexicon.nouns):
            proper = token.tag in ("NNP", "SL")
            word = Word(token.form, lexicon.concept(form, False), proper=proper, typed=token.typed)
        elif token.tag in ("VV", "VA"):
            word = Word(lemma, lexicon.concept(lemma, verb=True), "verb")
        words.append(word)
    return words


def _find_roles(clause: Clause, tokens: list[Token], words: list[Word | None]) -> None:
    """Subject and object, from the particles on the nouns before the verb."""
    marked: list[Word] = []
    bare: list[Word] = []
    goals: list[Word] = []
    for at, token in enumerate(tokens):
        after = next((one for one in tokens[at + 1 : at + 3] if one.tag != "XSN"), None)
        tag, particle = (after.tag, after.form) if after and after.tag[0] == "J" else ("", "")
        if (token.form in ("나", "저", "내", "제") and tag == "JKS") or token.form == "직접":
            clause.subject = "speaker"
        if (word := words[at]) is None or word.role != "noun":
            continue
        if tag == "JKS":
            clause.subject = clause.subject or "other"
        elif tag == "JKO":
            marked.append(word)
        elif particle in ("로", "으로", "에", "까지"):
            goals += [word] if word.names or not particle.endswith("로") else []  # not 날짜순으로
        elif tag in ("", "JX", "JC"):
            bare.append(word)
        elif particle == "에서" and word.names:
            goals.append(Word(token.form, "from"))
    clause.objects = marked[-1:] or bare[-1:] or goals[-1:]
    if not clause.objects and clause.verb and clause.verb.concept == MOTION:
        clause.objects = [word for word in words[: len(tokens)] if word and word.role == "noun"][
            -1:
        ]
