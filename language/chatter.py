"""What players say to any character in any world: greetings, "why not?", "again", their name."""

import re
from typing import Literal

from forsooth.language.english_words import STOP, expand, lemmas
from forsooth.language.wording import pattern

Chatter = Literal[
    "can_do", "why", "again", "own_name", "introduction", "greeting", "thanks", "farewell"
]

_LEAD = "((hey|hi|so|ok|okay|and|but|well|then|please|now|근데|그럼|혹시|지금|이제|아니|야|음) )*"
_PATTERNS: dict[Chatter, str] = {
    "can_do": r"""help( me)?|(what|what else) (can|could|should|shall) (you|i|we) (do|ask
        |say)( \w+){0,3}|what (are (my|your|the|our) (options|commands|actions)|is possible|now|next
        |is next|do you do|do i do (next|now))( \w+){0,2}|how can you help( me)?
        |what can you help( me)? with|options
        |commands|what are you able to do|도움말?|도와\s?줘요?|명령어|((너|넌|너는|네가|니가|내가
        |여기서|또) )?(뭐|뭘|무엇을|무슨 일을?|어떤 (일|걸|것)을?) ?(더 )?(할 ?수 ?있|할 ?줄
        |하면 (돼|되|좋)|해야|도와|시킬 수|해 ?줄 수).*|(할 ?수 ?있는|가능한) ?(게|거|일|것).*""",
    "why": r"""why( not| is that| can not (you|we|i)( \w+){0,6}| did (not )?(it|that) \w+
        | will not you( \w+){0,6}| not yet)?|how come|what is (missing|wrong|stopping (you|us)
        |the (problem|reason))|what went wrong|왜(요|죠|지|애)?|(\S+ ){0,2}왜 ?(\S+ ){0,2}(안
        |못) ?\S*( \S+){0,2}|어째서\S*|이유가 뭐\S*|뭐가 (문제|부족|필요)\S*""",
    "again": r"""((do|try) (it |that )?)?(again|once more|one more time)( please| now)?|(retry
        |repeat)( that| it)?|same again|(다시|한 ?번 ?더|또|다시 한 ?번)( ?(해|시도해|가) ?(줘|봐
        |보자|주세요|볼래|줄래)?요?| ?(하자|가자|부탁해요?))?""",
    "own_name": r""".*\b(what (is|was) my name|(know|remember|say|tell me|recall) (what )?my name
        |who am i|who i am|what am i called)\b.*|(.* )?(내|제|나의|저의) ?(이름|성함)(이|은|을
        |좀)? ?(뭐|뭔|무엇|기억(해|나|하니|하나|하세)\S*$|알아|아니|아세|알고|말해|알려|맞[춰혀]
        |불러|$).*|(내가|제가|나) 누구\S*( 알\S*)?""",
    "introduction": r"""who are you|what is your name|(너는?|넌|당신은|그대는)? ?누구(야|니|세요|냐
        |신가요|예요)|((너|네|니|너의|당신) )?이름이 뭐\S*""",
    "greeting": r"""(hi|hello|hey|yo|hiya|howdy|greetings|good (morning|afternoon|evening
        |day))( \w+)?( how are you)?|how are you( \w+){0,2}|(안녕(하세요|하십니까|하신가)?|안뇽|하이
        |ㅎㅇ|반가워요?|반갑습니다|좋은 아침\S*|여보세요)( \S+)?""",
    "thanks": r"""(\w+ )?(thanks|thank you|cheers)( \w+){0,3}|(good|great|nice) (job|work)|well done
        |(\S+ )?(고마워요?|고맙\S+|감사\S*|땡큐|ㄱㅅ|수고\S*|잘했어요?)""",
    "farewell": r"""(bye|goodbye|good ?night|farewell|see you)( \w+){0,2}|잘 ?(가|자|있어)요?
        |안녕히 \S+|바이|또 (봐|보자|만나)요?""",
}
_COMPILED = {kind: pattern(f"{_LEAD}({text})") for kind, text in _PATTERNS.items()}

_WITHDRAWAL = pattern(
    r"""((oh|ah|um|wait|sorry|actually|아|음|어)\W+)*(no *([,.!]|thanks)|nope|never mind|forget it
    |cancel|(아니|아니요|아뇨|아냐|아니야|아니에요|됐어요?|됐습니다)\b|취소)"""
)
_KOREAN_NAME = pattern(
    r"""((내|제|나의|저의)\s?이름은?|(나는|난|저는|전|나를|날|저를)(?=\s\S+\s?(라고|라\s)))\s*
    (사실\s)?(\S+\s아니(라|고)\s)?(?P<name>[^\s.,!?~]+( [A-Z]\w+)*)"""
)
_COPULA = re.compile(
    r"""(이라고|라고|입니다|이에요|이예요|예요|에요|이라네|이란다|인데요?|이거든|이야|이다|이고|이오
    |임|야|요)$"""
)
_ENGLISH_NAME = re.compile(
    r"\b(?i:(?P<sure>my name(?: is|'s)|the name's|call me|i go by|i am called)|i am|this is)"
    r"(?i: actually| really| now)? (?P<name>[^\s.,!?]+(?: [A-Z][^\s.,!?]+)*)"
)


def chatter(text: str) -> Chatter | None:
    line = " ".join(re.findall(r"\w+", expand(text[:200]).lower()))
    return next((kind for kind, pattern in _COMPILED.items() if pattern.fullmatch(line)), None)


def withdraws(text: str) -> bool:
    """Asked for free text, "no, I'll keep it" gives none; "no sound comes out" does."""
    return bool(_WITHDRAWAL.match(expand(text).lower()))


def told_name(text: str) -> str | None:
    """The name in "내 이름은 민준이야" or "Call me Sam"."""
    if found := _KOREAN_NAME.search(text):
        name = _without_copula(found["name"])
        asks = (
            re.match(r"뭐|뭔|무엇|기억|알아|몰라|비밀|이$", name) or "?" in text[found.end() :][:1]
        )
        return None if asks or not re.search(r"름은|름\s|라고|라\s", text) else name[:60]
    for found in _ENGLISH_NAME.finditer(expand(text)):
        name = found["name"]
        word = name.split()[0].lower()
        unusual = name[0].isupper() and not lemmas(word)
        if word not in STOP and word != "later" and (found["sure"] or unusual):
            return name[:60]
    return None


def _without_copula(word: str) -> str:
    found = _COPULA.search(word)
    if not found or not found.start():
        return word
    name = word[: found.start()]
    # 이 belongs to the copula only after a consonant: 민준이야 is 민준, but 제이야 is 제이.
    open_syllable = "가" <= name[-1] <= "힣" and (ord(name[-1]) - ord("가")) % 28 == 0
    return name + "이" if open_syllable and found[0] in ("이야", "이라고", "이예요") else name
