"""Reads syntax trees: the names that a statement binds, changes and uses, and small look-ups."""

import ast
import functools
import re
import symtable
from collections.abc import Iterator
from dataclasses import dataclass

FILE_NAME = "<tool file>"
MAX_NESTING = 100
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
    nodes = list(_walk_within_limit(ast.parse(statement, FILE_NAME)))
    # symtable refuses `await` outside a function, which Jupyter allows. It binds no name.
    table = symtable.symtable(re.sub(r"\b(await|async)\b[ \t]*", "", statement), FILE_NAME, "exec")
    binds = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    uses = set(_global_names(table))
    stores_into: set[str | None] = set()
    calls_on: set[str | None] = set()
    for node in nodes:
        match node:
            case ast.Attribute() | ast.Subscript() if not isinstance(node.ctx, ast.Load):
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
    used = frozenset(uses)
    return Names(frozenset(binds), used & stores_into, used & calls_on, used)


def _walk_within_limit(tree: ast.AST) -> Iterator[ast.AST]:
    level = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return
        yield from level
    raise RecursionError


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


def keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((k.value for k in call.keywords if k.arg == name), None)


def assignment(node: ast.AST) -> tuple[str, ast.expr | None]:
    """The name and the value of `name = value` or `name: type = value`. Both empty otherwise."""
    match node:
        case (
            ast.Assign(targets=[ast.Name(id=name)], value=value)
            | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
        ):
            return name, value
    return "", None


def config_settings(config: ast.ClassDef) -> dict[str, ast.expr]:
    """What pydantic's older `class Config` sets."""
    return {ast.unparse(s.targets[0]): s.value for s in config.body if isinstance(s, ast.Assign)}


def is_true(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is True


def with_defaults(arguments: ast.arguments) -> list[tuple[ast.arg, ast.expr | None]]:
    """A function's named parameters, each with its default."""
    positional = [*arguments.posonlyargs, *arguments.args]
    padding = [None] * (len(positional) - len(arguments.defaults))
    defaults = [*padding, *arguments.defaults, *arguments.kw_defaults]
    return list(zip([*positional, *arguments.kwonlyargs], defaults, strict=True))
