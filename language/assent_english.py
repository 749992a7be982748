"""How English says yes, no and "that one". In a segment, `§` stands for an option."""

import re

from forsooth.language.wording import pattern, phrases

# Each idiom is replaced by the one word that it amounts to, in this order.
_IDIOMS = {
    "maybe": phrases(
        r"""yeah right|good (question|point|to know)|(ok|okay) so$|i (guess|suppose|think so)"""
    ),
    "ok": phrases(r"""(oh|ah) (right|yeah|yes)$|^right$"""),
    "yes": phrases(
        r"""no (problem|worries|doubt|question|contest|brainer)|why not|of course|by all means
        |for sure|sure thing|(hell|heck) (yeah|yes)|sold|ftw|for the win|(may|can) i (have|get
        |be)(?=.*§)|(go|proceed|carry) (ahead|on|for it|right ahead)|(go|proceed) with (it|that
        |this)|make it (so|happen)|you (bet|betcha)|(that|it|this) (will|would|should) do|please do
        |(do|book|lock|save|record|take|send|write|note|put|try|add|buy|reserve|schedule|play|make
        |get) (it|that|this)( in| down)?|make (the|that|my|a) (reservation|booking|purchase|change
        |choice)|(you|have) (got|nailed) (it|that)|that is (it|the one)|spot on|on point|i am in
        |let us go$|count me in|would like to (confirm|proceed)"""
    ),
    "good": phrases(
        r"""what i (\w+ )?(want|wanted|need|needed|meant|said|asked for|requested|had in mind
        |would like|was looking for)|(like )?a plan|(good|all set|ready) to go|all (set|right)
        |uh huh|mm? ?hm+|i (would )?(like|love|want|need) (it|that|this|to)( to do)?( (it|that))?$
        |can not wait|looking forward( to)?|in order|work out|the plan|about it|nailed it
        |permission granted"""
    ),
    "now": phrases(
        r"""(what )?you (just )?said|100|finally|obviously|surely|clearly|final answer|right (now
        |away)"""
    ),
    "enough": phrases(r"i am (all )?(good|fine|ok|okay)$"),
    "want": phrases(r"would (like|love|prefer)|would rather( have)?"),
    "take": phrases(
        r"""(go|going|roll|stick|sticking) (with|for)|sign me up (for|as)|put me down (for|as)
        |all the way"""
    ),
}
_YES = set(
    """yes yeah yep yup ya yea yah yeh yess ye y aye sure correct right good great fine perfect
    confirm confirmed absolutely definitely certainly exactly indeed affirmative works work
    excellent awesome wonderful fantastic ideal true agreed agree approve approved accept accepted
    deal proceed continue accurate precisely suits suit bingo roger lovely terrific splendid
    brilliant superb super acceptable totally positively perfectly correctly amazing gladly happy
    satisfied suitable fabulous yessir delightful fits marvelous outstanding flawless nicely
    granted 👍""".split()
)
# These also just mean "I heard you", so they do not carry a question after them.
_WEAK = set("ok okay k kk okey alright alrighty cool nice".split())
_NEUTRAL = set(
    """that this it is are was be will would should all everything sounds sound seems seem looks
    look to for me us with by just very really so much quite thanks thank you please i we am the
    details those these now then oh ah well a lot and my plan idea have has got one can do does
    they your of gotten better percent approval sir too pretty information info choice let lol most
    completely entirely""".split()
)
_TAKE = set(
    """take pick choose select want go do make give be become get lock choosing picking taking
    chose prefer record save switch change""".split()
)
_AROUND_PICK = _TAKE | set(
    """i will am going to let us it me a an the one please is my choice for then in just now thanks
    thank you oh and so that this option have decided on""".split()
)
_NO = pattern(
    r"""((oh|um|uh|hmm|actually|just|please|well|then|i said) )*((no|nope|nah|naw|n|negative|never
    |neither|none|cancel|stop|abort|decline|pass|skip|enough|nothing|never mind|forget|scrap|scratch
    |drop|leave|no way|not (now|today|interested|really|at all|this time|anymore)|(absolutely
    |definitely|certainly|rather|better|let us|of course) not|i (will )?(pass|decline|refuse)
    |(i )?(do|will|want) not( want| need| do| bother| change)?|i (have )?changed my mind|keep
    |call it off|(that|it) is (wrong|incorrect|not (right|correct|it))|wrong|incorrect)\b( (thanks
    |thank you|please|it|that|this|them|those|of|one|the|offer|about|all|anything|either|any|to
    |for now|now|as|is|things|they|are)\b)*+ ?){1,6}"""
)
_UNSURE = phrases(
    r"""maybe|perhaps|probably|possibly|hm+|um+|uh+|erm?|not sure|unsure|do not know|let me (think
    |see)|wait|hold on|hang on|thinking|(can not|hard to) (decide|choose|say)|tough|torn|later
    |undecided|(a|one) (sec|second|minute|moment)|leaning|tempt\w+|might"""
)
_INVERTED = phrases(
    r"""(is|are|was|will|would|should|can|do|does|have|has|am) (i|you|we|it|that|this|they|the|§)"""
)
_QUESTION = phrases(
    r"""and|also|then|what|where|when|who|how|which|(can|could) (you|i|we)|do (they|you)|does|is (it
    |there|the)|are (there|they)|will (it|i|they)|may i|(please )?(tell|give|show) me"""
)
_REASON = pattern(
    r"""(^| )(because|since|cause|cuz) (?!.*(§| not ))\w.*|^(?!.*§.* so )(?!.* (or|but|if
    |maybe) )i .* so (?=.*§)"""
)
_NOT_THIS = (
    r"(?:not|no|forget|skip|i do not \w+|instead of|rather than|over) (?:the |a )?§(?: one)?"
)
_ORDINALS = ["first|1st|former|top", "second|2nd|latter", "third|3rd", "fourth|4th", "fifth|5th"]
_CARDINALS = ["one", "two", "three", "four", "five"]


