"""What a line tells or asks about the player's own life, read from its clauses.

Memories outlive a world's names, so they are read with none of them, in English or Korean. The
words that matter are under `memory` in those two languages' files.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

from forsooth.languages import terms
from forsooth.languages.choosing import build_language
from forsooth.languages.clauses import Clause, Word
from forsooth.languages.language import Language
from forsooth.world.files.language import MemoryCue, shipped_file
from forsooth.world.schema import WorldFile

NAME = "name"  # the topic of a player's own name
EVERYTHING = "*"  # what "forget everything" asks to forget
CHARACTERS_READ = 400
_LONGEST_NAME = 60
_POSSESSIVES = ("our", "우리", "저희")  # these have no `mine` cue
# Each is said in many ways. The topic is indexed too, so that any wording finds the others.
_STANDARD_TOPICS: tuple[MemoryCue, ...] = ("live", "job", "age", "origin")


@cache
def _reader(tag: str) -> Language:
    return build_language(tag, shipped_file(tag), WorldFile.model_construct(characters={}))


def _is_korean(text: str) -> bool:
    """Is the line in Korean?

    A name in one script may stand in a line of the other, as in "My name is 민준".
    """
    is_korean = [terms.has_korean(word) for word in text.split() if any(map(str.isalpha, word))]
    return any(is_korean[:1]) or 2 * sum(is_korean) > len(is_korean)


@cache
def _listed_terms(tag: str, cue: MemoryCue) -> frozenset[str]:
    return frozenset(map(terms.as_term, shipped_file(tag).memory.get(cue, [])))


@cache
def _kin_and_pets() -> frozenset[str]:
    return frozenset(map(terms.as_term, terms.listed("person")))


def _readings(words: list[Word], clause: Clause) -> Iterator[list[str]]:
    """Yield the words' keys as they stand, and then with § for each content word but the verb.

    A verb is needed to tell "I live in" from "I swim in". In "What did Cook say?", the grammar
    may take the unknown name for it, so a question is also read with its last word as the verb.
    """
    yield [word.key for word in words]
    verbs = [[word for word in words if word.base == clause.verb]]
    verbs += [clause.content[-1:]] if clause.asks else []
    for verb in verbs:
        yield ["§" if word.role == "content" and word not in verb else word.key for word in words]


class Statement:
    """A line or a memory, which may also be a question. `read_statement` gives one."""

    def __init__(self, text: str) -> None:
        self.text = text[:CHARACTERS_READ]
        self.language = _reader("ko" if _is_korean(self.text) else "en")
        # Each word's `start` and `end` refer to this text.
        self._spelled = self.language.spell(self.text, typos=False)
        self.clauses = self.language.read(self.text, typos=False)
        self.words = [word for clause in self.clauses for word in clause.words]
        self._marks = {mark for clause in self.clauses for mark in clause.marks}

    def phrases(self, cue: MemoryCue) -> Iterator[list[Word]]:
        """Yield the words of each phrase from one of the language's `memory` lists."""
        book = self.language.books.memory.get(cue)
        if not book:
            return
        for clause in self.clauses:
            words = [word for word in clause.words if word.role not in ("stop", "joint")]
            for keys in _readings(words, clause):
                yield from (words[found.start : found.end] for found in book.find(keys))

    def has(self, cue: MemoryCue) -> bool:
        """Is a phrase from one of the language's `memory` lists in it?"""
        return any(self.phrases(cue))

    @cached_property
    def terms(self) -> list[str]:
        return terms.words(self.text)

    @cached_property
    def speaker_words(self) -> list[Word]:
        return [word for clause in self.clauses for word in self.language.speaker_words(clause)]

    @cached_property
    def _correcting_words(self) -> list[Word]:
        listed = [word for phrase in self.phrases("correction") for word in phrase]
        return listed + [word for word in self.words if "change" in word.cues]

    @cached_property
    def _correcting_terms(self) -> set[str]:
        written = [word.text for word in self._correcting_words]
        return {*written, *terms.words(" ".join(written), korean=False)}

    # As a question

    @property
    def seems_to_ask(self) -> bool:
        """Is there a question word in it?

        Players leave out the question mark, and run a question on from a remark.
        """
        has_question_word = self.language.verb_comes_last and any(c.asks for c in self.clauses)
        return not self.text.endswith((".", "!")) and (has_question_word or self.has("question"))

    @cached_property
    def asks_about_self(self) -> bool:
        """Is it about the player, so that a memory may answer it?"""
        # Korean leaves "I" out unless it is what the question is about.
        names_speaker = self.language.verb_comes_last and bool(self.speaker_words)
        is_personal = names_speaker or self.has("about_self") or self.has("own_life")
        return is_personal and not self._asks_for_advice

    @property
    def _asks_for_advice(self) -> bool:
        asks_what_was_said = self.language.verb_comes_last and self.has("own_life")
        return self.has("advice") and not asks_what_was_said

    @property
    def asks_who(self) -> bool:
        """Does it ask which person did something? Then the answer may be about anyone."""
        return self.has("asks_who") and not self.speaker_words

    @property
    def is_in_the_past(self) -> bool:
        return "past" in self._marks

    @cached_property
    def asks_about_own_life(self) -> bool:
        """Could only the player have told the answer? Then no table or document has it."""
        is_own = self.language.verb_comes_last and bool(
            self.speaker_words and self._marks & {"past", "mine"}
        )
        return (is_own or self.has("own_life")) and not self._asks_for_advice

    @cached_property
    def terms_asked(self) -> list[str]:
        """The terms that an answer to it must have."""
        if topics := [topic for topic in _STANDARD_TOPICS if self.has(topic)]:
            return [*topics, *self.people]
        framing = _listed_terms(self.language.tag, "framing")
        manners = {word.key for word in self.words if "manners" in word.cues}
        said = terms.words(self._spelled)
        return list(dict.fromkeys(term for term in said if term not in framing | manners))

    @property
    def terms_told_of(self) -> list[str]:
        """In "Who told you that I am rich?", the terms of what was told."""
        asking = {word for phrase in self.phrases("asks_source") for word in phrase}
        rest = (word.text for word in self.words if word.role == "content" and word not in asking)
        return terms.words(" ".join(rest))

    # As a fact

    @cached_property
    def standard_topics(self) -> list[MemoryCue]:
        """Which of the player's home, job, age and origin it tells of."""
        topics = [topic for topic in _STANDARD_TOPICS if self.has(topic)]
        return [] if topics and (self.has("idiom") or self.has("wish")) else topics

    @cached_property
    def topic(self) -> str:
        """The thing that it gives the one value of, such as "color favorit"; or "" if none."""
        if self.told_name:
            return NAME
        if self.standard_topics:
            return " ".join([self.standard_topics[0], *sorted(self.subject & _kin_and_pets())])
        definitions = filter(None, map(self.language.definition_in, self.clauses))
        if not (definition := next(definitions, None)) or not definition.subject:
            return ""
        subject = self._spelled[definition.subject[0].start : definition.subject[-1].end]
        topic_terms = set(terms.words(subject)) - self._correcting_terms
        if not self.language.verb_comes_last:
            # "My cat is Nabi" names her. "My cat is hungry" is one of many things that she may be.
            has_one_value = topic_terms & _listed_terms(self.language.tag, "has_one_value")
            if definition.value.text[0].isupper() or self.has("naming"):
                topic_terms.add(NAME)
            elif len(topic_terms) < 2 and definition.value.role != "number" and not has_one_value:
                return ""
        return " ".join(sorted(topic_terms))

    @cached_property
    def told_name(self) -> str | None:
        """The name in "Call me Sam" or "내 이름은 민준이야"."""
        # A name must keep its spelling, so this reads the words as they were typed.
        text = self.text.replace("’", "'")
        words = self.language.words(text, typos=False)
        for cue in ("introduction", "weak_introduction"):
            book = self.language.books.memory[cue]
            for found in book.find([word.key for word in words]):
                rest = text[words[found.end - 1].end :]
                name = self.language.name_at_start(rest.lstrip(), cue == "introduction")
                if name and rest[0].isspace():
                    return name[:_LONGEST_NAME]
        for phrase in self.phrases("name_before"):
            clause = next(clause for clause in self.clauses if phrase[0] in clause.words)
            if " " not in self._spelled[clause.words[0].start : phrase[0].start].strip(", "):
                return self.language.name_at_start(f"{clause.text} ", False)
        return None

    @cached_property
    def people(self) -> frozenset[str]:
        """The player's kin and pets that it mentions."""
        return _kin_and_pets().intersection(self.terms)

    @cached_property
    def subject(self) -> frozenset[str]:
        """The person that it is about, by relation and by name. It is empty for the player."""
        opening = self._opening_nouns()
        if people := _kin_and_pets().intersection(terms.words(" ".join(opening))):
            names = (word.text for word in self.words[1:] if word.text.istitle())
            return people.union(terms.words(" ".join(names)))
        is_about_another = opening and not self.speaker_words and self.text.startswith(opening[0])
        name = self.language.name_at_start(opening[0], False) if is_about_another else None
        return frozenset(terms.words(name or ""))

    @cached_property
    def owner(self) -> frozenset[str]:
        """The first of two people or pets that open it, as in "my mother's cat"."""
        opening = [
            _kin_and_pets().intersection(terms.words(noun)) for noun in self._opening_nouns()
        ]
        return opening[0] if len(opening) == 2 and all(opening) else frozenset()

    @property
    def is_only_about_another(self) -> bool:
        """Is it only about someone else? "My aunt sews" is; "my aunt taught me to sew" is not."""
        return bool(self.subject) and len(self.speaker_words) < 2

    def _opening_nouns(self) -> list[str]:
        """Return its first two content words, unless "I" comes before them."""
        opening: list[str] = []
        for word in self.words:
            is_possessive = word.key in _POSSESSIVES or "mine" in word.cues
            if word.role == "content" or "person" in word.cues:
                opening.append(word.text)
            elif opening or (word in self.speaker_words and not is_possessive):
                break
        return opening[:2]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The written form of each term, leaving out those that only frame it or mark a change."""
        written = dict(zip(self.terms, self.terms, strict=True))
        if self.text.isascii():  # a capital is a sign of a name, except at the start
            tokens = re.findall(r"\w+", self.text[:1].lower() + self.text[1:])
            written = {term: token for token in tokens for term in terms.words(token)}
        left_out = self._correcting_terms | _listed_terms(self.language.tag, "framing")
        return {term: token for term, token in written.items() if term not in left_out}

    # As a correction

    @property
    def is_change(self) -> bool:
        """Does it say outright that something is no longer as it was?"""
        return "change" in self._marks and not self.has("wish")

    @cached_property
    def is_correction(self) -> bool:
        return self.is_change or (self.has("correction") and not self.has("wish"))

    def may_correct(self, topic: str) -> bool:
        """Could it correct a fact on this topic?

        "I moved my horse" changes a thing, and says nothing of the player's home, job or age.
        """
        if topic not in _STANDARD_TOPICS or topic == self.topic:
            return True
        if self.has("idiom"):
            return False
        of_life = _listed_terms(self.language.tag, "changes_with_life")
        for clause in self.clauses:
            if "change" in clause.marks and (thing := clause.object):
                # In English, the object may be where the player went, as in "I moved to York".
                before = clause.words[: clause.words.index(thing)]
                is_owned = any("mine" in word.cues for word in before[-2:])
                is_direct = is_owned or self.language.verb_comes_last
                if is_direct and of_life.isdisjoint(terms.words(thing.text)):
                    return False
        return True

    @property
    def is_bare_correction(self) -> bool:
        """Is it a correction with no subject, such as "Actually, it's Momo"?

        Its topic is then that of the line before.
        """
        has_subject = any(word not in self._correcting_words for word in self.speaker_words)
        is_short = len(set(self.terms) - self._correcting_terms) <= 2
        return self.is_correction and is_short and not has_subject

    # As a request to forget

    @property
    def to_forget(self) -> str | None:
        """The thing that it asks to forget, EVERYTHING, or None if it does not ask."""
        if not (verb := next(self.phrases("forget"), None)) or self.has("remember"):
            return None
        if self.language.verb_comes_last:
            last = self.clauses[-1]
            is_request = verb[-1] in last.words and last.mood == "request"
            what = self._spelled[: verb[0].start]
        else:
            before = self.words[: self.words.index(verb[0])]
            is_request = all(w.role == "joint" or w.cues & {"manners", "request"} for w in before)
            what = self._spelled[verb[-1].end :]
        if not is_request:
            return None
        named = read_statement(what := what.lower().strip())
        is_sweeping = named.has("everything") and not (named.terms_asked or named.has("naming"))
        return EVERYTHING if is_sweeping else what

    @property
    def is_about_a_memory(self) -> bool:
        """Is this thing to forget clearly a memory?

        "My cat" is one, but "the ale" may be an order.
        """
        return bool(self.speaker_words) or self.has("said_before")

    # As something to keep

    @property
    def is_personal(self) -> bool:
        """Is it about the player, their kin or their pets?"""
        return bool(self.speaker_words or self.told_name or self.subject & _kin_and_pets())

    @property
    def is_a_joke(self) -> bool:
        """Does it say that it, or what came before it, is not meant?"""
        return self.has("joke") and not self.has("earnest")

    @cached_property
    def has_several_facts(self) -> bool:
        """Does it tell more than one thing, so that a correction may leave some of it true?"""
        return sum(bool(clause.content) for clause in self.clauses) > 1

    @property
    def corrects_a_fact(self) -> bool:
        """Is it a correction that is about the player, even if it leaves "I" or "my" out?"""
        if "for_me" in self._marks:
            return False
        if self.has("correction") and self.topic:
            return True
        opens_with_it = self.words[0] in self._correcting_words if self.words else False
        if not self.language.verb_comes_last:
            is_order = any(clause.mood == "request" for clause in self.clauses)
            return self.is_change and (self.is_personal or opens_with_it or not is_order)
        return self.is_change or (opens_with_it and len(set(self.terms)) > 1)


@lru_cache(maxsize=2048)
def read_statement(text: str) -> Statement:
    return Statement(text)
