"""A tool's schema in few tokens. Every word of the student's is kept; JSON's punctuation is not."""

from collections.abc import Iterator
from typing import Any

from toollab.models.builtin.calls import to_json

Function = dict[str, Any]  # The "function" part of a tool's schema.
Schema = dict[str, Any]

_STRUCTURE = {"type", "enum", "const", "anyOf", "oneOf", "items", "properties", "required"}


def describe(function: Function) -> str:
    parameters = function.get("parameters") or {}
    head = f"Tool {function['name']}: {function.get('description') or ''}".rstrip()
    return "\n".join([head, *_remarks(parameters), *_field_lines(parameters, "")])


def fields(schema: Schema) -> list[tuple[str, Schema, bool]]:
    """Each property with whether it is required, in the order that the model writes them."""
    required = schema.get("required") or []
    found = [
        (name, as_schema(field), name in required)
        for name, field in (schema.get("properties") or {}).items()
    ]
    return sorted(found, key=lambda field: not field[2])


def alternatives(schema: Schema) -> list[Schema]:
    if isinstance(schema.get("type"), list):
        return [{**schema, "type": kind} for kind in schema["type"]]
    return [as_schema(one) for one in schema.get("anyOf") or schema.get("oneOf") or []]


def choices(schema: Schema) -> list[object]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum") or [])


def as_schema(value: object) -> Schema:
    """The schema as a dict: JSON Schema also allows `true` for "anything"."""
    return value if isinstance(value, dict) else {}


def _field_lines(schema: Schema, indent: str) -> Iterator[str]:
    for name, field, required in fields(schema):
        plain = {key: value for key, value in field.items() if key != "description"}
        facts = [_kind(plain), *([] if required or "default" in field else ["optional"])]
        description = f": {field['description']}" if field.get("description") else ""
        yield f"{indent}- {name} ({', '.join(facts)}){description}"
        yield from _field_lines(field, indent + "  ")
    for inner in alternatives(schema) or filter(None, [as_schema(schema.get("items"))]):
        yield from _field_lines(inner, indent)


def _kind(schema: Schema) -> str:
    if choices(schema):
        kind = " or ".join(map(to_json, choices(schema)))
    elif isinstance(schema.get("type"), list):
        kind = " or ".join(schema["type"])
    elif alternatives(schema):
        kind = " or ".join(map(_kind, alternatives(schema)))
    elif items := as_schema(schema.get("items")):
        kind = f"list of {_kind(items)}"
    else:
        kind = schema.get("type", "any")
    return ", ".join([kind, *_remarks(schema)])


def _remarks(schema: Schema) -> list[str]:
    return [f"{key} {to_json(value)}" for key, value in schema.items() if key not in _STRUCTURE]
