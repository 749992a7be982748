"""An HTML page as Markdown, without its menus, scripts and footers."""

import warnings

from bs4 import BeautifulSoup, MarkupResemblesLocatorWarning, XMLParsedAsHTMLWarning
from markdownify import MarkdownConverter

_CONTENT = ["#mw-content-text", "main", "article", "body"]
_DEBRIS = """script, style, noscript, template, nav, footer, body > header, aside, form, img, svg,
    [hidden], [role=navigation], [style*="display:none"], [style*="display: none"], #toc, .toc,
    #navbox, .navbox, .mw-editsection, .reference, .references, .printfooter, #catlinks, .noprint,
    .mw-jump-link"""

for noise in (MarkupResemblesLocatorWarning, XMLParsedAsHTMLWarning):
    warnings.filterwarnings("ignore", category=noise)


def to_markdown(html: str) -> str:
    page = BeautifulSoup(html, "html.parser")
    title = page.find("h1") or page.find("title")
    heading = title.extract().get_text(" ", strip=True) if title else ""
    content = next((found for one in _CONTENT if (found := page.select_one(one))), page)
    for debris in content.select(_DEBRIS):
        debris.extract()
    # Markdown has no nested tables. One that holds another is layout, so it is opened up.
    for table in content.find_all("table"):
        inner = table.find("table")
        if inner and not table.select_one(":scope > tr > th, :scope > * > tr > th"):
            for part in [
                table,
                *(
                    one
                    for one in table.find_all(["tbody", "tr", "td"])
                    if one.find_parent("table") is table
                ),
            ]:
                part.name = "div"
    for inner in content.select("table table"):
        inner.replace_with(f" {inner.get_text(' ', strip=True)} ")
    converter = MarkdownConverter(
        heading_style="ATX", strip=["a"], escape_misc=True, table_infer_header=True
    )
    return (f"# {heading}\n\n" if heading else "") + converter.convert(str(content))
