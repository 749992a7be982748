"""Reads a line by a language's data file alone. A language with a grammar refines the steps."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import groupby, pairwise
from typing import Any

from forsooth.languages.clauses import Clause, Definition, Mood, Word
from forsooth.languages.phrasebooks import MEANING_CUES, SPACE, Phrasebooks
from forsooth.languages.phrases import UNIT, UNSPACED, Found, squash
from forsooth.languages.vocabulary import Things, Vocabulary
from forsooth.world.files.language import LanguageFile
from forsooth.world.schema import WorldFile

MAX_CLAUSES = 24  # past these, a line is a speech and not a request
DIGITS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?")

_JOINTS = {"and", "or", "then", "link"}
_MOODS: tuple[Mood, ...] = ("request", "intent", "question", "statement")
_PUNCTUATION = str.maketrans("。、‘’`“”„«»「」—–¿¡§#", '.,\'\'\'""""""",,    ')
_ENDS = frozenset(".!?;\n")


def script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0].partition("-")[0]


class Language:
    """Reads lines in one language, with one world's names. `read` is the entry point."""

    has_grammar = False  # beyond its data file
    verb_comes_last = False

    def __init__(self, tag: str, data: LanguageFile, spec: WorldFile) -> None:
        self.tag = tag
        self.data = data
        self.name = data.name or tag
        self.vocabulary = Vocabulary(spec, data.synonyms, self.forms)
        self._scenes: dict[Things, Language] = {}
        self.books = Phrasebooks.of(tag, data)

    def among(self, things: Things) -> "Language":
        """Return this language with the names of a scene's things.

        It is cached, because most scenes have the same names as the last.
        """
        if not (known := self._scenes.get(things)):
            known = copy(self)
            known.vocabulary = self.vocabulary.among(things, self.forms)
            if len(self._scenes) > 64:
                self._scenes.clear()
            self._scenes[things] = known
        return known

    def talk_in(self, text: str) -> str | None:
        """Return the kind of small talk, if the line is one of the language file's own phrases."""
        said = re.findall(r"\w+", self.spell(text[:100]).lower())
        unnamed = [word for word in said if word not in self.vocabulary.characters]
        return self.books.talk.get(squash("".join(said))) or self.books.talk.get(
            squash("".join(unnamed))
        )

    def sides(self, clause: Clause) -> set[tuple[int, int]]:
        """Return the pair and the side of each of the clause's words that has an opposite."""
        head = clause.verb.partition(" ")[0]
        bases = [clause.verb if word.base == head else word.base for word in clause.words]
        concepts = " ".join(map(self.vocabulary.concept, bases))
        found = [
            side
            for match in self.books.opposites.find(UNIT.findall(concepts))
            for side in match.values
        ]
        # The `mutual` pairs are numbered first. Done for the speaker they swap: "sell me" is buy.
        swapped = len(self.data.mutual) if "for_me" in clause.marks else 0
        return {(pair, 1 - side if pair < swapped else side) for pair, side in found}

    def starts_with(self, cue: str, text: str) -> bool:
        found = self.books.by_cue[cue].find(UNIT.findall(text[:60]))
        return any(match.start == 0 and cue in match.values for match in found)

    def ends_with(self, cue: str, text: str) -> bool:
        units = UNIT.findall(text[-60:])
        return any(match.end == len(units) for match in self.books.by_cue[cue].find(units))

    def forms(self, name: str) -> list[str]:
        """Return the ways in which a row's name may be typed."""
        return [name]

    def counted(self, name: str, count: float) -> str:
        """Return a row's name as it is said with a count."""
        return name

    def as_request(self, label: str) -> str:
        """Reword an action's label as the player would ask for it, as far as grammar can."""
        return label

    def spell(self, text: str, typos: bool = True) -> str:
        """Return the line with plain punctuation, and with informal spellings replaced."""
        wide = re.sub(
            "[\uff01-\uff5e…]", lambda match: unicodedata.normalize("NFKC", match[0]), text
        )
        text = wide.translate(_PUNCTUATION)
        units = list(re.finditer(rf"{UNIT.pattern}|\s+", text))
        keys = [SPACE if unit[0].isspace() else unit[0] for unit in units]
        for start, end, (plain, *_) in reversed([*self.books.spellings.find(keys)]):
            text = text[: units[start].start()] + plain + text[units[end - 1].end() :]
        return text

    def read(self, text: str, typos: bool = True) -> list[Clause]:
        text = self.spell(text, typos)
        clauses: list[Clause] = []
        for sentence in self.sentences(self.words(text, typos))[-MAX_CLAUSES:]:
            new = [self._clause(piece, text) for piece in self.pieces(sentence)[-MAX_CLAUSES:]]
            self.connect(new)
            _append_and_spread_marks(clauses, _with_lists(new, text), sentence)
        return clauses[-MAX_CLAUSES:]

    def words(self, text: str, typos: bool) -> list[Word]:
        words = [_word(text, *match.span()) for match in re.finditer(rf"{UNIT.pattern}|\n", text)]
        self.correct_typos(words if typos else [])
        for found in reversed([*self.vocabulary.names.find([word.base for word in words])]):
            name = _merge(words, found, text)
            name.role, name.names = "name", found.values
        words = self._with_numbers(words, text)
        return [word for word in words if word.text not in "'-_*"]

    def correct_typos(self, words: list[Word]) -> None:
        """Correct typos in place.

        With no dictionary, a typo can be told from an ending only in a name.
        """
        for word in words:
            if len(word.base) > 4 and word.base not in self.vocabulary.known:
                better = self.vocabulary.correct(word.base)
                word.base = better if better and self.vocabulary.names.get(better) else word.base

    def _with_numbers(self, words: list[Word], text: str) -> list[Word]:
        counters = tuple(self.data.words.get("counter", ()))
        runs: list[tuple[int, int, list[tuple[float, bool]]]] = []
        places = {word.start: at for at, word in enumerate(words) if word.role != "name"}
        parts: list[Found[tuple[float, bool]]] = [
            *self.books.numbers.find([word.key for word in words])
        ]
        for found in DIGITS.finditer(text):
            if (start := places.get(found.start())) is not None:
                end = start + len(UNIT.findall(found[0]))
                parts.append(Found(start, end, ((float(found[0].replace(",", "")[:30]), False),)))
        for start, end, (part, *_) in sorted(parts):
            gap = runs and "".join(word.text for word in words[runs[-1][1] : start])
            # "twenty five" and "2 dozen" are one number each, and "3 5" is two.
            if runs and gap in ("", "-") and _continues_a_number(runs[-1][2], part):
                first, _, earlier = runs[-1]
                runs[-1] = first, end, [*earlier, part]
            else:
                runs.append((start, end, [part]))
        for start, end, run in reversed(runs):
            # A numeral of one character is also a part of many other words.
            alone = end - start == 1 and UNSPACED.fullmatch(words[start].text)
            if alone and not text.startswith(counters, words[start].end):
                continue
            number = _merge(words, Found(start, end, ()), text)
            before = text[: number.start].lower()
            minus = re.search(r"(?<!\w)-$", before[-2:]) or before.rstrip().endswith(
                tuple(self.data.words.get("minus", ()))
            )
            number.role, number.number = "number", value_of(run) * (-1 if minus else 1)
        return words

    def note_cues(self, words: Sequence[Word]) -> None:
        words = [word for word in words if word.role != "stop"]
        keys = [word.key for word in words]
        squashed = set(map(squash, keys))
        for word in words:
            word.cues = set()
        for book in self.books.for_clauses:
            if not book.may_occur_in(squashed):
                continue
            for start, end, cues in book.find(keys):
                for word in words[start:end]:
                    word.cues.update(cues)

    def sentences(self, words: list[Word]) -> list[list[Word]]:
        sentences: list[list[Word]] = [[]]
        quotes = 0
        for word, after in zip(words, [*words[1:], None], strict=False):
            sentences[-1].append(word)
            quotes += word.text == '"'
            if after and after.role != "stop" and not quotes % 2 and self.ends(word, after):
                sentences.append([])
        return [sentence for sentence in sentences if any(word.role != "stop" for word in sentence)]

    def ends(self, word: Word, after: Word) -> bool:
        return word.text in _ENDS

    def pieces(self, sentence: list[Word]) -> list[list[Word]]:
        """Split a sentence into clauses. One begins after a comma, and at a word that links two."""
        self.note_cues(sentence)
        pieces: list[list[Word]] = [[]]
        for word in sentence:
            links = word.cues & _JOINTS and word.cues & MEANING_CUES <= {"manners"}
            word.role = "joint" if links or word.text in ",:" else word.role
            if word.role == "joint" and any(word.role != "joint" for word in pieces[-1]):
                pieces.append([])
            pieces[-1].append(word)
        return [
            piece for piece in pieces if any(word.role not in ("joint", "stop") for word in piece)
        ]

    def _clause(self, words: list[Word], text: str) -> Clause:
        body = [word for word in words if word.role not in ("joint", "stop")] or words
        self.note_cues(body)
        clause = Clause(text[body[0].start : body[-1].end], words)
        clause.marks = set().union(*(word.cues for word in words))
        self.parse(clause, has_question_mark=any("?" in word.text for word in words))
        return clause

    def parse(self, clause: Clause, has_question_mark: bool) -> None:
        """Set the clause's mood.

        With no grammar, it is a request unless some word says otherwise.
        """
        mood = next((mood for mood in _MOODS if mood in clause.marks), None)
        for word in clause.words:
            if word.role == "grammar" and word.base not in self.vocabulary.characters:
                word.role = "grammar" if word.cues else "content"
        clause.words = _runs(clause.words)
        if has_question_mark and mood != "request":
            clause.mood = "question"
        elif "past" in clause.marks and mood not in ("request", "question"):
            clause.mood = "statement"
        else:
            bare = all(word.role == "name" for word in clause.content)
            clause.mood = mood or ("fragment" if bare else "request")

    def connect(self, clauses: list[Clause]) -> None:
        """Let the clauses of one sentence affect each other. A grammar overrides this."""

    def speaker_words(self, clause: Clause) -> list[Word]:
        """Return the words by which the speaker refers to themselves, as "I" and "my"."""
        return []

    def may_be_statement(self, clause: Clause) -> bool:
        """Might a clause tell something, though its form is not that of a statement?"""
        return False

    def definition_in(self, clause: Clause) -> Definition | None:
        """Return the two sides of a clause of the form "my X is Y"."""
        return None

    def name_at_start(self, text: str, is_certain: bool) -> str | None:
        """Return the name that follows an introduction. If that was not `is_certain`, as "I am"
        is not, the word must also look like a name.
        """
        return None


