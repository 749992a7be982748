"""How English says yes, no and "that one". In a segment, `§` stands for an option."""

import re

_IDIOMS = [
    (re.compile(rf"\b(?:{pattern})\b"), word)
    for pattern, word in [
        (r"yeah right|good (question|point|to know)|(ok|okay) so$|i (guess|suppose|think so)", "maybe"),
        (r"no (problem|worries|doubt)|why not|of course|by all means|for sure|sure thing", "yes"),
        (r"(go|proceed|carry) (ahead|on|for it|right ahead)|make it (so|happen)|you (bet|betcha)", "yes"),
        (r"(that|it|this) (will|would|should) do|please do|(do|book|lock|save|record|take|send|write|note|put|try|add|buy|reserve|schedule|play|make|get) (it|that|this)(?! \w*\d)( in| down)?", "yes"),
        (r"(you|have) (got|nailed) (it|that)|that is (it|the one)|spot on|on point|i am in|let us go$|count me in", "yes"),
        (r"what i (\w+ )?(want|wanted|need|needed|meant|said|asked for|requested|had in mind|would like|was looking for)", "right"),
        (r"(like )?a plan|(good|all set|ready) to go|all (set|right)|uh huh|mm? ?hm+|i (would )?(like|love|want|need) (it|that|this|to)( to do)?( (it|that))?$", "good"),
        (r"(can not wait|looking forward( to)?|in order|work out|the plan|about it|nailed it|permission granted)", "good"),
        (r"(go|proceed) (on )?with (it|that|this)|make (the|that|my|a) (reservation|booking|purchase|change|choice)|would like to (?=confirm|proceed)", "yes"),
        (r"what you (just )?said|you (just )?said|100|finally|obviously|surely|clearly|for now(?! )", "then"),
        (r"i (do|would|will|am)$(?<=yes i do)|right (now|away)", "now"),
        (r"i am (all )?(good|fine|ok|okay)$", "enough"),
        (r"would (like|love|prefer)|would rather( have)?", "want"),
        (r"(go|going|roll|stick|sticking) (with|for)|sign me up (for|as)|put me down (for|as)|all the way", "take"),
    ]
]
_YES = set(
    """yes yeah yep yup ya yea yah yeh yess ye y aye sure correct right good great fine perfect confirm
    confirmed absolutely definitely certainly exactly indeed affirmative works work excellent awesome
    wonderful fantastic ideal true agreed agree approve approved accept accepted deal proceed continue
    accurate precisely suits suit bingo roger lovely terrific splendid brilliant superb super acceptable
    totally positively perfectly correctly amazing gladly happy satisfied suitable fabulous yessir 👍
    delightful fits marvelous outstanding flawless splendidly nicely granted""".split()
)
# These also just mean "I heard you", so they do not carry a question after them.
_WEAK = set("ok okay k kk okey alright alrighty cool nice".split())
_NEUTRAL = set(
    """that this it is are was be will would should all everything sounds sound seems seem looks look to for me
    us with by just very really so much quite thanks thank you please i we am the details those these now then
    oh ah well a lot and my plan idea have has got one can do does they your of gotten better percent approval sir too pretty
    information info choice let lol most completely entirely""".split()
)
_TAKE = set("take pick choose select want go do make give be become get lock choosing picking taking chose prefer record save switch change".split())
_AROUND_PICK = set(
    """i will am going to let us it me a an the one please is my choice for then in just now thanks thank you
    oh and so that this option profession have sounds obviously decided on final answer""".split()
)
_NO = re.compile(
    r"(?:(?:oh|um|uh|hmm|actually|just|please|well|then|i said) )*"
    r"(?:(?:no|nope|nah|naw|n|negative|never|neither|none|cancel|stop|abort|decline|pass|skip|enough|nothing"
    r"|never mind|forget|scrap|scratch|drop|leave|no way|not (?:now|today|interested|really|at all|this time|anymore)"
    r"|(?:absolutely|definitely|certainly|rather|better|let us|of course) not|i (?:will )?(?:pass|decline|refuse)"
    r"|(?:i )?(?:do|will|want) not(?: want| need| do| bother| change)?|i (?:have )?changed my mind|keep|call it off"
    r"|(?:that|it) is (?:wrong|incorrect|not (?:right|correct|it))|wrong|incorrect)"
    r"(?: (?:thanks|thank you|please|it|that|this|them|those|of|one|the|offer|about|all|anything|either|any|to|for now|now|as|is|things|they|are))* ?)+"
)
_UNSURE = re.compile(
    r"\b(maybe|perhaps|probably|possibly|hm+|um+|uh+|erm?|not sure|unsure|do not know|let me (think|see)"
    r"|wait|hold on|hang on|thinking|(can not|hard to) (decide|choose|say)|tough|torn|later|undecided"
    r"|(a|one) (sec|second|minute|moment)|leaning|tempt\w+|might)\b"
)
_NOT_THIS = r"(?:not|no|forget|skip|i do not (?:want|like|need)|instead of|rather than|over) (?:the |a )?§(?: one)?"
_QUESTION = re.compile(
    r"(and|also|then|what|where|when|who|how|which|(can|could) (you|i|we)|do (they|you)|does|is (it|there|the)|are (there|they)"
    r"|will (it|i|they)|may i|(please )?(tell|give|show) me)\b"
)
_ORDINALS = ["first|1st|former|top", "second|2nd|latter", "third|3rd", "fourth|4th", "fifth|5th"]
_CARDINALS = ["one", "two", "three", "four", "five"]


