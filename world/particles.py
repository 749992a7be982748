"""A Korean particle follows the sound before it: `{{ name }}을(를)` gives 칼을 or 방패를."""

import re

# After a final consonant, and after a vowel.
_PAIRS = [
    ("을", "를"), ("은", "는"), ("이", "가"), ("과", "와"), ("아", "야"), ("이에요", "예요"),
    ("으로", "로"), ("이", ""),
]  # fmt: skip
_SPELLINGS = {"(으)로": 6, "(이)": 7} | {
    spelling: at
    for at, (closed, open_) in enumerate(_PAIRS[:7])
    for spelling in (f"{closed}({open_})", f"{open_}({closed})", f"({closed}){open_}")
}
_WRITTEN = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))
_RIEUL = 8


def mark(template: str) -> str:
    """Swap the author's particles for marks. No value holds a NUL, so none can forge a mark."""
    return _WRITTEN.sub(lambda found: f"\0{_SPELLINGS[found[0]]}", template)


def resolve(text: str) -> str:
    said, *marked = text.split("\0")
    for part in marked:
        closed, open_ = _PAIRS[int(part[0])]
        final = _final_sound(said)
        said += open_ if final == 0 or (final == _RIEUL and open_ == "로") else closed
        said += part[1:]
    return said


def _final_sound(text: str) -> int:
    """The last syllable's final consonant as Unicode numbers them; 0 when it has none."""
    word = re.sub(r"\([^()]*\)$", "", text[-80:]).rstrip("'\"’”」』)]. ").lower()
    word = re.sub(r"(?<=\d)g$", "골드", word).replace("%", "퍼센트")
    if not word:
        return 0
    last = word[-1]
    if last in "0123456789":
        last = "영일이삼사오육칠팔구"[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    if word.endswith(("l", "le")):
        return _RIEUL
    return 1 if re.search(r"([mn]|ng|ck|[aeiou][pt])$", word) else 0
