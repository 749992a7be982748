"""What English word order tells: a clause's mood, its verb and its object."""

import re
from functools import cached_property
from itertools import pairwise

from forsooth.languages.clauses import GET, GO, Clause, Mood, Word
from forsooth.languages.en import personal
from forsooth.languages.en.words import AUXILIARIES, is_past, lemma, lemmas, plural, plurals
from forsooth.languages.language import Language

_ASKING = {"what", "which", "who", "whom", "whose", "when", "where", "why", "how"}
_SPEAKER = {"i", "we"}
_SUBJECTS = {*_SPEAKER, "you", "he", "she", "it", "they", "there", "that", "this"}
_DETERMINERS = {"the", "a", "an", "my", "your", "our", "these", "those", "some", "any"}
_PREPOSITIONS = {"to", "of", "in", "on", "at", "for", "with", "by", "from", "into", "about", "as"}
_BE = {"is", "are", "was", "were", "been"}
_SAME_IN_THE_PAST = {"put", "set", "cut", "shut", "hit"}
_LEADING_VERBS = ("go", "come", "try", "help", "do", "never")
_PHASES = {
    "go",
    "come",
    "try",
    "help",
    "start",
    "begin",
    "finish",
    "get",
    "keep",
    "stop",
    "quit",
}  # "go get it"
_CONTRACTIONS = [
    (re.compile(rf"\b(?:{short})\b", re.I), long)
    for short, long in [
        (r"(do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)n'?t", r"\1 not"),
        (r"(that|what|where|when|who|how|there|here|it|he|she|everything)'s", r"\1 is"),
        (r"(that|what|where|how|there|here)s", r"\1 is"),
        (r"(\w+)'ll", r"\1 will"),
        (r"(\w+)'ve", r"\1 have"),
        (r"(\w+)'re", r"\1 are"),
        (r"(\w+)'d", r"\1 would"),
        (r"let'?s", "let us"),
        (r"^(?:ill)|(?<=[.,!?] )ill", "i will"),
        (r"id(?= (?:like|love|rather))", "i would"),
    ]
]


