"""The wording of claims, in Korean and English in general."""

import re

from forsooth.language.wording import phrases

# Offers, plans, advice and conditions: nothing is said to be so. Korean is matched as morphemes.
UNREAL = phrases(
    r"""will|would|shall|should|could(?! not)|can(?! not)|may|might|must|let (me|us)|going to|if
    |unless|whenever|i (wish|hope|suggest|recommend)|(ready|happy|glad|about|want|need) to
    |(?<!yet )have to|comes? first|^had (i|you|we|the)""",
    r"""겠/EP|[ㄹ을](게|까|래|지)요?/E|[ㄹ을]/ETM (것|거|터|수/NNB( \S+/J\w+)? 있)/|면/EC|거든/EC
    |(세요|십시오|시죠|자|렴|어라)/E|시/EP (지요|죠)/|싶/VX|추천/|(보|주)/VX 어/E\w( \S+/S\w)*$
    |편/NNB|어야/EC|권하/|어떻/|려고/|기/ETN 전/|대로/NNB|바라/V""",
)
COUNTERFACTUAL = phrases(
    "^had (i|you|we|the)|would have|if \\w+ had", r"고 치면|[았었했랐셨](다면|으면|더라면)"
)
# ...unless the clause reports something in the same breath: "I can tell you it's done".
STILL_REPORTS = phrases(
    r"""(can|must|should|may|will|let me|to) (\w+ ){0,2}(report|confirm|assure|tell|say|inform|know
    |find|see|note|notice|hear)\b.*\b(is|are|was|were|has|have|been|\w+ed)""",
    r"(했|뒀|두었|놨|놓았|됐|되었|끝났|끝낸|마친|마쳤)(으니|지만|는데|다는|음을|답)",
)
NOT = phrases(
    "not|never|no|nobody|none|nothing|neither",
    r"""몰라|모르|모릅|아니|아닙|아닌|아냐|없|않(?!게|도록)|(?<![가-힣잘])못|(?<![가-힣])안\s
    |안[됐돼된했]""",
)
UNDONE = phrases(
    r"""yet to|ha(ve|s) to wait|still owe|leaves only|up in the air|undecided|still open|remains?
    |remaining|awaits?|awaiting|pending|halfway|half|partly|failed|unable|mess|messy|jumble|disarray
    |chaos|chaotic|cluttered|scattered|strewn|out of order|disorgani[sz]ed|needs?|incomplete
    |un(sorted|organi[sz]ed
    |filed|done|went ahead|finished|read|reviewed|touched|tidy|confirmed|arranged)|still (just|only
    |needs?|lies?|lying|sits?|sitting|wait\w*|piled)|forgot|wiped|erased|deleted|left to
    |the rest""",
    r"""덜\s|할\s\S+\s없|흐트러|실패|뒤죽박죽|엉망|어지[럽러질]|어질러|흩어|쌓여|남[아았은]|나머지
    |비어\s?있|밀려|(?<![가-힣])전(입니|이에|이야|이옵)|미완|절반|반만|반밖|깜빡|뿐|지웠|지워|삭제
    |손도""",
)
# "The mess is gone" undoes the undoing.
OVER = phrases(
    r"""no longer|no more|nothing|not (a|one)|none|gone|at last|finally|no \w+ (is |are )?(left
    |remains?)""",
    r"더는|더\s?이상|없이|[는도]\s?(\S+\s){0,3}없|[던]\s|이제야|드디어|사라|남아\s?있지\s?않",
)
ONCE = phrases(r"ago|earlier|until (just )?now|used to", r"전까지|까지만\s?해도|아까까지")
DONE = phrases(
    r"""done|finished|conclude[sd]|been (heard|seen|told)|completed?|taken care of|seen to
    |dealt with|handled|all set|in order|sorted|in (its|their) (proper |right )?place|it is$
    |officially|locked|settled|squared away|in the books|in effect|active""",
    r"""완료|끝난\s?상태|끝났|끝냈|끝냄|끝!|마쳤|다\s?(했|됐|되었)|해\s?(뒀|두었|놨|놓았)|처리(했|됐
    |되었|하였)
    |확정|적용(되|됐|중)|(적혀|되어|돼)\s?있""",
)
DEED_IN_PASSING = re.compile(
    r"""(\b(the|those|these|that|your|my)\ (\w+\ ){1,3}(that\ )?(i|we|you)|\bwhich\ i
    |\bto(?=\ have\ )
    |^i(?=\ (have\ )?(just|already)\ ))\ (have\ |just\ |already\ )*(?P<verb>\w+)
    |\b(me\ for|from|busy)\ (?P<doing>\w+ing)\ (\w+\ )?(the|your|those)\b""",
    re.X,
)
JUST_DONE = re.compile(
    r"""(방금|아까|이미|어제|벌써)\s(제가\s)?(?!말|얘기|물|들)(\S+\s)?\S+[한된린둔은신른]\s
    |[신된한]\s?(뒤|이?후)로"""
)
NO_NEED = phrases("no need to thank|(do )?not (worry|mention)|no (trouble|bother)")
# A sentence with one of these tells of an occasion.
OCCASION = phrases(
    r"just now|yesterday|last (night|week)|earlier|this morning|ago|on (my|the|our) way",
    r"방금|아까|어제|어젯밤|지난번|아침에|새벽에|조금 전|오는 길",
)
DEED_WITHOUT_TENSE = re.compile(
    r"하는\s?중|고\s?나니|(놓으|고\s\S+)니\b|고\s?오[는느]|느라|주셔서|면서.*[봤았었했]"
)
# Korean, as morphemes: a past that is only guessed at, or a condition.
GUESSES = re.compile(r"싶/VX|(었|았|였)/EP (겠/|을/ETM|[으다]면/|을[까지]|어야|거든/EC)")
LOOKS_AHEAD = re.compile(r"수\s?있|겠|[할릴실을]\s?(게|까|거|것)|세요|[어아해]야")
# After these, a verb that describes a noun need not have happened: 정리한 뒤에.
NOT_YET = {"뒤", "후", "다음", "적", "채", "만큼", "대로", "경우", "이후", "상태", "건", "게", "거"}
# Someone or something is said to be at it now.
UNDER_WAY = phrases(
    r"""(is|are) (\w+ly |now |already |still )?\w{3,}ing|am (standing|sitting|walking|waiting (at|by
    |in|outside))""",
    r"[고서앉와]아?\s?(있|계[시십세셔])",
)
HAS = phrases(
    r"""(i|you|we) (\w+ )?(have|got|own|hold|carry|keep|possess)(?! (to|been|not|no|never|yet
    |already|just|\w+ed)\b)|there (is|are) (?!no)|of yours|(am|are) (\w+ )?(holding|carrying|keeping
    |wearing|sitting on)|(is|are) (now |all )?yours|here (is|are) (a|an|your|some|the)|(in|into
    |on) (your|my) (\w+ )?(bag|pockets?|chest|inventory|backpack|wallet|purse|hands?|barn|coop
    |notebook|drawer|fridge|possession|pouch|sleeve|shed|keeping|care|person|finger|doorstep
    |mailbox)|(safe )?with me|take this|enjoy (the|your)|your new|(is|are) (\w+ )?(waiting|awaiting
    |on (its|their|the) way)""",
    r"""가득[하해합]|(가지|갖|들|끼|쥐|입|보관하|간직하|지니|키우|기르)고\s?(있|계)|보관\s?중
    |[에엔]\s.*(있|계[시십세])
    |있잖|있네|있으시|있으니|[와서]\s(있|계[시십세])|받으[세십]|[도가이]\s있[어습답]""",
)
# A gift or a holding that is taken for granted, which no mood excuses: "the ring you gave me".
TAKEN_FOR_GRANTED = phrases(
    r"(you|i) (just |kindly )?(gave|granted|sent|bestowed|handed|bought|received)|of yours",
    r"""(?<![가-힣])(드린|주신|받은|받으신|가진|하사하신|내리신|선물한|준)
    \s(?!게|것|거|덕)""",
)
HERE = phrases(r"here|welcome to|this (?=\w+( \w+)? is)", r"이곳|여기|(?<![가-힣])이\s|환영")
AT = (
    r"\b(in|on|at|before|into|to|inside|through|reached|entered) (the|this|your|our|my) (\w+ )?{0}"
    r"|{0}(에|엔|을|를|으로|로|이|입)"
)
LEAVES = phrases(
    r"left|leave|leaving|behind|out of|from|outside|no longer|goodbye|back in|between|keeps? us",
    r"""떠나|떠났|[을를]\s?나[와왔서]|밖으로|에서\s.*[았었했고]\s?(오|왔|$)|벗어|에서\s?(나|출발
    |할\s일)|뒤로""",
)
LEAVING = r"\b(leave|out of) (the|this) {0}|{0}[을를]\s?(나서|떠나|나가)"
RETURNING = r"\b(back|return) to (the|your) {0}|{0}(로|으로|에)\s?(다시\s?)?돌아"
# What is done is said to hang on something yet.
STILL_HANGS = phrases(r"(not|only) be \w+ (until|unless|once|after)|until you", r"[셔어아해]야\s")
CANNOT = phrases(r"(is|are) not (\w+ ){0,3}(choices?|options?|available)|can not", r"수\s?없")
ADVISES = phrases(
    r"if|could|should|might|maybe|would|hope|i (can|will)|let|try|^(be|do|give|bring)"
)
UNSAID = phrases(
    "(do|did|does|can) not (know|say|tell|mention|list)",
    r"몰라|모르|모릅|나와\s?있지\s?않|결과에\s?없",
)
PARTLY = phrases("halfway|half|partly|in the middle of", "절반|반쯤|반만|도중")
NOT_BUT = phrases(r"not .* but", "아니라")
OUTSIDE = phrases(r"(in|inside|to) (your|the) (\w+ )?game|in game", r"게임\s?(안|속|에)")
BOTH = phrases(
    r"(get|have|take|keep|pick|choose) both",
    r"(둘\s?다|모두|동시에).*(가질|고를|받을|찍을)\s?수\s?있",
)
OF_THEM = phrases("she|her|he|his|him", "그녀")
COMPARES = phrases("than|most|favou?rite", "보다|제일|가장")
DISLIKES = phrases(
    r"hates?|dislikes?|can not (stand|bear)|detests?|loathes?|allergic|not (like|love|a fan|fond)",
    r"싫어|질색|안\s?좋아|좋아하지\s?않|별로",
)
# The player is said to be, or to have taken, something.
HOLDS = phrases(
    r"""you (are|were|have|became|got)|as an?|(is|are) (now )?(your|yours)|it is$|down (as|for)
    |up for|like you|congratulations|welcome|as your|being an?|your \w+ (bonus|perk)|fellow""",
    r"""[넌너].*(이야|야|니까|잖아|구나)|이제|이미|됐|되었|되셨|이시|축하|어엿|[니라]까|답게|님
    |고\s?계""",
)
MULTIPLES = {
    2: phrases("doubles?|doubled|twice", "곱절|갑절"),
    25: phrases("by a quarter", "사분의"),
    3: phrases("triples?|tripled", "세 ?배"),
}
COUNTS_WHAT_WAS_NAMED = phrases(
    r"""(all|both|these|those|the) (two|three)(?! \w+s\b)|(two|three) (of|things|options|choices
    |paths)""",
    r"[둘셋]( (다|중|모두)|[은을])|두 (가지|쪽|직업|선택지|개[가를는])",
)
ORDINALS = """third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()
DAYS = [
    "하[루룻]",
    "이[틀튿]",
    "사[흘흗]",
    "나[흘흗]",
    "닷[새샛]",
    "엿[새샛]",
    "이[레렛]",
    "여드[레렛]",
    "아흐[레렛]",
]

# Having done these changes nothing in a world.
HARMLESS_VERBS = set(
    """be bear have do get think hear say ask wish hope miss wonder know see notice enjoy love
    like want expect mean remember feel wait look seem sound mention request please honor honour
    delight relieve worry surprise excite tire use interest believe learn imagine dream laugh smile
    suppose brighten 찾아오다 시작 맞다 남다 밀리다 원하다 좋아하다 wake sleep visit
    주무시다 happen prefer stand wander earn deserve promise trouble bother
    생각 듣다
    말씀 말하다 묻다 물어보다 바라다 기다리다 보다 알다 모르다 느끼다 웃다 놀라다 기억 걱정 궁금
    기대 수고 고생 싶다 그러다 생기다 태어나다 자다 들다 지나다 걸다 고민 축하 긴장 안심 쓰이다
    놓이다 나다""".split()
)
# Having these, or putting them in order, is nothing that a world keeps track of.
ABSTRACT = set(
    """spot line break time attention respect word feeling idea question thought point taste eye
    way day patience faith trust support choice option hope luck doubt hunch plan reason rush hurry
    need chance freedom moment sense mind heart gratitude sympathy confidence loyalty service knack
    talent future season morning weather charm joy list date calendar pardon work task matter honor
    honour pleasure step place 영광 행복 고민 결론 다행 기쁨 trouble none saying errand order think
    page notebook notes path 수첩 길 공통 반 애 분
    사람 친구 끝 시간 마음
    생각 질문 일 여유 재미 매력 관심 자신
    기회 방법 곁 옆 기운 힘 장점 맛 보람 의미 이유 걱정 기분 가치 감각 센스 대신 배 퍼센트 소질
    장단점 목록 분부 명 날 날짜 달력 제자리 선택 편 속 머리 면목""".split()
)
PLACES = set(
    """hall garden terrace library kitchen tower courtyard yard balcony chamber chapel corridor
    hallway stable dungeon cellar gate park market square street road forest cave beach shop store
    tavern inn saloon temple harbor harbour bedroom gallery archive vault ballroom orchard roof
    throne parlor parlour conservatory barracks battlement treasury armory lawn""".split()
)
KOREAN_PLACE = re.compile(
    r""".+[실장관원당전각방탑고터청]$|(뜰|마당|숲|성문|복도|부엌|테라스|발코니|해변|동굴|상점|술집
    |옥상)$"""
)
TITLES = set(
    "majesty highness excellency grace sire sir madam lord lady ok i g 폐하 전하 마마".split()
)
