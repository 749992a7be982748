"""What templates see of tables and state: ids that compare as ids and print as names."""

from collections.abc import Iterator, KeysView, Mapping
from functools import cached_property
from typing import Any

from forsooth.world.files.cast import cast_of
from forsooth.world.files.language import always_read
from forsooth.world.schema import (
    ANY_LANGUAGE,
    NEWS,
    Row,
    StateField,
    Table,
    Value,
    WorldFile,
    all_wordings,
    wordings,
)
from forsooth.world.values.counts import Counts

_BARE = ("bool", "int", "number")


class TableRow(str):
    """A table's row. It equals its id, prints as its name, and has its columns as attributes."""

    _row: Row
    _table: "Rows"

    def __str__(self) -> str:
        return (wordings(self._row.name, self._table.language) or [self._row.id])[0]

    @cached_property
    def columns(self) -> dict[str, Any]:
        given = self._row.model_extra or {}
        cells = {name: self._table.column_of(name, given.get(name)) for name in self._table.columns}
        return cells | {"id": self._row.id, "name": str(self)}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (name in self.columns or self._table.is_open):
            raise AttributeError(name)
        return self.columns.get(name)

    def own_columns(self) -> Mapping[str, Any]:
        """Return the row's columns as they were written."""
        return self._row.model_extra or {}

    def with_columns(self, more: Mapping[str, Any]) -> "TableRow":
        thing = TableRow(self._row.id)
        thing._row = self._row
        thing._table = self._table
        thing.columns = {**self.columns, **more}
        return thing


