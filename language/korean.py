"""Reads Korean into clauses. What a clause does is in the endings after its verb: its tail."""

import re

from forsooth.language import numbers
from forsooth.language.korean_words import Token, tokenize
from forsooth.language.lexicon import Lexicon
from forsooth.language.reading import LIGHT_VERB, MOTION, Clause, Mood, Word

_NOUNS = ("NNG", "NNP", "SL", "XR")
_PREDICATES = ("VV", "VA", "XSV", "XSA", "VCP", "VCN")
_ASKING = {"뭐": "what", "무엇": "what", "무슨": "what", "어떤": "what", "어느": "what", "뭣": "what"}
_ASKING |= {"누구": "who", "언제": "when", "며칠": "when", "어디": "where", "왜": "why"}
_ASKING |= {"어떻다": "how", "어떻게": "how", "얼마": "price", "얼마나": "how", "몇": "how"}
_FILLERS = set(
    """지금 이제 당장 오늘 우선 일단 먼저 다음 후 뒤 현재 잠깐 잠시 제발 사실 혹시 진짜 정말 전부 모두 좀
    한번 빨리 얼른 자리 발걸음 걸음 더미 뭉치 쪽 중 정도 때 일 말 김 여봐라 이봐 저기 자네 그대 님 전하
    폐하 깔끔 깨끗 가지런 신속 조속 말끔 미안 죄송 수고 실례 있다 없다 않다 말다 보다 같다 그렇다 그러다
    싶다 필요 생각""".split()
)


