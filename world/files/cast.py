"""What a world need not declare: a table of its cast, some fields, and its triggers' actions."""

from typing import Any

from forsooth.world.schema import NEWS, TRIGGERED, Action, Row, StateField, Table, Value, WorldFile

CHARACTERS = "characters"


def cast_of(spec: WorldFile) -> Table:
    rows = [
        Row.model_construct(
            id=id,
            name=character.name,
            aliases=character.aliases,
            was=character.was,
            **character.data,
        )
        for id, character in spec.characters.items()
    ]
    return Table.model_construct(rows=rows)


def complete(spec: WorldFile, written: Any) -> None:
    """Add the parts that a world need not declare.

    The table of characters is added only if it is used, since its names would change how lines are
    read.
    """
    intents = [*spec.actions.values(), *spec.lookups.values()]
    values: list[Value] = [param for intent in intents for param in intent.params.values()]
    values += [
        column for field in spec.state.values() for column in (field, *field.fields.values())
    ]
    used = [value.table for value in values] + [field.per for field in spec.state.values()]
    used += [target for table in spec.tables.values() for target in table.links.values()]
    if CHARACTERS in used or f"tables.{CHARACTERS}" in str(written):
        spec.tables.setdefault(CHARACTERS, cast_of(spec))
    for name, table in spec.tables.items():
        if table.owned_by == "game" and name not in spec.state:
            rows = [row.model_dump(exclude_defaults=True) for row in table.rows]
            spec.state[name] = StateField(type="rows", default=rows, owned_by="game")
    for name, trigger in spec.triggers.items():
        if trigger.effects:
            own = Action(asked_by="game", hidden=True, known_to=trigger.who)
            spec.actions[TRIGGERED + name] = own.model_copy(update={"effects": trigger.effects})
    if any(NEWS in action.writes for action in spec.actions.values()):
        spec.state[NEWS] = StateField(type="records", key=["id"], hidden=True)
