"""What Korean particles and endings tell: a clause's end, mood, verb and object."""

import re
import unicodedata
from itertools import pairwise
from typing import cast

from forsooth.languages.clauses import DO, GO, Clause, Mood, Word
from forsooth.languages.ko import personal, tails
from forsooth.languages.ko.morphemes import broken_up, morphemes
from forsooth.languages.language import DIGITS, Language, value_of

_NOUNS = ("NNG", "NNP", "SL", "XR")
_PREDICATES = ("VV", "VA", "XSV", "XSA", "VCP", "VCN")
_ASKING = {"뭐": "what", "무엇": "what", "무슨": "what", "어떤": "what", "어느": "what"}
_ASKING |= {"누구": "who", "언제": "when", "며칠": "when", "어디": "where", "왜": "why"}
_ASKING |= {"어떻다": "how", "어떡하다": "how", "얼마": "much", "얼마나": "much", "몇": "much"}
_SAME = {
    "았": "었",
    "였": "었",
    "아": "어",
    "읍시다": "ㅂ시다",
    "아라": "어라",
    "아야": "어야",
    "거": "것",
}
# Endings that join two clauses of one mood, and endings that do not end a clause at all.
_AND = ("고", "고서", "어서", "어다가", "다음", "후", "뒤")
_INSIDE = "어 아 어다 지 도록 어야 라고 다고 ㄴ다고 자고 냐고 려고 ㄹ까 라 자 러".split()
_SAYS = ("하", "라고", "고", "그러", "이러")  # after a closing quotation mark
# Nouns that are part of a predicate: 할 필요 없어, 갈 시간이야.
_BOUND = ("필요", "시간", "때", "차례", "생각", "예정", "다음", "후", "뒤", "적")

# Playful and hurried endings, which Kiwi reads as nouns.
_END = r"(?=[\s.!?,]|$)"
_RESPELT = [
    (re.compile(typed), plain)
    for typed, plain in [
        (r"[ㅋㅎㅠㅜ~]+|\^\^|;;+", " "),
        (r"(?<=[그이저 ])걸로", "것으로"),
        (r"(?<![가-힣])머(?![가-힣])", "뭐"),
        (r"(?<=[가-힣])으루", "으로"),
        (
            rf"(?<=[해워라아어겨다려꺼켜])\s?([조죠쥬줭줴죵]|줘[어용여잉라]+|주[소쇼숑센라]?){_END}",
            "줘",
        ),
        (rf"(?<=[하가주])(?:세[여용욤염효]|새요|[셈삼]){_END}", "세요"),
        (rf"(?<![가-힣])(가세|가시죠|가십시다){_END}|가즈아+|가쟈|가자[아앙]+", "가자"),
        (rf"(?<=[할갈줄를])[레랭]{_END}", "래"),
        (r"(?<=[할갈를살팔줄])[께겡]", "게"),
        (
            rf"부탁(?:해[용여영]|[햐행혀]|드려[용여]|염|요|쓰)?{_END}|플리즈|plz|pls|please",
            "부탁해",
        ),
        (rf"(?<=로)\s*(ㄱ+|고고+[씽싱]?){_END}", " 가자"),
        (rf"\s?((?<!ㄱ)ㄱㄱ++|(?<=\s)ㄱ|고고{{1,20}}[씽싱]?){_END}", " 하자"),
    ]
]
# These look at how it was written, since the same morphemes also mean "and then".
_NEXT_TIME = re.compile(r"(?<![그은한난낸친운된])(?<![그은한난낸친운된]\s)다음\s?(에|번|기회)|담에")
# As typed in haste, which the analyser often cuts wrongly: 끓이지마여, 안 보여 줘도 돼, 관둡시다.
_DECLINES = re.compile(
    r"ㄴㄴ|지\s?마[라요여셈삼쇼]?(?!\w)|\b안\s\S+(\s\S+)?[어아해여셔줘]도\s?[되돼됩된]|\b관[두둬둡둘]"
)
_POLITE_IF = re.compile(
    r"(혹시\s?|지금\s?)?(괜찮|가능하|(시간|여유)\s?이?\s?(되|있|나)|안\s?바쁘|바쁘지\s?않|준비\S*\s?"
    r"(됐|되었)|실례가\s?안\s?된|그러|그렇|되|끝나|다\s?(하|되|했으|됐으))(시|으시|으|신)?다?(면|거든)\W*"
)
_HABIT = re.compile(r"(?<![가-힣])(참|항상|매일|늘|자주|보통|맨날|원래|가끔)(?![가-힣])")