def position(number: int, last: bool) -> re.Pattern[str]:
    """The ways to point at the n-th option."""
    ordinal = "|".join(_ORDINALS[number - 1 : number] or [f"{number}th"])
    ordinal += "|last|bottom" if last else ""
    cardinal = "|".join([str(number), *_CARDINALS[number - 1 : number]])
    alone = r"(?=\W*$|,? please)"
    return pattern(
        rf"""(?i)(\b(number|option|choice)|#) ?({cardinal})\b|^\W*({cardinal}|{ordinal}){alone}
        |\bthe ({ordinal})\b( one| option| choice)?|\b({ordinal}) (one|option|choice)\b
        |\bthe one you (listed|said|mentioned|named) ({ordinal})\b
        |((?<=take )|(?<=with )|(?<=pick )|(?<=choose )){number}{alone}"""
    )


def label(segment: str) -> str | None:
    text = _REASON.sub("", " ".join(re.findall(r"§|👍|\w+", segment)))
    for word, idiom in _IDIOMS.items():
        text = idiom.sub(word, text)
    words = set(text.split())
    if "§" in words:
        return _option_label(text)
    if _NO.fullmatch(text):
        return "no"
    if _UNSURE.search(text) and len(words) <= 7 and not _QUESTION.match(text):
        return "unsure"
    if _INVERTED.match(text) or not words <= _YES | _WEAK | _NEUTRAL:
        return None
    return "yes" if words & _YES else "weak" if words & _WEAK else "neutral"


def _option_label(text: str) -> str | None:
    if re.fullmatch(rf"(?:no |definitely )?{_NOT_THIS}(?: please| thanks)?", text):
        return "reject"
    if (found := re.fullmatch(rf"{_NOT_THIS} (?:but )?(.*§.*)", text)) and _is_pick(found[1]):
        return "not_this_that"
    if (found := re.fullmatch(rf"(.*§.*?) (?:and )?{_NOT_THIS}", text)) and _is_pick(found[1]):
        return "this_not_that"
    return "pick" if _is_pick(text) else None


def _is_pick(text: str) -> bool:
    """A bare name picks, and so does "I'll take A". "A is good" only remarks on it."""
    before, _, after = (set(part.split()) for part in text.partition("§"))
    if _INVERTED.match(text) or re.fullmatch(r"(and|so) (the )?§", text):
        return False
    remark = "is" in after and not re.search(r"it is|is (my|the one|it)", text)
    closing = {"yes", "definitely", "sure", "absolutely", "ok", "okay", "§"}
    return not remark and before <= _AROUND_PICK | _YES | _WEAK and after <= _AROUND_PICK | closing


def may_run_on(start: str, remainder: str) -> bool:
    bare_name = start.endswith("§") and not _TAKE.intersection(start.split())
    dangling = start.split()[-1] in ("and", "you", "i", "is")
    return bool(_QUESTION.match(remainder)) and not bare_name and not dangling


def is_firm(segment: str) -> bool:
    return bool(re.search(r"\b(take|pick|choose|lock|go(ing)? with|make me|it is)\b", segment))
