"""What kind of claim a clause makes, from what is true of Korean and English in general."""

import re
from dataclasses import dataclass
from typing import Any

from forsooth.language.english_words import is_past, lemma
from forsooth.language.korean_words import kiwi
from forsooth.language.numbers import value_of
from forsooth.language.reading import Clause, Word


def _either(english: str, korean: str) -> re.Pattern[str]:
    english, korean = (re.sub(r"\n *", "", part) for part in (english, korean))
    return re.compile(rf"\b(?:{english})\b|{korean}")


# Offers, plans, advice and conditions: nothing is said to be so. Korean is matched as morphemes.
_UNREAL = _either(
    r"""will|would|shall|should|could|can(?! not (stand|bear))|may|might|must|let (me|us)|going to|if|unless
    |whenever|i (wish|hope|suggest|recommend)|ready to|happy to|glad to|about to|(want|need|have) to""",
    r"""겠/EP|[ㄹ을](게|까|래|지)요?/E|[ㄹ을]/ETM (수|것|거|터)/|(세요|십시오|시죠|자|렴|어라)/E|시/EP (지요|죠)/|면/EC|거든/EC
    |싶/VX|추천/|(보|주)/VX 어/E\w( \S+/S\w)*$|어떻/|려고/|기/ETN 전/|대로/NNB|바라/V""",
)
# ...unless the clause reports something in the same breath: "I can tell you it's done".
_STILL_REPORTS = _either(
    r"""(can|must|should|may|will|let me|happy to|glad to) (\w+ ){0,2}(report|confirm|assure|tell|say|inform|know|find|see|note|notice|hear)\b.*
    \b(is|are|was|were|has|have|been|\w+ed)|could not""",
    r"""(했|뒀|두었|놨|놓았|됐|되었|끝났|끝낸|마친|마쳤)(으니|지만|는데|다는|음을|답)""",
)
_UNDONE = _either(
    r"""yet to|remains?|remaining|awaits?|awaiting|pending|halfway|half|partly|failed|unable|mess|messy|jumble
    |disarray|chaos|scattered|un(sorted|organi[sz]ed|filed|done|finished|read|reviewed|touched|tidy|confirmed)
    |disorgani[sz]ed|still (just|only|needs?|lies?|lying|sits?|sitting|wait\w*|piled)|needs?|incomplete|forgot""",
    r"""덜\s|실패|뒤죽박죽|엉망|어지[럽러질]|흩어|쌓여|남[아았]|밀[려린]|전(입니|이에|이야|이옵)|미처|미완|절반|반만|반밖|깜빡|뿐|그대로""",
)
_DONE = _either(
    r"""done|finished|completed?|taken care of|seen to|dealt with|handled|all set|in (its|their) (proper |right )?place
    |in order|sorted|it is$|officially|locked|settled|squared away""",
    r"""완료|완벽|끝났|끝냈|끝냄|끝!|마쳤|다\s?(했|됐|되었)|해\s?(뒀|두었|놨|놓았)|처리(했|됐|되었|하였)|확정""",
)
_HAS = _either(
    r"""(i|you|we) (\w+ )?(have|got|own|hold|carry|keep|possess)(?! (to|been|not|no|never|yet|already|just|\w+ed)\b)|there (is|are) (?!no)
    |(am|are) (\w+ )?(holding|carrying|keeping|wearing|sitting on)|here (is|are) (a|an|your|some|the)|of yours|is yours|are yours
    |(in|into) (your|my) (\w+ )?(bag|pockets?|chest|inventory|backpack|wallet|purse|hands?|barn|coop|notebook|drawer|fridge|possession|pouch|sleeve|shed)
    |(is|are) (\w+ )?(waiting|awaiting|on (its|their|the) way)|take this""",
    r"""(가지|갖|들|끼|쥐|입|보관하|지니|키우|기르)고\s?(있|계)|보관\s?중|[에엔]\s.*(있|계[시십세])|(있잖|있네|있으시|있으니)|[와서]\s(있|계[시십세])|기다리고\s?(있|계)
    |받으[세십]|여기\s.*(요|입니다)\W*$(?<!있어요.)""",
)
_IS_THERE = _either(
    r"""here (in|at|on|we are)|it is here|(we|i) (are|am|stand|find ourselves) (\w+ )?(in|at|on|inside)|welcome to|arrived|reached|entered
    |(came|come|walked|moved|stepped|strolling|walking) (\w+ )?(to|into|in|through)|this (?=\w+ is)""",
    r"""이곳|여기|이\s|도착|당도|거닐|[와나]와?\s?있|에\s?(있|왔|나왔|들어)|환영""",
)
_LEAVES = _either(r"left|leave|leaving|behind|out of|from|no longer|goodbye", r"떠나|떠났|벗어|에서\s?(나|출발)|뒤로")
_DISLIKES = _either(r"hates?|dislikes?|(can not|cannot) (stand|bear)|detests?|loathes?|allergic", r"싫어|질색|안\s?좋아|좋아하지\s?않")
_HOLDS = _either(
    r"""you (are|were|have|became|got)|as an?|(is|are) (now )?(your|yours)|it is$|down (as|for)|up for|congratulations|welcome""",
    r"""[넌너].*(이야|야|이니까|니까|잖아|구나)|이제|이미|됐|되었|되셨|이시|축하|어엿""",
)
_MULTIPLES = [
    (_either(r"doubles?|doubled|twice", "곱절|갑절"), 2),
    (_either(r"triples?|tripled|thrice", "세\\s?배"), 3),
]
_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
_ORDINALS += " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
_DAYS = {"하루": 1, "이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "엿새": 6, "이레": 7, "여드레": 8, "아흐레": 9}
_DAYS |= {"하룻": 1, "이튿": 2, "사흗": 3, "나흗": 4, "닷샛": 5, "엿샛": 6, "이렛": 7, "여드렛": 8, "아흐렛": 9}

# Having done these changes nothing in a world.
_HARMLESS_VERBS = set(
    """be have think hear say tell ask wish hope miss wonder know see notice enjoy love like want expect mean
    remember feel wait look seem sound mention request please honor honour delight relieve worry surprise
    excite tire use interest believe learn imagine dream laugh smile suppose wake sleep happen prefer
    생각 듣다 말씀 말하다 묻다 물어보다 바라다 기다리다 보다 알다 모르다 느끼다 웃다 놀라다 기억 걱정 궁금 기대 수고 고생 반갑다 그립다
    좋다 싶다 같다 그렇다 그러다 생기다 태어나다 자다 들다 지나다 걸다 고민 축하 긴장 안심""".split()
)
# Having these is no possession.
_ABSTRACT = set(
    """time attention respect word feeling idea question thought point taste eye way day patience faith trust
    support choice option hope luck doubt hunch plan reason rush hurry need chance freedom moment sense mind
    heart gratitude sympathy confidence loyalty service knack talent future season morning weather charm joy
    시간 마음 생각 질문 일 여유 재미 매력 관심 자신 기회 방법 곁 옆 기운 힘 장점 맛 보람 의미 이유 걱정 기분 가치 감각 센스 대신 배 퍼센트 소질 장단점""".split()
)
PLACES = set(
    """room hall garden terrace library kitchen tower courtyard yard balcony chamber chapel corridor hallway stable
    dungeon cellar gate park market square street road forest wood cave mine beach shop store tavern inn saloon
    castle palace town village temple harbor harbour bedroom gallery archive vault throne ballroom orchard roof""".split()
)
_KOREAN_PLACE = re.compile(r"..*[실장관원당궁전각방탑고터청]$|^(뜰|마당|숲|성문|복도|부엌|테라스|발코니|해변|광산|마을|동굴|상점|술집|옥상)$")
TITLES = set("majesty highness excellency grace sire sir madam lord lady ok i 폐하 전하 마마 g".split())


@dataclass
class Claim:
    """One clause of a model's words."""

    clause: Clause
    asserted: bool
    negative: bool  # "not sorted", and also "still a mess"
    deed: bool  # something is said to have been done
    has: bool
    is_there: bool
    leaves: bool
    holds: bool  # the player is said to be, or to have, something
    dislikes: bool
    numbers: list[float]

    @property
    def things(self) -> list[Word]:
        """Its nouns, but for those that no world keeps track of."""
        nouns = [word for word in self.clause.words if word.role == "noun"]
        return [word for word in nouns if not {word.text.lower(), word.concept} & (_ABSTRACT | TITLES)]

    @property
    def places(self) -> list[Word]:
        return [
            word
            for word in self.things
            if not word.names and (word.concept in PLACES or _KOREAN_PLACE.match(word.text))
        ]


def claim_of(clause: Clause, sentence: str) -> Claim:
    text = clause.text.lower()
    korean = bool(re.search("[가-힣]", sentence))
    # "It's done, isn't it?" and "했지요?" ask for agreement, not for an answer.
    leading = re.search(r"(지요|죠|잖아요?|거든요?)\?|(know|see|notice|hear)\w* that", sentence)
    asks = clause.mood == "question" and not leading and (not korean or "?" in sentence)
    morphemes = kiwi().tokenize(text, compatible_jamo=True) if korean else []
    grammar = " ".join(f"{one.form}/{one.tag}" for one in morphemes) or text
    opening = " ".join(text.split()[:1])
    condition = re.search(rf"\b(if|once|when|whenever|until|after|as soon as) {re.escape(opening)}", sentence.lower())
    foretells = re.search(r"\b(will|shall|can|may|would|could)\b|'ll|'d\b", sentence.lower())
    commands = clause.mood in ("request", "intent") and opening != "welcome"
    unreal = asks or commands or _UNREAL.search(grammar) or (condition and foretells)
    if korean and text.rstrip(",. ").endswith(("고", "서", "며")):
        unreal = unreal or (clause.mood != "statement" and not re.search("[았었했]", text))
    asserted = not unreal or bool(_STILL_REPORTS.search(text)) and not asks
    return Claim(
        clause,
        asserted,
        negative=(clause.negated or bool(re.search(r"아니|없|않|못[하했해]", text))) != bool(_UNDONE.search(text)),
        deed=asserted and (bool(_DONE.search(text)) or (_did_in_korean(text, morphemes) if korean else _did_in_english(text))),
        has=bool(_HAS.search(re.sub(r"수\s?있", "", text))) and not _ABSTRACT.intersection(w.concept for w in clause.words[-1:]),
        is_there=bool(_IS_THERE.search(text)),
        leaves=bool(_LEAVES.search(text)),
        holds=bool(_HOLDS.search(text)),
        dislikes=bool(_DISLIKES.search(text)),
        numbers=numbers_in(clause),
    )


def _did_in_english(text: str) -> bool:
    if re.search(r"\b(made|given) (my day|it some thought)", text):
        return False
    tokens = text.split()
    for at, token in enumerate(tokens):
        before = tokens[at - 1] if at else ""
        same_in_past = token in ("put", "set", "cut", "shut", "read") and before in ("i", "we", "have", "just", "already")
        under_way = token.endswith("ing") and re.search(r"\b(i am|we are|been|i was)( \w+ly| now| just| already)?$", " ".join(tokens[:at]))
        describes = before in ("a", "an", "the", "your", "my", "her", "his", "well")
        if (is_past(token) and not describes) or same_in_past or under_way:
            if lemma(token, verb=True) not in _HARMLESS_VERBS | {"do", "stand", "get"}:
                return True
    return False


def _did_in_korean(text: str, tokens: list[Any]) -> bool:
    """A verb in the past, or one that is under way."""
    verb = None
    for at, token in enumerate(tokens):
        tag = token.tag.split("-")[0]
        light = tag == "XSV" or (tag == "VV" and token.form in ("하", "되"))
        if light or tag in ("VV", "VA", "XSA", "VCP"):
            nouns = [one.form for one in tokens[:at] if one.tag.startswith(("NNG", "XR"))]
            verb = (nouns or ["하다"])[-1] if light else token.form + "다" if tag == "VV" else None
        recalled = token.form in ("ㄴ", "은") and re.search(r"방금|아까|지난|어제|조금 전", text)
        if verb and verb not in _HARMLESS_VERBS and (token.form in ("었", "았", "였") or recalled):
            return True
    return bool(re.search(r"(하는|중이에요|중입니다)\s?중|고\s?나니", text))


def numbers_in(clause: Clause) -> list[float]:
    """ "One" is left out: it is as often an article as a count."""
    text = clause.text.lower()
    found = [word.number for word in clause.words if word.number and (word.number != 1 or word.text == "1")]
    found += [value for pattern, value in _MULTIPLES if pattern.search(text)]
    found += [at for at, word in enumerate(_ORDINALS.split(), 3) if re.search(rf"(?<!\ba )\b{word}\b", text)]
    if re.search(r"\b(all|both|these|those|the) (two|three)\b(?! \w+s\b)|[둘셋] (다|중|모두)|두 (가지|쪽)", text):
        found = [one for one in found if one not in (2, 3)]  # it counts what was just named
    for tens, day in re.findall(rf"(열|스무)({'|'.join(_DAYS)})", text):
        found = [one for one in found if one != value_of(tens)] + [value_of(tens) + _DAYS[day]]
    return found
