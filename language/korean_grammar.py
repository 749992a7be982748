"""The endings and phrases that show what a Korean clause is doing.

A tail is the morphemes after a clause's verb, joined by spaces, without 으, 시 and 요.
정리해 주시겠어요 has the tail "어 주 겠 어".
"""

import re

from forsooth.language.reading import Mood
from forsooth.language.wording import pattern

ASKING = {"뭐": "what", "무엇": "what", "무슨": "what", "어떤": "what", "어느": "what"}
ASKING |= {"누구": "who", "언제": "when", "며칠": "when", "어디": "where", "왜": "why"}
ASKING |= {"어떻다": "how", "어떡하다": "how", "얼마": "price", "얼마나": "how", "몇": "how"}
FILLERS = set(
    """지금 이제 당장 오늘 금일 우선 일단 먼저 다음 후 뒤 현재 잠깐 잠시 제발 사실 혹시 진짜 정말
    전부 모두 좀 한번 빨리 얼른 퍼뜩 냉큼 후딱 싹 싹다 자리 발걸음 걸음 더미 뭉치 쪽 중 정도 때 일
    말 김 여봐라 이봐 저기 자네 그대 님 전하 폐하 깔끔 깨끗 가지런 신속 조속 말끔 미안 죄송 수고
    실례 있다 없다 않다 말다 보다 같다 그렇다 그러다 싶다 필요 생각""".split()
)
# Endings that join two clauses of one mood, and endings that do not end a clause at all.
AND = ("고", "고서", "어서", "어다가", "다음", "후", "뒤")
INSIDE = (
    "어",
    "아",
    "어다",
    "지",
    "도록",
    "어야",
    "라고",
    "다고",
    "ㄴ다고",
    "자고",
    "냐고",
    "려고",
    "ㄹ까",
    "라",
    "자",
)
# Nouns that are part of a predicate: 할 필요 없어, 갈 시간이야.
BOUND_NOUNS = ("필요", "시간", "때", "차례", "생각", "예정", "다음", "후", "뒤", "적")

_HELPERS = r"(어(다)? (주|드리|놓|두|보|버리|다오|달|있) )*"
_SUGGESTION = r"(는 것 (이 |은 )?|면 )어떻 (어|ㄹ까|겠 \S+|ㄴ가|습니까|니)"
_REQUEST = pattern(
    rf"""{_HELPERS}((도록 하 )?(어|어라|라|거라|세|오|소|게|게나|렴|려무나|구려|ㅂ시오|십시오|시오
    |소서|옵소서|자|자고|자꾸나|ㅂ시다|지|죠|도록|시죠|ㄹ지어다|셈)|어(다)? (다오|달 라|주|도)
    |라니까|라고|ㄹ 것|ㄹ래|기 (ㄹ |를 )?(바라|원하) \S+|ㄹ (시간|때|차례) (이|가 되) .*
    |(었 )?면 (좋 겠|하|싶|고맙 겠|감사 하 겠|되) \S+|고 싶 (어|다|ㅂ니다|습니다|은데|구나|네|소)
    |어야 (하 |되 )?겠 \S+|는 것 이 좋 겠 \S+|{_SUGGESTION})|어 주 (어야|겠) .*|어 보 ㄹ까"""
)
_ASKED_REQUEST = pattern(
    rf"""{_HELPERS}(ㄹ래|지 않 (ㄹ래|겠 \S+|련)|{_SUGGESTION})|어 보 ㄹ까|죠|지|겠 (어|나|습니까
    |는가|소|니)|{_HELPERS}어(다)? 주 (어|세|ㄹ까|련|겠 \S+|ㄹ 수 (있|없) .*|면 (안 )?되 .*|어야 .*
    |(었 )?면 좋 겠 .*)"""
)
_QUOTE = pattern(
    r"""(^| )(래|대|재|ㄴ대|는대|라네|라던데|라더라|라더군|라던가|라며|라면서|다며|다면서|다던데
    |다더라|ㄴ다던데|ㄴ다더라|자더라|자던데|란다|랍니다|랬|댔|쟀|라는데|자는데|다는데|라는|자는|라니
    |라잖아|다네|더라|던데)( |$)|(라고|자고|다고|냐고|달라고|라|자) (하|그러|말|시키|전하|들|듣)"""
)
_INTENT = pattern(
    rf"""{_HELPERS}(ㄹ게|겠 \S+|ㄹ 것 .*|기 로 .*|려고.*|ㄹ까 (하|보|싶).*|어야지|ㄴ다|마|ㄹ란다
    |ㄹ (생각|예정) .*|고 싶 .*)"""
)
_QUESTION = pattern(r"(^| )(ㄹ까|ㄹ지|니|냐|느냐|나|ㄴ가|는가|ㅂ니까|습니까|ㄴ지|는지|던가)$")
NEGATION = pattern(
    r"""지 (는 |도 |ㄴ )?(말|않|못)|(필요|것|수|생각|적) (\S+ )?없|(면|서는|어선) (안|곤란)
    |기 (\S+ )?싫|것 (\S+ )?아니"""
)

