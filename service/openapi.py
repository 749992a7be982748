"""What the OpenAPI document says beyond the routes' own types."""

from typing import Any

from fastapi import FastAPI

from forsooth.world.schema import StateField, Value
from forsooth.world.text import MAX_TEXT
from forsooth.world.values.checking import LARGEST, MAX_ROWS
from forsooth.world.world import World


def describe(app: FastAPI, world: World, secured: bool) -> dict[str, Any]:
    """Return FastAPI's own document, with the world's state and the means of access added."""
    document = FastAPI.openapi(app)
    schemas = document["components"]["schemas"]
    public = {
        name: _schema(field, world)
        for name, field in world.spec.state.items()
        if not (field.hidden or field.revealed_when)  # anyone may read this document
    }
    schemas["Opening"]["properties"]["state"]["anyOf"][0] = _object(public, [])
    owned = {
        name: field_schema
        for name, field_schema in public.items()
        if world.spec.state[name].owned_by == "game"
    }
    for body in ("Say", "Act", "Confirm", "Notify"):
        schemas[body]["properties"]["scene"]["anyOf"][0] = _object(owned, [])
    schemas["Restore"]["properties"]["export"] |= {
        "description": "What `export` gave, unchanged.",
        "required": ["format"],
        "properties": {"format": {"const": "forsooth-thread"}},
    }
    if secured:
        bearer = {
            "type": "http",
            "scheme": "bearer",
            "description": "The key, or a player's token.",
        }
        document["components"]["securitySchemes"] = {"bearer": bearer}
        document["security"] = [{"bearer": []}]
        document["paths"]["/healthz"]["get"]["security"] = []
    for path in document["paths"].values():
        for operation in path.values():
            for parameter in operation.get("parameters", []):
                # Outside a body, "none" is said by leaving the parameter out.
                parameter["schema"] |= parameter["schema"].pop("anyOf", [{}])[0]
    return document


def _schema(value: Value, world: World) -> dict[str, Any]:
    schema: dict[str, Any]
    if isinstance(value, StateField) and value.per:
        value_schema = _schema(value.model_copy(update={"per": None}), world)
        return _object(
            dict.fromkeys(world.tables[world.language].holders_of(value).ids, value_schema), []
        )
    if value.of:
        return {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}
    if value.type == "rows" and "rows" not in world.spec.tables:
        row = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
        return {"type": "array", "items": row, "maxItems": MAX_ROWS}
    if isinstance(value, StateField) and value.type == "records":
        fields = {name: _schema(column, world) for name, column in value.fields.items()}
        required = [
            k
            for k, column in value.fields.items()
            if column.default is None and not column.optional
        ]
        return {"type": "array", "items": _object(fields, required), "uniqueItems": True}
    if value.type in ("int", "number"):
        schema = {
            "type": "integer" if value.type == "int" else "number",
            "minimum": -LARGEST if value.min is None else value.min,
            "maximum": LARGEST if value.max is None else value.max,
        }
    elif value.type in world.spec.tables.keys() - world.spec.scene_tables:
        schema = {"type": "string", "enum": [row.id for row in world.spec.tables[value.type].rows]}
    else:
        schema = (
            {"type": "boolean"}
            if value.type == "bool"
            else {"type": "string", "maxLength": MAX_TEXT}
        )
    return {"anyOf": [schema, {"type": "null"}]} if value.optional else schema


def _object(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": properties, "required": required}
