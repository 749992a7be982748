"""Long regular expressions, in which a line break and the indentation after it are only layout."""

import re


def flat(text: str) -> str:
    return re.sub(r"\n *", "", text)


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(flat(text))


def phrases(english: str, korean: str = "(?!)") -> re.Pattern[str]:
    """Finds the English as whole words, and the Korean anywhere, since its words take endings."""
    return pattern(rf"(?<![\w§])(?:{english})(?!\w)|{korean}")
