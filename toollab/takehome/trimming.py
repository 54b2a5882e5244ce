"""Cuts a Python file down to what some of its names need. The text is parsed, never run."""

import ast
import copy
import itertools
from collections.abc import Collection

from toollab.toolfile.source import Source, Statement, parse

Import = ast.Import | ast.ImportFrom
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def trimmed(text: str, names: Collection[str]) -> str:
    """The statements that ToolLab itself runs for these names, with the comments beside them."""
    source = parse(text)
    kept = source.reach([statement for name in names for statement in source.writers(name)])
    used = {"annotations", *names, *(name for s in kept for name in s.names.uses)}
    pieces = [_text(kept[0], used)]
    for previous, statement in itertools.pairwise(kept):
        pieces += [_between(source, previous, statement), _text(statement, used)]
    return "".join([*pieces, _comment_after(source, kept[-1]), "\n"])


def _text(statement: Statement, used: set[str]) -> str:
    """`import json, requests` must not cost a tool that uses only json another package."""
    if not isinstance(statement.node, Import):
        return statement.text
    node = copy.copy(statement.node)
    node.names = [a for a in node.names if (a.asname or a.name.partition(".")[0]) in {"*", *used}]
    return statement.text if node.names == statement.node.names else ast.unparse(node)


def _between(source: Source, previous: Statement, statement: Statement) -> str:
    gap = source.data[source.statements[statement.index - 1].end : statement.start].decode()
    if statement.index == previous.index + 1:
        return gap
    lines = gap.replace("\r\n", "\n").split("\n")[1:-1]
    if isinstance(previous.node, Definition) or isinstance(statement.node, Definition):
        blank_lines = 2
    elif isinstance(previous.node, Import) and isinstance(statement.node, Import):
        blank_lines = int(b"\n\n" in source.data[previous.end : statement.start])
    else:
        blank_lines = 1
    comments = [line for line in lines if line.startswith("#")]
    return "\n".join([_comment_after(source, previous), *[""] * blank_lines, *comments, ""])


def _comment_after(source: Source, statement: Statement) -> str:
    rest = b"".join(source.data[statement.end :].splitlines()[:1]).decode()
    return rest if rest.lstrip().startswith("#") else ""