class Grammar(Language):
    has_grammar = True
    speaker_words = staticmethod(personal.speaker_words)
    may_be_statement = staticmethod(personal.may_be_statement)
    definition_in = staticmethod(personal.definition_in)
    name_at_start = staticmethod(personal.name_at_start)

    def forms(self, name: str) -> list[str]:
        return [name, *plurals(name)]

    def counted(self, name: str, count: float) -> str:
        start, _, noun = name.rpartition(" ")
        return name if count == 1 or " of " in name else f"{start} {plural(noun)}".strip()

    def as_request(self, label: str) -> str:
        """Turn a label into a request.

        A label completes "I can …", so "sell you ale" is asked for as "sell me ale".
        """
        other = {"you": "me", "your": "my", "yours": "mine"}
        return re.sub(r"\w+", lambda word: other.get(word[0], word[0]), label)

    @cached_property
    def _common(self) -> set[str]:
        return {*self.data.words["common"], *AUXILIARIES, *_ASKING, *_SUBJECTS, *_DETERMINERS}

    def _is_known(self, word: str) -> bool:
        known = self.vocabulary.known
        return word in self._common or word in known or word.removesuffix("s") in known

    def spell(self, text: str, typos: bool = True) -> str:
        text = re.sub(r"\*(\w[^*]{3,80} [^*]+)\*", r"\1.", text.replace("’", "'"))  # *a gesture*
        text = re.sub(r"([a-z])\1{2,}(?![a-z])", r"\1", text)  # "gooo"
        text = re.sub(r" - |--", ", ", text)
        for short, long in _CONTRACTIONS:
            text = short.sub(long, text)
        text = re.sub(r"[A-Za-z]{6,60}", self._spaced, text) if typos else text
        return re.sub(r"(?<=\w)'s\b", "", super().spell(text))

    def _spaced(self, found: re.Match[str]) -> str:
        """Split run-together words, such as "takethekey", into the fewest known ones."""
        word = found[0].lower()
        if self._is_known(word) or lemmas(word) or self.vocabulary.correct(word):
            return found[0]
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            ways = [
                [*parts, word[start:end]]
                for start, parts in best.items()
                if self._is_known(word[start:end]) and (end - start > 1 or word[start] == "i")
            ]
            best |= {end: min(ways, key=len)} if ways else {}
        parts = best.get(len(word), [])
        return " ".join(parts) if parts and len(word) >= 3 * len(parts) else found[0]

    def correct_typos(self, words: list[Word]) -> None:
        for word in words[:200]:
            if len(word.base) > 3 and word.base.isalpha() and not self._is_known(word.base):
                slips = 2 if len(word.base) >= 8 else 1
                if not lemmas(word.base) and (better := self.vocabulary.correct(word.base, slips)):
                    if not (word.text.istitle() and better in self._common):  # Theo is no "the"
                        word.typed, word.base = word.text, better

    def pieces(self, sentence: list[Word]) -> list[list[Word]]:
        for word, after in pairwise(sentence):
            # "The rope, not the lamp" needs no comma.
            if word.role == "name" and after.key == "not":
                sentence = [
                    *sentence[: (at := sentence.index(after))],
                    _comma(after),
                    *sentence[at:],
                ]
        return super().pieces(sentence)

    def parse(self, clause: Clause, has_question_mark: bool) -> None:
        words = [word for word in clause.words if word.role not in ("joint", "stop")]
        for word in words:
            self._mark_if_content_word(word)
        lead = 0  # "well, could you please just…"
        while lead < len(words) and self._is_preamble_word(words[lead], words[lead + 1 :]):
            lead += 1
        frame = set().union(*(word.cues for word in words[:lead]))
        for word in words[:lead]:
            word.role = "grammar" if word.role == "content" else word.role
        body = words[lead:]
        if "request" in frame:
            clause.mood = "request"
        elif "intent" in frame:
            clause.mood = "question" if has_question_mark else "intent"
        else:
            clause.mood = self._mood(
                body, has_question_mark, polite=any(w.key == "please" for w in words)
            )
        keys = [word.key for word in body]
        if clause.mood == "question":
            clause.asks = next((key for key in keys if key in _ASKING), "")
        if clause.is_directive:
            head = self._head_of_request(body)
        else:
            head = self._head_of_statement(clause, body)
        if head is not None:
            clause.verb = self._verb(body[head], body[head + 1 :])
            leads = keys[0] in _SUBJECTS or (clause.mood == "request" and not is_past(keys[head]))
            body = body[head + 1 :] if leads else body[:head] + body[head + 1 :]
            if head == 1 and keys[0] in ("stop", "quit"):
                clause.marks.add("negation")
        elif "to" in keys[:2] and clause.mood in ("fragment", "request"):  # "To the tower!"
            clause.mood, clause.verb = "request", GO
        elif clause.is_directive and frame & {"request", "intent"}:
            clause.verb = GET  # "I'd like a lamp"
        clause.object = _object(body)
        for before, word in pairwise(words):
            is_plural_name = word.names and self.vocabulary.names.get(word.text[:-1])
            if is_plural_name and before.key in ("my", "your"):
                word.cues.add("all_of")  # "my pelts"
        _settle_negation(clause, words)

    def _mark_if_content_word(self, word: Word) -> None:
        if word.role != "grammar" or word.base in self._common:
            return
        parts = set(lemmas(word.base))
        adverb = parts == {"ADV"} or (word.base.endswith("ly") and parts <= {"ADV", "ADJ"})
        is_address = word.base in self.vocabulary.characters or "manners" in word.cues
        if not adverb and not is_address:
            verb = is_past(word.base) or word.base.endswith("ing") or "NOUN" not in parts
            word.role, word.tag = "content", word.base  # the tag keeps the form as it was mended
            if word.base not in self.vocabulary.concepts:
                word.base = lemma(word.base, verb and bool(parts))

    def _is_preamble_word(self, word: Word, rest: list[Word]) -> bool:
        addresses = word.text.lower() in self.vocabulary.characters - self._common
        if addresses and rest:
            return self._is_command(rest[0]) or bool(rest[0].cues & {"request", "manners"})
        return bool(word.cues & {"manners", "request", "intent"})

    def _is_command(self, word: Word) -> bool:
        form = word.tag or word.key
        found = lemmas(form)
        if form in AUXILIARIES - {"do", "have"}:
            return False
        coined = not found and form in self.vocabulary.known and form not in self._common
        return form in found.get("VERB", ()) or (coined and word.role == "content")

    def _mood(self, body: list[Word], has_question_mark: bool, polite: bool) -> Mood:
        first, second, *_ = [*(word.key for word in body), "", ""]
        inverted = first in AUXILIARIES and second != "not"
        if first in ("do", "have") and not has_question_mark:
            inverted = second in ("i", "you", "we", "they")
        if inverted or any("question" in word.cues for word in body):
            return "question"
        if body and {first, body[-1].key} & _ASKING:
            return "question"
        if has_question_mark:
            return "request" if polite else "question"
        if first.endswith("ing") and "VERB" in lemmas(first) and body[-1].names and len(body) < 5:
            return "intent"  # "Selling two ropes"
        if first == "for" and second.endswith("ing"):
            return "statement"  # "Thanks for mending it"
        # "Water the plants" is a command, and "water is dear" is not.
        if body and self._is_command(body[0]) and not is_past(first) and second not in AUXILIARIES:
            return "request"
        has_object = body and body[0].role == "content" and second in (*_DETERMINERS, "me")
        if has_object and not (is_past(first) or (first.endswith("ing") and len(body) > 4)):
            return "request"  # a verb that the dictionary has only as a noun
        if any(word.key in AUXILIARIES | {"i", "we", "he", "she", "they"} for word in body):
            return "statement"
        for before, word in zip([None, *body], body, strict=False):
            finite = is_past(word.key) or (
                word.key.endswith("s")
                and before
                and before.role != "grammar"
                and "VERB" in lemmas(word.key)
                and word is not body[-1]
            )
            if finite and not (before and before.key in _DETERMINERS):
                return "statement"
        return "request" if polite else "fragment"

    def _head_of_request(self, body: list[Word]) -> int | None:
        keys = [word.key for word in body]
        commands = bool(body) and self._is_command(body[0])
        commands |= (
            bool(body[1:]) and body[0].role == "content" and keys[1] in (*_DETERMINERS, "me")
        )
        if not commands or keys[0] in ("get", "have"):  # "get it mended" is "mend it"
            passive = (at for at in range(2, len(body)) if is_past(keys[at]) and keys[at] != "done")
            at = next(
                (position for position in passive if keys[position - 1] not in _DETERMINERS), None
            )
            if at and (at == len(body) - 1 or body[at + 1].role != "content"):
                return at
        if keys[:1] == ["be"]:
            return 0
        if keys and keys[0] in {*_PHASES, "do", "never"}:
            for at in range(1, min(len(body), 4)):
                if keys[at].endswith("ing") and "VERB" in lemmas(keys[at]):
                    return at
                if keys[at] not in ("me", "to", "and", "by", "not"):
                    # "Go fetch it" and "try to open it" lead up to a verb; "go to bed" does not.
                    leads_up = keys[0] in _LEADING_VERBS and keys[:2] != ["go", "to"]
                    is_verb = self._is_command(body[at]) and body[at].role == "content"
                    if leads_up and is_verb and (keys[0] != "do" or at > 1):
                        return at
                    break
        gerund = bool(keys) and keys[0].endswith("ing") and "VERB" in lemmas(keys[0])
        return 0 if commands or gerund or (keys and is_past(keys[0])) else None

    def _head_of_statement(self, clause: Clause, body: list[Word]) -> int | None:
        keys = [word.key for word in body]
        verbs = [
            at
            for at, key in enumerate(keys)
            if "VERB" in lemmas(key) and not (at and keys[at - 1] in _DETERMINERS)
            if body[at].role == "content" or (key in ("have", "has", "had") and at)
        ]
        before_verb = AUXILIARIES | _SUBJECTS | {"not", "been", "just", "already", "to"}
        found = [at for at in verbs if at and keys[at - 1] in before_verb and keys[at] != "have"]
        found += [
            at for at in verbs if is_past(keys[at]) or keys[at].endswith(("ing", "have", "has"))
        ]
        head = found[0] if found else None
        done = head is not None and is_past(keys[head]) and not {"be", "will"} & {*keys[:head]}
        done &= not (head == 0 and keys[0] == "got" and clause.mood == "question")  # "Got a rope?"
        is_have_got = keys[(head or 0) - 1 : (head or 0) + 1] == ["have", "got"]
        if (done and not is_have_got) or {"did", "was", "were", "had"} & set(keys):
            clause.marks.add("past")
        if head is not None and keys[head].endswith("ing"):
            clause.marks.add("ongoing")
        if head is not None and {"have", "has"} & set(keys[:head]) and keys[head] != "got":
            clause.marks |= {"past", "result"} if not keys[head].endswith("ing") else set()
        if head is not None and keys[head] in _SAME_IN_THE_PAST and keys[head - 1] in _SPEAKER:
            clause.marks.add("past")
        passive = head is not None and is_past(keys[head]) and _BE & set(keys[:head])
        doers = {
            word.key for word in body[:head] if word.role != "grammar" or word.key in _SUBJECTS
        }
        if clause.mood == "statement" and doers and not passive and not doers & {*_SPEAKER, "you"}:
            clause.marks.add("other")
        return head

    def _verb(self, head: Word, after: list[Word]) -> str:
        """Return the verb with any words that change its meaning, as in "pick it up"."""
        base = lemma(head.tag or head.key, verb=True)
        keys = [word.key for word in after]
        head.base = base
        has_destination = re.match(r"(me |us )?(to|into) ", " ".join(keys))
        if has_destination and self.vocabulary.concept(base) == GET:
            return GO
        for size in (2, 1):
            for at in range(min(len(keys), 5)):
                particle = after[at : at + size]
                phrase = " ".join([base, *(word.key for word in particle)])
                apart = at and keys[at] in ("me", "my", "for", "with", "to", "of")
                if phrase in self.vocabulary.concepts and not apart:
                    for word in particle:
                        word.role = "grammar"
                    return phrase
        return base

    def connect(self, clauses: list[Clause]) -> None:
        for before, clause in pairwise(clauses):
            links = " ".join(word.key for word in clause.words if word.role == "joint").strip(", ")
            first = next(word for word in clause.words if word.role not in ("joint", "stop"))
            if links in ("instead of", "rather than", "without"):
                clause.marks.add("negation")
            elif links in ("after", "before") and not clause.verb:  # "not going after the thief"
                clause.marks |= before.marks & {"negation"}
            elif links == "after" and clause.verb and re.fullmatch(r"you|\w+ing", first.key):
                clause.mood = before.mood  # "B after doing A" is A, then B
                before.marks.add("then")
                clauses.insert(clauses.index(before), clauses.pop(clauses.index(clause)))
            elif links in ("after", "once", "when") and "past" not in clause.marks:
                before.marks.add("time")
            elif links == "before":
                clause.marks.add("later")
            elif links in ("and", "or", "and then") and clause.verb and self._is_command(first):
                # A verb with no subject of its own shares the one before.
                if before.verb and before.mood != "fragment" and not {"request"} & first.cues:
                    clause.mood = (
                        before.mood
                        if before.mood != "statement" or "other" in before.marks
                        else clause.mood
                    )
                    clause.marks |= before.marks & ({"negation"} if links == "or" else set())


