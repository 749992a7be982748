"""Reads English into clauses, by its function words and word order."""

import re

from forsooth.language import numbers
from forsooth.language.english_words import (
    ASKING,
    STOP,
    expand,
    is_base_verb,
    is_past,
    lemma,
    lemmas,
    mend,
)
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, Mood, Word


def _words(pattern: str) -> re.Pattern[str]:
    """Matches whole words. Line breaks and indentation in the pattern are only layout."""
    joined = re.sub(r"\n *", "", pattern)
    return re.compile(rf"(?<![\w§])(?:{joined})(?!\w)")


_AUX = "am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|may|must"
_PERSON = "i|you|we|he|she|it|they|there|that|this"
_POLITE_IF = _words(
    r"""(if|when) (you (please|would|could|can|will|do not mind|would not mind|would be so \w+
    |(have|get|have got) (the |a |some )?(time|moment|minute|sec|second|chance)
    |are (free|ready|able|not (too )?busy))|(at all )?possible|(that|it) is (ok|okay|alright|all right)
    ( with you)?|it is (not too much|no) trouble)(?= *([,.!?;]|$|please|could|can|would))"""
)
_THEN = _words(
    r"""(when|once|after) (you are|that is|it is|they are) (done|finished)( with (that|it|them))?
    |(when|once|after) (done|finished|you finish)|after that|afterwards?|after which"""
)
_WISH = _words(
    r"""(it would be \w+|i would (really )?(be \w+|\w+ it)|i (was |am )?wonder(ing)?|would you mind)
    [ ]if (you|we)( could| would| can)?"""
)
_QUOTE = _words(
    r"""(?<!^i )(?<! i )(said|says|told|tells|asked|asks|ordered|wrote|writes|shouted|yelled|insists?
    |suggested|suggests|wants|thinks|claims|keeps (say|tell|ask)ing|recommends|recommended|reads)
    |according to|(they|people) (\w+ )?(say|tell)|i (heard|read|was told)|apparently|the (phrase|words?)
    |how (do|would) (you|i) (say|spell)|translate|repeat after|^say"""
)
_IF = _words(
    r"""if|unless|suppose|supposing|imagine|pretend|assum(e|ing)|hypothetically|in case|in theory
    |let us say|were (i|you|we) to|as soon as|whenever|only (when|once|after)"""
)
_LATER = _words(
    r"""later|tomorrow|tonight|some ?day|sometime|eventually|not (right )?(now|yet|today|just yet)
    |(an|some )other (time|day)|next (time|week|month|year|morning|\w+day)|one (day|of these days)
    |in (a|an|\S+) (bit|while|little|few|minutes?|hours?|days?|weeks?)|in the (morning|evening|future)
    |this (afternoon|evening|weekend)|on (mon|tues|wednes|thurs|fri|satur|sun)day|at (noon|dawn|dusk)
    |at \S+ (am|pm|o clock)|hold off|put off|postpone|can wait|at some point|remind me to|no (rush|hurry)"""
)
_RETRACT = _words(
    r"""never mind|(just |i am )?(kidding|joking)|(scratch|forget|cancel|ignore|skip) (that|it)
    |on second thoughts?|^(actually |wait |oh )*(no|nope|nah|not|do not|wait|stop|hold on)( do not)?$
    |or not|(maybe|better|rather) not|leave (it|them)|changed my mind|do not bother"""
)
_NOT = _words(
    r"""not|never|no|nobody|none|nothing|neither|without|stop|quit|avoid|refrain|skip|forget about
    |instead of|rather than|anything but|except"""
)
_LEAD = _words(
    r"""(please|kindly|now|just|hey|hi|hello|yo|oh|ah|um+|uh|hmm*|well|ok|okay|alright|all right|right
    |yes|yeah|so|and|then|also|first|next|finally|actually|really|quickly|quick|maybe|sir|dear|bro|dude
    |come on|c mon|hurry up|go ahead|go on|be sure to|make sure (to|you)|do me a favou?r|be a dear|try (to|and)
    |help me( to)?(?= \w)|start by|get on with|good (morning|evening|afternoon)|aight|lol|you know what)"""
)
_REQUEST = _words(
    r"""(can|could|would|will|might) (not )?you( please| kindly| possibly| maybe)*
    ( mind| be (so |a )?\w+ (as to|enough to|and|to)| care to)?
    |(do you think|any chance|is there any (way|chance)|perhaps) (you|we) (could|can|might|would)
    |(do you )?mind(?= \w+ing)|care to|let us|(shall|could) we|can we(?=.* please)|why (do not (you|we)|not)
    |how about( you| we)?|what (do you )?say we|(it is )?(about |high )?time (to|we|you|for (you|us) to)
    |i (really |just )?(want|need|would like|would love|order|command|ask|am asking|am telling|expect|beg) you to
    |i (really |just )?(want|would like|would love|wish|am ready) (us )?to|i (want|need|would like|would love)(?! to)
    |(i think )?(you|we) (really )?(should|must|need to|have to|ought to|had better|would better|better)
    |you (may|can)(?=.* now)|we are (going|heading|off)(?= to (the )?§)|we (shall|will)(?! not)|(i|we) (command|order|ask|request|demand|insist|suggest|propose)( that)?( you| we)?
    |(feel free|remember|do not forget) to|i said"""
)
_INTENT = _words(
    r"""(i think |i guess )?(i|we) (will|shall|am going to|are going to|plan to|need to|have to|should
    |must|would rather|(have )?decided to|am going(?= with| for| §)|(?=choose|pick|select|take))|let me|going to(?! (the )?§)"""
)
_NEEDS_DOING = re.compile(r"(.+) (?:needs?|could use|should|must|have|ought) (?:to )?(?:be |some |a )?(\w+(?:ing|ed))\b(.*)")
_LINK = re.compile(
    rf"""\s(,|-|:|but|so|because|since|and\ then|then|though|although|while|until|before|after|once
    |instead\ of|rather\ than|(?<=\w\ )not(?=\ (?:the|to\ the)\ )(?<!is\ not)(?<!are\ not)(?<!do\ not)
    |when(?=\ (?:{_PERSON}|the)\ )|(?:and|or)(?!\ §\d+\ (?!{_AUX}|\w+(?:s|ed)\ §)|\ §\d+$))(?=\s)""",
    re.X,
)
_PREPOSITIONS = set(
    "to of in on at for with by from into onto about as toward towards that which who".split()
)
_PARTICLES = ("in order", "care", "way", "started", "away", "up", "out", "over", "down", "off", "on")
_PARTICLES += ("with", "for", "in", "to", "know")