_LONGEST = 600  # characters that are read. Kiwi is slow, and a request comes last


class Grammar(Language):
    has_grammar = verb_comes_last = True
    speaker_words = staticmethod(personal.speaker_words)
    may_be_statement = staticmethod(personal.may_be_statement)
    definition_in = staticmethod(personal.definition_in)
    name_at_start = staticmethod(personal.name_at_start)

    def spell(self, text: str, typos: bool = True) -> str:
        text = super().spell(broken_up(text[-_LONGEST:]))
        if typos:
            for typed, plain in _RESPELT:
                text = typed.sub(plain, text)
        return text

    def words(self, text: str, typos: bool) -> list[Word]:
        words: list[Word] = []
        tokens = morphemes(text, self.vocabulary, typos)
        parts = list[tuple[float, bool]]()
        for word, after in zip(tokens, [*tokens[1:], Word("", "")], strict=False):
            counts = word.tag == "MM" and after.tag[:2] == "NN" and not after.text.startswith("번")
            numeral = word.tag in ("SN", "NR") or (
                counts and word.text in self.data.numbers.keys() - "이".split()
            )
            if not numeral or after.text in ("중", "다") or not (new := self._numeral(word.text)):
                words.append(word)
                continue
            if words and words[-1].role == "number" and not word.tag == words[-1].tag == "SN":
                number = words[-1]  # 1만 5천
                number.text = number.text + word.text
                number.end = word.end
                number.tag = word.tag
                parts += new
            else:
                number, parts = word, new
                words.append(word)
            minus = re.search(r"((?<!\w)-|마이너스\s?)$", text[: number.start][-6:])
            number.role, number.number = "number", value_of(parts) * (-1 if minus else 1)
        return words

    def _numeral(self, text: str) -> list[tuple[float, bool]]:
        if DIGITS.fullmatch(text):
            return [(float(text.replace(",", "")[:30]), False)]
        found = list(self.books.numbers.find(text))
        whole = sum(end - start for start, end, _ in found) == len(text)
        return [values[0] for _, _, values in found] if whole else []

    def ends(self, word: Word, after: Word) -> bool:
        reported = after.text in ("하", "그러", "이러", "싶", "보", "라고", "고", "이")
        closes = word.tag in ("SF", "SE") or (word.tag == "EF" and not reported)
        return closes and after.tag not in ("JX", "VX", "JKQ")

    def pieces(self, sentence: list[Word]) -> list[list[Word]]:
        pieces: list[list[Word]] = [[]]
        for at, word in enumerate(sentence):
            pieces[-1].append(word)
            if word.tag == "JC" or word.text in (",", "그리고"):
                word.role, word.cues = "joint", {"or" if word.text in ("나", "이나") else "and"}
            if at + 1 < len(sentence) and _ends_clause(sentence, at):
                pieces.append([])
        return [
            piece for piece in pieces if any(word.role not in ("joint", "stop") for word in piece)
        ]

    def parse(self, clause: Clause, has_question_mark: bool) -> None:
        words = [word for word in clause.words if word.role != "stop" and word.text != ","]
        for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
            if word.tag in ("VV", "VA"):
                word.base += "다"
            if word.base in _ASKING:
                clause.asks = clause.asks or _ASKING[word.base]
            elif word.role == "grammar" and word.tag in (*_NOUNS, "VV", "VA"):
                counts = (
                    before and before.role == "number" and ("counter" in word.cues or clause.names)
                )
                called = word.base in self.vocabulary.characters or (after and after.tag == "JKV")
                # 부탁드립니다 only makes a request polite, and 한 다음에 only orders two steps.
                is_formula = before and (
                    (before.text == "부탁" and word.base == "드리다")
                    or (before.tag == "ETM" and word.base in ("다음", "뒤", "후"))
                )
                if not (counts or called or is_formula or word.base in self.data.words["common"]):
                    word.role = "content"
            if word.text in ("나", "저", "내", "제") and after and after.tag == "JKS":
                clause.marks.add("own")
        head = _head(words)
        at = self._meaning_of(head, words)
        if at is not None:
            if clause.names and words[at].tag == "VV":
                words[at].base = self._either(words[at].base)
            clause.verb = words[at].base
        _find_roles(clause, words[:at])
        if clause.object is None and at is not None:  # 열어 줘, 그 문
            clause.object = next((word for word in words[at + 1 :] if word.role == "name"), None)
        last = words[-1].text
        # 말다 forbids a bare noun too, as in 걱정 마. With 고 it only means "instead of".
        forbids = (
            head is None
            and last != "고"
            and ("말", "VX") in [(word.text, word.tag) for word in words]
        )
        if head is not None:
            _read_tail(clause, words, head, has_question_mark)
        elif has_question_mark or clause.asks:
            clause.mood = "question"
        elif forbids or last in ("좀", "그만", "마", "금지"):
            clause.mood = "request"
        elif last in ("로", "으로") and clause.content:  # "탑으로!"
            clause.mood, clause.verb = "request", GO
        if "for_me" in clause.marks and f"{clause.verb} 주다" in self.vocabulary.concepts:
            clause.verb += " 주다"  # with 주다, "sell" means "sell to me", which is buying
        if forbids or last in ("금지", "대신", "그만", "마") or _DECLINES.search(clause.text):
            clause.marks.add("negation")
        clause.marks |= {"later"} if _NEXT_TIME.search(clause.text) else set()
        if clause.mood == "question" or clause.marks & {"past", "negation"}:
            clause.marks.discard("later")
        if _POLITE_IF.fullmatch(clause.text):
            clause.marks.discard("condition")

    def _either(self, verb: str) -> str:
        """Choose the known one of two verbs that share a form.

        For example, 살게 may be of 살다 or 사다, and 파세요 of 파다 or 팔다.
        """
        stem, known = unicodedata.normalize("NFD", verb[:-1]), self.vocabulary.concepts
        other = stem[:-1] if stem.endswith("\u11af") else stem + "\u11af"
        other = unicodedata.normalize("NFC", other) + "다"
        return other if verb not in known and other in self.vocabulary.general else verb

    def _meaning_of(self, head: int | None, words: list[Word]) -> int | None:
        """Find the word that carries the verb's meaning: 수리, in 수리 좀 부탁해."""
        concept = self.vocabulary.concept
        if head is not None:
            if words[head].tag in ("VCP", "VCN"):
                return None
            if words[head].role == "content" and concept(words[head].base) != DO:
                if words[head].text not in ("드리", "주") or not self._is_deed(words[:head]):
                    return head
        found = head
        for at in reversed(range(len(words) if head is None else head)):
            if words[at].role == "name" or words[at].tag in ("VV", "VA"):
                break
            if words[at].role == "content":
                if head is None and words[at].base not in self.vocabulary.concepts:
                    break
                found = at
                if concept(words[at].base) != DO:
                    break
        if found is not None and words[found].tag in ("XSV", "XSA"):
            words[found].base = "하다"
        return found

    def _is_deed(self, words: list[Word]) -> bool:
        return any(self.vocabulary.concept(word.base) == DO for word in words[-1:])

    def connect(self, clauses: list[Clause]) -> None:
        """Pass moods and marks between clauses.

        In 열고 가자, the first verb takes its mood from the second.
        """
        for clause, after in reversed(list(pairwise(clauses))):
            ending = ["", *(word.text for word in clause.words if word.tag[0] != "S")][-1]
            if ending in _AND and clause.verb and "negation" not in clause.marks:
                clause.mood = after.mood
                clause.marks |= after.marks & {"past", "result"}
                if after.mood == "request":
                    clause.marks |= after.marks & {"negation"}
                after.marks |= {"then"} if ending != "어서" or "고 나서" in clause.text else set()
        words = [word for clause in clauses for word in clause.words]
        if any(
            word.text == '"' and after.tag[:2] in ("VV", "JK", "XS", "VX") and after.text in _SAYS
            for word, after in pairwise(words)
        ):
            for clause in clauses:
                clause.marks.add("quote")
            return
        for clause in clauses[:-1]:  # "…한다고 하면" is a condition, and only a last ending quotes
            clause.marks -= {"quote"} if clauses[-1].mood == "request" else set()


