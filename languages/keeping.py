"""Which part of a line is worth keeping as a memory, and whether two lines tell one fact."""

import re

from forsooth.languages.language import Language
from forsooth.languages.statements import CHARACTERS_READ, read_statement

_SENTENCES_READ = 40
_SENTENCE = re.compile(r"\S.*?(?:(?<!\b(?:Mr|Ms|Dr|St))(?<!\bMrs)[.!?](?=\s)|$)", re.M)


def is_same_fact(first: str, second: str) -> bool:
    """Do two lines differ only in their punctuation, capitals or politeness?"""
    is_read_whole = max(len(first), len(second)) <= CHARACTERS_READ
    return first == second or (
        is_read_whole and read_statement(first).gist == read_statement(second).gist
    )


def worth_keeping(text: str, language: Language) -> tuple[str, bool]:
    """Return the line's sentences that tell something, and whether they tell it of the player."""
    sentences = _SENTENCE.findall(text)[:_SENTENCES_READ]
    jokes = [at for at, sentence in enumerate(sentences) if read_statement(sentence).is_a_joke]
    sentences = sentences[jokes[-1] + 1 :] if jokes else sentences
    is_asked_for = "?" not in text and any(read_statement(s).has("remember") for s in sentences)
    kept = [s for s in sentences if read_statement(s).is_worth_keeping(language, is_asked_for)]
    statements = map(read_statement, kept)
    is_personal = any(is_asked_for or s.is_personal or s.corrects_a_fact for s in statements)
    return " ".join(kept), is_personal
