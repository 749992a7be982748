"""Cuts a document into passages: by its headings, with each table's header kept on its rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

from forsooth.languages import terms

LONGEST, LONGEST_QUOTE = 900, 480  # characters

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_NAVIGATION = {
    "contents",
    "table of contents",
    "references",
    "navigation menu",
    "목차",
    "각주",
    "참조",
    "둘러보기 메뉴",
}
# What scraping a wiki leaves in its text.
_DEBRIS = re.compile(
    r"""data-sort-value="[^"]*">?|\[(\d{1,3}|edit|편집)\]
    |([A-Z0-9][\w'.-]*\ ){0,4}[A-Za-z0-9(][A-Za-z0-9'()_.-]{0,60}\.(png|gif|jpe?g|svg)
    |^(From\ .{1,40}\ Wiki|Jump\ to(:|\ navigation|\ search).*|Retrieved\ from\ .*)$""",
    re.X,
)


@dataclass
class Section:
    headings: tuple[str, ...]
    text: str


@dataclass
class _Block:
    lines: list[str] = field(default_factory=list)
    header: str = ""  # a table's, repeated on every passage that has rows of it


def from_text(text: str) -> list[Section]:
    paragraphs = (" ".join(one.split()) for one in re.split(r"\n\s*\n", text))
    return [Section((), one) for one in _packed([_Block([one]) for one in paragraphs if one])]


def from_markdown(text: str) -> list[Section]:
    text = text.replace("\xa0", " ")  # or "#" and such a space would be no heading
    text = re.sub(r"\A---\n(\w+:.*\n)(.*\n){0,40}?---\n", "", text)  # front matter
    sections: list[Section] = []
    path: list[tuple[int, str]] = []
    blocks: list[_Block] = []

    def close() -> None:
        headings = tuple(title for _, title in path if title)
        if not _NAVIGATION.intersection(map(str.lower, headings)):
            sections.extend(Section(headings, one) for one in _packed(blocks))
        blocks.clear()

    tokens = iter(_MARKDOWN.parse(text))
    for token in tokens:
        if token.type == "heading_open":
            close()
            level = int(token.tag[1])
            path[:] = [
                *(one for one in path if one[0] < level),
                (level, _plain(next(tokens))[:120]),
            ]
        elif token.type == "table_open":
            blocks.append(_table(tokens))
        elif token.type == "inline" and not _is_menu(token):
            blocks.append(_Block([_plain(token)]))
        elif token.type in ("fence", "code_block", "html_block"):
            code = (
                re.sub(r"(?s)<!--.*?-->|<[^>]*>", " ", token.content)
                if token.type == "html_block"
                else token.content
            )
            blocks.append(_Block([_tidy(line) for line in code.splitlines()]))
    close()
    return sections


def _plain(inline: Token) -> str:
    parts = (
        child.content if child.type in ("text", "code_inline") else "" if child.nesting else " "
        for child in inline.children or []
    )
    return _tidy("".join(parts))


def _tidy(text: str) -> str:
    text = " ".join(_DEBRIS.sub(" ", text.strip()).split())
    return re.sub(r"(\| )?(-{3} \| ?)+|^: ", "", text)


def _is_menu(inline: Token) -> bool:
    """A run of links or of names between bullets, with no sentence in it."""
    children = inline.children or []
    if children and children[0].type == "link_open" and children[-1].type == "link_close":
        if str(children[0].attrs.get("href")).startswith("#") and len(children) <= 5:
            return True
    return inline.content.count(" • ") >= 4 and ". " not in inline.content


def _table(tokens: Iterator[Token]) -> _Block:
    rows: list[list[str]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(_plain(token))
    # A column with nothing under its header was pictures.
    columns = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:] or rows)]
    header, *lines = (" | ".join(row[at] for at in columns).strip(" |") for row in rows)
    lines = [re.sub(r"(\| +){2,}", "| ", line) for line in lines if line]
    if 2 * sum(" • " in line for line in lines) >= len(lines) > 0:
        return _Block()  # a navigation box
    return _Block(lines, header[: LONGEST // 3]) if lines else _Block([header])


def _packed(blocks: list[_Block]) -> Iterator[str]:
    passage: list[str] = []
    for block in blocks:
        headed = False
        for piece in (piece for line in block.lines for piece in _pieces(line)):
            if passage and sum(map(len, passage)) + len(piece) > LONGEST:
                yield "\n".join(passage)
                passage, headed = [], False
            passage += [block.header, piece] if block.header and not headed else [piece]
            headed = True
    if passage:
        yield "\n".join(passage)


def _pieces(line: str) -> Iterator[str]:
    """A line, in parts if it is too long: cut after a sentence, or else at a space."""
    start = 0
    while len(line) - start > LONGEST:
        window = line[start : start + LONGEST]
        end = window.rfind(". ", LONGEST // 2) + 1 or window.rfind(" ", LONGEST // 2) + 1 or LONGEST
        yield window[:end].strip()
        start += end
    if re.search(r"\w", line[start:]):
        yield line[start:].strip()


def excerpt(text: str, query: str) -> str:
    """The passage's heading, and its sentences or rows that have most of the question's words."""
    if len(text) <= LONGEST_QUOTE:
        return text
    parts = [part for part in re.split(r"\n|(?<=[.!?])\s+(?![^|\n]*\|)", text) if part]
    wanted = set(terms.words(query) + terms.pairs(query))
    held = [wanted.intersection(terms.words(part) + terms.pairs(part)) for part in parts]
    worth = [sum(1 / sum(term in other for other in held) for term in one) for one in held]
    header = next((at for at, part in enumerate(parts) if " | " in part), 0)
    chosen = {0} if len(parts[0]) < 120 else set()
    for at in sorted(range(len(parts)), key=lambda at: -worth[at]):
        more = chosen | {at} | ({header} if " | " in parts[at] else set())
        if len(chosen) <= 1 or sum(len(parts[one]) for one in more) <= LONGEST_QUOTE:
            chosen = more
    return "\n".join(parts[at] for at in sorted(chosen))
