"""Reads a tool's declaration from its text, with the real pydantic and LangChain, running nothing.

This is what makes a schema follow each keystroke. What it cannot follow is left to the interpreter.
"""

import ast
import builtins
import re
import time
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.tools import BaseTool, tool

from toollab.text.phrase import LabError
from toollab.toolfile import known
from toollab.toolfile.declarations import read_class, read_function, stand_in
from toollab.toolfile.expressions import CannotRead, Expressions
from toollab.toolfile.names import Function, callee
from toollab.toolfile.source import Source, SourceError, Statement

MAX_PARTS = 5_000  # of one tool's declaration, with every name replaced by what it stands for
READING_SECONDS = 10  # for all the tools of a file

Read = Callable[[Expressions, Any], Any]


class Reader:
    """Reads only the statements that are asked for, each once."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.defers_annotations = source.library_name(ast.Name("annotations")) is not None
        self._read: dict[tuple[Statement, Read], tuple[Any, int]] = {}
        self._reading: list[Statement] = []
        self._parts = 0
        self._seconds = 0.0
        self._started = 0.0

    def tool(self, key: str) -> Any:
        """Whatever the file would give `bind_tools`: a BaseTool, a function or a class."""
        found = self.source.tools[key]
        scope, node = Expressions(self, found.statement), found.node
        with self._explaining(found.statement):
            if isinstance(node, Function):
                made = read_function(node, scope)
                return tool(made) if found.is_for_agent and not node.decorator_list else made
            if isinstance(node, ast.ClassDef):
                made = read_class(node, scope)
                return made() if issubclass(made, BaseTool) else made
            if isinstance(node, ast.Call):
                return scope.call(node)
        raise CannotRead

    def value(self, node: ast.expr, at: Statement) -> Any:
        with self._explaining(at):
            return Expressions(self, at).value(node)

    def spend(self, parts: int, node: ast.expr) -> None:
        self._parts += parts
        overdue = self._seconds + time.monotonic() - self._started > READING_SECONDS
        if self._parts > MAX_PARTS or overdue:
            raise SourceError(node.lineno, "Line {line}: the declaration is too large to read.")

    def look_up(self, node: ast.Name, scope: Expressions, read: Read) -> Any:
        statement = self._definition(node, scope)
        if statement is None:
            if read is Expressions.type and (builtin := known.builtin_type(node.id)):
                return builtin
            raise self.undefined(node)
        if isinstance(statement.node, ast.ClassDef) and read is Expressions.type:
            if statement is scope.at:  # a model that holds more of itself
                return typing.ForwardRef(statement.node.name)
            return self._once(statement, _read_class, statement.node, node)
        if (value := _simple_value(statement)) is None:
            raise CannotRead
        return self._once(statement, read, value, node)

    def is_literal(self, node: ast.Name, scope: Expressions) -> bool:
        """Whether a name holds a value that nothing can have changed, or is plainly undefined."""
        return not self.source.writers(node.id) or isinstance(
            self._value_of(node, scope), ast.Constant
        )

    def is_constructed(self, node: ast.Name, scope: Expressions) -> bool:
        value = self._value_of(node, scope)
        return (
            isinstance(value, ast.Call) and self.source.short_name(callee(value)) in known.FUNCTIONS
        )

    def function_named(self, node: ast.expr, scope: Expressions) -> Statement | None:
        statement = self._definition(node, scope) if isinstance(node, ast.Name) else None
        return statement if statement and isinstance(statement.node, Function) else None

    def function(self, node: ast.expr, scope: Expressions) -> Any:
        if statement := self.function_named(node, scope):
            return self._once(statement, _read_function, statement.node, node)
        if isinstance(node, ast.Lambda):
            return stand_in(node, scope)
        if isinstance(node, ast.Name) and node.id in ("list", "dict", "set", "str"):
            return known.builtin_type(node.id)
        raise CannotRead

    def undefined(self, node: ast.expr) -> Exception:
        has_star = any("*" in each.text for each in self.source.statements if each.is_import)
        if not isinstance(node, ast.Name) or has_star or hasattr(builtins, node.id):
            return CannotRead()
        if self.source.definition(node.id, self._reading[-1]):
            return CannotRead()
        return not_defined(node.id, node.lineno)

    def _definition(self, node: ast.Name, scope: Expressions) -> Statement | None:
        if node.id in self.source.set_by_functions:
            raise CannotRead
        found = self.source.definition(node.id, before=scope.at)
        if found is None and scope.deferred:
            return next(reversed(self.source.writers(node.id)), None)
        return found

    def _value_of(self, node: ast.Name, scope: Expressions) -> ast.expr | None:
        statement = self._definition(node, scope)
        return _simple_value(statement) if statement else None

    def _once(self, statement: Statement, read: Read, node: ast.AST, use: ast.expr) -> Any:
        """Each use pays for the whole definition again, since the schema spells each one out."""
        if (statement, read) in self._read:
            value, parts = self._read[statement, read]
            if self._reading:
                self.spend(parts, use)
            return value
        if statement in self._reading:
            raise CannotRead  # definitions that refer to each other
        with self._explaining(statement):
            before = self._parts
            value = read(Expressions(self, statement), node)
            self._read[statement, read] = value, self._parts - before
        return value

    @contextmanager
    def _explaining(self, statement: Statement) -> Iterator[None]:
        """Keeps the budgets, and gives pydantic's and LangChain's own complaints a line."""
        outermost = not self._reading
        if outermost:
            self._parts, self._started = 0, time.monotonic()
        self._reading.append(statement)
        try:
            yield
        except (LabError, CannotRead):
            raise
        except Exception as error:
            raise refusal(statement.node.lineno, type(error).__name__, str(error)) from None
        finally:
            self._reading.pop()
            if outermost:
                self._seconds += time.monotonic() - self._started


def not_defined(name: str, line: int) -> SourceError:
    if module := known.home_of(name):
        return SourceError(
            line,
            "Line {line}: {name} is not defined. Add this at the top: from {module} import {name}",
            name=name,
            module=module,
        )
    return SourceError(line, "Line {line}: {name} is not defined above.", name=name)


def refusal(line: int, kind: str, text: str) -> SourceError:
    """An exception of Python's, pydantic's or LangChain's, with its line."""
    if field := re.match(r"Field '(\w+)' defined on a base class was overridden by a non-", text):
        return SourceError(
            line,
            "Line {line}: today's pydantic needs a type for {name} in this class, as in "
            'name: str = "…"',
            name=field[1],
        )
    reason = text.partition("For further information")[0].strip()[:500]
    return SourceError(line, "Line {line}: {kind}: {reason}", kind=kind, reason=reason)


def _simple_value(statement: Statement) -> ast.expr | None:
    match statement.node:
        case (
            ast.Assign(targets=[ast.Name()], value=value)
            | ast.AnnAssign(target=ast.Name(), value=value)
        ):
            return value
    return None


def _read_function(scope: Expressions, node: Function) -> Any:
    return read_function(node, scope)


def _read_class(scope: Expressions, node: ast.ClassDef) -> type:
    return read_class(node, scope)
