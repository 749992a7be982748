"""A table's rows from CSV, as spreadsheets save it."""

import csv
import io
import re
from collections import defaultdict
from dataclasses import dataclass
from math import isclose
from pathlib import Path
from typing import Any

from forsooth.world.errors import WorldError
from forsooth.world.files.source import Source, read_text, scalar
from forsooth.world.schema import Table

_ALWAYS_LISTS = ("aliases", "was")
_EUROPEAN = re.compile(r"-?([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?")
# Those that can be read in one way only, as 1,200 and 1.200 cannot.
_DECIMAL_COMMA = re.compile(r"-?(?![1-9]\d{0,2},\d{3}$)([1-9]\d{0,2}(\.\d{3})+|\d+),\d+")
_DECIMAL_POINT = re.compile(r"-?(?![1-9]\d{0,2}\.\d{3}$)(\d{1,3}(,\d{3})+|\d+)\.\d+")
_SCIENTIFIC = re.compile(r"[-+]?\d{1,3}([.,]\d+)?[eE][-+]\d{1,2}")  # as spreadsheets write it


def read_rows(path: Path) -> list[tuple[int, dict[str, str]]]:
    """Return each row's line number, and its cells as text by column."""
    header, rows, _ = _table(path)
    return [(line, dict(zip(header, row, strict=False))) for line, row in rows]


def _table(path: Path) -> tuple[list[str], list[tuple[int, list[str]]], str]:
    """Return a sheet's header, rows and delimiter.

    The header is the first row with an `id` cell; titles above it and empty rows are skipped.
    """
    text = read_text(path).replace("\xa0", " ")
    for delimiter in ",;\t":
        rows = _rows(path, text, delimiter)
        start = next((at for at, (_, row) in enumerate(rows) if "id" in map(str.lower, row)), None)
        if start is not None:
            break
    else:
        raise WorldError(f"{path}:1: no row is a header with an `id` column.")
    (header_line, header), rows = rows[start], rows[start + 1 :]
    header = [name.lower() if _is_ours(name) else name for name in header]
    for name in filter(None, header):
        if header.count(name) > 1 or any(column.startswith(f"{name}.") for column in header):
            raise WorldError(f"{path}:{header_line}: the column {name!r} is given twice.")
    _check_quotes(path, text, delimiter, rows)
    for line, row in rows:
        for at, cell in enumerate(row):
            if cell and (at >= len(header) or not header[at]):
                cause = f"{cell!r} is under no column. Text with a {delimiter!r} needs quotes."
                raise WorldError(f"{path}:{line}: {cause}")
    return header, rows, delimiter


def read_sheet(path: Path) -> Source:
    header, rows, delimiter = _table(path)
    lists = {
        name
        for _, row in rows
        for name, cell in zip(header, row, strict=False)
        if "|" in cell or name in _ALWAYS_LISTS
    }
    source, cells = Source(path, []), defaultdict[str, list[_Cell]](list)
    for line, row in rows:
        record: dict[str, Any] = {}
        for at, cell in enumerate(row):
            if not cell:
                continue
            column, _, language = header[at].partition(".")
            holder = record.setdefault(column, {}) if language else record
            parts = [item.strip() for item in cell.split("|")]
            holder[language or column] = parts if header[at] in lists else cell
            if not _is_ours(column):
                places = (
                    [(parts, n) for n in range(len(parts))]
                    if header[at] in lists
                    else [(holder, language or column)]
                )
                cells[header[at]] += [_Cell(f"{path}:{line}", *place) for place in places]
        source.lines[(len(source.data),)] = line
        source.data.append(record)
    commas = delimiter == ";" and any(
        _DECIMAL_COMMA.fullmatch(cell.text)
        for column_cells in cells.values()
        for cell in column_cells
    )
    for column, column_cells in cells.items():
        _type_column(column, column_cells, delimiter, commas, mixed=column in lists)
    return source


