"""Rewrites a tool file's statements as code that the sandbox can run."""

import ast
import copy
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import Any

from pydantic import BaseModel

from toollab.sandbox.syntax import parse_tree
from toollab.toolfile import known
from toollab.toolfile.names import Function, names_in
from toollab.toolfile.source import Source, Statement, callee

# Their names only describe types, so a body that mentions one has no use for the real thing.
DECLARATION_MODULES = ("__future__", "typing", "typing_extensions")


class Program:
    def __init__(self, source: Source, declared_class: Callable[[Statement], type | None]) -> None:
        self._source = source
        self._declared_class = declared_class
        self._code: dict[Statement, str] = {}

    def pieces(
        self, expression: str, roots: Iterable[Statement] = (), before: Statement | None = None
    ) -> list[str]:
        """The code that `expression` and `roots` need, in source order, and nothing else."""
        found = {(root.index, self._rewritten(root)) for root in roots}
        pending, seen = [expression, *(code for _, code in found)], set[str]()
        while pending:
            for name in names_in(pending.pop()).uses - seen:
                seen.add(name)
                for statement in self._source.writers(name):
                    if before is None or statement.index < before.index:
                        code = _import_of(name, statement.node) or self._rewritten(statement)
                        found.add((statement.index, code))
                        pending.append(code)
        return [f"# {index}\n{code}" for index, code in sorted(found)]

    def _rewritten(self, statement: Statement) -> str:
        if statement not in self._code:
            self._code[statement] = self._rewrite(statement)
        return self._code[statement]

    def _rewrite(self, statement: Statement) -> str:
        node, key = copy.deepcopy(statement.node), statement.index
        if isinstance(node, Function):
            is_tool = self._source.makes_tool(node)
            node.decorator_list = [d for d in node.decorator_list if not self._is_known(d)]
            code = f"{self._unparse(node)}\n_defined[{key}] = {node.name}"
            return f"{code}\n{node.name} = _Tool({node.name})" if is_tool else code
        if not isinstance(node, ast.ClassDef):
            return self._unparse(node)
        declared = self._declared_class(statement)
        if declared is None:
            code = self._unparse(node)
        elif issubclass(declared, Enum):
            code = f"{node.name} = _Enum({key}, {node.name!r}, {_members(declared)!r})"
        elif issubclass(declared, BaseModel):
            code = self._model(node, key)
        else:  # a TypedDict
            code = f"{node.name} = dict"
        return f"{code}\n_defined[{key}] = {node.name}"

    def _model(self, node: ast.ClassDef, key: int) -> str:
        """Fields live on the host. The sandbox keeps the methods and the constants."""
        own_bases = [base for base in node.bases if not self._is_known(base)]
        node.bases, node.keywords = own_bases or [ast.Name("_Model")], []
        node.body = [*parse_tree(f"_position = {key}").body, *self._members_of(node)]
        return self._unparse(node)

    def _members_of(self, node: ast.ClassDef) -> Iterator[ast.stmt]:
        for member in node.body:
            if isinstance(member, Function):
                kinds = {self._source.short_name(callee(d)) for d in member.decorator_list}
                if not kinds or kinds & known.VALIDATOR_DECORATORS:
                    member.decorator_list = []
                    yield member
            elif isinstance(member, ast.AnnAssign) and "ClassVar" in ast.unparse(member.annotation):
                yield member

    def _is_known(self, node: ast.expr) -> bool:
        return known.locate(self._source.library_name(callee(node)) or "") is not None

    def _unparse(self, node: ast.stmt) -> str:
        return ast.unparse(ast.fix_missing_locations(_WithoutTypes(self._source).visit(node)))


class _WithoutTypes(ast.NodeTransformer):
    def __init__(self, source: Source) -> None:
        self._source = source

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.AnnAssign():
                node.annotation = ast.Name("object")
            case ast.Call() if self._source.short_name(node.func) == "Field":
                return ast.Constant(None)  # LangChain passes the real default in
            case ast.ImportFrom(names=[ast.alias(name="ToolException", asname=None)]):
                return ast.Pass()
        return self.generic_visit(node)


def _import_of(name: str, node: ast.stmt) -> str | None:
    """Import one name alone, so that `import json, requests` does not cost a tool its json."""
    dotted = dict(known.imports_in(node)).get(name)
    if dotted is None or isinstance(node, ast.Try):
        return None
    module, _, attribute = dotted.rpartition(".")
    if known.short_name(dotted) == "ToolException":
        return f"{name} = ToolException"
    if dotted == "logging":
        return f"{name} = _Logging()"
    if module in DECLARATION_MODULES:
        return f"{name} = None"
    if isinstance(node, ast.Import):
        own = [a for a in node.names if (a.asname or a.name.partition(".")[0]) == name]
        return ast.unparse(ast.Import(own))
    return f"from {module} import {attribute} as {name}"


def _members(enum: type[Enum]) -> list[tuple[str, object, tuple[str, str], bool]]:
    return [(m.name, m.value, (str(m), repr(m)), isinstance(m, str | int | float)) for m in enum]
