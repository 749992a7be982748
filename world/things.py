"""What templates see of tables and state: ids that compare as ids and print as names."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from forsooth.world.files.language import always_read
from forsooth.world.schema import Row, StateField, Value, WorldFile, wordings


class Thing(str):
    """A table's row. It equals its id, prints as its name, and has its columns as attributes."""

    _row: Row
    _table: "Rows"

    def __str__(self) -> str:
        return (wordings(self._row.name, self._table.language) or [self._row.id])[0]

    @cached_property
    def columns(self) -> dict[str, Any]:
        given = self._row.model_extra or {}
        cells = {name: self._table.cell(name, given.get(name)) for name in self._table.columns}
        return cells | {"id": self._row.id, "name": str(self)}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self.columns:
            raise AttributeError(name)
        return self.columns[name]


class Rows:
    """One table in one language. Iterating gives its rows, and `rows[id]` gives one."""

    def __init__(self, tables: "Tables", name: str) -> None:
        table = tables.spec.tables[name]
        self.language = tables.language
        self.columns = {column for row in table.rows for column in row.model_extra or {}}
        self._tables, self._links = tables, table.links
        self.renamed = {old: row.id for row in table.rows for old in row.was}
        self._things: dict[str, Thing] = {}
        for row in table.rows:
            thing = self._things[row.id] = Thing(row.id)
            thing._row, thing._table = row, self

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._things.values())

    def __len__(self) -> int:
        return len(self._things)

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and id in self._things

    def __getitem__(self, id: str) -> Thing:
        return self._things[id]

    def cell(self, column: str, value: Any) -> Any:
        if isinstance(value, list):
            return [self.cell(column, item) for item in value]
        if isinstance(value, dict):
            if value and set(value) <= self._tables.tags:
                return value.get(self.language, next(iter(value.values())))
            return {name: self.cell(name, item) for name, item in value.items()}
        if column in self._links and value is not None:
            return self._tables[self._links[column]][str(value)]
        return value


class Records(list[dict[str, Any]]):
    """A record collection. `find` takes the key's values in order and gives a record or none."""

    _key: list[str]

    def find(self, *key: Any) -> dict[str, Any] | None:
        return next((one for one in self if tuple(one[name] for name in self._key) == key), None)


class Tables(dict[str, Rows]):
    """All of a world's tables in one language."""

    def __init__(self, spec: WorldFile, language: str) -> None:
        self.spec, self.language = spec, language
        self.tags = {*spec.languages, *always_read()}  # a cell with only these keys is translated
        super().__init__({name: Rows(self, name) for name in spec.tables})

    def dress(self, declared: Value, value: Any) -> Any:
        """A stored value as templates see it."""
        if isinstance(declared, StateField) and declared.type == "records":
            records = Records(self.dress_all(declared.fields, record) for record in value)
            records._key = declared.key
            return records
        if declared.table and value in self[declared.table]:
            return self[declared.table][value]
        return value

    def dress_all(self, declared: Mapping[str, Value], values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: self.dress(one, values.get(name)) for name, one in declared.items()}


def plain(value: Any) -> Any:
    """The way back: a value from a template as it is stored."""
    if isinstance(value, Thing):
        return value._row.id
    if isinstance(value, Mapping):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value
