"""Small changes to source text. Every byte outside the changed span stays as it was."""

import ast
import re

from toollab.toolfile.names import Function
from toollab.toolfile.source import Source

COMMENT = re.compile(rb"#[^\r\n]*")


def between(source: Source, start: int, end: int, text: str) -> str:
    newline = "\r\n" if b"\r\n" in source.data else "\n"
    return (source.data[:start] + text.replace("\n", newline).encode() + source.data[end:]).decode()


def replace(source: Source, node: ast.expr | ast.stmt | ast.arg, text: str) -> str:
    return between(source, *source.span(node), text)


def append(source: Source, node: ast.expr | ast.stmt | ast.arg, text: str) -> str:
    end = source.span(node)[1]
    return between(source, end, end, text)


def add_argument(source: Source, call: ast.Call, text: str) -> str:
    start = max(source.span(part)[1] for part in [call.func, *call.args, *call.keywords])  # type: ignore[arg-type]
    rest = source.data[start : source.span(call)[1] - 1]
    gap = COMMENT.sub(lambda comment: b" " * len(comment[0]), rest).rstrip()
    separator = "" if gap.endswith(b"(") else " " if gap.endswith(b",") else ", "
    return between(source, start + len(gap), start + len(gap), separator + text)


def add_first_argument(source: Source, call: ast.Call, text: str) -> str:
    start = source.data.index(b"(", source.span(call.func)[1]) + 1
    return between(source, start, start, f"{text}, " if call.args or call.keywords else text)


def remove_keyword(source: Source, call: ast.Call, name: str) -> str:
    start, end = span_with_comma(source, next(k for k in call.keywords if k.arg == name))
    before = source.data[:start].rstrip(b" ")
    if before.endswith(b",") and not source.data[:end].rstrip().endswith(b","):
        start = len(before) - 1
    return between(source, start, end, "")


def span_with_comma(source: Source, item: ast.expr | ast.keyword) -> tuple[int, int]:
    start, end = source.span(item)
    comma = re.match(rb"\s*,\s*", source.data[end:])
    return start, end + (comma.end() if comma else 0)


def quote(text: str) -> str:
    return '"' + "".join(_escape(character, '"\\') for character in text) + '"'


def literal(value: object) -> str:
    return quote(value) if isinstance(value, str) else repr(value)


def read_docstring(source: Source, owner: Function | ast.ClassDef) -> str:
    """The docstring without the indentation that `write_docstring` gives it."""
    indent = _indent(source, owner)
    first, *rest = (ast.get_docstring(owner, clean=False) or "").split("\n")
    if rest and rest[-1] == indent:
        rest.pop()  # the line of the closing quotes
    lines = [first, *(line.removeprefix(indent) for line in rest)]
    return "\n".join(lines if first else lines[1:])


def write_docstring(source: Source, owner: Function | ast.ClassDef, text: str) -> str:
    indent = _indent(source, owner)
    lines = ["".join(_escape(c, "\\") for c in line) for line in text.split("\n")]
    if len(lines) > 1:
        # LangChain removes only the margin that all lines share, so the first needs it too.
        lines = ["", *(indent + line if line else "" for line in lines), indent]
    docstring = '"""' + re.sub(r'"(?=""|"?\Z)', r'\\"', "\n".join(lines)) + '"""'
    opening = owner.body[0]
    if ast.get_docstring(owner, clean=False) is not None:
        return replace(source, opening, docstring)
    start = source.start_of(opening)
    shares_line = source.data[:start].rstrip(b" \t")[-1:] not in b"\r\n"
    return between(source, start, start, docstring + ("; " if shares_line else f"\n{indent}"))


def _indent(source: Source, owner: Function | ast.ClassDef) -> str:
    start = source.start_of(owner.body[0])
    before = source.data[:start].rpartition(b"\n")[2].decode()
    return before if before.isspace() else "    "


def _escape(character: str, special: str) -> str:
    if character in special:
        return "\\" + character
    return character if character.isprintable() else repr(character)[1:-1]