# These match the clause as it was written.
LATER = pattern(
    r"""나중|이따|내일|모레|(?<![그은한난낸친운된])(?<![그은한난낸친운된]\s)다음\s?(에|번|주|달
    |기회)|담에|언젠가|[뒤후]에나|(조금|좀)\s?(있다|[뒤후])|(분|시간|점심|저녁|식사|회의)\s?(뒤|후
    |이후)|(저녁|오후|밤|주말|아침)에|미루|미뤄|보류|차차|추후|후일|훗날"""
)
SUPPOSE = pattern(r"만약|만일|가정|상상|고\s?(치자|쳐\s?보|치면)|셈\s?치")
POLITE_IF = pattern(
    r"""(혹시\s?|지금\s?)?(괜찮|가능하|시간\s?(이\s?)?(되|있|나)|안\s?바쁘|손\s?비|여유\s?(되|있)
    |바쁘지\s?않
    |준비\s?(가\s?)?(다\s?)?(됐|되었|되셨)|실례가\s?안\s?된|되도록이|웬만하|그러|그렇|되)(시|으시|으
    |신)?다?면\W*"""
)
DONE_THEN = pattern(r"(끝나|끝내|마치|다\s?(하|되|했으|됐으))(면|거든)")
HABIT = pattern(
    r"(?<![가-힣])(잘\s?해|참|항상|매일|늘|자주|보통|맨날|원래|가끔|나는|난|저는)(?![가-힣])"
)
SECOND_THOUGHT = pattern(r"(아\s|잠깐\s)?(아니|아냐|아니다|아니야)\b")
JOKE = pattern(r"(농담|장난|뻥|거짓말|구라|훼이크)(이|임|입|$|[\s\W])")
RETRACTION = pattern(
    r"""취소|(아니|아냐|아니다|아니야|아니에요|됐어|됐다|말자|관두자|관둬|그만|그만둬
    |하지\s?마|놔\s?둬|그냥\s?둬|냅둬|잠깐만?)\W*$"""
)
QUOTED = pattern(r"""["“'‘]\S+\s\S+.*["”'’]""")
MINE = pattern(r"(?<![가-힣])(내|제|나의|저의)\s")
POINTS_BACK = pattern(r"그거|그것|그걸|그건|그게|걔|그 사람|거기|이거|이걸|이것|저거")


def mood_of(tail: str, acts: bool, asked: bool, asking: bool) -> Mood:
    """`acts`: the verb is one of doing. `asked`: there is a "?". `asking`: a word like 뭐."""
    if re.match(_HELPERS + _SUGGESTION, tail) or tail.endswith("어라"):
        asking = False
    if _QUOTE.search(tail) and not (asking and tail.endswith("더라")):
        return "quote"
    # The "?" of a polite request is often left off.
    polite = (asked or tail.startswith(("어 주", "지 않"))) and _ASKED_REQUEST.fullmatch(tail)
    if acts and not asking and (polite or (not asked and _REQUEST.fullmatch(tail))):
        return "request"
    if re.search(r"(^| )(면|다면|ㄴ다면|는다면|라면|거든)$", tail):
        return "supposition"
    if re.match(r"(어 주 )?(었 )?면 (?!(안 )?되)", tail) and not asking:
        return "supposition"
    if asked or asking or _QUESTION.search(tail):
        return "question"
    if acts and re.match(r"지 (는 )?말", tail):
        return "request"
    return "intent" if acts and _INTENT.fullmatch(tail) else "statement"
