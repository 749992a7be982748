"""What a player tells about themselves: whether it is worth keeping, and what it corrects."""

import re

from forsooth.languages.introductions import told_name
from forsooth.languages.language import Language
from forsooth.languages.terms import words
from forsooth.languages.wording import pattern, phrases

NAME = "name"  # the topic of a player's own name

_FIRST_PERSON = phrases(
    "i|my|me|mine|we|our",
    r"(?<![가-힣])(나|난|내|저|전|제|우리|저희)(는|가|도|를|의|한테|에게|랑)?\s",
)
_ABOUT_SELF = phrases(
    r"""my|mine|our|(did|am|was|have|had) (i|we)|(what|where|who|which|when)( \w+)? do i (?!get|need
    |find|make)\w+|do i (like|love|hate|have|own|live|work)|remember|recall|(i|we) (told|said
    |mentioned)|about me|last time""",
    r"""(?<![가-힣])(내|제|나의|저의|우리|저희|내가|제가|나|난|나는|저는|나에)\s|기억|했더라|했었
    |[다라]고\s?했|지난번|저번""",
)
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
_FRAME = set(
    words(
        "remember recall tell say mention know ask again time last earlier happen thing anything"
        " everything name call kind"
    )
)
_FRAME |= set(
    "기억 얘기 이야기 말하 대하 관하 지난번 저번 아까 전 방금 이름 혹시 무엇 나 일 부르".split()
)
_CORRECTS = phrases(
    r"""actually|no longer|any ?more|now|instead|changed|renamed|moved|switched|correction|i meant
    |no,? wait|sorry|these days|quit|not""",
    r"사실|아니|이제|지금은|요즘|바꿨|바뀌|바꾸|이사|정정|말고|않|(?<![가-힣])안\s",
)
_ENGLISH_TOPIC = pattern(
    r"""(?i)\b(my|our) (?P<topic>[\w' ]{1,40}?)('s name)? (is|are|was|has been|changed to)( now
    | actually| really)?( called| named)? (?P<value>\S+)"""
)
_KOREAN_TOPIC = pattern(
    r"""(?P<topic>.+?이름(?=\s)|.+(?=[은는이가]\s))[은는이가]?\s.*(이야|야|예요|에요|입니다|이다|임
    |바꿨\S+|바뀌었\S+)\W*$"""
)
# One thing, said in many ways. The key is also indexed, so that any of them finds the others.
_SUBJECTS = {
    "live": phrases(
        r"i (now |currently )?live|i('ve| have)? (just )?moved to|do i live",
        r"""(에\s?|^(나|난|저|전)\s\S+\s)(살아|살고|삽니다|산다)|이사\s?(했|왔|갔)|어디\S*\s?(살
        |사는|산다)""",
    ),
    "job": phrases(
        r"i work (as|at|in)|my job|for a living|i work",
        r"[로서]\s일(해|하고|합니)|무슨\s일\s?(해|하|한)",
    ),
    "age": phrases(
        r"i('m| am| turned) \d+|how old am i|my age",
        r"^(나는|난|저는|나)\s?\S+\s?살이|나\s?몇\s?살|[내제]\s나이",
    ),
}


def is_about_self(question: str) -> bool:
    lower = question.lower()
    return bool(_ABOUT_SELF.search(lower) and not _HOW_TO.search(lower))


def worth_keeping(text: str, language: Language) -> tuple[str, bool]:
    """The line's sentences that tell something, and whether they tell it of the player."""
    asked_to = bool(_REMEMBER.search(text.lower())) and "?" not in text
    kept, personal = [], asked_to
    for sentence in re.findall(r"\S.*?(?:[.!?]+(?=\s|$)|$)", text, re.M)[:40]:
        lower = sentence.lower()
        content = set(words(_REMEMBER.sub("", lower)))
        own = bool(_FIRST_PERSON.search(lower) or told_name(sentence))
        least = 1 if own or asked_to else 2
        if "?" in sentence or len(content) < least or language.talk_in(sentence):
            continue
        moods = {one for clause in language.read(sentence) for one in (clause.mood, *clause.marks)}
        # In Korean the plainest statement and the plainest command end alike.
        telling = moods & {"statement", "quote", "intent", "later", "past"} or (
            own and not sentence.isascii() and "줘" not in sentence
        )
        # Korean leaves "I" and "my" out, most of all in a correction.
        mends = bool(_CORRECTS.search(lower) and topic_of(sentence))
        if ((telling or mends) and "question" not in moods) or asked_to or told_name(sentence):
            kept.append(sentence)
            personal |= own or mends
    return " ".join(kept), personal and bool(kept)


def to_forget(text: str) -> str | None:
    """What "forget about my cat" names: "*" for everything, and "" for what was just said."""
    found = _FORGET.fullmatch(text)
    if not found:
        return None
    what = (found["en"] or found["ko"] or "").lower()
    if asked_for(what) or NAME in what or "이름" in what:
        return what.strip()
    return "*" if _EVERYTHING.search(what) else ""


def asked_for(question: str) -> list[str]:
    """The terms that an answer to it must have."""
    subject = [key for key, wording in _SUBJECTS.items() if wording.search(question.lower())]
    return subject or [word for word in words(question) if word not in _FRAME]


def topic_of(text: str) -> str:
    """What a statement gives the one value of, as "color favorit"; or "" if it gives none."""
    if told_name(text):
        return NAME
    for key, wording in _SUBJECTS.items():
        if wording.search(text.lower()):
            return key
    found = _ENGLISH_TOPIC.search(text) or _KOREAN_TOPIC.search(text)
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


def is_bare_correction(text: str) -> bool:
    """ "Actually, it's Momo" takes its topic from the line before."""
    rest, marks = _CORRECTS.subn("", text.lower())
    return bool(marks) and len(words(rest)) <= 2 and not _FIRST_PERSON.search(rest)


def corrects(newer: str, older: str) -> bool:
    """Of two statements with no common topic: is the newer a change of mind on the older?"""
    if not _CORRECTS.search(newer.lower()):
        return False
    new, old = (set(words(_CORRECTS.sub("", one.lower()))) for one in (newer, older))
    shared = len(new & old)
    return shared > 0 and len(old) - shared <= 1 and len(new) - shared <= 2
