"""`forsooth schema`: the JSON Schema of `world.yaml`, for an editor's completion."""

import json
from argparse import Namespace

from forsooth.world.schema import WorldFile


def run(options: Namespace) -> int:
    print(schema_text(), end="")
    return 0


def schema_text() -> str:
    return json.dumps(WorldFile.model_json_schema(), indent=1) + "\n"
