"""Cuts a document into passages: by its headings, with each table's header kept on its rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

from forsooth.languages import terms

VERSION = 3  # part of each document's digest, so that a change here has them read again
LONGEST = 900  # characters

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_LONGEST_LIST = 40  # names between bullets; a longer list is a site's navigation
# What scraping a wiki leaves in its text.
_DEBRIS = re.compile(
    r"""data-sort-value="[^"]{0,200}">?|\[(\d{1,3}|edit|편집)\]
    |([A-Z0-9][\w'.-]{0,60}\ ){0,4}[A-Za-z0-9(][A-Za-z0-9'()_.-]{0,60}\.(png|gif|jpe?g|svg)
    |^(From\ .{1,40}\ Wiki|Jump\ to(:|\ navigation|\ search).*|Retrieved\ from\ .*)$""",
    re.X,
)


@dataclass
class Section:
    """A passage's text, with the headings that it stands under."""

    headings: tuple[str, ...]
    text: str


@dataclass
class _Block:
    lines: list[str] = field(default_factory=list)
    header: str = ""  # a table's, repeated on every passage that has rows of it


def from_text(text: str) -> list[Section]:
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
    return [
        Section((), text)
        for text in _packed([_Block([paragraph]) for paragraph in paragraphs if paragraph])
    ]


def from_markdown(text: str) -> list[Section]:
    text = text.replace("\xa0", " ")  # a no-break space after "#" would make no heading
    text = re.sub(r"\A---\n(\w+:.*\n)(.*\n){0,40}?---\n", "", text)  # front matter
    sections: list[Section] = []
    path: list[tuple[int, str]] = []
    blocks: list[_Block] = []

    def close() -> None:
        headings = tuple(title for _, title in path if title)
        if terms.navigation().intersection(map(str.lower, headings[-1:])):
            blocks[:] = [
                block for block in blocks if block.header or _is_prose(" ".join(block.lines))
            ]
        sections.extend(Section(headings, text) for text in _packed(blocks))
        blocks.clear()

    tokens = iter(_MARKDOWN.parse(text))
    for token in tokens:
        if token.type == "heading_open":
            close()
            level = int(token.tag[1])
            path[:] = [
                *(heading for heading in path if heading[0] < level),
                (level, _plain(next(tokens))[:120]),
            ]
        elif token.type == "table_open":
            blocks.append(_table(tokens))
        elif token.type == "inline" and not _is_menu(token):
            blocks.append(_Block([_plain(token)]))
        elif token.type in ("fence", "code_block", "html_block"):
            code = (
                re.sub(r"(?s)<!--.*?(?:-->|$)|<[^<>]*>", " ", token.content)
                if token.type == "html_block"
                else token.content
            )
            blocks.append(_Block([_tidy(line) for line in code.splitlines()]))
    close()
    return sections


def _is_prose(text: str) -> bool:
    """Is this a sentence, and not a table of contents or a footnote?"""
    return len(text.split()) > 3 and text[0].isalpha() and text[-1] in ".!?"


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
    """Is this a run of links or of names between bullets, with no sentence in it?"""
    children = inline.children or []
    if children and children[0].type == "link_open" and children[-1].type == "link_close":
        if str(children[0].attrs.get("href")).startswith("#") and len(children) <= 5:
            return True
    return inline.content.count(" • ") > _LONGEST_LIST and ". " not in inline.content


def _table(tokens: Iterator[Token]) -> _Block:
    rows: list[list[str]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(_plain(token))
    if sum(cell.count(" • ") for row in rows for cell in row) > _LONGEST_LIST:
        return _Block()  # a navigation box
    headed, rows = any(rows[0]), [row for row in rows if any(row)]
    # A column with nothing under its header was pictures.
    width = len(rows[0]) if rows else 0
    columns = [at for at in range(width) if any(row[at] for row in rows[1:] or rows)]
    cells = [[row[at] for at in columns] for row in rows]
    titled = bool(cells) and not all(cells[0])
    if len(columns) <= 2 and (titled or not headed):  # an infobox
        return _Block([": ".join(cell.rstrip(":") for cell in row if cell) for row in cells])
    header, *lines = (" | ".join(row).rstrip(" |") for row in cells or [[]])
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
    """Yield a line in parts that fit a passage, cut after a sentence or else at a space."""
    start = 0
    while len(line) - start > LONGEST:
        window = line[start : start + LONGEST]
        end = window.rfind(". ", LONGEST // 2) + 1 or window.rfind(" ", LONGEST // 2) + 1 or LONGEST
        yield window[:end].strip()
        start += end
    if re.search(r"\w", line[start:]):
        yield line[start:].strip()
