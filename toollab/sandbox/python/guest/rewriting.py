"""Adds to a tool file's syntax tree what loading it needs. Every line keeps its number."""

import ast
from collections.abc import Iterator
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = Function | ast.ClassDef | ast.Lambda
LOADER = "__loader_of_tools__"  # the name under which the rewritten code finds its loader


def position(node: ast.AST) -> str:
    """The same on the host, which says by position where the tools are defined."""
    parts = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return ":".join([type(node).__name__, *(str(getattr(node, part, "")) for part in parts)])


def _code(text: str, at: ast.AST) -> Any:
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, at)
    return statement


class Rewriter(ast.NodeTransformer):
    def __init__(self, definitions: dict[str, str]) -> None:
        """`definitions` gives the key of the tool that is defined at each position."""
        self._definitions = definitions
        self.found: list[str] = []
        self.inside_functions: dict[str, list[str]] = {}  # the keys in each outermost function
        self._scopes: list[str] = []

    def visit(self, node: Any) -> Any:
        key, before = self._definitions.get(position(node)), len(self.found)
        self._scopes += [node.name] if isinstance(node, Function | ast.ClassDef) else []
        self.generic_visit(node)
        if isinstance(node, Function) and (inside := self.found[before:]):
            path = ".".join(self._scopes)
            self.inside_functions[path] = inside
            # Innermost, so that a decorator from an absent package cannot hide the function.
            node.decorator_list.append(_code(f"{LOADER}.keeper({'=' + path!r})", node).value)
            node.body = self.skippable(node.body)
        if isinstance(node, Function | ast.ClassDef):
            self._scopes.pop()
        if isinstance(node, ast.Try) and node.handlers:
            passing = _code(f"try: pass\nexcept {LOADER}.Skipped: raise", node)
            node.handlers[:0] = passing.handlers
        return node if key is None else self._kept(node, key)

    def skippable(self, body: list[ast.stmt], catches_errors: bool = True) -> list[ast.stmt]:
        """Each statement can be skipped by itself, and then its names stand for what is missing."""
        return [self._skippable(statement, catches_errors) for statement in body]

    def _skippable(self, node: Any, catches_errors: bool) -> Any:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.is_lazy = False  # a lazy import cannot stand inside `try`
        match node:
            case ast.ImportFrom(module="__future__") | ast.Expr(value=ast.Constant()):
                return node
            case ast.Global() | ast.Nonlocal():
                return node
            case ast.Expr(value=ast.Call(func=ast.Name(id="print"))) if self._calls_tool(node):
                body = [_code(f"{LOADER}.skip_try_out()", node), node]
            case _:
                body = [node]
        bound, changed = sorted(set(_bound_by(node))), sorted(set(_changed_by(node)))
        if isinstance(node, ast.If | ast.With | ast.AsyncWith | ast.Try):
            inner = catches_errors and isinstance(node, ast.If)  # or the student's own code does
            node.body = self.skippable(node.body, inner)
        targets = "".join(f"{name} = " for name in bound)
        guard = _code(
            f"try: {LOADER}.begin({node.lineno})\n"
            f"except {LOADER}.skipping({catches_errors}):\n"
            f"    {targets}{LOADER}.skip({node.lineno}, {changed})",
            node,
        )
        guard.body += body
        return guard

    def _calls_tool(self, node: ast.stmt) -> bool:
        called = (ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call))
        return any(name.removesuffix(".func") in self._definitions.values() for name in called)

    def _kept(self, node: Any, key: str) -> Any:
        self.found += [] if key.startswith("=") else [key]  # = marks what is no tool
        keep = _code(f"{LOADER}.keeper({key!r})", node).value
        if isinstance(node, ast.expr):
            return ast.copy_location(ast.Call(keep, [node], []), node)
        node.decorator_list.insert(0, keep)
        return node


def _bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
        case ast.alias(name=name, asname=other) if name != "*":
            yield other or name.partition(".")[0]
        case ast.Name(id=name, ctx=ast.Store()):
            yield name
        case ast.Lambda() | ast.comprehension():
            pass
        case ast.For(body=body) | ast.AsyncFor(body=body):  # its variable may be a tool's name
            for child in body:
                yield from _bound_by(child)
        case _:
            for child in ast.iter_child_nodes(node):  # type: ignore[assignment]
                yield from _bound_by(child)


def _changed_by(node: ast.AST) -> Iterator[str]:
    """The names that a statement fills, as `ROWS.append(x)` and `PRICES[x] = y` do."""
    match node:
        case ast.Subscript(ctx=ast.Store(), value=ast.Name(id=name)):
            yield name
        case ast.Attribute(value=ast.Name(id=name), attr="append" | "extend" | "update" | "add"):
            yield name
    if not isinstance(node, Scope):
        for child in ast.iter_child_nodes(node):
            yield from _changed_by(child)
