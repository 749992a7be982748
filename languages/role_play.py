"""Role-play notation: gestures between asterisks, and speech between quotation marks."""

import re

from forsooth.languages.language import Language

# It opens or ends the line, or a sentence. Elsewhere, asterisks are emphasis.
_GESTURE = re.compile(r"(?:^|(?<=[.!?,\"”] ))\*([^*\n]+)\*|\*([^*\n]+)\*[.!]?$")
_QUOTED = re.compile(r'(?:([^"“”]+[.!]) )?["“]([^"“”]+)["”][.!]?')


def spoken_part(text: str, language: Language) -> str:
    """Return what the player says, without what they only act out beside it.

    A gesture stays if it could change the meaning, as one with a name or a "not" does.
    """

    def is_idle(action: str) -> bool:
        clauses = language.read(action)
        has_number = any(word.role == "number" for clause in clauses for word in clause.words)
        return not has_number and all(clause.is_live and not clause.names for clause in clauses)

    def without(gesture: re.Match[str]) -> str:
        return "" if is_idle(gesture[1] or gesture[2]) else gesture[0]

    speech = _GESTURE.sub(without, text).strip() if "*" in text else text
    if (quoted := _QUOTED.fullmatch(speech)) and is_idle(quoted[1] or ""):
        speech = quoted[2].strip()
    return speech if re.search(r"\w", speech) else text
