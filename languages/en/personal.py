"""How an English clause tells of its speaker."""

import re

from forsooth.languages.clauses import Clause, Definition, Word
from forsooth.languages.en.words import lemmas
from forsooth.languages.terms import words

_POSSESSIVES = ("my", "our")
_LINKING_VERBS = ("is", "are", "was", "been", "changed")
_NO_NAMES = ("later", "back", "when")  # they follow "call me" in another sense
_NAME = re.compile(r"[^\s.,!?]+(?: [A-Z][^\s.,!?]+){0,8}")


def speaker_words(clause: Clause) -> list[Word]:
    found = []
    for before, word in zip(["", *(word.key for word in clause.words)], clause.words, strict=False):
        # Elsewhere, "mine" is a noun.
        is_pronoun = word.key == "mine" and before in (*_LINKING_VERBS, "of")
        if is_pronoun or word.key in ("i", "me", "we", *_POSSESSIVES):
            found.append(word)
    return found


def may_be_statement(clause: Clause) -> bool:
    """Is a fragment really a statement?

    Players drop "I am" before a verb, and the grammar misses the verb of "moths scare me".
    """
    has_subject_and_verb = bool(speaker_words(clause)) and len(clause.content) > 1
    return clause.mood == "fragment" and (has_subject_and_verb or "ongoing" in clause.marks)


def definition_in(clause: Clause) -> Definition | None:
    keys = [word.key for word in clause.words]
    start = next((at for at, key in enumerate(keys) if key in _POSSESSIVES), len(keys))
    verb = next((at for at in range(start + 2, len(keys)) if keys[at] in _LINKING_VERBS), None)
    if verb is None:
        return None
    rest = [word for word in clause.words[verb + 1 :] if word.role != "stop"]
    values = [word for word in rest if word.key not in ("to", "called", "named")]
    values = [word for word in values if "manners" not in word.cues]
    return Definition(clause.words[start + 1 : verb], values[0]) if values else None


def name_at_start(text: str, is_certain: bool) -> str | None:
    if not (found := _NAME.match(text)):
        return None
    first_word = found[0].split()[0].lower()
    looks_like_a_name = text[0].isupper() and not lemmas(first_word)
    is_name = (
        words(first_word) and first_word not in _NO_NAMES and (is_certain or looks_like_a_name)
    )
    return found[0] if is_name else None
