"""A table's rows from CSV, as spreadsheets save it."""

import csv
import io
import re
from pathlib import Path
from typing import Any

from forsooth.world.errors import WorldError
from forsooth.world.source import Source, read_text, scalar

_ALWAYS_LISTS = ("aliases", "was")


def read_sheet(path: Path) -> Source:
    """The header is the first row with an `id` cell; titles above it and empty rows are skipped."""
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
        if header.count(name) > 1 or any(one.startswith(f"{name}.") for one in header):
            raise WorldError(f"{path}:{header_line}: the column {name!r} is given twice.")
    lists = {
        name
        for _, row in rows
        for name, cell in zip(header, row, strict=False)
        if "|" in cell or name in _ALWAYS_LISTS
    }
    source = Source(path, [])
    for line, row in rows:
        record: dict[str, Any] = {}
        for at, cell in enumerate(row):
            if not cell:
                continue
            if at >= len(header) or not header[at]:
                cause = f"{cell!r} is under no column. Text with a {delimiter!r} needs quotes."
                raise WorldError(f"{path}:{line}: {cause}")
            column, _, language = header[at].partition(".")
            parts = cell.split("|") if header[at] in lists else [cell]
            values = [one.strip() if _is_ours(column) else _value(one, delimiter) for one in parts]
            value = values if header[at] in lists else values[0]
            record[column] = record.get(column, {}) | {language: value} if language else value
        source.lines[(len(source.data),)] = line
        source.data.append(record)
    _check_numbers(source)
    return source


def _check_numbers(source: Source) -> None:
    """In a column of numbers, "$1200" or "n/a" would otherwise fail far away, in some rule."""
    for column in {name for record in source.data for name in record}:
        cells = {at: one[column] for at, one in enumerate(source.data) if column in one}
        texts = [at for at, cell in cells.items() if isinstance(cell, str)]
        numbers = sum(type(cell) in (int, float) for cell in cells.values())
        if texts and numbers > len(texts):
            cause = f"{cells[texts[0]]!r} is not a plain number, as the rest of {column} are."
            raise WorldError(f"{source.locate((texts[0],))}: {cause}")


def _rows(path: Path, text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise WorldError(f"{path}:{reader.line_num}: {error}.") from None
    return [(line, row) for line, row in rows if any(row)]


def _is_ours(column: str) -> bool:
    return column.lower().partition(".")[0] in ("id", "name", *_ALWAYS_LISTS)


def _value(cell: str, delimiter: str) -> Any:
    cell = cell.strip()
    if delimiter == ";" and re.fullmatch(r"-?\d+,\d{1,2}", cell):
        return float(cell.replace(",", "."))  # semicolons come with a decimal comma
    if delimiter == ";" and re.fullmatch(r"-?[1-9]\d{0,2}(\.\d{3})+", cell):
        return cell  # a thousand, or one? It stays text, for the column's check to name
    grouped = re.fullmatch(r"-?\d{1,3}(,\d{3})+(\.\d+)?", cell)
    return scalar(cell.replace(",", "") if grouped else cell)
