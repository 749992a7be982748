"""Which part of a line is worth keeping as a memory, and whether two lines tell one fact."""

import re

from forsooth.languages import terms
from forsooth.languages.language import Language
from forsooth.languages.statements import CHARACTERS_READ, Statement, read_statement

_SENTENCES_READ = 40
_SENTENCE = re.compile(r"\S.*?(?:(?<!\b(?:Mr|Ms|Dr|St))(?<!\bMrs)[.!?](?=\s)|$)", re.M)
_OPTIONAL_TAGS = {"JX", "JKS", "JKO", "EF", "SF", "SW"}  # Korean's case particles and endings
_TELLING = {"statement", "quote", "intent", "later", "past"}


def is_same_fact(first: str, second: str) -> bool:
    """Do two lines differ only in their punctuation, capitals or politeness?"""
    is_read_whole = max(len(first), len(second)) <= CHARACTERS_READ
    return first == second or (is_read_whole and _gist(first) == _gist(second))


def _gist(text: str) -> list[str]:
    """Return a line's words without punctuation, emphasis and Korean's levels of politeness."""
    statement = read_statement(text)
    may_be_left_out = [word for phrase in statement.phrases("emphasis") for word in phrase]
    may_be_left_out += statement.speaker_words if statement.language.verb_comes_last else []
    return [
        word.text.lower()
        for word in statement.words
        if word.role != "stop" and word.tag not in _OPTIONAL_TAGS and word not in may_be_left_out
    ]


def worth_keeping(text: str, language: Language) -> tuple[str, bool]:
    """Return the line's sentences that tell something, and whether they tell it of the player."""
    sentences = _SENTENCE.findall(text)[:_SENTENCES_READ]
    jokes = [at for at, sentence in enumerate(sentences) if read_statement(sentence).is_a_joke]
    sentences = sentences[jokes[-1] + 1 :] if jokes else sentences
    is_asked_for = "?" not in text and any(read_statement(s).has("remember") for s in sentences)
    kept = [s for s in sentences if _tells_something(read_statement(s), language, is_asked_for)]
    statements = map(read_statement, kept)
    is_personal = any(is_asked_for or s.is_personal or s.corrects_a_fact for s in statements)
    return " ".join(kept), is_personal


def _tells_something(sentence: Statement, language: Language, is_asked_for: bool) -> bool:
    """Does this sentence tell something? `is_asked_for` means that the line says to remember it."""
    asking = [word.text for phrase in sentence.phrases("remember") for word in phrase]
    content = set(sentence.terms) - {*asking, *terms.words(" ".join(asking), korean=False)}
    least = 1 if sentence.is_personal or is_asked_for else 2
    if "?" in sentence.text or len(content) < least or language.talk_in(sentence.text):
        return False
    if is_asked_for:
        return True
    clauses = language.read(sentence.text)
    moods = {mark for clause in clauses for mark in (clause.mood, *clause.marks)}
    # Make-believe is no fact about the player, and nor is what they think of the listener.
    if "condition" in moods or _is_about_the_listener(sentence):
        return False
    tells = moods & _TELLING or any(map(language.may_be_statement, clauses[-1:]))
    if language.verb_comes_last and sentence.is_personal:
        tells = tells or "for_me" not in moods
    # With no question word, "had my birthday so I'm 28 now" only looks like a question.
    asks = "question" in moods and (not sentence.topic or any(clause.asks for clause in clauses))
    return bool(sentence.told_name) or (bool(tells or sentence.corrects_a_fact) and not asks)


def _is_about_the_listener(sentence: Statement) -> bool:
    """Is it abuse, or an opinion of the listener?"""
    yours = [word for word in sentence.words if word.cues & {"you", "your"}]
    if not yours:
        return False
    opens_with_you = yours[0] is sentence.words[0] and not sentence.speaker_words
    return opens_with_you or sentence.has("abuse") or sentence.has("opinion_of_listener")
