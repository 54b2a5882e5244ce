"""Which module-level names a statement binds, changes and uses."""

import ast
import functools
import re
import symtable
from collections.abc import Iterator
from dataclasses import dataclass

from toollab.sandbox.syntax import parse_tree

FILE_NAME = "<tool file>"
Function = ast.FunctionDef | ast.AsyncFunctionDef

MUTATING_METHODS = frozenset(
    {"append", "extend", "insert", "pop", "remove", "clear", "sort", "reverse"}
    | {"update", "setdefault", "popitem", "add", "discard"}
)


@dataclass(frozen=True)
class Names:
    binds: frozenset[str]  # x = 1
    stores_into: frozenset[str]  # x.y = 1, x[0] = 1, global x
    calls_on: frozenset[str]  # x.append(1), shuffle(x)
    uses: frozenset[str]


@functools.lru_cache(maxsize=1024)
def names_in(statement: str) -> Names:
    table = symtable.symtable(statement, FILE_NAME, "exec")
    binds = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    uses = set(_global_names(table))
    stores_into: set[str | None] = set()
    calls_on: set[str | None] = set()
    for node in ast.walk(parse_tree(statement, FILE_NAME)):
        match node:
            case (
                ast.Attribute(ctx=ast.Store() | ast.Del())
                | ast.Subscript(ctx=ast.Store() | ast.Del())
            ):
                stores_into.add(_root(node))
            case ast.Global(names=declared):
                stores_into.update(declared)
                uses.update(declared)
            case ast.AugAssign(target=ast.Name(id=name)) if name in binds:
                uses.add(name)
            case ast.Call(func=ast.Attribute(attr=method)) if method in MUTATING_METHODS:
                calls_on.add(_root(node.func))
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method_of, args=arguments)):
                calls_on.update(map(_root, [method_of, *arguments]))
            case ast.arg(annotation=ast.expr() as hint) | ast.AnnAssign(annotation=hint):
                uses.update(_quoted_words(hint))
            case ast.Assign(value=ast.Subscript() as alias):
                uses.update(_quoted_words(alias))
    return Names(
        binds=frozenset(binds),
        stores_into=frozenset(name for name in uses if name in stores_into),
        calls_on=frozenset(name for name in uses if name in calls_on),
        uses=frozenset(uses),
    )


def _global_names(table: symtable.SymbolTable) -> Iterator[str]:
    for symbol in table.get_symbols():
        if symbol.is_referenced() and (symbol.is_global() or table.get_type() != "function"):
            yield symbol.get_name()
    for child in table.get_children():
        yield from _global_names(child)


def _root(node: ast.expr) -> str | None:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


def _quoted_words(hint: ast.expr) -> Iterator[str]:
    """A type can be written as a string, as in list["Line"]."""
    for node in ast.walk(hint):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from re.findall(r"\w+", node.value)


def callee(node: ast.expr) -> ast.expr:
    """The `f` of f, f(...) and f(...)(...)."""
    while isinstance(node, ast.Call):
        node = node.func
    return node