def mark_positions(line: str, count: int, first_mark: int) -> str:
    for at in range(min(count, 99)):
        ordinal = _ORDINALS[at] if at < len(_ORDINALS) else f"{at + 1}th"
        ordinal += "|last|bottom" if at == count - 1 and count > 1 else ""
        cardinal = _CARDINALS[at] if at < len(_CARDINALS) else at + 1
        pattern = (
            rf"(?:\b(?:number|option|choice)|#) ?(?:{at + 1}|{cardinal})\b"
            rf"|(?:\bthe (?:{ordinal})|^(?:{ordinal})(?=\W*$| one| option| please)|\b(?:{ordinal})(?= one| option| choice))\b(?: one| option| choice)?"
            rf"|^\W*(?:{at + 1}|{cardinal})(?=\W*$|,? please)|(?:(?<=take )|(?<=with )|(?<=pick )|(?<=choose )){at + 1}(?=\W*$|,? please)"
        )
        line = re.sub(pattern, chr(first_mark + at), line, flags=re.I)
    return line


def label(segment: str) -> str | None:
    text = " ".join(re.findall(r"§|👍|\w+", segment))
    if re.match(r"(because|since|cause|cuz) ", text) and "§" not in text and " not " not in text:
        return "neutral"
    text = re.sub(r"^(?!.*§.* so )(?!.* (or|but|if|maybe) )i .* so (?=.*§)", "", text)
    text = re.sub(r" (because|since) (?!.*(§| not ))\w.*", "", text)
    for pattern, word in _IDIOMS:
        text = pattern.sub(word, text)
    words = text.split()
    if "§" in words:
        return _option_label(text)
    if _NO.fullmatch(text):
        return "no"
    if _UNSURE.search(text) and len(words) <= 7 and not _QUESTION.match(text):
        return "unsure"
    if re.match(r"(is|are|was|will|would|should|can|do|does|have|has|am) (i|you|we|it|that|this|they)\b", text):
        return None
    if not set(words) <= _YES | _WEAK | _NEUTRAL:
        return None
    return "yes" if _YES.intersection(words) else "weak" if _WEAK.intersection(words) else "neutral"


def _option_label(text: str) -> str | None:
    if re.fullmatch(rf"(?:no |definitely )?{_NOT_THIS}(?: please| thanks)?", text):
        return "reject"
    if (found := re.fullmatch(rf"{_NOT_THIS} (?:but )?(.*§.*)", text)) and _is_pick(found[1]):
        return "not_this_that"
    if (found := re.fullmatch(rf"(.*§.*?) (?:and )?{_NOT_THIS}", text)) and _is_pick(found[1]):
        return "this_not_that"
    return "pick" if _is_pick(text) else None


def _is_pick(text: str) -> bool:
    """ "Rancher" and "I'll take Rancher" pick it. "Rancher sounds good" only remarks on it."""
    words = text.split()
    before, after = words[: words.index("§")], words[words.index("§") + 1 :]
    if re.match(r"(is|will|do|am|have) (i|it|you|that|this|the|§)|(and|so) (the )?§$", text):
        return False
    remark = {"is", "sounds"} & set(after) and not re.search(r"it is|is (my|the one|it)", text)
    closing = {"yes", "definitely", "sure", "absolutely", "ok", "okay", "§"}
    allowed = _AROUND_PICK | _TAKE
    return not remark and set(before) <= allowed | _YES | _WEAK and set(after) <= allowed | closing


def may_run_on(start: str, remainder: str) -> bool:
    bare_name = start.endswith("§") and not _TAKE.intersection(start.split())
    dangling = start.split()[-1] in ("and", "you", "i", "is")
    return bool(_QUESTION.match(remainder)) and not bare_name and not dangling