def value_of(parts: Iterable[tuple[float, bool]]) -> float:
    """Add up a number's parts.

    Each is a value, and whether it multiplies the smaller ones before it.
    """
    sums: list[float] = []
    for value, multiplies in parts:
        times = 0.0
        while multiplies and sums and sums[-1] < value:
            times += sums.pop()
        sums.append(value * (times or 1))
    total = min(sum(sums), 1e30)
    return int(total) if total == int(total) else total


def _word(text: str, start: int, end: int) -> Word:
    word = Word(text[start:end], text[start:end].lower(), start=start, end=end)
    word.role = "grammar" if word.text.isalnum() else "stop"
    return word


def _merge(words: list[Word], found: Found[Any], text: str) -> Word:
    """Replace several words with one, and return it."""
    parts = words[found.start : found.end]
    word = _word(text, parts[0].start, parts[-1].end)
    word.typed = word.text if any(word.typed for word in parts) else ""
    words[found.start : found.end] = [word]
    return word


def _runs(words: list[Word]) -> list[Word]:
    """Join characters into words.

    Where there are no spaces, a word is taken to end where the script changes.
    """

    def kind(word: Word) -> object:
        joins = word.role == "content" and UNSPACED.match(word.text)
        return script(word.text[0]) if joins else word

    joined = []
    for _, (first, *rest) in groupby(words, kind):
        first.text = first.base = (
            first.text + "".join(word.text for word in rest) if rest else first.text
        )
        first.base = first.base.lower()
        joined.append(first)
    return joined