class Rows:
    """One table in one language. Iterating gives its rows, and `rows[id]` gives one."""

    def __init__(self, tables: "Tables", table: Table) -> None:
        self.is_open = table.owned_by == "game"  # so any row or column may come and go
        self.language = tables.language
        self._tables, self._links = tables, table.links
        self.renamed = {old: row.id for row in table.rows for old in row.was}
        self._things: dict[str, TableRow] = {}
        for row in table.rows:
            thing = self._things[row.id] = TableRow(row.id)
            thing._row, thing._table = row, self

    @cached_property
    def columns(self) -> set[str]:
        return {column for thing in self for column in thing.own_columns()}

    @property
    def ids(self) -> KeysView[str]:
        return self._things.keys()

    @cached_property
    def _counted(self) -> dict[str, "Rows"]:
        """The columns that hold counts, as {chip: 1}, each with the table that they are of."""
        found: dict[str, Rows] = {}
        if self.is_open:
            return found
        for column in self.columns:
            cells = [cell for row in self if (cell := row.own_columns().get(column))]
            are_counts = (type(c) is dict and {*map(type, c.values())} == {int} for c in cells)
            if not cells or not all(are_counts):
                continue
            linked = [self._tables[self._links[column]]] if column in self._links else []
            for rows in linked or [self, *self._tables.values()]:
                if all(cell.keys() <= rows.ids for cell in cells):
                    found.setdefault(column, rows)
        return found

    def column_of(self, column: str, value: Any) -> Any:
        """Return a row's cell as templates see it. A row with no counts in a column has none."""
        rows = self._counted.get(column)
        return self.cell(column, value) if rows is None else Counts(value or {}, rows)

    def __iter__(self) -> Iterator[TableRow]:
        return iter(self._things.values())

    def row_or_id(self, id: str) -> str:
        """Return the row with this id, or the bare id if that row has left the scene."""
        return self._things.get(id, id)

    def spellings(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Yield each row's id, with its names in any language and its aliases."""
        for id, thing in self._things.items():
            yield id, (*all_wordings(thing._row.name), *thing._row.aliases) or (id,)

    def __len__(self) -> int:
        return len(self._things)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and id in self._things

    def __getitem__(self, id: str) -> TableRow:
        return self._things[id]

    def cell(self, column: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self.cell(column, item) for item in value]
        if isinstance(value, dict):
            if value and set(value) <= self._tables.tags:
                return value.get(self.language, next(iter(value.values())))
            return {name: self.cell(name, item) for name, item in value.items()}
        if column in self._links and str(value) in (rows := self._tables[self._links[column]]):
            return rows[str(value)]
        return value


class Records(list[dict[str, Any]]):
    """A record collection. `find` takes the key's values in order and gives a record or none."""

    _key: list[str]

    def find(self, *key: Any) -> dict[str, Any] | None:
        return next(
            (record for record in self if tuple(record[name] for name in self._key) == key), None
        )


class Tables(dict[str, Rows]):
    """All of a world's tables in one language."""

    def __init__(self, spec: WorldFile, language: str) -> None:
        self.spec, self.language = spec, language
        self.tags = {*spec.languages, *always_read()}  # a cell with only these keys is translated
        super().__init__({name: Rows(self, table) for name, table in spec.tables.items()})
        self.cast = Rows(self, cast_of(spec))
        self._seen: dict[object, tuple[list[Any], Tables]] = {}

    def in_state(self, state: Mapping[str, Any]) -> "Tables":
        """Return the tables with the rows of the game's last scene, built once for each turn."""
        given = [state.get(name) or () for name in self.spec.scene_tables]
        if not given:
            return self
        # A state is copied often, so the rows are known by their identity first, and then by value.
        if not (known := self._seen.get(key := tuple(map(id, given)))):
            if len(self._seen) > 64:
                self._seen.clear()
            _, tables = self._seen.get(text := repr(given)) or (None, self._with_rows(given))
            known = self._seen[key] = self._seen[text] = given, tables  # held, so ids stay its own
        return known[1]

    def _with_rows(self, given: list[Any]) -> "Tables":
        tables = Tables.__new__(Tables)
        tables.update(self)
        vars(tables).update(vars(self))
        for name, rows in zip(self.spec.scene_tables, given, strict=True):
            table = self.spec.tables[name].model_copy(update={"rows": [*map(_SceneRow, rows)]})
            tables[name] = Rows(tables, table)
        return tables

    def holders_of(self, field: StateField) -> Rows:
        """Return the rows that a `per` field has a value for."""
        return self.cast if field.per in (None, "character") else self[field.per or ""]

    def value_for_templates(self, declared: Value, value: Any) -> Any:
        """Return a stored value as templates see it."""
        if isinstance(declared, StateField) and declared.per and isinstance(value, dict):
            rows = self.holders_of(declared)
            return {
                rows[id]: self._single_for_templates(declared, own) for id, own in value.items()
            }
        if declared is self.spec.state.get(NEWS):
            return None  # rules read it through `heard`
        return self._single_for_templates(declared, value)

    def _single_for_templates(self, declared: Value, value: Any) -> Any:
        if declared.type in _BARE:
            return value
        if declared.of:
            return Counts(value or {}, self[declared.of])
        if declared.type == "records" and isinstance(declared, StateField):
            records = Records(self.for_templates(declared.fields, record) for record in value)
            records._key = declared.key
            return records
        if declared.table and declared.table in self and value in self[declared.table]:
            return self[declared.table][value]
        return value

    def for_templates(
        self, declared: Mapping[str, Value], values: Mapping[str, Any]
    ) -> dict[str, Any]:
        return {
            name: values.get(name)
            if value.type in _BARE and type(values.get(name)) is not dict
            else self.value_for_templates(value, values.get(name))
            for name, value in declared.items()
        }


class _SceneRow:
    """As `Row`, which is slower to make than a turn can afford hundreds of times."""

    __slots__ = ("_given", "aliases", "id")
    was = ()

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given
        self.id = given["id"]
        self.aliases = given.get("aliases", ())

    @property
    def name(self) -> dict[str, list[str]]:
        name = self._given.get("name")
        names = name if isinstance(name, dict) else {ANY_LANGUAGE: name} if name else {}
        return {tag: name if isinstance(name, list) else [name] for tag, name in names.items()}

    @property
    def model_extra(self) -> dict[str, Any]:
        return {k: v for k, v in self._given.items() if k not in ("id", "name", "aliases")}


def to_stored(value: Any) -> Any:
    """Return a value from a template in the form in which it is stored."""
    if isinstance(value, TableRow):
        return value._row.id
    if isinstance(value, Mapping):
        return {to_stored(name): to_stored(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_stored(item) for item in value]
    return value
