"""How Korean says yes, no and "that one". In a segment, `§` stands for an option.

Spaces are ignored, since players put them anywhere.
"""

import re

from forsooth.language.wording import pattern

_DO = r"""((해|바꿔|골라|찍어|가(?!자|죠|지|겠|세|시|십|즈|고|기|야)|정해|적어|박아)(둬|놔)?(줘|주세
    |주십시오|주시오|주시죠|줄래|주라|주게|다오|주셈|줭|조|쥬|라|야겠[어다])?|(할|갈|고를|찍을|바꿀
    |정할|될)(래|게|께|거야|거예|란다)|(하|가|고르|찍|바꾸|정하)(자|죠|지(?!마|만)|겠어|겠습니다
    |겠다|겠소|세|시죠|십시오|셈|라|고싶(어|다|습니다)|기로했어)|(합|갑|바꿉|고릅|찍읍)(시다|니다)
    |한다|간다|고른다|찍는다|함|가즈아|(너로)?정했[어다]|결심했어|가야겠[어다]|ㄱ+|고고+[씽싱]?
    |부탁(해|할게|합니다|드려|드립니다|드리겠습니다|드릴게)?)"""
_ACT = rf"((선택|결정|확정|진행|기록|저장|변경|등록|픽)({_DO}|했어)?|{_DO})"
_POLITE = "[요용여염]?"
_FILLER = r"""그러면|그럼|그냥|역시|일단|당연히|무조건|이제|지금|바로|빨리|어서|얼른|제발|나는|저는
    |이번엔|좀|난|전|나(?!중)|저(?!장)|아(?![니냐뇨닙녀마])|오(?![케키])|자|걍|닥(?:치고)?|고마워요?
    |고맙습니다
    |감사합니다|감사해요|감사|땡큐"""
_YES = r"""좋습니다|좋아|좋지|좋죠|좋다|좋네|좋고말고|좋소|조아|맞습니다|맞아|맞지|맞네|그렇습니다
    |그렇지|그렇죠|그러자|그럽시다|그러죠|그러지|그러세|그럴게|그럴래|그래줘|그래주세|그래|그려|그랭
    |그럼요|물론(이지|이죠|입니다|이야)?|당연(하지|하죠|합니다|히)|당근(이지|이죠)?|확실해|동의(해
    |합니다)?|찬성|승인|확인|예스|[응웅엉넵넹넴옙네예녜]|어(?![가-힣])|어어|ㅇㅋ|ㅇ+|콜|굿|yes|👍"""
# These also just mean "I heard you", so they do not carry a question after them.
_WEAK = "아맞[다아]|오케이|오키도키|오키|okay|ok|알겠어|알겠습니다|알았어"
_ASSENT = pattern(
    rf"""(?>(?P<weak>{_WEAK})|(?P<yes>(그렇게|[그이]걸로|[그이]대로|그것으로|그거로?)?{_ACT}|{_YES}
    |[그이]걸로)|{_FILLER}){_POLITE}"""
)
_NO = pattern(
    rf"""({_FILLER}|음|둘다|다|그건|그거)*+((?>아닙니다|아니(야|다|오|에)?|아뇨|아냐|아녀|노노|노|no
    |ㄴ+|싫(어|다|습니다)|시러|됐(어|다|습니다|네)|취소(해줘|해주세|할래|할게|하자|해|합니다)?
    |안(할래|할게|해|바꿀래|바꿔|바꿀게|고를래|골라|찍을래|돼|하겠습니다|할거야)|(하|바꾸|고르
    |기록하|저장하)지(마세|말자|말아줘|말아주세|마)|그만(둘래|둘게|두자|할래|하자|해|둬)?|관(둘래
    |두자|둬|둘게)|필요없(어|습니다)|패스(할게|할래)?|별로(야|예)?|그대로(둘래|둘게|둬|두자|두세)
    |없던(걸|일)로(해줘|하자|해|할게)?|놔둬|냅둬|말래|말자|사양할게|거절){_POLITE}({_FILLER}
    |둘다)*+)++"""
)
_UNSURE = pattern(
    r"""^[음흠으]+$|글쎄|모르겠|몰라|고민|생각(좀|해|중|할)|잠깐|잠시|아마|애매|망설|어렵|기다려
    |나중|이따|어쩌|어떡|끌리|^괜찮"""
)
_PICK = rf"""((?>{_FILLER}|{_WEAK}|{_YES}|직업은){_POLITE})*+§(§|거|것|걸|꺼|쪽)*(으로|으루|로|루|을
    |를|이|가)?({_FILLER})*+({_ACT}|좋겠(어|다|습니다)|(?<=[이가])좋(아|습니다)|(하|가)는걸로{_ACT}?
    |주세|줘|지|죠|다|입니다|야)?{_POLITE}({_FILLER})*+"""