def _continues_a_number(earlier: list[tuple[float, bool]], part: tuple[float, bool]) -> bool:
    """Does a numeral belong to those before it? Each is a value, and whether it multiplies."""
    (last_value, _), (_, multiplies) = earlier[-1], part
    return multiplies or last_value % 10 == 0


def _with_lists(clauses: list[Clause], text: str) -> list[Clause]:
    """Merge the items of a list, so that "two ropes, a lamp and an apple" is one clause."""

    def is_item(clause: Clause) -> bool:
        counted = any(word.role == "number" or "article" in word.cues for word in clause.words)
        inquires = clause.asks or "question" in clause.marks
        plain = clause.mood in ("fragment", "question") and clause.is_live
        plain &= not (clause.verb or inquires) and (
            clause.mood == "fragment" or clause.words[0].role == "joint"
        )
        return plain and bool(clause.content) and bool(clause.names or counted)

    merged: list[Clause] = []
    for clause in clauses:
        last = merged[-1] if merged else None
        links = any("link" in word.cues for word in clause.words if word.role == "joint")
        if not last or links or not (last.is_live and clause.is_live and last.names):
            merged.append(clause)
            continue
        joined = clause.words[0].cues & {"and", "or"} or not last.verb
        ordered = is_item(last) and clause.names and not clause.words[0].cues & {"then"}
        # In "I'd like an ale and a loaf please", only the "please" makes the last item a request.
        is_polite_item = clause.names and not clause.verb and "and" in clause.words[0].cues
        continues = is_item(clause) or (is_polite_item and clause.is_directive and last.verb)
        if continues or (ordered and joined and _starts_with_name(clause)):
            keep = last if continues else clause
            keep.words = last.words + clause.words
            keep.marks = last.marks | clause.marks
            keep.text = text[keep.words[0].start : keep.words[-1].end].strip(" ,.!?")
            merged[-1] = keep
        else:
            merged.append(clause)
    return merged