def read(text: str, lexicon: Lexicon, typos: bool = True) -> list[Clause]:
    return _Reader(text, lexicon, typos).clauses()


class _Reader:
    """Works on a lower-case copy of the line, with each name and number as one token, `§n`."""

    def __init__(self, text: str, lexicon: Lexicon, typos: bool) -> None:
        self.lexicon = lexicon
        self.held: list[Word] = []
        text = expand(text.replace("§", " "))
        text, self.typed = mend(text, lexicon) if typos else (text, {})
        self.cased = {
            word.lower(): word for word in re.findall(r"(?<=[\w,'] )[A-Z][a-z]+|[가-힣]+", text)
        }
        parts, at = [], 0
        for mention in lexicon.mentions(text):
            said = text[mention.start : mention.end]
            typed = next((self.typed[one] for one in re.findall("[a-z]+", said.lower()) if one in self.typed), "")
            word = Word(said, said.lower(), names=mention.names, typed=typed)
            parts += [self._numbered(text[at : mention.start]), self._hold(word)]
            at = mention.end
        line = "".join([*parts, self._numbered(text[at:])]).lower()
        line = re.sub(r"[“”]", '"', re.sub(r"[—–]|--", " - ", re.sub(r"(?<=\w)-(?=\w)", " ", line)))
        line = re.sub(r"(?<!\S)'(\w[^']*)'(?!\w)", r'"\1"', line)
        self.line = " ".join(re.findall(r"§\d+|\w+|[.!?;,:\"\n-]", line))

    def _hold(self, word: Word) -> str:
        self.held.append(word)
        return f" §{len(self.held) - 1} "

    def _numbered(self, text: str) -> str:
        def hold(found: re.Match[str]) -> str:
            if found[0].lower() == "one" and not re.match(r" (?!of|is|that)\w", text[found.end() :]):
                return found[0]  # "that one"
            return self._hold(Word(found[0], "#", "number", number=numbers.value_of(found[0])))

        pattern = rf"(?:(?<!\S)-|minus )?(?:(?:{numbers.DIGITS})(?:st|nd|rd|th)?|{numbers.IN_ENGLISH})"
        return re.sub(pattern, hold, text, flags=re.I)

    def clauses(self) -> list[Clause]:
        clauses: list[Clause] = []
        quoting = False
        for sentence in re.findall(r"[^.!?;\n]+[.!?;\n \"]*", self.line):
            inside, quoting = quoting, quoting ^ (sentence.count('"') % 2 == 1)
            asked = "?" in sentence
            quoted = inside or bool(re.search(r'" \S+ \S+ [^"]', sentence))
            sentence = re.sub(r'[.!?;\n"]', "", sentence).strip()
            sentence = re.sub(r"\b(go ahead|hurry up|go on) and ", "", sentence)
            sentence = _WISH.sub("could you", _POLITE_IF.sub("", sentence))
            if any(clause.mood == "request" for clause in clauses) or " and " in sentence:
                sentence = _THEN.sub(", then", sentence)
            else:
                sentence = re.sub(r"(?<=, )" + _THEN.pattern, "then", sentence)
            self._sentence(" ".join(sentence.split()), asked, quoted, clauses)
        return clauses

    def _sentence(self, sentence: str, asked: bool, quoted: bool, clauses: list[Clause]) -> None:
        first = len(clauses)
        scope: Mood | None = "supposition" if _IF.search(sentence) else None
        scope = "quote" if quoted or _QUOTE.search(sentence) else scope
        parts = _LINK.split(f" , {sentence} ")[1:]
        link = ""
        for at in range(0, len(parts), 2):
            link, text = f"{link} {parts[at]}".strip(), parts[at + 1].strip()
            if not text:
                continue
            clause = self._clause(text, asked and at == len(parts) - 2)
            previous = clauses[-1] if len(clauses) > first else None
            link = link.split(", ")[-1]
            if _RETRACT.search(text) and len(text.split()) <= 5:
                for earlier in clauses:
                    earlier.negated |= earlier.mood in ("request", "intent", "fragment")
            if _LATER.search(text) and clause.mood != "question":
                clause.mood = "later"
                if not clause.objects or clause.verb is None:
                    scope = scope or ("later" if link != "because" else None)
                    first = 0 if previous is None and not clause.words[1:] else first
            if link in ("instead of", "rather than", "not"):
                clause.negated = True
            elif link == "after" and re.match(r"(you )?(\w+ing|\w+)\b", text) and (
                text.split()[0].endswith("ing") or text.startswith("you ")
            ):
                clause = self._clause(text.removeprefix("you "), False, imperative=True)
                clauses.insert(first, clause)  # "B after doing A" is A, then B
                link = ""
                continue
            elif link in ("after", "once", "when", "until") and clause.mood != "question":
                scope = scope or (None if clause.past else "later")
            elif link == "before":
                clause.mood = "later"
            elif previous and previous.verb and link in ("and", "or", "and then"):
                self._continue(previous, clause, text)
            clause.marks |= {"then"} if previous and link.endswith("then") else set()
            clauses.append(clause)
            link = ""
        if asked and len(clauses) > first and clauses[first].mood == "fragment":
            clauses[first].mood = "question"
        for clause in clauses[first:] if scope else []:
            clause.mood = scope or clause.mood

    def _continue(self, previous: Clause, clause: Clause, text: str) -> None:
        """After "and", a verb with no subject of its own shares the first one's."""
        word = text.split()[0]
        bare = clause.mood == "fragment" or (clause.verb and clause.verb.text == word)
        if bare and previous.mood != "fragment":
            clause.mood, clause.subject = previous.mood, previous.subject
            clause.negated |= previous.negated
            clause.past |= previous.past

    def _clause(self, text: str, asked: bool, imperative: bool = False) -> Clause:
        body = self._without_lead(text)
        clause = Clause(re.sub(r"§(\d+)", lambda n: self.held[int(n[1])].text, text), "statement")
        body = re.sub(r"^(off|on) (to .*) we go$", r"go \2", body)
        first, second, *_ = [*body.split(), "", ""]
        if frame := _REQUEST.match(body):
            clause.mood, body = "request", self._without_lead(body[frame.end() :])
        elif frame := _INTENT.match(body):
            clause.mood = "question" if asked else "intent"
            clause.subject, body = "speaker", self._without_lead(body[frame.end() :])
        elif first in ASKING or (
            re.fullmatch(_AUX, first)
            and (first not in ("do", "have") or re.fullmatch("i|you|we|they", second) or asked)
            and second != "not"
        ):
            clause.mood = "question"
        elif (needs := _NEEDS_DOING.fullmatch(body)) and not asked and not re.match("i |he |she ", body):
            clause.mood, body = "request", f"{needs[2]} {needs[1]}{needs[3]}"
        elif imperative or (self._is_command(first, second) and not asked):
            clause.mood = "request"
        elif asked:
            clause.mood = "request" if "please" in text.split() else "question"
        elif not any(self._is_finite(token) for token in body.split()):
            clause.mood = "request" if "please" in text.split() else "fragment"
        tokens = body.split()
        clause.negated = bool(_NOT.search(body))
        self._fill(clause, tokens, text)
        return clause

    def _without_lead(self, text: str) -> str:
        while text := text.strip():
            first, second, *_ = [*text.split(maxsplit=2), ""]
            if lead := _LEAD.match(text):
                text = text[lead.end() :]
            elif (first in self.lexicon.characters and first not in STOP and second not in STOP) or (
                first in ("go", "come") and second in self.lexicon.verbs and second not in STOP
            ):
                text = text.removeprefix(first)
            else:
                break
        return text

    def _is_command(self, first: str, second: str) -> bool:
        """ "File the papers" is a command, and "paper is dear" is not."""
        if first in STOP and first != "sort" or first in self.lexicon.nouns.keys() - self.lexicon.verbs.keys():
            return False
        return is_base_verb(first, self.lexicon) and not re.fullmatch(f"(?!do){_AUX}", second)

    def _is_finite(self, token: str) -> bool:
        if re.fullmatch(f"{_AUX}|i|we|he|she|they", token) or is_past(token):
            return True
        return token.endswith("s") and "VERB" in lemmas(token) and lemma(token, False) not in self.lexicon.nouns

    def _fill(self, clause: Clause, tokens: list[str], text: str) -> None:
        framed = clause.mood in ("request", "intent")
        head = self._head(tokens, framed)
        body = " ".join(tokens)
        if not framed:
            clause.past = any(map(is_past, tokens)) or bool(re.search(r"\b(did|were|had)\b", body))
            before = [token for token in tokens[:head] if not re.fullmatch(_AUX, token)]
            if re.search(r"\b(i|we)\b", " ".join(before)):
                clause.subject = "speaker"
            elif head and before and "you" not in before and not set(before) <= set(ASKING):
                clause.subject = "other"
        if re.search(r"\b(myself|ourselves|on my own|alone)\b", body):
            clause.subject = "speaker"
        for mark, pattern in (
            ("my", r"my|mine|do i have|am i"),
            ("should", r"should|shall|ought|(what|which)( \S+)? (to|do i(?! have))"),
            ("can", r"can|could|may|able|possible|allowed"),
            ("it", r"it|that|this|them|those|he|she|him|her|his|there"),
        ):
            clause.marks |= {mark} if re.search(rf"\b({pattern})\b", text) else set()
        used: set[str] = set()
        if head is not None:
            clause.verb, used = self._verb(tokens[head:])
        words = [
            clause.verb if at == head else None if token in used else self._word(token)
            for at, token in enumerate(tokens)
        ]
        clause.words = [word for word in words if word]
        if re.search(r"\bhow (much|many)\b", body):
            clause.words.append(Word("how much", "price", "ask"))
        start = 0 if head is None else head + 1
        clause.objects = self._objects(tokens[start:], words[start:])
        if head is None and clause.mood in ("fragment", "request") and re.match(r"(off |on )?to ", body):
            clause.mood, clause.verb = "request", Word("go", MOTION, "verb")  # "To the tower!"
        if clause.verb is None and clause.mood == "request" and "please" not in text:
            clause.verb = Word("", LIGHT_VERB, "verb")

    def _head(self, tokens: list[str], framed: bool) -> int | None:
        """Where the main verb is."""
        verbs = [
            at
            for at, token in enumerate(tokens)
            if ("VERB" in lemmas(token) or is_base_verb(token, self.lexicon))
            and (token not in STOP or token in ("going", "had") or (token, at) == ("sort", 0))
            and not (at and tokens[at - 1] in ("the", "a", "an", "my", "your", "these", "those"))
        ]
        if framed:
            # "Get the papers sorted" and "I want the papers sorted" are about sorting.
            done = [at for at in verbs if at > 1 and (is_past(tokens[at]) or tokens[at - 1] == "be") and tokens[at] != "done"]
            if done and (0 not in verbs or tokens[0] in ("get", "have", "keep")):
                tokens.insert(0, tokens.pop(done[0]))
                return 0
            if tokens[:1] in (["start"], ["begin"], ["finish"], ["try"], ["get"]):
                doing = [at for at in verbs if at < 4 and tokens[at].endswith("ing")]
                return doing[0] if doing else 0
            return 0 if 0 in verbs else next((at for at in verbs if tokens[0] in STOP and tokens[at - 1] in ("not", "never")), None)
        lexical = [at for at in verbs if tokens[at] not in ("do", "have", "had", "be")]
        subjects = [at for at in lexical if at and re.fullmatch(f"{_PERSON}|{_AUX}|not|been|just|already", tokens[at - 1])]
        return next(iter(subjects or [at for at in lexical if is_past(tokens[at])] or [at for at in verbs if tokens[at] in ("have", "had") and at and tokens[at - 1] in ("i", "you", "we")]), None)

    def _verb(self, tokens: list[str]) -> tuple[Word, set[str]]:
        """The verb, with a particle that changes its meaning: "put the papers in order"."""
        base = lemma(tokens[0], verb=True)
        after = f" {' '.join(tokens[1:])} "
        for particle in _PARTICLES:
            phrase = f"{base} {particle}"
            adjacent = after.startswith(f" {particle} ")
            loose = particle not in ("with", "for", "on") and f" {particle} " in after
            if base == "get" and particle == "to" and f" to " in after and "§" in after:
                return Word(tokens[0], MOTION, "verb"), set()
            if phrase in self.lexicon.verbs and (adjacent or loose):
                return Word(tokens[0], self.lexicon.verbs[phrase], "verb"), set(particle.split())
        return Word(tokens[0], self.lexicon.concept(base, verb=True), "verb"), set()

    def _word(self, token: str) -> Word | None:
        if token.startswith("§"):
            return self.held[int(token[1:])]
        if token in ASKING:
            return Word(token, ASKING[token], "ask")
        adverb = token.endswith("ly") and set(lemmas(token)) <= {"ADV", "ADJ"} and token not in self.cased
        if token in STOP or token in self.lexicon.characters or adverb or not token.isalnum():
            return None
        verb = is_past(token) or "NOUN" not in lemmas(token) and bool(lemmas(token))
        base = token if token in self.lexicon.nouns else lemma(token, verb)
        if base not in self.lexicon.nouns and lemma(token, True) in self.lexicon.verbs:
            base = lemma(token, True)
        return Word(
            self.cased.get(token, token),
            self.lexicon.concept(base, verb),
            "verb" if verb else "noun",
            proper=token in self.cased,
            typed=self.typed.get(token, ""),
        )

    def _objects(self, tokens: list[str], words: list[Word | None]) -> list[Word]:
        """The last noun of the first noun phrase: "paper towels" are towels."""
        head: Word | None = None
        for at, (token, word) in enumerate(zip(tokens, words, strict=True)):
            if token == "from" or tokens[at : at + 2] == ["out", "of"]:
                return [head or Word(token, "from")]  # where it comes from is not where it goes
            if head and (head.names and not (word and lemmas(token)) or token in _PREPOSITIONS or word is None or token.endswith("ing")):
                break
            if word and word.role == "noun":
                head = word
        return [head] if head else []
