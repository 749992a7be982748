"""What a player tells about themselves: whether it is worth keeping, and what it corrects."""

import re
from functools import cache, lru_cache

from forsooth.languages.en.words import lemmas
from forsooth.languages.introductions import told_name
from forsooth.languages.language import Language
from forsooth.languages.terms import as_term, listed, related, words
from forsooth.languages.wording import pattern, phrases

NAME = "name"  # the topic of a player's own name
_LONGEST_STATEMENT = 300  # characters; patterns that take quadratic time see no more than this

_FIRST_PERSON = phrases(
    "i|my|me|(is|are|was|of) mine|we|our",
    r"(?<![가-힣])(나|난|내|저|전|제|우리|저희)(는|가|도|를|의|한테|에게|랑)?\s",
)
_ABOUT_SELF = phrases(
    r"""my|(is|are|was|of) mine|our|(did|am|was|have|had) (i|we)
    |(what|where|who|which|when)( \w+)? do i (?!get|need|find|make)\w+
    |do i (like|love|hate|have|own|live|work)|remember|recall|(i|we) (told|said
    |mentioned)|about me|last time
    |(for|to) me$|me out|i (can't|can ?not)|(call\w*|remind) me|and i$""",
    r"""(?<![가-힣])(내|제|나의|저의|우리|저희|내가|제가|나|난|나는|저는|나에)\s|기억|했더라|했었
    |[다라]고\s?했|지난번|저번""",
)
_OWN_LIFE = phrases(
    r"""(did|am|was|have|had) (i|we)(?! (miss|supposed|able|allowed))|(i|we) (told|said|mentioned)
    |do (i|we) (like|love|hate|own|live|work|have(?! to))|about me""",
    r"""(내가|제가|나|난)\s.{0,100}(했|었|았|였|댔|랬)(지|더라|나|어|게)|[다라]고\s?했
    |(?<![가-힣])(내|제)\s""",
)
_SUBJECT = pattern(
    r"""(?i)(\w+, )?(my|our|the)( [\w']+){1,2}|(?!(i|we)\b)[a-z']+[ ]
    |((내|제|우리|저희) ?)?(?!나)[가-힣]+"""
)
_ASKS = phrases(
    r"(what|who|where|when|which|how)( \w+)? (is|are|do|does|did|can|would|should|wants?)",
    r"(?<![가-힣])(누구|누가|뭐|뭘|무슨|어디|언제|몇|얼마|어떻게|어느)(?!든|나 |가 됐)|는 법$",
)
_NAMING = phrases("named?|called|call|renamed", "이름|부르|불러|지었")
_DENIAL = phrases("not|no|none|cannot|never|least|n/a|\\w+n't", r"않|없|(?<![가-힣])안\s")
_HOW_MANY = phrases(
    "how (much|many|long|old|often)|price|cost|level|when|date|what (day|time)", "얼마|몇|며칠|날짜"
)
_TOLD = phrases("said|told|mentioned", "얘기|이야기|말한|말했|기억")
_HOW_TO = phrases(
    r"how (do|can|should|to)|should|do (next|now)|(where|when|what) can",
    r"어떻게|하려면|[어아해]야\s?(돼|해|하|되)|방법",
)
_REMEMBER = phrases(
    r"""(please )?(remember|keep in mind|note|(do not|don't) forget)( that| this| it)?(?= *($|[,:.!]
    |i\b|my\b|the\b|we\b))""",
    r"(꼭\s?)?(기억해\s?(줘|둬|주세요|놔|줄래)?요?|잊지\s?마\S*)(?=[\s.!,]|$)",
)
_FORGET = pattern(
    r"""(?i)((please|can you|could you|now|ok|okay|just|i want you to),? )*(forget
    |erase your memory of)\b(?P<en>.*)|(?P<ko>.*?)(잊어\s?(줘|버려|주세요|줄래|라|버려\s?줘)?
    |기억(에서|은|을)?\s?(전부|다|모두)?\s?지워\s?(줘|주세요)?)요?\W*"""
)
_EVERYTHING = phrases(
    "everything|all|(about )?me", r"전부|모두|모든|(?<![가-힣])[다싹]\s?$|나에\s?(대|관)"
)
# Words that frame a question or a request about a memory, and are no part of the memory.
_ENGLISH_FRAME = (
    "remember recall tell say mention know ask again time last earlier happen thing anything"
    " everything name call kind usually mostly really own"
)
_KOREAN_FRAME = (
    "기억 얘기 이야기 말하 대하 관하 지난번 저번 아까 전 방금 이름 혹시 무엇 나 일 부르 요즘 지금"
)
_CORRECTS = phrases(
    r"""actually|no longer|any ?more|now|nowadays|instead|changed|renamed|moved|switched|correction
    |i meant|no,? wait|sorry|these days|quit|not|don|sold|lost|left|stopped|turned|became|hate""",
    r"사실|아니|이제|지금은|요즘|바꿨|바뀌|바꾸|이사|정정|말고|않|(?<![가-힣])안\s",
)
_ENGLISH_TOPIC = pattern(
    r"""(?i)\b(my|our) (?P<topic>[\w' ]{1,40}?)('s name)? (is|are|was|has been|changed to)( now
    | actually| really)?( called| named)? (?P<value>\S+)"""
)
# It is tried only where a line starts: from every character, a long line takes quadratic time.
_KOREAN_TOPIC = pattern(
    r"""(?<!.)(?P<topic>.+?이름(?=\s)|.+(?=[은는이가]\s))[은는이가]?\s.*(이야|야|예요|에요|입니다
    |이다|임|바꿨\S+|바뀌었\S+)\W*$"""
)
# One thing, said in many ways. The key is also indexed, so that any of them finds the others.
_SUBJECTS = {
    "live": phrases(
        r"""i (now |currently )?live(?! in (fear|hope|dread|awe) of| for| to| by)
        |i('ve| have)? (just )?moved to|do i live""",
        r"""(에\s?|^(나|난|저|전)\s\S+\s)(살아|살고|삽니다|산다)|이사\s?(했|왔|갔)|어디\S*\s?(살
        |사는|산다)""",
    ),
    "job": phrases(
        r"i work (as|at|in)|my job|for a living|i work",
        r"[로서]\s(일|알바|근무)\s?(해|하|합니|한다)|무슨\s일\s?(해|하|한)",
    ),
    "age": phrases(
        r"i('m| am| turned) \d+|how old am i|my age",
        r"^(나는|난|저는|나)\s?\S+\s?살이|나\s?몇\s?살|[내제]\s나이",
    ),
}


