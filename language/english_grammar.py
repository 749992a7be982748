"""The phrases that show what an English clause is doing. They match expanded, lower-case text."""

import re

from forsooth.language.wording import phrases

AUX = "am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|may|must"
PERSON = "i|you|we|he|she|it|they|there|that|this"
PREPOSITIONS = {"to", "of", "in", "on", "at", "for", "with", "by", "from", "into", "onto", "about"}
PREPOSITIONS |= {"as", "toward", "towards", "that", "which", "who"}
# What may follow a verb and change its meaning, longest first.
PARTICLES = ["into shape", "to rights", "in order", "care", "way", "started", "away", "up", "out"]
PARTICLES += ["over", "down", "off", "on", "with", "for", "in", "to", "know"]

# Conditions that are only good manners.
POLITE_IF = phrases(
    r"""(if|when|whenever) (you (please|would|could|can|will|do not mind|would not mind
    |would be so \w+|(have|get|have got) (the |a |some )?(time|moment|minute|sec|second|chance)
    |are (free|ready|able|not (too )?busy))|(at all )?possible
    |(that|it) is (ok|okay|alright|all right)( with you)?|it is (not too much|no) trouble)
    (?= *([,.!?;]|$|please|could|can|would))"""
)
WISH = phrases(
    r"""(it would be \w+|i would (really )?(be \w+( \w+)?|\w+ it)|i (was |am )?wonder(ing)?
    |would you mind) if (you|we)( could| would| can)?"""
)
THEN = phrases(
    r"""(when|once|after) (you are|that is|it is|they are) (done|finished)( with (that|it|them))?
    |(when|once|after) (done|finished|you finish)|after that|afterwards?|after which"""
)
QUOTE = phrases(
    r"""(?<!^i )(?<! i )(said|says|told|tells|asked|asks|ordered|wrote|writes|shouted|yelled
    |insists|insisted|suggested|suggests|wants|thinks|claims|keeps (say|tell|ask)ing|recommends
    |recommended|reads)|(?<!it )(?<!that )(?<!what )(?<!^i )(is|was|were
    |are) (always |all |just )?like(?! (that|this))
    |according to|(they|people) (\w+ )?(say|tell)|i (heard|read|was told)
    |apparently|the (phrase|words)|how (do|would) (you|i) (say|spell)|translate|repeat after
    |^say(?! ,)"""
)
IF = phrases(
    r"""if|unless|suppose|supposing|imagine|pretend|assum(e|ing)|hypothetically|in case|in theory
    |let us say|were (i|you|we) to|as soon as(?! possible| you can)|whenever
    |only (when|once|after)"""
)
LATER = phrases(
    r"""later|tomorrow|tonight|some ?day|sometime|eventually|not (right )?(now|yet|today|just yet)
    |(an|some )other (time|day)|next (time|week|month|year|morning|\w+day)|one (day|of these days)
    |in \S+ (bit|while|little|few|minutes?|hours?|days?|weeks?)|in the (morning|evening|future)
    |this (afternoon|evening|weekend)|on (mon|tues|wednes|thurs|fri|satur|sun)day
    |at (noon|dawn|dusk)|at \S+ (am|pm|o clock)|hold off|put off|postpone|can wait|at some point
    |remind me to|no (rush|hurry)"""
)
RETRACTION = phrases(
    r"""never mind|kidding|joking|(scratch|forget|cancel|ignore|skip|belay) (that|it)
    |on second thoughts?|^(actually |wait |oh )*(no|nope|nah|not|do not|wait|stop|hold on)
    ( do not)?$|^(actually|wait|no|on second thoughts?) (just |let us )*(stay|wait|stop)|or not
    |(maybe|better|rather) not|leave (it|them)|changed my mind|do not bother"""
)
NEGATION = phrases(
    r"""not|never|no|nobody|none|nothing|neither|stop|quit|avoid|refrain|skip|forget about
    |anything but"""
)
# What a clause may start with, and mean the same without.
LEAD = phrases(
    r"""please|kindly|pray|prithee|now|just|hey|hi|hello|yo|oh|ah|um+|uh|hmm*|well|ok|okay|alright
    |all right|aight|right|yes|yeah|so|and|then|also|first|next|finally|actually|really|quickly
    |quick|maybe|sir|dear|bro|dude|come on|c mon|cmon|hurry up|go ahead|go on|be sure to
    |make sure (to|you)|do me a favou?r|be a dear|be so (good|kind) as to|try (to|and)
    |help me( to)?(?= \w)|good (morning|evening|afternoon)|lol|you know what|anyway"""
)
REQUEST = phrases(
    r"""(can|could|would|will|might) (not )?you( please| kindly| possibly| maybe)*( mind| be (so[ ]
    |a )?\w+ (as to|enough to|and|to)| care to| like to)?|(do you think|any chance|is there any (way
    |chance)|perhaps) (you|we) (could|can|might|would)|(may|might|could|can) i (ask|trouble
    |get) you to|(do you )?mind(?= \w+ing)|care to|let us|(shall|could) we|can we(?=.* (please|now))
    |we(?= go | head )|why (do not (you|we)|not)|how about( you| we)?|what (do you )?say we
    |(i think )?(it is )?(about |high )?time (to|we|you|for (you|us) to)|i (really |just )?(want
    |need|would like|would love|order|command|ask|am asking|am telling|expect|beg|bid) you( to)?
    |i (really |just )?(want|would like|would love|wish|am ready) (us )?to|i (really |just )?(want
    |need|would like|would love)(?! to)|(i think )?(you|we) (really )?(should|must|need to|have to
    |ought to|had better|would better|better|are to)|you (may|can)(?=.* now)|we are (going|heading
    |off)(?= to (the )?§)|we (shall|will)(?! not)|(i|we) (command|order|ask|request|demand|insist
    |suggest|propose)( that)?( you| we)?|see (to it )?that|make sure( that)?|(feel free|remember
    |do not forget) to|i said|(i am )?going to need you to
    |your (next )?(task|job) is( to)?|(can|could|may) (i|we)( please)?(?= get )"""
)
INTENT = phrases(
    r"""(i think |i guess )?(i|we) (will|shall|am going to|are going to|plan to|need to|have to
    |should|must|would rather|(have )?decided to|am going(?= with| for| §))
    |i(?= (choose|pick|select|take)\b)|let me|going to(?! (the )?§)"""
)
MEASURE = phrases(r"(pint|glass|mug|cup|bottle|piece|slice|bag|unit|bowl|sack)e?s? of(?= §)")
NEEDS_DOING = re.compile(
    r"(?P<what>(?!i |he |she ).+) (?:needs?|could use|should|must|ought|(?:have|are)(?= to)) "
    r"(?:to )?(?:be |some |a )?(?P<verb>\w+(?:ing|ed))\b(?P<rest>.*)"
)
# Between two clauses. "And" between two names is no such link.
LINK = re.compile(
    rf"""\s(,|-|:|but|so|because|since|and\ then|then|though|although|while|until|before|after
    |(?<!at\ )once|instead\ of|rather\ than|without|(?<=§\d\ )not|(?<=,\ )not(?=\ §)
    |when(?=\ (?:{PERSON}|the)\ )|(?:and|or)
    (?!(?:\ (?:the|an?|my|some))?\ §\d+\ (?!{AUX}|\w+(?:s|ed)\ §)))(?=\s)""",
    re.X,
)
MARKS = {
    "my": phrases("my|mine|do i have|am i"),
    "should": phrases(r"should|shall|ought|(what|which)( \S+)? (to|do i(?! have))"),
    "can": phrases("can|could|may|able|possible|allowed"),
    "it": phrases("it|that|this|them|those|he|she|him|her|his|there"),
}