_THIS = rf"({_FILLER}|아니)*+§(거|것)?[은는이가도]?"
_LABELS = {
    "reject": pattern(
        rf"""{_THIS}(싫어|싫다|별로야|별로|아니야|아냐|안할래|안해|말고|빼고|빼줘|됐어
        |ㄴㄴ){_POLITE}"""
    ),
    "not_this_that": pattern(
        rf"""{_THIS}(말고|말구|빼고|대신에?|보다는?|보단|아니고|아니라|싫고|싫어|싫으니까?|별로고|됐고
        |ㄴㄴ){_PICK}"""
    ),
    "pick": pattern(_PICK),
}
_FIRM = pattern(f"{_ACT}{_POLITE}$")
_REASON = re.compile(r"^[^§]*(니까|어서|아서|해서|라서|워서|거든요?)(?=\s|$)")
_THING = r"\s?(거|것|걸|꺼|쪽)"
_ORDINALS = [
    rf"첫\s?번\s?째|첫째|전자|[앞위][에의]?{_THING}|일\s?번|(처음|먼저)에?\s?(말한)?{_THING}",
    r"두\s?번\s?째|둘째|후자",
    r"세\s?번\s?째|셋째",
    r"네\s?번\s?째|넷째",
]


def position(number: int, last: bool) -> re.Pattern[str]:
    """The ways to point at the n-th option."""
    ways = [rf"(?<!\d){number}\s?번\s?째?", rf"^\W*{number}(?=\W*$|이?요|으?로)"]
    ways += _ORDINALS[number - 1 : number]
    ways += [rf"마지막|(뒤[에의]?|아래|밑에?){_THING}"] if last else []
    return re.compile("|".join(ways))


def _squeezed(segment: str) -> str:
    return re.sub(r"[^\w§👍]|[ㅋㅎ]", "", re.sub(r"^어 ", "응", segment))


def label(segment: str) -> str | None:
    if not re.search(r"안 |않|못|싫|아니|비싸|모르", segment):
        segment = _REASON.sub("", segment)
    text = _squeezed(segment)
    if "§" in text:
        return next((name for name, wording in _LABELS.items() if wording.fullmatch(text)), None)
    if _NO.fullmatch(text):
        return "no"
    kinds, at = set(), 0
    while found := _ASSENT.match(text, at):
        kinds.add("yes" if found["yes"] else "weak" if found["weak"] else "neutral")
        at = found.end()
    if at == len(text):
        return "yes" if "yes" in kinds else "weak" if "weak" in kinds else "neutral"
    return "unsure" if _UNSURE.search(text) and len(text) <= 14 else None


def may_run_on(start: str, remainder: str) -> bool:
    """네 is also "your", and a bare name is the start of a sentence about it."""
    if re.match(r"그리고|글고", remainder):
        return True
    if "§" in start:
        return bool(re.search(r"(래|게|자|줘|세)요?$", start))
    sure = r"[응웅넵넹]+|ㅇㅇ+|(좋아|.*(할게|해줘|하자|할래)|아니|아뇨|됐어)요?"
    return bool(re.fullmatch(sure, start.split()[-1]))


def is_firm(segment: str) -> bool:
    return bool(_FIRM.search(_squeezed(segment)))
