"""Holds a call's arguments to the names, types and choices of the schema.

Ranges, patterns and validators are left to pydantic, so their errors are still real.
"""

from toollab.models.builtin.calls import to_json
from toollab.models.builtin.schemas import (
    Function,
    Schema,
    alternatives,
    as_schema,
    choices,
    fields,
)

_JSON = r"""
any     ::= object | array | string | number | boolean | null
object  ::= "{" (string ": " any (", " string ": " any)*)? "}"
array   ::= "[" (any (", " any)*)? "]"
string  ::= "\"" text
text    ::= ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
number  ::= integer ("." [0-9]{1,20})? ([eE] [-+]? [0-9]{1,2})?
integer ::= "-"? ("0" | [1-9] [0-9]{0,40})
boolean ::= "true" | "false"
null    ::= "null"
"""
_TYPES = {"object", "array", "string", "number", "integer", "boolean", "null"}


def opening(function: Function) -> str:
    """What must follow `name(`. Reading it takes a third of the time that writing it would."""
    for name, field, required in fields(function.get("parameters") or {})[:1]:
        if required:
            return f'{name}="' if _is_free_text(field) else name
    return ""


def rest_of_call(function: Function) -> str:
    """A llama.cpp grammar for what follows the opening. A new line asks for another call."""
    rules = _Rules()
    members = fields(function.get("parameters") or {})
    if opening(function):
        first = members[0][1]
        start = "text" if _is_free_text(first) else f'"=" {rules.value(first)}'
        body = f"{start} {rules.members(members[1:], '{}=', after_first=True)}"
    else:
        body = rules.members(members, "{}=")
    return "\n".join([rf'root ::= {body} ")" "\n"?', *rules.lines]) + _JSON


def _is_free_text(field: Schema) -> bool:
    return field.get("type") == "string" and not choices(field)


class _Rules:
    """A grammar's rules. Each part is named once, or nesting would double them at every level."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def value(self, schema: Schema) -> str:
        if choices(schema):
            return self._named(" | ".join(to_json(to_json(one)) for one in choices(schema)))
        if alternatives(schema):
            return self._named(" | ".join(map(self.value, alternatives(schema))))
        if items := as_schema(schema.get("items")):
            item = self.value(items)
            return self._named(f'"[" ({item} (", " {item})*)? "]"')
        if schema.get("properties"):
            inside = self.members(fields(schema), '"{}": ')
            return self._named(f'"{{" {inside} "}}"')
        return schema["type"] if schema.get("type") in _TYPES else "any"

    def members(
        self, members: list[tuple[str, Schema, bool]], label: str, after_first: bool = False
    ) -> str:
        from_start = later = '""'
        for name, field, required in reversed(members):
            member = f"{to_json(label.format(name))} {self.value(field)}"
            from_start = self._named(f"{member} {later}" + ("" if required else f" | {from_start}"))
            later = self._named(f'(", " {member}){"" if required else "?"} {later}')
        return later if after_first else from_start

    def _named(self, body: str) -> str:
        name = f"part-{len(self.lines)}"
        self.lines.append(f"{name} ::= {body}")
        return name