def seems_to_ask(text: str) -> bool:
    """Players leave out the question mark, and run a question on from a remark."""
    return text[-1] not in ".!" and bool(_ASKS.search(text.lower()))


@cache
def _frame() -> set[str]:
    return {*words(_ENGLISH_FRAME), *_KOREAN_FRAME.split()}


def is_about_self(question: str) -> bool:
    lower = question.lower()
    return bool(_ABOUT_SELF.search(lower) and not _HOW_TO.search(lower))


def worth_keeping(text: str, language: Language) -> tuple[str, bool]:
    """The line's sentences that tell something, and whether they tell it of the player."""
    asked_to = bool(_REMEMBER.search(text.lower())) and "?" not in text
    kept, personal = [], asked_to
    for sentence in re.findall(r"\S.*?(?:[.!?](?=\s)|$)", text, re.M)[:40]:
        lower = sentence.lower()
        content = set(words(_REMEMBER.sub("", lower[:300])))
        theirs = not subject(sentence).isdisjoint(_people())
        own = bool(_FIRST_PERSON.search(lower) or told_name(sentence) or theirs)
        least = 1 if own or asked_to else 2
        if "?" in sentence or len(content) < least or language.talk_in(sentence):
            continue
        clauses = language.read(sentence)
        moods = {mark for clause in clauses for mark in (clause.mood, *clause.marks)}
        # Make-believe is no fact about the player, and nor is what they think of the listener.
        opens_with_you = clauses and "you" in clauses[0].words[0].cues
        if ("condition" in moods or (opens_with_you and not own)) and not asked_to:
            continue
        # In Korean the plainest statement and the plainest command end alike.
        telling = bool(moods & {"statement", "quote", "intent", "later", "past"}) or (
            own and not sentence.isascii() and "줘" not in sentence
        )
        # Korean leaves "I" and "my" out, most of all in a correction.
        mends = bool(_CORRECTS.search(lower) and topic_of(sentence))
        mends |= is_change(sentence) and (not sentence.isascii() or "request" not in moods or own)
        mends |= bool(_CORRECTS.match(lower)) and not sentence.isascii() and len(content) > 1
        mends &= "줘" not in sentence
        if ((telling or mends) and "question" not in moods) or asked_to or told_name(sentence):
            kept.append(sentence)
            personal |= own or mends
    return " ".join(kept), personal and bool(kept)


def to_forget(text: str) -> str | None:
    """What "forget about my cat" says to forget, or "*" for everything."""
    found = _FORGET.fullmatch(text[:_LONGEST_STATEMENT])
    if not found:
        return None
    what = (found["en"] or found["ko"] or "").lower()
    whole = _EVERYTHING.search(what) and not (asked_for(what) or names(what))
    return "*" if whole else what.strip()