def total_row(table: Table) -> str | None:
    """Return the id of a last row that looks like a spreadsheet's sum of the others."""
    if not table.file or len(table.rows) < 2:
        return None
    *others, last = table.rows
    numbers = {k: v for k, v in (last.model_extra or {}).items() if type(v) in (int, float)}
    above = {k: [(row.model_extra or {}).get(k) or 0 for row in others] for k in numbers}
    sums = [
        k
        for k, v in numbers.items()
        if all(type(value) in (int, float) for value in above[k]) and isclose(sum(above[k]), v)
    ]
    named = re.match(r"(grand |sub)?total\b|sum$", last.id, re.I)
    return last.id if named or (len(others) > 2 and sums and len(sums) == len(numbers)) else None


@dataclass
class _Cell:
    place: str
    holder: Any
    key: str | int

    @property
    def text(self) -> str:
        return str(self.holder[self.key])


def _type_column(name: str, cells: list[_Cell], delimiter: str, commas: bool, mixed: bool) -> None:
    """Convert a column's cells in place.

    A column has one type, and one way to write its numbers. `commas` says that the sheet has
    decimal commas.
    """
    own = [cell for cell in cells if _DECIMAL_COMMA.fullmatch(cell.text)]
    points = [cell for cell in cells if _DECIMAL_POINT.fullmatch(cell.text)]
    grouped = any(_EUROPEAN.fullmatch(cell.text) and "." in cell.text for cell in cells)
    european = delimiter == ";" and bool(own or (grouped and not points))
    values = []
    for cell in cells:
        text = cell.text
        doubtful = (
            delimiter == ";" and not european and re.fullmatch(r"-?[1-9]\d{0,2}[.,]\d{3}", text)
        )
        has_foreign_point = european and _DECIMAL_POINT.fullmatch(text)
        has_unsure_mark = doubtful and ("." in text or (commas and not points))
        if has_foreign_point or has_unsure_mark:
            cause = f"{text!r} may be read in two ways. Write all of {name} with one decimal mark"
            raise WorldError(f"{cell.place}: {cause}, and none between thousands.")
        if european and _EUROPEAN.fullmatch(text):
            text = text.replace(".", "").replace(",", ".")
        elif re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.\d+)?", text):
            text = text.replace(",", "")
        values.append(_scientific(text) if _SCIENTIFIC.fullmatch(text) else scalar(text))
    # In a column of numbers, "$1200" or "n/a" would otherwise fail far away, in some rule.
    texts = [cell for cell, value in zip(cells, values, strict=True) if isinstance(value, str)]
    numbers = sum(type(value) in (int, float) for value in values)
    nearly = [text for text in texts if re.fullmatch(r"-?\d+(\.\d{3})*,\d+", text.text)]
    if texts and not mixed and (numbers > len(texts) or (numbers and nearly)):
        odd = (nearly or texts)[0]
        raise WorldError(
            f"{odd.place}: {odd.text!r} is not a plain number, as the rest of {name} are."
        )
    for cell, value in zip(cells, values, strict=True):
        if mixed or not texts or type(value) not in (int, float):
            cell.holder[cell.key] = value


def _scientific(text: str) -> int | float:
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


def _check_quotes(path: Path, text: str, delimiter: str, rows: list[tuple[int, list[str]]]) -> None:
    """Refuse a quote that is never closed, which would swallow the rows after it."""
    lines = text.split("\n")
    for last, row in rows:
        first = last - sum(cell.count("\n") for cell in row)
        try:
            if first < last or last == rows[-1][0]:
                list(
                    csv.reader(
                        io.StringIO("\n".join(lines[first - 1 : last])),
                        delimiter=delimiter,
                        strict=True,
                    )
                )
        except csv.Error as error:
            if first < last or "end of data" in str(error):
                raise WorldError(
                    f'{path}:{first}: a quote is not closed. Inside quotes, write " as "".'
                ) from None


def _rows(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise WorldError(f"{path}:{reader.line_num}: {error}.") from None
    return [(line, row) for line, row in rows if any(row)]


def _is_ours(column: str) -> bool:
    return column.lower().partition(".")[0] in ("id", "name", *_ALWAYS_LISTS)
