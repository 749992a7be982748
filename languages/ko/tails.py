"""What a Korean clause's ending says that it is doing.

A tail is the morphemes after a clause's verb, joined by spaces, without 으, 시 and 요.
열어 주시겠어요 has the tail "어 주 겠 어".
"""

import re


def pattern(text: str) -> re.Pattern[str]:
    """Compile a long expression, in which a line break and the indentation after it are layout."""
    return re.compile(re.sub(r"\n *", "", text))


_HELPERS = r"(어(다)? (주|드리|놓|두|보|버리|다오|달|있) )*"
_SUGGESTION = r"(는 것 (이 |은 )?|면 )어떻 (어|ㄹ까|겠 \S+|ㄴ가|습니까|니)"
_REQUEST = pattern(
    rf"""{_HELPERS}((도록 하 )?(어|어라|라|거라|세|오|소|게|게나|렴|려무나|구려|ㅂ시오|십시오|시오
    |소서|옵 ?소서|너라|자|자고|자꾸나|ㅂ시다|지|죠|도록|시죠|ㄹ지어다|셈)
    |어(다)? (다오|달 라|주|도)
    |라니까|라고|ㄹ 것|ㄹ래|기 (ㄹ |를 )?(바라|원하) \S+|ㄹ (시간|때|차례) (이|가 되) .*
    |(었 )?면 (좋 겠|하|싶|고맙 겠|감사 하 겠|되) \S+|고 싶 (어|다|ㅂ니다|습니다|은데|구나|네|소)
    |어야 (하 |되 )?겠 \S+|는 것 이 좋 겠 \S+|{_SUGGESTION})|어 주 (어야|겠) .*
    |어 보 ㄹ까|어 주 ㄹ 수 있 \S+"""
)
_ASKED_REQUEST = pattern(
    rf"""{_HELPERS}(ㄹ래|지 않 (ㄹ래|겠 \S+|련)|{_SUGGESTION})|어 보 ㄹ까|ㄹ 수 있 ㄹ까
    |어도 되 (ㄹ까|겠 \S+)|죠|지|겠 (어|나|습니까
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


def mood_of(
    tail: str, is_action_verb: bool, has_question_mark: bool, has_question_word: bool
) -> str:
    """Return a tail's mood, or the mark `quote` or `condition`.

    An action verb is one of doing, and a question word is one like 뭐.
    """
    if re.match(_HELPERS + _SUGGESTION, tail) or tail.endswith("어라"):
        has_question_word = False
    if _QUOTE.search(tail) and not (has_question_word and tail.endswith("더라")):
        return "quote"
    # The "?" of a polite request is often left off.
    polite = (
        has_question_mark or tail.startswith(("어 주", "지 않"))
    ) and _ASKED_REQUEST.fullmatch(tail)
    if (
        is_action_verb
        and not has_question_word
        and (polite or (not has_question_mark and _REQUEST.fullmatch(tail)))
    ):
        return "request"
    if re.search(r"(^| )(면|다면|ㄴ다면|는다면|라면|거든)$", tail):
        return "condition"
    if re.match(r"(어 주 )?(었 )?면 (?!(안 )?되)", tail) and not has_question_word:
        return "condition"
    if has_question_mark or has_question_word or _QUESTION.search(tail):
        return "question"
    if is_action_verb and re.match(r"지 (는 )?말", tail):
        return "request"
    return "intent" if is_action_verb and _INTENT.fullmatch(tail) else "statement"
