"""An HTML page as Markdown, without its menus, scripts and footers."""

import warnings
from copy import copy

from bs4 import BeautifulSoup, MarkupResemblesLocatorWarning, Tag, XMLParsedAsHTMLWarning
from markdownify import MarkdownConverter

_CONTENT = ["#mw-content-text", ".mw-parser-output", "main", "article", "body"]
_DEBRIS = """script, style, noscript, template, nav, footer, body > header, form, img, svg,
    aside:not([class*=infobox]), [role=navigation], #toc, .toc, #navbox, .navbox, .mw-editsection,
    .reference, .references, .printfooter, #catlinks, .noprint, .mw-jump-link"""
_HIDDEN = '[hidden], [style*="display:none"], [style*="display: none"]'
# Hidden only until the reader clicks.
_TABS = "[role=tabpanel], [class*=tabber], [class*=tab__content], [class*=collapsible]"
_MAX_SPAN = 100

for noise in (MarkupResemblesLocatorWarning, XMLParsedAsHTMLWarning):
    warnings.filterwarnings("ignore", category=noise)


def to_markdown(html: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    title = page.find("h1") or page.find("title")
    heading = title.extract().get_text(" ", strip=True) if title else ""
    content = _content_of(page)
    for debris in content.select(f"{_DEBRIS}, :is({_HIDDEN}):not({_TABS})"):
        debris.extract()
    for tab in content.select(_TABS):
        if name := tab.get("data-title") or tab.get("title") or tab.get("aria-label"):
            tab.insert(0, page.new_tag("p", string=str(name)))
    for item in content.select("aside .pi-data"):
        item.name, item.string = "p", ": ".join(_text(tag) for tag in _children(item))
    for inner in content.select("aside :is(h2, h3)"):
        inner.name = "p"  # as a heading, it would take in the article's first words
    _flatten_tables(content)
    converter = MarkdownConverter(
        heading_style="ATX", strip=["a"], escape_misc=True, table_infer_header=True
    )
    return (f"# {heading}\n\n" if heading else "") + converter.convert(str(content))


def _content_of(page: BeautifulSoup) -> Tag:
    """Return the element that holds the page's content.

    That is the innermost usual container of which the page has exactly one, and never a tab.
    """
    for selector in _CONTENT:
        found = page.select(f"{selector}:not({_TABS}):not(:is({_TABS}) *)")
        if len(found) == 1:
            return found[0]
    return page


def _children(tag: Tag, *names: str) -> list[Tag]:
    return list(tag.find_all(list(names) or True, recursive=False))


def _text(tag: Tag) -> str:
    """Return an element's text on one line, with commas between a list's items."""
    for item in tag.select("li:not(:last-child)"):
        item.append(",")
    return tag.get_text(" ", strip=True).replace(" ,", ",")


def _flatten_tables(content: Tag) -> None:
    """Simplify tables in place, because Markdown has no nested tables, lists in cells or spans."""
    for table in content.find_all("table"):
        headed = table.select_one(":scope > tr > th, :scope > * > tr > th")
        if table.find("table") and not headed:  # the table is only for layout
            parts = table.find_all(["tbody", "tr", "td"])
            for part in [*(tag for tag in parts if tag.find_parent("table") is table), table]:
                part.name = "div"
    for inner in content.select("table table, table ul, table ol, table dl"):
        if inner.parent:
            inner.replace_with(f" {_text(inner)} ")
    for table in content.find_all("table"):
        _fill_spans(table.find_all("tr"))


def _fill_spans(rows: list[Tag]) -> None:
    """Replace spanning cells.

    One that spans rows is repeated in each, and one that spans columns is kept once.
    """
    grid: list[dict[int, Tag]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for cell in _children(row, "td", "th"):
            while column in grid[at]:
                column += 1
            high, wide = (_span(cell, name) for name in ("rowspan", "colspan"))
            for below in grid[at : at + high]:
                below |= {column + n: Tag(name=cell.name) for n in range(1, wide)}
                below[column] = copy(cell)
    width = max((max(cells, default=0) + 1 for cells in grid), default=0)
    for row, cells in zip(rows, grid, strict=True):
        row.clear()
        row.extend([cells.get(at) or Tag(name="td") for at in range(min(width, _MAX_SPAN))])


def _span(cell: Tag, name: str) -> int:
    given = str(cell.attrs.pop(name, "")).strip()[:4]
    return min(max(int(given), 1), _MAX_SPAN) if given.isdecimal() else 1
