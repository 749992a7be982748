"""Reads one English clause, by its function words and word order."""

import re
from dataclasses import dataclass

from forsooth.language import english_grammar as grammar
from forsooth.language.english_words import ASKING, STOP, is_base_verb, is_past, lemma, lemmas
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, Mood, Word

_AUX = set(grammar.AUX.split("|"))
_BEFORE_VERB = _AUX | {*grammar.PERSON.split("|"), "not", "been", "just", "already"}
_DETERMINERS = {"the", "a", "an", "my", "your", "these", "those"}


@dataclass
class ClauseReader:
    lexicon: Lexicon
    held: list[Word]  # what each `§n` stands for
    typed: dict[str, str]  # for each corrected word, the typo
    capitalised: dict[str, str]

    def read(self, text: str, asked: bool = False, command: bool = False) -> Clause:
        clause = Clause(re.sub(r"§(\d+)", lambda n: self.held[int(n[1])].text, text), "request")
        body = re.sub(r"^(off|on) (to .*) we go$", r"go \2", self._without_lead(text))
        if frame := grammar.REQUEST.match(body):
            body = self._without_lead(body[frame.end() :])
        elif frame := grammar.INTENT.match(body):
            clause.mood, clause.subject = "question" if asked else "intent", "speaker"
            body = self._without_lead(body[frame.end() :])
        elif not command:
            clause.mood = self._mood(body.split(), asked, polite="please" in text.split())
            if clause.mood != "question" and (needs := grammar.NEEDS_DOING.fullmatch(body)):
                clause.mood, body = "request", f"{needs['verb']} {needs['what']}{needs['rest']}"
        clause.negated = bool(grammar.NEGATION.search(body))
        clause.marks = {mark for mark, pattern in grammar.MARKS.items() if pattern.search(text)}
        self._fill(clause, body.split())
        if clause.verb is None and clause.mood in ("fragment", "request"):
            if re.match(r"(off |on |onwards? |over )?to ", body):  # "To the tower!"
                clause.mood, clause.verb = "request", Word("", MOTION, "verb")
            elif frame:  # "I'd like a lamp"
                clause.verb = Word("", LIGHT_VERB, "verb")
        return clause

    def _without_lead(self, text: str) -> str:
        while text := text.strip():
            first, second, *_ = [*text.split(maxsplit=2), ""]
            addresses = first in self.lexicon.characters and first not in STOP
            doubled = first in ("go", "come") and second in self.lexicon.verbs  # "go tidy up"
            if lead := grammar.LEAD.match(text):
                text = text[lead.end() :]
            elif (addresses or doubled) and second not in STOP:
                text = text.removeprefix(first)
            else:
                break
        return text

    def _mood(self, tokens: list[str], asked: bool, polite: bool) -> Mood:
        first, second, *_ = [*tokens, "", ""]
        inverted = first in _AUX and second != "not"
        if first in ("do", "have") and not asked:
            inverted = second in ("i", "you", "we", "they")
        if (
            inverted
            or first in ASKING
            or re.search(r"\b(what|which)( \S+)? (do|should) i\b", " ".join(tokens))
        ):
            return "question"
        if asked:
            return "request" if polite else "question"
        # "File the papers" is a command, and "paper is dear" is not.
        only_noun = first in self.lexicon.nouns and first not in self.lexicon.verbs
        verb_first = is_base_verb(first, self.lexicon) and (first not in STOP or first == "sort")
        if verb_first and not only_noun and second not in _AUX:
            return "request"
        if any(map(self._is_finite, tokens)):
            return "statement"
        return "request" if polite else "fragment"

    def _is_finite(self, token: str) -> bool:
        if token in _AUX or token in ("i", "we", "he", "she", "they") or is_past(token):
            return True
        known_noun = lemma(token, verb=False) in self.lexicon.nouns
        return token.endswith("s") and "VERB" in lemmas(token) and not known_noun

    def _fill(self, clause: Clause, tokens: list[str]) -> None:
        if clause.mood in ("request", "intent"):
            head = self._head_of_request(tokens)
        else:
            head = self._head_of_statement(tokens)
            clause.past = any(is_past(one) or one in ("did", "were", "had") for one in tokens)
            before = set(tokens[:head]) - _AUX
            if before & {"i", "we"}:
                clause.subject = "speaker"
            elif head and before - set(ASKING) and "you" not in before:
                clause.subject = "other"
        body = " ".join(tokens)
        if re.search(r"\b(myself|ourselves|on my own|alone)\b", body):
            clause.subject = "speaker"
        words = list(map(self._word, tokens))
        if head is not None:
            clause.verb, particle = self._verb(tokens[head:])
            words = [
                None if token in particle else word
                for token, word in zip(tokens, words, strict=True)
            ]
            words[head] = clause.verb
        clause.words = [word for word in words if word]
        if re.search(r"\bhow (much|many)\b", body):
            clause.words.append(Word("how much", "price", "ask"))
        start = 0 if head is None else head + 1
        clause.objects = _objects(tokens[start:], words[start:])

    def _verbs(self, tokens: list[str]) -> list[int]:
        return [
            at
            for at, token in enumerate(tokens)
            if ("VERB" in lemmas(token) or lemma(token, verb=True) in self.lexicon.verbs)
            and (token not in STOP or token in ("going", "had") or (token, at) == ("sort", 0))
            and not (at and tokens[at - 1] in _DETERMINERS)
        ]

    def _head_of_request(self, tokens: list[str]) -> int | None:
        verbs = self._verbs(tokens)
        passive = [at for at in verbs if at > 1 and (is_past(tokens[at]) or tokens[at - 1] == "be")]
        passive = [at for at in passive if tokens[at] not in ("done", "be")]
        if passive and (0 not in verbs or tokens[0] in ("get", "have", "keep")):
            tokens.insert(0, tokens.pop(passive[0]))  # "get it sorted" is "sort it"
            return 0
        if tokens[:1] in (["start"], ["begin"], ["finish"], ["try"], ["get"]):
            return next((at for at in verbs if at < 4 and tokens[at].endswith("ing")), 0)
        if 0 in verbs and tokens[1:2] != ["not"]:
            return 0
        return next((at for at in verbs if at and tokens[at - 1] in ("not", "never")), None)

    def _head_of_statement(self, tokens: list[str]) -> int | None:
        verbs = self._verbs(tokens)
        full = [at for at in verbs if tokens[at] not in ("do", "have", "had", "be")]
        found = [at for at in full if at and tokens[at - 1] in _BEFORE_VERB]
        found += [at for at in full if is_past(tokens[at])]
        found += [at for at in verbs if at and tokens[at] in ("have", "had")]
        return found[0] if found else None

    def _verb(self, tokens: list[str]) -> tuple[Word, list[str]]:
        """The verb, with any particle that changes its meaning: "put the papers in order"."""
        base, after = lemma(tokens[0], verb=True), f" {' '.join(tokens[1:])} "
        if base == "get" and re.search(r" (to|into) (the )?§", after):
            return Word(tokens[0], MOTION, "verb"), ["butt", "ass", "self"]
        for particle in grammar.PARTICLES:
            separable = particle not in ("with", "for", "on") and f" {particle} " in after
            concept = self.lexicon.verbs.get(f"{base} {particle}")
            if concept and (separable or after.startswith(f" {particle} ")):
                return Word(tokens[0], concept, "verb"), particle.split()
        return Word(tokens[0], self.lexicon.concept(base, verb=True), "verb"), []

    def _word(self, token: str) -> Word | None:
        if token.startswith("§"):
            return self.held[int(token[1:])]
        if token in ASKING:
            return Word(token, ASKING[token], "ask")
        parts, proper = set(lemmas(token)), token in self.capitalised
        adverb = parts == {"ADV"} or (token.endswith("ly") and parts <= {"ADV", "ADJ"})
        if token in STOP or token in self.lexicon.characters or (adverb and not proper):
            return None
        verb = is_past(token) or (bool(parts) and "NOUN" not in parts)
        base = token if token in self.lexicon.nouns else lemma(token, verb)
        if base not in self.lexicon.nouns and lemma(token, verb=True) in self.lexicon.verbs:
            base = lemma(token, verb=True)
        return Word(
            self.capitalised.get(token, token),
            self.lexicon.concept(base, verb),
            "verb" if verb else "noun",
            proper=proper,
            typed=self.typed.get(token, ""),
        )


def _objects(tokens: list[str], words: list[Word | None]) -> list[Word]:
    """The last noun of the first noun phrase: "paper towels" are towels."""
    head: Word | None = None
    for at, (token, word) in enumerate(zip(tokens, words, strict=True)):
        if token == "from" or tokens[at : at + 2] == ["out", "of"]:
            return [head or Word(token, "from")]  # where it comes from is not where it goes
        is_noun = word is not None and ("NOUN" in lemmas(token) or token.startswith("§"))
        if head and (not is_noun or token in grammar.PREPOSITIONS or token.endswith("ing")):
            break
        if word and word.role == "noun":
            head = word
    return [head] if head else []
