"""Cuts English into clauses, and lets each sentence's "if", "later" or "he said" cover them."""

import re

from forsooth.language import english_grammar as grammar
from forsooth.language import numbers
from forsooth.language.english_clause import ClauseReader
from forsooth.language.english_words import expand, mend
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import Clause, Mood, Word, retract

_NUMBER = re.compile(
    rf"(?:(?<!\S)-|minus )?(?:(?:{numbers.DIGITS})(?:st|nd|rd|th)?|{numbers.IN_ENGLISH})", re.I
)


def read(text: str, lexicon: Lexicon, typos: bool = True) -> list[Clause]:
    text = expand(
        re.sub(r"\*(\w[^*]{3,80} [^*]+)\*", r"\1.", text.replace("§", " "))
    )  # *a gesture*
    text, typed = mend(text, lexicon) if typos else (text, {})
    line, held = _tokens(text, lexicon, typed)
    capitalised = re.findall(r"(?<=[\w,'] )[A-Z][a-z]+|[가-힣]+", text)
    reader = ClauseReader(lexicon, held, typed, {word.lower(): word for word in capitalised})
    clauses: list[Clause] = []
    in_quotes = False
    for sentence in re.findall(r"[^.!?;\n]+[.!?;\n \"]*", line):
        quoted = in_quotes or bool(re.search(r'" \S+ \S+ [^"]', sentence))
        in_quotes ^= sentence.count('"') % 2 == 1
        plain = _without_manners(sentence, any(one.mood == "request" for one in clauses))
        scope: Mood | None = "supposition" if grammar.IF.search(plain) else None
        scope = "quote" if quoted or grammar.QUOTE.search(plain) else scope
        _add_sentence(clauses, plain, "?" in sentence, scope, reader)
    return clauses


def _tokens(text: str, lexicon: Lexicon, typed: dict[str, str]) -> tuple[str, list[Word]]:
    """The line in lower case with spaces between tokens. The n-th name or number is `§n`."""
    held: list[Word] = []

    def hold(word: Word) -> str:
        held.append(word)
        return f" §{len(held) - 1} "

    def number(found: re.Match[str]) -> str:
        counts = re.match(
            r" (?!(of|is|that|please|do|should|you|i|to)\b)\w", found.string[found.end() :]
        )
        if found[0].lower() == "one" and not counts:  # "that one"
            return found[0]
        return hold(Word(found[0], "#", "number", number=numbers.value_of(found[0])))

    parts, at = [], 0
    for mention in lexicon.mentions(text):
        said = text[mention.start : mention.end]
        slip = next((typed[one] for one in re.findall("[a-z]+", said.lower()) if one in typed), "")
        parts.append(_NUMBER.sub(number, text[at : mention.start]))
        parts.append(hold(Word(said, said.lower(), names=mention.names, typed=slip)))
        at = mention.end
    line = "".join([*parts, _NUMBER.sub(number, text[at:])]).lower()
    line = re.sub(r"[—–]|--", " - ", re.sub(r"(?<=\w)-(?=\w)", " ", line))
    line = re.sub(r"(?<!\S)'(\w[^']*)'(?!\w)", r'"\1"', re.sub(r"[“”]", '"', line))
    return " ".join(re.findall(r"§\d+|\w+|[.!?;,:\"\n-]", line)), held


def _without_manners(sentence: str, follows_request: bool) -> str:
    sentence = re.sub(r'[.!?;\n"]|\b(go ahead|hurry up|go on) and ', "", sentence).strip()
    sentence = grammar.WISH.sub("could you", grammar.POLITE_IF.sub("", sentence))
    sentence = re.sub(r"\b((can|could|may) (i|we) (please )?)have\b", r"\1get", sentence)
    sentence = grammar.MEASURE.sub("", re.sub(r" , please$", " please", sentence))
    if follows_request or not grammar.THEN.match(sentence):
        sentence = grammar.THEN.sub(", then", sentence)
    return " ".join(sentence.split())


def _add_sentence(
    clauses: list[Clause], sentence: str, asked: bool, scope: Mood | None, reader: ClauseReader
) -> None:
    first = len(clauses)
    parts = grammar.LINK.split(f" , {sentence} ")[1:]
    link = ""
    for at in range(0, len(parts), 2):
        link, text = f"{link} {parts[at]}".split(",")[-1].strip(), parts[at + 1].strip()
        if not text:
            continue
        if link == "after" and re.match(r"you |\w+ing\b", text):  # "B after doing A" is A, then B
            clauses.insert(first, reader.read(text.removeprefix("you "), command=True))
            link = ""
            continue
        clause = reader.read(text, asked=asked and at == len(parts) - 2)
        previous = clauses[-1] if len(clauses) > first else None
        if grammar.RETRACTION.search(text) and len(text.split()) <= 5:
            retract(clauses)
        if grammar.LATER.search(text) and clause.mood != "question" and not clause.past:
            clause.mood = "later"
            if (
                not (clause.objects and clause.verb)
                and link != "because"
                and "can wait" not in text
            ):  # "…, but not now"
                scope = scope or "later"
                first = first if previous or clause.words[1:] else 0
        if link in ("after", "once", "when", "until") and clause.mood != "question":
            scope = scope or (None if clause.past else "later")
        _link(previous, clause, link, text)
        clauses.append(clause)
        link = ""
    if asked and len(clauses) > first and clauses[first].mood == "fragment":
        clauses[first].mood = "question"
    for clause in clauses[first:]:
        clause.mood = scope or clause.mood


def _link(previous: Clause | None, clause: Clause, link: str, text: str) -> None:
    if link in ("instead of", "rather than", "not", "without"):
        clause.negated = True
    elif link == "before":
        clause.mood = "later"
    elif (
        previous
        and previous.verb
        and previous.mood != "fragment"
        and link.startswith(("and", "or"))
    ):
        # A verb with no subject of its own shares the one before.
        if clause.mood == "fragment" or (clause.verb and clause.verb.text == text.split()[0]):
            clause.mood, clause.subject = previous.mood, previous.subject
            clause.negated |= previous.negated
            clause.past |= previous.past
    if previous and link.endswith("then"):
        clause.marks.add("then")
