"""Numbers in digits and in words."""

import re

_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_ENGLISH += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: value for value, word in enumerate(_ENGLISH.split())}
_SMALL |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_SMALL |= {word: value for value, word in enumerate("영일이삼사오육칠팔구")}
_SMALL |= {"하나": 1, "한": 1, "둘": 2, "두": 2, "셋": 3, "세": 3, "넷": 4, "네": 4, "다섯": 5}
_SMALL |= {"여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9, "열": 10, "스물": 20, "스무": 20}
_SMALL |= {"서른": 30, "마흔": 40, "쉰": 50, "예순": 60, "일흔": 70, "여든": 80, "아흔": 90}
_TIMES = {"dozen": 12, "hundred": 100, "십": 10, "백": 100, "천": 1000}
_GROUPS = {"thousand": 1000, "million": 10**6, "billion": 10**9, "만": 10**4, "억": 10**8}

DIGITS = r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+(?:\.[0-9]+)?"
_WORDS = sorted([*_SMALL, *_TIMES, *_GROUPS], key=len, reverse=True)
_PART = re.compile("|".join([DIGITS, *_WORDS]))
_ENGLISH_WORD = "|".join(word for word in _WORDS if word.isascii())
# Amounts that name no number, so that the player has to be asked for one.
VAGUE = re.compile(
    r"""\b(a\ few|several|all|every|lots?|many|half|plenty|\d+e\d+)\b
    |(?<![가-힣])(두세|서너|한두|몇|여러|반|전부|모두|다|많이|몽땅|잔뜩)(?=\s|[개잔장병])""",
    re.X | re.I,
)
IN_ENGLISH = rf"\b(?:{_ENGLISH_WORD})(?:[ -](?:{_ENGLISH_WORD}))*\b"


def value_of(text: str) -> float:
    """The number that "1,200", "twenty-five", "열두" or "1만 5천" stands for."""
    total = group = small = 0.0
    for part in _PART.findall(text.lower()):
        if part in _GROUPS:
            total, group, small = total + ((group + small) or 1) * _GROUPS[part], 0, 0
        elif part in _TIMES:
            group, small = group + (small or 1) * _TIMES[part], 0
        else:
            small += _SMALL[part] if part in _SMALL else float(part.replace(",", "")[:30])
    value = min(total + group + small, 1e30) * (-1 if text.startswith(("-", "minus")) else 1)
    return int(value) if value == int(value) else value
