"""Values as text for a terminal, and the pieces of HTML that Jupyter shows."""

from collections.abc import Mapping
from html import escape
from typing import Any

# Colours come from the page, so that light and dark themes both work.
_CARD = "border-left:3px solid #8886;padding:.2em .8em;margin:.4em 0;white-space:pre-wrap"
_QUIET = "opacity:.7;font-size:.9em"


def value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        if not value:
            return "(empty)"
        return ", ".join(f"{name!s}={value_text(item)}" for name, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(value_text, value)) or "(empty)"
    if isinstance(value, bool):
        return str(value).lower()
    return "(none)" if value is None else str(value)


def quiet(text: object) -> str:
    return f'<div style="{_QUIET}">{escape(str(text))}</div>'


def card(title: str, html: str) -> str:
    return f'<div style="{_CARD}">{quiet(title)}{html}</div>'


class ShownState(dict[str, Any]):
    """A copy of a thread's state: a plain dict that Jupyter shows as a table."""

    def _repr_html_(self) -> str:
        cell = 'style="text-align:left;white-space:pre-wrap"'
        rows = []
        for name, value in self.items():
            lines = map(value_text, value if isinstance(value, list) and value else [value])
            shown = escape("\n".join(lines))
            rows.append(f"<tr><th {cell}>{escape(name)}</th><td {cell}>{shown}</td></tr>")
        return f"<table>{''.join(rows)}</table>"