def _ends_clause(words: list[Word], at: int) -> bool:
    word = words[at]
    before = words[max(at - 1, 0)]
    after = words[at + 1]
    if after.tag in ("SF", "SE", "SP", "VX", "JX"):
        return False
    if word.text in (",", "대신") or (word.text, word.tag, before.tag) == ("라", "EC", "VCP"):
        return True
    if word.text in ("다음", "후", "뒤", "전"):
        return before.tag in ("ETM", "ETN")
    if word.tag != "EC":
        return False
    following = [word.text for word in words[at + 1 : at + 4] if word.tag != "MAG"]
    # 하면 좋겠어, 해도 돼 and 하고 나서 are one predicate each, and 깔끔하게 is an adverb.
    if word.text in ("면", "으면", "어도", "게"):
        joined = {"좋", "되", "하", "어떻", "고맙", "감사", "괜찮", "싶"} & set(following[:1])
        return not joined and (word.text != "게" or before.tag == "VV")
    is_progressive = word.text == "고" and after.text in ("있", "계", "계시")
    if is_progressive or following[:2] == ["나", "어서"]:
        return False
    if word.text in ("어", "아") and (before.tag == "VA" or after.tag == "NNG"):
        return True
    return word.text not in _INSIDE


def _head(words: list[Word]) -> int | None:
    """Return the position of the clause's main predicate.

    One that describes a noun or makes an adverb is passed over.
    """
    predicates = [at for at, word in enumerate(words) if word.tag in _PREDICATES]
    for at in predicates:
        rest = [word for word in words[at + 1 :] if word.tag != "EP"]
        while rest[1:] and rest[1].tag == "VX":  # 쌓여 있는
            rest = rest[2:]
        if len(rest) < 2:
            return at
        ending, after = rest[:2]
        describes = ending.tag == "ETM" and after.tag in (*_NOUNS, "MM")
        adverb = ending.text == "게" and words[at].tag in ("VA", "XSA") and at != predicates[-1]
        if not adverb and (not describes or after.text in _BOUND):
            return at
    return None


