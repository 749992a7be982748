"""English as it is typed, brought to one spelling: contractions, slang, typos and word forms."""

import re
from functools import lru_cache

from forsooth.language.lexicon import Lexicon

_REWRITES = [
    (re.compile(rf"\b(?:{typed})\b", re.I), plain)
    for typed, plain in [
        (r"can'?t|cannot", "can not"),
        (r"won'?t", "will not"),
        (r"ain'?t", "is not"),
        (r"(do|does|did|is|are|was|were|has|have|had|could|would|should|must|need)n'?t", r"\1 not"),
        (r"let'?s", "let us"),
        (r"i'?m", "i am"),
        (r"ill(?= (?:take|go|pick|be|do|have|choose))", "i will"),
        (r"id(?= (?:like|love|rather))", "i would"),
        (r"ive", "i have"),
        (r"(that|what|where|when|who|how|there|here|it|he|she|everything)'?s", r"\1 is"),
        (r"(\w+)'ll", r"\1 will"),
        (r"(\w+)'ve", r"\1 have"),
        (r"(\w+)'re", r"\1 are"),
        (r"(\w+)'d", r"\1 would"),
        (r"pl[sz]+|pleas|plea+se+|pleaze|plese", "please"),
        (r"u|ya(?= \w)(?<=\w ya)", "you"),
        (r"ur", "your"),
        (r"(?:gonna|finna)", "going to"),
        (r"imma|ima", "i am going to"),
        (r"wanna", "want to"),
        (r"gotta", "have to"),
        (r"lemme", "let me"),
        (r"gimme", "give me"),
        (r"a (?:couple|pair) of", "two"),
        (r"half a dozen", "six"),
        (r"negative(?= \w)", "minus"),
        (r"(any(?:one|body)|every(?:one|body)) (?:but|except)", r"\1, not"),
        (r"^k+(?= \w)", "ok"),
        (r"illtake", "i will take"),
        (r"thee", "you"),
        (r"w/?(?= (?:the|a|my) )", "with"),
        (r"wnat", "want"),
        (r"em", "them"),
        (r"i (?:need|want) you in(?= the)", "go to"),
        (r"if you would be so kind(?!\s\w)", "please"),
        (r"letsgo", "let us go"),
        (r"i(want|need|pick|choose)", r"i \1"),
        (r"gowith", "go with"),
        (r"(?:2|too)(?= (?:the|be)\b)(?<!level 2)", "to"),
        (r"hereby|on ahead(?= to)", ""),
        (r"now you (can|may)", "please"),
        (r"if you would (.*), i would (?:be \w+|appreciate it)", r"please \1"),
        (r"can wait (?:until|till|for) \w+", "can wait"),
        (r"^((?:for|at) [\w ]{1,30}) (?=i (?:want|will|would|pick|choose))i", r"\1, i"),
        (r"goto", "go to"),
        (r"idk|dunno", "i do not know"),
        (r"nvm|nevermind", "never mind"),
        (r"jk", "just kidding"),
        (r"tmrw?|tomorow|tommorr?ow", "tomorrow"),
        (r"thx|ty|thnx", "thanks"),
        (r"rn|at once", "now"),
        (r"teh|hte|da", "the"),
        (r"ot", "to"),
        (r"wh?at|wut", "what"),
        (r"(lvl?|level)\.?(\d+)", r"level \2"),
    ]
]

STOP = set(
    """a an the this that these those some any all both each every other another such same own i me
    my mine myself we us our ours you your yours yourself he him his she her hers it its they them
    their one ones thing things stuff something anything everything someone anyone everyone am is
    are was were been being has had having does did will would shall should can could may might
    must let need want wish going to of in on at for with by from into onto over under about as
    than up down out off away back around through toward towards among between across along near
    inside
    within without vs versus and or but so if then because though although while until after before
    once since not no never nor please kindly now just really very quite too also still already yet
    again here there right straight asap quick quickly immediately soon today first next finally
    actually maybe perhaps even ever only more most much many little bit lot real pretty hey hi
    hello yo oh ah um uh hmm well ok okay alright yes yeah thanks thank lol sir madam dear bro dude
    man mate buddy pal friend guys sake moment sec second minute favor favour ahead pile stack heap
    bunch mess rest kind sort type damn darn hell freaking forthwith posthaste pronto s""".split()
)
_NOT_PAST = {"am", "are", "could", "should", "would", "might"}
ASKING = {"what": "what", "which": "what", "who": "who", "whom": "who", "whose": "who"}
ASKING |= {word: word for word in ("when", "where", "why", "how")}


def expand(text: str) -> str:
    text = re.sub(r"[‘’`]", "'", text)
    text = re.sub(r"([A-Za-z])\1{2,}", _unstretched, text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return text


def _unstretched(run: re.Match[str]) -> str:
    """ "sooo goood" is "so good"; the numeral III is left alone."""
    if run[0] == "III":
        return run[0]
    inside = run.string[run.end() : run.end() + 1].isalpha()
    return run[1] * (2 if inside and run[1] == "o" else 1)


@lru_cache(maxsize=20_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By part of speech; empty for a word that is not in the dictionary."""
    import lemminflect  # half a second, so not before English arrives

    return dict(lemminflect.getAllLemmas(word))


def lemma(word: str, verb: bool) -> str:
    found = lemmas(word)
    for part in ("VERB", "NOUN", "ADJ") if verb else ("NOUN", "VERB", "ADJ"):
        if part in found:
            return found[part][0]
    if found or len(word) <= 3:
        return word
    return re.sub(r"(?<=(.))\1?(ed|ing)$|s$", "", word) if verb else word.removesuffix("s")


def is_base_verb(word: str, lexicon: Lexicon) -> bool:
    found = lemmas(word)
    return word in found.get("VERB", ()) or (not found and word in lexicon.verbs)


def is_past(word: str) -> bool:
    """A past tense or a past participle."""
    forms = lemmas(word).get("VERB", ())
    inflected = bool(forms) and word not in forms and word not in _NOT_PAST
    also_a_verb = word in ("was", "found", "saw", "felt")  # each is listed as a verb of its own
    return also_a_verb or (inflected and not word.endswith(("s", "ing")))


def mend(text: str, lexicon: Lexicon) -> tuple[str, dict[str, str]]:
    """Correct typos and missing spaces, in words that are not English as they stand.

    Also gives, for each corrected word, what was typed.
    """
    typed: dict[str, str] = {}

    def known(word: str) -> bool:
        return word in lexicon.known or word in STOP or word in ASKING

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        if known(word) or lemmas(word) or lexicon.named(word) or known(word.removesuffix("s")):
            return found[0]
        better = lexicon.correct(word, slips=2 if len(word) >= 8 else 1)
        if better and len(better) > 3:
            typed[better] = found[0]
            return better
        return " ".join(_split(word, lexicon) or [found[0]])

    return re.sub(r"[A-Za-z]{3,60}", mended, text), typed


def _split(word: str, lexicon: Lexicon) -> list[str] | None:
    """ "organizethedocs" as the fewest known words."""
    best: dict[int, list[str]] = {0: []}
    for end in range(2, len(word) + 1):
        for start in list(best):
            part = word[start:end]
            known = part in STOP or {part, part.removesuffix("s")} & lexicon.known
            if known and len(part) > 1 and len(best[start]) + 1 < len(best.get(end, word)):
                best[end] = [*best[start], part]
    parts = best.get(len(word))
    return parts if parts and len(word) >= 3 * len(parts) + 1 else None