def _starts_with_name(clause: Clause) -> bool:
    """Does the clause's name come before its verb? Then a list before it may share that verb."""
    return clause.content[0].role == "name"


def _append_and_spread_marks(
    clauses: list[Clause], new: list[Clause], sentence: list[Word]
) -> None:
    """Append a sentence's clauses, and spread the marks that reach beyond one.

    "If", "he said" and "I refuse" cover their whole sentence. "Never mind" covers everything before
    it.
    """
    scope = {mark for clause in new for mark in clause.marks & {"condition", "quote"}}
    scope |= {"negation" for clause in new if "refusal" in clause.marks}
    quotes = [at for at, word in enumerate(sentence) if word.text == '"']
    if any(end - start > 1 for start, end in pairwise(quotes)):
        # A title in quotes is not speech; words that open a sentence or follow a colon are.
        opens = not quotes[0] or sentence[quotes[0] - 1].text in ",:"
        scope |= {"quote"} if opens else set()
    for clause in new:
        short = len([word for word in clause.content if not word.cues]) <= 1 and not clause.names
        for mark, earned in (("retraction", "negation"), ("later", "later")):
            if mark in clause.marks and short and clause.mood != "question":
                for before in clauses:
                    before.marks.add(earned)
        clause.marks |= scope
        clauses.append(clause)