def _tail(words: list[Word], head: int) -> str:
    """Return the morphemes after the predicate, without those for sound or politeness."""
    forms = []
    for word in words[head + 1 :]:
        honorific = word.tag == "EP" and word.text in ("시", "으시")
        if not (honorific or word.text == "요" or (word.tag == "MAG" and word.text not in "안못")):
            form = word.text
            if word.tag[0] == "E":
                form = re.sub(r"^을", "ㄹ", re.sub(r"^으(?=.)|(?<=.)요$", "", form))
            forms.append(_SAME.get(form, form))
    if forms == ["게"] and unicodedata.normalize("NFD", words[head].text).endswith("\u11af"):
        return "ㄹ게"  # in 팔게, the ending's ㄹ is the stem's own
    return " ".join(forms)


def _read_tail(clause: Clause, words: list[Word], head: int, has_question_mark: bool) -> None:
    stem = words[head]
    tail = _tail(words, head)
    has_question_word = bool(clause.asks)
    wishes = bool(re.search("면 좋 겠|^ㄹ래|^고 싶", tail))
    is_action_verb = stem.tag in ("VV", "XSV") and (stem.text != "되" or wishes)
    mood = tails.mood_of(tail, is_action_verb, has_question_mark, has_question_word)
    if (
        words[-1].tag == "EC"
        and tail.split()[-1:] == ["니"]
        and not (has_question_mark or has_question_word)
    ):
        mood = "statement" if mood != "request" else mood  # 했으니 gives a reason, where 했니 asks
    if tail.endswith("거든") and words[-1].tag != "EC":
        mood = "statement"  # at the end of a sentence, it explains
    begs = any("request" in word.cues for word in words[: head + 1])
    if (
        begs
        and mood != "quote"
        and not has_question_word
        and not re.search("었|지 (말|않)|^면", tail)
    ):
        mood = "request"
    # These endings make a command or a statement, and only the rest tells which.
    if tail in ("어", "지", "오") and mood == "request":
        tells = _HABIT.search(clause.text) or clause.marks & {"other", "own"}
        mood = "statement" if tells else mood
    clause.mood = cast(Mood, "statement" if mood in ("quote", "condition") else mood)
    marks = {mood} & {"quote", "condition"}
    marks |= {"ongoing"} if re.match("(고|어) 있|는 중", tail) else set()
    marks |= {"result"} if re.match("어 (두|놓|드리|버리) 었", tail) else set()
    marks |= {"later"} if tail.startswith("기 전") else set()
    if re.match("(려고|러) 오 었", tail) and not has_question_mark:  # 팔러 왔어요
        clause.mood = mood = "request"
    marks |= {"past"} if "었" in tail.split() and mood != "request" else set()
    # 해 주면 안 돼? and 안 갈래? are invitations.
    invites = mood == "request" and (
        has_question_mark or re.search("면 안|지 않.*(까|니|나)$", tail)
    )
    denied = any(word.tag == "MAG" and word.text in ("안", "못", "그만") for word in words[:head])
    refuses = stem.text in ("말", "아니", "싫", "그만두", "관두") and not tail.startswith("어 주")
    refuses = refuses or (stem.text == "없" and not has_question_mark)
    if refuses or (not invites and (denied or tails.NEGATION.search(tail))):
        marks.add("negation")
        forbids = re.search("지 (는 )?말|^(면|서는|어선) 안|것 (이 )?아니", tail)
        if forbids and not has_question_mark and "quote" not in marks:
            clause.mood = "request"  # a prohibition
    clause.marks = (clause.marks - ({"other"} if mood == "request" else set())) | marks
    if re.match("어(다)? 주", tail) and clause.verb:
        clause.marks.add("for_me")


def _find_roles(clause: Clause, words: list[Word]) -> None:
    """Subject and object, from the particles on the nouns before the verb."""
    marked = list[Word]()
    bare = list[Word]()
    goals = list[Word]()
    for at, word in enumerate(words):
        after = next((word for word in words[at + 1 : at + 3] if word.tag != "XSN"), Word("", ""))
        tag, particle = (after.tag, after.text) if after.tag[:1] == "J" else ("", "")
        if word.role not in ("content", "name") or word.tag not in _NOUNS or "time" in word.cues:
            continue
        if tag == "JKS":
            clause.marks.add("other")
        elif tag == "JKO":
            marked.append(word)
        elif particle in ("로", "으로", "에", "까지"):
            goals += [word] if word.names or not particle.endswith("로") else []  # not 날짜순으로
        elif tag in ("", "JX", "JC"):
            bare.append(word)
        elif particle == "에서" and word.names:
            goals.append(after)  # where it comes from is not where it goes
    clause.object = next(iter(marked[-1:] or bare[-1:] or goals[-1:]), None)
