"""A tool's arguments as a JSON Schema, in as few bytes as say the same: every listing costs a model its context."""

import json
from functools import cache
from typing import Any

from pydantic import BaseModel

_NULL = {"type": "null"}


def lean_schema(model: type[BaseModel]) -> dict[str, Any]:
    """Without titles, null alternatives or references, which some clients cannot follow."""
    return dict(json.loads(_written(model)))


@cache
def _written(model: type[BaseModel]) -> str:
    """Every turn of every seat asks for these, and callers change what they are given."""
    schema = model.model_json_schema()
    schema.pop("description", None)
    return json.dumps(_lean(schema, schema.pop("$defs", {}), ()))


def _lean(schema: dict[str, Any], definitions: dict[str, Any], within: tuple[str, ...]) -> dict[str, Any]:
    schema = {key: value for key, value in schema.items() if key != "title" and (key, value) != ("default", None)}
    if reference := schema.pop("$ref", None):
        name = reference.rpartition("/")[2]
        if name in within:
            return {"type": "object"}
        return _lean(definitions[name] | schema, definitions, (*within, name))
    if "anyOf" in schema:
        choices = [_lean(choice, definitions, within) for choice in schema.pop("anyOf") if choice != _NULL]
        return choices[0] | schema if len(choices) == 1 else {"anyOf": choices} | schema
    if "properties" in schema:
        schema["properties"] = {name: _lean(part, definitions, within) for name, part in schema["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _lean(schema[key], definitions, within)
    return schema