@lru_cache(maxsize=4096)
def asked_for(question: str) -> list[str]:
    """The terms that an answer to it must have."""
    asked = [word for word in words(question) if word not in _frame()]
    topic = [key for key, wording in _SUBJECTS.items() if wording.search(question.lower())]
    return [*topic, *people(question)] if topic else list(dict.fromkeys(asked))


@lru_cache(maxsize=4096)
def topic_of(text: str) -> str:
    """What a statement gives the one value of, as "color favorit"; or "" if it gives none."""
    if told_name(text):
        return NAME
    for key, wording in _SUBJECTS.items():
        if wording.search(text.lower()):
            return " ".join([key, *sorted(subject(text) & _people())])
    found = _ENGLISH_TOPIC.search(text) or _KOREAN_TOPIC.search(text[-_LONGEST_STATEMENT:])
    if not found:
        return ""
    topic = set(words(_CORRECTS.sub("", found["topic"].lower())))
    if text.isascii():
        # "My cat is Nabi" names her. "My cat is hungry" is one of many things that she may be.
        value = found["value"]
        if value[0].isupper() or NAME in found[0] or "called" in found[0]:
            topic.add(NAME)
        elif (
            len(topic) < 2
            and not value[0].isdigit()
            and not topic & set(words("birthday hobby job"))
        ):
            return ""
    return " ".join(sorted(topic))


def refers_back(text: str) -> bool:
    """ "I wiped it" is about what was said just before."""
    return bool(re.search(r"(?i)\b(it|them|those)\b|그거|그걸", text))


def is_bare_correction(text: str) -> bool:
    """ "Actually, it's Momo" takes its topic from the line before."""
    rest, marks = _CORRECTS.subn("", text.lower())
    return bool(marks) and len(words(rest)) <= 2 and not _FIRST_PERSON.search(rest)


@lru_cache(maxsize=4096)
def is_correction(text: str) -> bool:
    return bool(_CORRECTS.search(text.lower())) or is_change(text)


@cache
def _changes() -> re.Pattern[str]:
    said = listed("change")
    return phrases(*("|".join(word for word in said if word.isascii() == n) for n in (True, False)))


@lru_cache(maxsize=4096)
def is_change(text: str) -> bool:
    """It says outright that something is no longer as it was."""
    return bool(_changes().search(text.lower()))


@lru_cache(maxsize=4096)
def spelt(text: str) -> dict[str, str]:
    """Its terms, each as it was written, without those that only mark a change."""
    text = re.sub(r"^\w", lambda first: first[0].lower(), text[:400])
    if not text.isascii():
        return {term: term for term in words(_CORRECTS.sub("", text)) if term not in _frame()}
    said = (token for token in re.findall(r"\w+", text) if not _CORRECTS.fullmatch(token.lower()))
    return {term: token for token in said for term in words(token) if term not in _frame()}


@cache
def _people() -> frozenset[str]:
    return frozenset(map(as_term, listed("person")))


@lru_cache(maxsize=4096)
def people(question: str) -> set[str]:
    """Those of the player's people and animals that it is about."""
    return {*_people().intersection(words(question))} - {"pet"}


@lru_cache(maxsize=4096)
def subject(text: str) -> frozenset[str]:
    """Whom a statement is about, by relation and by name; empty if that is the player."""
    found = _SUBJECT.match(text[:100])
    said = found[0] if found else ""
    if people := _people().intersection(words(said)):
        return people.union(words(" ".join(re.findall(r"(?<= )[A-Z]\w+", text))))
    name = said.partition(" ")[0].removesuffix("'s")
    unknown = name.isascii() and name.istitle() and not lemmas(name.lower())
    return frozenset(words(name) if unknown and not _FIRST_PERSON.search(text.lower()) else ())


def is_liking(term: str) -> bool:
    """Two favourites need have nothing else in common."""
    return any(term == liking or term in related(liking) for liking in ("like", "좋아하"))


@lru_cache(maxsize=4096)
def names(text: str) -> bool:
    return bool(_NAMING.search(text.lower()))


def denies(text: str) -> bool:
    return bool(_DENIAL.search(text.lower()))


def wants_number(question: str) -> bool:
    return bool(_HOW_MANY.search(question.lower()))


def is_own_life(question: str) -> bool:
    """Only the player could have told the answer, so no table or document has it."""
    lower = question.lower()
    return bool(_OWN_LIFE.search(lower) and not _HOW_TO.search(lower))


def is_clear_forgetting(what: str) -> bool:
    """ "Forget about my cat" is about a memory. "Forget the ale" may only call an order off."""
    return bool(_FIRST_PERSON.search(what + " ") or _TOLD.search(what))