def _tail(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\n *", "", pattern))


# Tails are morphemes joined by spaces, as Kiwi gives them, without 으, 시 and 요.
_HELPERS = r"(어 (주|드리|놓|두|보|버리|다오|달) )*"
_COMMAND = r"(어|어라|라|거라|세|오|소|게|게나|렴|려무나|구려|ㅂ시오|십시오|시오|소서|옵소서|자|자고|자꾸나|ㅂ시다|지|죠|도록|시죠)"
_REQUEST = _tail(
    rf"""{_HELPERS}(도록 하 )?{_COMMAND}|{_HELPERS}어 (다오|달 라|주)|{_HELPERS}(라니까|라고|ㄹ 것|기 바라 \S+|ㄹ 시간 .*|ㄹ 때 .*|ㄹ 차례 .*)
    |{_HELPERS}(었 )?면 (좋 겠|하|싶|고맙 겠|감사 하 겠|되) \S+|{_HELPERS}고 싶 (어|다|ㅂ니다|습니다|은데|구나|네|소)
    |{_HELPERS}어야 (겠|하 겠|되 겠) \S+|어 주 어야 .*|{_HELPERS}ㄹ래|어 주 겠 \S+|{_HELPERS}기 ㄹ (바라|원하) \S+|어 보 ㄹ까"""
)
_ASKED_REQUEST = _tail(
    rf"""{_HELPERS}(ㄹ래|지 않 (ㄹ래|을래|겠 \S+|으련)|는 것 (이 |은 )?어떻 .*|면 어떻 .*)|어 보 ㄹ까|죠|지
    |어 (주|놓 어 주|보 어 주) (어|세|ㄹ까|련|겠 \S+|ㄹ 수 있 .*|면 (안 )?되 .*|어야 .*|면 좋 겠 .*|었 면 .*)
    |어 놓 ㄹ래|겠 (어|나|습니까|는가|소|니)|어도 되 겠 \S+"""
)
_QUOTE = _tail(
    r"""(^| )(래|대|재|ㄴ대|는대|라네|라던데|라더라|라더군|라던가|라며|라면서|다며|다면서|다던데|다더라|ㄴ다던데|ㄴ다더라|자더라|자던데
    |란다|랍니다|랬|댔|쟀|라는데|자는데|다는데|라는|자는|라니|라잖아|다네|더라|던데)( |$)|(라고|자고|다고|냐고|달라고|라|자) (하|그러|말|시키|전하|들|듣)"""
)
_NEGATION = _tail(r"지 (는 |도 |ㄴ )?(말|않|못)|(필요|것|수|생각|적) (\S+ )?없|(면|서는|어선) (안|곤란)|기 (\S+ )?싫|(것|거) (\S+ )?아니")
_INTENT = _tail(rf"{_HELPERS}(ㄹ게|겠 \S+|ㄹ (것|거) .*|기 로 .*|려고.*|ㄹ까 (하|보|싶).*|어야지|ㄴ다|마|ㄹ란다|ㄹ 생각 .*|ㄹ 예정 .*|고 싶 .*)")
_QUESTION = _tail(r"(^| )(ㄹ까|ㄹ지|니|냐|느냐|나|ㄴ가|는가|ㅂ니까|습니까|ㄴ지|는지|던가|더라)$")
_LATER = re.compile(
    r"나중|이따|내일|모레|다음\s?(에|번|주|달|기회)(?<![은한]\s다음에)|담에|언젠가|[뒤후]에나|조금\s?(있다|[뒤후])|좀\s?있다"
    r"|(분|시간|점심|저녁|식사|회의)\s?(뒤|후|이후)|(저녁|오후|밤|주말|아침)에|천천히|미루|미뤄|보류|차차|추후|후일|훗날"
)
_SUPPOSE = re.compile(r"만약|만일|가정|상상|(치|쳐)(자|보|봐|면)(?<=고 ..)|셈\s?치")
_POLITE_IF = re.compile(
    r"(괜찮|가능하|시간\s?(이\s?)?(되|있|나)|(안\s?)바쁘|바쁘지\s?않|준비\s?(가\s?)?(됐|되었|되셨)|실례가\s?안\s?된다|되도록이|웬만하|그러|그렇다|되)(시|으시|으)?(다)?면"
)
_DONE_THEN = re.compile(r"(끝나|끝내|마치|다\s?(하|되|했으|됐으))(면|거든|는\s?대로|고)")
_HABIT = re.compile(r"(?<![가-힣])(잘\s?해|참|항상|매일|늘|자주|보통|맨날|원래|가끔|나는|난|저는)(?![가-힣])")
_RETRACT = re.compile(r"농담|취소|장난|뻥|(아니|아냐|아니다|아니야|아니에요|됐어|됐다|말자|관두자|관둬|그만|그만둬|하지\s?마|놔\s?둬|그냥\s?둬|냅둬|잠깐만?)\W*$")
# Endings that join two clauses of one mood, and endings that do not end a clause at all.
_AND = ("고", "고서", "어서", "어다가")
_INSIDE = ("어", "아", "지", "도록", "어야", "라고", "다고", "ㄴ다고", "자고", "냐고", "려고", "ㄹ까", "라", "자")


def read(text: str, lexicon: Lexicon, typos: bool = True) -> list[Clause]:
    text, tokens = tokenize(text, lexicon, typos)
    clauses: list[Clause] = []
    for sentence in _sentences(tokens):
        first = len(clauses)
        whole = text[sentence[0].start : sentence[-1].end]
        pieces = _pieces(sentence)
        said = [text[piece[0].start : piece[-1].end] for piece in pieces]
        read_ = [_clause(piece, words, lexicon) for piece, words in zip(pieces, said, strict=True)]
        for at in reversed(range(len(pieces) - 1)):
            if _leads_on(pieces[at]) and not read_[at].negated and read_[at].verb:
                clause, after = read_[at], read_[at + 1]
                clause.mood, clause.negated = after.mood, after.negated and after.mood == "request"
                clause.past |= after.past
                after.marks |= {"then"} if not said[at].rstrip(", ").endswith("서") or "고 나서" in said[at] else set()
                if clause.mood == "later" and not _LATER.search(said[at]):
                    clause.mood = "statement"
        scope: Mood | None = "supposition" if _SUPPOSE.search(whole) else None
        for clause in read_:
            if clause.mood == "supposition":
                follows = len(clauses) and _DONE_THEN.search(clause.text) and not clause.objects
                if follows or _POLITE_IF.fullmatch(re.sub(r"^(혹시|지금)\s*|\W+$", "", clause.text)):
                    continue
                scope = "supposition"
            if _RETRACT.search(clause.text) and len(clause.words) <= 1:
                for earlier in clauses:
                    earlier.negated |= earlier.mood in ("request", "intent", "fragment")
            if _LATER.search(re.sub(r"(그|[은한난낸친운된])\s?다음", "", clause.text)) and clause.mood != "question" and not clause.negated:
                clause.mood = "later"
                if not clause.objects:
                    scope, first = scope or "later", 0
            clauses.append(clause)
        if any(clause.mood == "quote" for clause in read_[-1:]) or re.search(r"[\"“'‘]\S+\s\S+.*[\"”'’]", whole):
            scope = "quote"
        for clause in clauses[first:] if scope else []:
            clause.mood = scope or clause.mood
    return clauses


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    sentences: list[list[Token]] = [[]]
    quoting = False
    for at, token in enumerate(tokens):
        sentences[-1].append(token)
        quoting ^= token.form in '"“”'
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        closes = token.tag in ("SF", "SE") or (token.tag == "EF" and not _is_reported(tokens[at:]))
        if closes and after and after.tag not in ("SF", "SE", "JX", "SSC", "VX", "JKQ") and not quoting:
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


def _is_reported(tokens: list[Token]) -> bool:
    return len(tokens) > 1 and tokens[1].form in ("하", "그러", "싶", "보", "라고", "고", "이")


def _pieces(tokens: list[Token]) -> list[list[Token]]:
    """Cut a sentence into clauses."""
    pieces: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        pieces[-1].append(token)
        following = [one.form for one in tokens[at + 1 : at + 4] if one.form != "좀"]
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        if after is None or after.tag in ("SF", "SP", "SE"):
            continue
        # "하면 좋겠어", "해도 돼" and "하고 싶어" are one predicate each.
        bound = after.tag in ("VX", "JX") or (
            token.form in ("면", "으면", "어도", "게")
            and bool({"좋", "되", "하", "어떻", "고맙", "감사", "괜찮", "싶"} & set(following[:2]))
        )
        ends = token.tag == "EC" and token.form not in _INSIDE and not bound
        ends |= token.form == "어" and tokens[at - 1].tag == "VA" and not bound
        if after.form == "나" and following[1:2] == ["어서"]:
            ends = False  # 하고 나서
        if token.form == "게" and tokens[at - 1].tag != "VV":
            ends = False  # an adverb: 깔끔하게
        sequel = at > 0 and token.form in ("다음", "후", "뒤", "전") and tokens[at - 1].tag in ("ETM", "ETN")
        if ends or sequel or token.form == "," or (token.form == "대신" and at):
            pieces.append([])
    return [piece for piece in pieces if piece]


def _leads_on(tokens: list[Token]) -> bool:
    last = [token for token in tokens if token.tag[0] != "S"][-1:]
    return bool(last) and last[0].form in (*_AND, "다음", "후", "뒤")


def _clause(tokens: list[Token], text: str, lexicon: Lexicon) -> Clause:
    asked = any("?" in token.form for token in tokens)
    tokens = [token for token in tokens if token.tag[0] != "S" or token.tag in ("SN", "SL") or token.form == "-"]
    words = _words(tokens, lexicon)
    forms = [token.form for token in tokens]
    head, verb_at = _head(tokens, words, lexicon)
    clause = Clause(text, "fragment", [word for word in words if word])
    if verb_at is not None and (verb := words[verb_at]):
        clause.verb = verb
        if verb.role == "noun":
            verb.role, verb.concept = "verb", lexicon.concept(verb.text, verb=True)
    tail = " ".join(_plain(token) for token in tokens[head + 1 :] if _in_tail(token)) if head is not None else ""
    asking = any(word.role == "ask" for word in clause.words)
    if head is not None:
        clause.mood = _mood(tail, asked, asking, tokens[head].tag, forms[head])
        if {"부탁", "바라", "요망"} & set(forms[: head + 1]) and not re.search("었|지 (말|않)", tail):
            clause.mood = "request" if clause.mood in ("statement", "intent") else clause.mood
        if tail in ("어", "지", "오", "어 주 어") and not asked and _HABIT.search(text):
            clause.mood = "statement"  # the plainest ending is also how one describes a habit
        clause.past = "었" in tail.split() and clause.mood != "request"
        polite = clause.mood == "request" and (asked or "면 안" in tail or "지 않" in tail)
        clause.negated = bool(_NEGATION.search(tail)) and not polite
        clause.negated |= forms[head] in ("말", "없", "아니", "싫", "그만두", "관두")
        invites = polite and "ㄹ래" in tail  # 안 갈래?
        adverbs = {token.form for token in tokens[:head] if token.tag == "MAG"}
        clause.negated |= bool({"안", "못", "그만"} & adverbs) and not invites
    elif asked or asking:
        clause.mood = "question"
    elif forms[-1:] == ["좀"]:
        clause.mood = "request"
    elif forms[-1:] in (["로"], ["으로"]) and clause.words:
        clause.mood, clause.verb = "request", Word("", MOTION, "verb")  # "탑으로!"
    clause.negated |= bool({"금지", "대신", "ㄴㄴ"} & set(forms[-2:]))
    if "전" in forms[-2:] and head is not None and tail.startswith("기"):
        clause.mood = "later"
    _find_roles(clause, tokens[:verb_at], words)
    if clause.subject == "other" and clause.mood == "request":
        if tail in ("어", "지", "오"):
            clause.mood = "statement"
        else:
            clause.subject = None  # a plain command's subject is the one who is told
    for mark, found in (
        ("my", re.search(r"(?<![가-힣])(내|제|나의|저의)\s", text)),
        ("should", re.search(r"ㄹ까|ㄹ지|어야|면 (좋|되)|는 것", tail)),
        ("can", re.search(r"ㄹ 수 있|어도 (되|괜찮)", tail) or "가능" in forms),
        ("it", re.search(r"그거|그것|그걸|그건|그게|걔|그 사람|거기|이거|이걸|저거", text)),
    ):
        clause.marks |= {mark} if found else set()
    return clause


def _mood(tail: str, asked: bool, asking: bool, tag: str, stem: str) -> Mood:
    acts = tag in ("VV", "XSV") and (stem != "되" or "면 좋 겠" in tail)
    asking = asking and not re.match(_HELPERS + "(는 것 (이 |은 )?|면 )어떻", tail)
    if _QUOTE.search(tail) and not (asking and tail.endswith("더라")):
        return "quote"
    if acts and not asking and (_ASKED_REQUEST if asked else _REQUEST).fullmatch(tail):
        return "request"
    if acts and not asking and not asked and tail.startswith(("어 주", "는 것", "지 않")):
        if _ASKED_REQUEST.fullmatch(tail):
            return "request"
    if re.search(r"(^| )(면|다면|ㄴ다면|는다면|라면|거든)$", tail):
        return "supposition"
    if re.match(r"(어 주 )?(었 )?면 ", tail) and not asking and not re.match(r"면 (안 )?되", tail):
        return "supposition"
    if asked or asking or _QUESTION.search(tail):
        return "question"
    if acts and tail.startswith(("지 말", "지 는 말")):
        return "request"
    return "intent" if acts and _INTENT.fullmatch(tail) else "statement"


def _plain(token: Token) -> str:
    """An ending without what only marks sound or politeness."""
    form = token.form
    if token.tag[0] == "E":
        form = re.sub(r"^을", "ㄹ", re.sub(r"^으(?=.)|(?<=.)요$", "", form))
        form = {"았": "었", "였": "었", "아": "어", "읍시다": "ㅂ시다", "아라": "어라", "아야": "어야"}.get(form, form)
    return "것" if form == "거" else form


def _in_tail(token: Token) -> bool:
    honorific = token.tag == "EP" and token.form in ("시", "으시")
    return not honorific and token.form not in ("요", "좀", "빨리", "제발", "얼른", "지금", "정말")


def _head(tokens: list[Token], words: list[Word | None], lexicon: Lexicon) -> tuple[int | None, int | None]:
    """Where the tail starts, and which word carries the verb's meaning: 정리 in 정리 좀 해."""
    predicates = [at for at, token in enumerate(tokens) if token.tag in _PREDICATES]
    head = None
    for at in predicates:
        # A verb that only describes a noun, or makes an adverb, is not the clause's own.
        ending = next((n for n in range(at + 1, len(tokens)) if tokens[n].tag in ("ETM", "EC", "EF", "ETN")), len(tokens))
        after = tokens[ending + 1] if ending + 1 < len(tokens) else None
        describes = after and tokens[ending].tag == "ETM" and after.tag in (*_NOUNS, "MM")
        if describes and after and after.form not in ("필요", "시간", "때", "차례", "생각", "예정", "다음", "후", "뒤", "적"):
            continue
        if after and tokens[ending].form == "게" and at != predicates[-1] and tokens[at].tag in ("VA", "XSA"):
            continue
        head = at
        break
    verb_at = head
    if head is not None and tokens[head].tag in ("VCP", "VCN"):
        return head, None
    light = head is None or words[head] is None or getattr(words[head], "concept", "") == LIGHT_VERB
    if light or (head and tokens[head].form == "드리"):
        for at in reversed(range(len(tokens) if head is None else head)):
            word = words[at]
            if word is None:
                continue
            if word.role != "noun" or word.names or word.text in lexicon.nouns.keys() - lexicon.verbs.keys():
                break
            if head is None and word.text not in lexicon.verbs:
                break
            verb_at = at
            if word.concept != LIGHT_VERB:
                break
    return head, verb_at


def _words(tokens: list[Token], lexicon: Lexicon) -> list[Word | None]:
    words: list[Word | None] = []
    for at, token in enumerate(tokens):
        form, tag = token.form.lower(), token.tag
        after = tokens[at + 1] if at + 1 < len(tokens) else None
        before = tokens[at - 1] if at else None
        lemma = form + "다" if tag in ("VV", "VA") else form
        word = None
        if token.names:
            word = Word(token.form, form, names=token.names, typed=token.typed)
        elif lemma in _ASKING:
            word = Word(form, _ASKING[lemma], "ask")
        elif tag in ("SN", "NR") or (tag == "MM" and form in ("한", "두", "세", "네", "스무") and after and after.tag in ("NNB", "NNG") and after.form not in ("번", "번째")):
            if before and before.tag in ("SN", "NR") and (tag != "SN" or before.tag != "SN") and (last := next((one for one in reversed(words) if one), None)) and last.role == "number":
                last.text += form
                last.number = numbers.value_of(last.text)
            else:
                form = "-" + form if before and before.form == "-" else form
                word = Word(form, "#", "number", number=numbers.value_of(form))
        elif lemma in _FILLERS or form in lexicon.characters or (after and after.tag == "JKV"):
            word = None
        elif tag in _NOUNS or (tag == "NNB" and form in lexicon.nouns):
            concept = lexicon.concept(form, verb=False)
            word = Word(token.form, concept, proper=tag in ("NNP", "SL"), typed=token.typed)
        elif tag in ("VV", "VA"):
            word = Word(lemma, lexicon.concept(lemma, verb=True), "verb")
        words.append(word)
    return words


def _find_roles(clause: Clause, tokens: list[Token], words: list[Word | None]) -> None:
    """Subject and object, from the particles on the nouns before the verb."""
    marked: dict[str, list[Word]] = {"object": [], "bare": [], "goal": []}
    for at, token in enumerate(tokens):
        after = [one for one in tokens[at + 1 : at + 3] if one.tag != "XSN"][:1]
        particle = after[0] if after and after[0].tag[0] == "J" else None
        word = words[at]
        if token.form in ("나", "저", "내", "제", "짐") and particle and particle.tag == "JKS" or token.form == "직접":
            clause.subject = "speaker"
        if word is None or word.role != "noun":
            continue
        if particle and particle.tag == "JKS":
            clause.subject = clause.subject or "other"
        elif particle and particle.tag == "JKO":
            marked["object"].append(word)
        elif particle and particle.form in ("로", "으로", "에", "까지"):
            marked["goal"].append(word)
        elif particle is None or particle.tag in ("JX", "JC") or particle.form == "부터":
            marked["bare"].append(word)
        elif particle.form == "에서" and word.names:
            marked["goal"].append(Word(token.form, "from"))
    clause.objects = marked["object"][-1:] or marked["bare"][-1:] or marked["goal"][-1:]
