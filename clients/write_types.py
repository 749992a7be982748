"""Writes the clients' types from a running service: python clients/write_types.py URL"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import httpx

Schema = dict[str, Any]

ROOTS = ["Turn", "ThreadView", "Save", "Token"]
HEAD = "// Written by clients/write_types.py, from /openapi.json."
CSHARP = {"string": "string", "integer": "int", "number": "double", "boolean": "bool"}


def reachable(schemas: dict[str, Schema]) -> dict[str, Schema]:
    names = list(ROOTS)
    for name in names:
        names += [
            schema
            for schema in schemas
            if f"/{schema}'" in str(schemas[name]) and schema not in names
        ]
    return {name: schemas[name] for name in names}


def in_typescript(schema: Schema) -> str:
    match schema:
        case {"$ref": str(link)}:
            return link.rpartition("/")[2]
        case {"anyOf": options}:
            return " | ".join(map(in_typescript, options))
        case {"enum": values}:
            return " | ".join(f'"{value}"' for value in values)
        case {"items": item}:
            return f"{in_typescript(item)}[]"
        case {"type": str(kind)}:
            return {"integer": "number", "object": "Record<string, unknown>"}.get(kind, kind)
    return "unknown"


def in_csharp(schema: Schema) -> str:
    match schema:
        case {"$ref": str(link)}:
            return link.rpartition("/")[2]
        case {"anyOf": [part, {"type": "null"}]}:
            return f"{in_csharp(part)}?"
        case {"items": item}:
            return f"List<{in_csharp(item)}>"
        case {"format": "date-time"}:
            return "DateTimeOffset"
        case {"type": str(kind)}:
            return (CSHARP | {"object": "Dictionary<string, object?>"})[kind]
    return "object?"


def typescript(schemas: dict[str, Schema]) -> Iterator[str]:
    yield HEAD
    for name, schema in schemas.items():
        yield f"\n/** {schema['description']} */" if "description" in schema else ""
        yield f"export interface {name} {{"
        yield from (
            f"  {key}: {in_typescript(property_schema)};"
            for key, property_schema in schema["properties"].items()
        )
        yield "}"


def csharp(schemas: dict[str, Schema]) -> Iterator[str]:
    yield f"{HEAD}\n#nullable enable\n#pragma warning disable CS8618 // Json.Read sets every field"
    yield "using System;\nusing System.Collections.Generic;\n\nnamespace Forsooth\n{"
    for name, schema in schemas.items():
        if "description" in schema:
            yield f"    /// <summary>{schema['description']}</summary>"
        yield f"    public sealed class {name}\n    {{"
        for key, property_schema in schema["properties"].items():
            member = key.title().replace("_", "")
            member += "Text" * (member == name)  # C# refuses a member with its class's name
            yield f'        [Key("{key}")] public {in_csharp(property_schema)} {member};'
        yield "    }\n"
    yield "}"


def files(document: Schema) -> dict[Path, str]:
    schemas, here = reachable(document["components"]["schemas"]), Path(__file__).parent
    return {
        here / "typescript/src/types.ts": "\n".join(typescript(schemas)) + "\n",
        here / "csharp/Forsooth/Types.cs": "\n".join(csharp(schemas)) + "\n",
    }


if __name__ == "__main__":
    for path, text in files(httpx.get(f"{sys.argv[1]}/openapi.json").json()).items():
        path.write_text(text, "utf-8")
