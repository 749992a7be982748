"""Cuts Korean into clauses, and lets each sentence's 만약, 나중에 or 라고 cover them."""

from forsooth.language import korean_grammar as grammar
from forsooth.language.korean_clause import read_clause
from forsooth.language.korean_words import Token, tokenize
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import Clause, Mood, retract

_STOPS = ("SF", "SE")


def read(text: str, lexicon: Lexicon, typos: bool = True) -> list[Clause]:
    text, tokens = tokenize(text, lexicon, typos)
    clauses: list[Clause] = []
    for sentence in _sentences(tokens):
        pieces = _pieces(sentence)
        new = [read_clause(one, text[one[0].start : one[-1].end], lexicon) for one in pieces]
        for at in reversed(range(len(pieces) - 1)):
            _link(new[at], new[at + 1], pieces[at])
        _add_sentence(clauses, new, text[sentence[0].start : sentence[-1].end])
    return clauses


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    sentences: list[list[Token]] = [[]]
    in_quotes = False
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        sentences[-1].append(token)
        in_quotes ^= token.form in '"“”'
        if after is None or in_quotes or after.tag in (*_STOPS, "JX", "SSC", "VX", "JKQ"):
            continue
        reported = after.form in ("하", "그러", "싶", "보", "라고", "고", "이")
        if token.tag in _STOPS or (token.tag == "EF" and not reported):
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


def _pieces(tokens: list[Token]) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        pieces[-1].append(token)
        if at + 1 < len(tokens) and _ends_clause(tokens, at):
            pieces.append([])
    return pieces


def _ends_clause(tokens: list[Token], at: int) -> bool:
    token, before, after = tokens[at], tokens[max(at - 1, 0)], tokens[at + 1]
    if after.tag in (*_STOPS, "SP", "VX", "JX"):
        return False
    if token.form in (",", "대신") or (
        token.form == "라" and token.tag == "EC" and before.tag == "VCP"
    ):
        return True
    if token.form in ("다음", "후", "뒤", "전"):
        return before.tag in ("ETM", "ETN")
    if token.tag != "EC":
        return False
    following = [one.form for one in tokens[at + 1 : at + 4] if one.tag != "MAG"]
    # 하면 좋겠어, 해도 돼 and 하고 나서 are one predicate each, and 깔끔하게 is an adverb.
    if token.form in ("면", "으면", "어도", "게"):
        joined = {"좋", "되", "하", "어떻", "고맙", "감사", "괜찮", "싶"} & set(following[:1])
        return not joined and (token.form != "게" or before.tag == "VV")
    if following[:2] == ["나", "어서"] or (
        token.form == "고" and after.form in ("있", "계", "계시")
    ):
        return False
    return token.form not in grammar.INSIDE or (token.form == "어" and before.tag == "VA")


def _link(clause: Clause, after: Clause, tokens: list[Token]) -> None:
    """In 정리하고 가자, the first verb takes its mood from the second."""
    ending = "".join([token.form for token in tokens if token.tag[0] != "S"][-1:])
    if ending not in grammar.AND or clause.negated or not clause.verb:
        return
    clause.mood, clause.past = after.mood, clause.past or after.past
    clause.negated = after.negated and after.mood == "request"
    if ending != "어서" or "고 나서" in clause.text:
        after.marks.add("then")


def _add_sentence(clauses: list[Clause], new: list[Clause], whole: str) -> None:
    first = len(clauses)
    scope: Mood | None = "supposition" if grammar.SUPPOSE.search(whole) else None
    for clause in new:
        if clause.mood == "supposition":
            follows = clauses and grammar.DONE_THEN.search(clause.text) and not clause.objects
            if follows or grammar.POLITE_IF.fullmatch(clause.text):
                continue
            scope = "supposition"
        joked = grammar.JOKE.search(clause.text) and not clause.negated
        if (
            joked
            or grammar.SECOND_THOUGHT.match(clause.text)
            or (grammar.RETRACTION.search(clause.text) and len(clause.words) <= 1)
        ):
            retract(clauses)
        puts_off = clause.mood != "question" and not (clause.negated or clause.past)
        if puts_off and grammar.LATER.search(clause.text):
            clause.mood = "later"
            if not clause.objects:  # "…, 지금 말고 나중에"
                scope, first = scope or "later", 0
        clauses.append(clause)
    if new[-1].mood == "quote" or grammar.QUOTED.search(whole):
        scope = "quote"
    for clause in clauses[first:]:
        clause.mood = scope or clause.mood
