"""Turns, offers and state as text for a terminal and as HTML for Jupyter."""

from collections.abc import Mapping
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from forsooth.world.results import Change, Offer, Turn

# Colours come from the page, so that light and dark themes both work.
_CARD = "border-left:3px solid #8886;padding:.2em .8em;margin:.4em 0;white-space:pre-wrap"
_QUIET = "opacity:.7;font-size:.9em"


def value_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{name}={value_text(item)}" for name, item in value.items())
    if isinstance(value, list):
        return "; ".join(map(value_text, value)) or "(empty)"
    if isinstance(value, bool):
        return str(value).lower()
    return "(none)" if value is None else str(value)


def change_text(change: "Change") -> str:
    name, before, after = change.field, change.before, change.after
    if change.key is not None:
        key = change.key
        name += f"[{', '.join(map(value_text, key.values()))}]"
        before, after = (
            record and ({k: v for k, v in record.items() if k not in key} or "held")
            for record in (before, after)
        )
    return f"{name}: {value_text(before)} → {value_text(after)}"


def _quiet(text: object) -> str:
    return f'<div style="{_QUIET}">{escape(str(text))}</div>'


def offer_html(offer: "Offer") -> str:
    options = "".join(
        f"<li><b>{escape(option.label)}</b> <code>{escape(option.id)}</code>"
        f"{''.join(map(_quiet, option.changes))}</li>"
        for option in offer.options
    )
    title = _quiet(f"open offer {offer.id} · {offer.action}")
    return f'<div style="{_CARD}">{title}<ol style="margin:.2em 0">{options}</ol></div>'


def turn_html(turn: "Turn") -> str:
    notes = [f"{'✓' if one.success else '·'} {one.action}: {one.reason}" for one in turn.results]
    notes += map(str, turn.receipt.changes)
    notes += [f"order {turn.order.id}, for the game to report on"] if turn.order else []
    notes += (f"source: {one.source}" for one in turn.sources)
    notes += (f"dropped ({one.reason}): {one.words}" for one in turn.receipt.dropped)
    notes += (f"{one.source} fault ({one.kind}): {one.detail}" for one in turn.receipt.faults)
    return (
        f'<div style="{_CARD}">{_quiet(f"#{turn.number} {turn.text or turn.kind}")}'
        f"<div><b>{escape(turn.character)}</b> {escape(turn.reply)}</div>"
        f"{''.join(map(_quiet, notes))}{offer_html(turn.pending) if turn.pending else ''}</div>"
    )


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