def _comma(before: Word) -> Word:
    return Word(",", ",", "stop", start=before.start, end=before.start)


def _object(words: list[Word]) -> Word | None:
    """Return the last noun of the first noun phrase: "paper towels" are towels."""
    head = None
    for word in words:
        if "source" in word.cues:
            return head or word  # where it comes from is not where it goes
        form = word.tag or word.key
        parts = lemmas(form)
        noun = word.role == "name" or (word.role == "content" and (not parts or "NOUN" in parts))
        trails = head and not word.names and (not parts or (head.names and "ADJ" in parts))
        if head and (not noun or trails or word.key in _PREPOSITIONS or form.endswith("ing")):
            break
        if noun and not word.cues & {"counter", "time"}:
            head = word
    return head


def _settle_negation(clause: Clause, words: list[Word]) -> None:
    """Remove the negation mark where it does not apply.

    Two negations cancel. One that is far into a request belongs to something else in it.
    """
    negations = [at for at, word in enumerate(words) if "negation" in word.cues]
    count = sum(at - 1 not in negations for at in negations)
    verb_at = next((at for at, word in enumerate(words) if word.role == "content"), len(words))
    inside = clause.mood == "request" and negations and negations[0] > verb_at + 2
    inside = inside and words[negations[0] - 1].key != "do"  # "wait wait do not" begins anew
    if count == 2 or inside:
        clause.marks.discard("negation")
