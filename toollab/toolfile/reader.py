"""Builds real LangChain tools from a tool file without running any of it on the host."""

import ast
import inspect
import time
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from langchain_core.tools import BaseTool

from toollab.phrase import LabError
from toollab.sandbox.python import measure
from toollab.toolfile import known
from toollab.toolfile.bodies import Bodies
from toollab.toolfile.definitions import read_class, read_function, stand_in
from toollab.toolfile.expressions import Expressions
from toollab.toolfile.names import Function
from toollab.toolfile.source import Source, SourceError, Statement, callee

MAX_PARTS = 5_000  # of one tool's declaration, with every name replaced by what it stands for
READING_SECONDS = 10  # for all the tools of a file
SETTABLE = {"name", "description", "return_direct", "response_format", "args_schema"}
SETTABLE |= {"handle_tool_error", "handle_validation_error"}

Read = Callable[[Expressions, Any], Any]


class Reader:
    """Reads only the statements that are asked for, each once."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.bodies = Bodies(source, self._declared_class)
        self.defers_annotations = source.library_name(ast.Name("annotations")) is not None
        self._read: dict[tuple[Statement, Read], tuple[Any, int]] = {}
        self._reading: list[Statement] = []
        self._parts = 0
        self._seconds = 0.0
        self._started = 0.0

    def tool(self, variable: str) -> BaseTool:
        statement = self.source.tools[variable]
        scope = Expressions(self, statement)
        with self._explaining(statement):
            if isinstance(statement.node, Function):
                tool = read_function(statement.node, scope)
            else:
                tool = scope.value(assigned_value(statement))
        if not isinstance(tool, BaseTool):
            raise scope.unsupported(statement.node)
        for later in self.source.writers(variable):
            if later.index > statement.index:
                self._set_attribute(tool, later)
        return tool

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
            raise self.undefined(node.id, node)
        if isinstance(statement.node, ast.ClassDef) and read is Expressions.type:
            if statement is scope.at:  # a model that holds more of itself
                return typing.ForwardRef(statement.node.name)
            return self._once(statement, _read_class, statement.node, node)
        if (value := _simple_value(statement)) is None:
            raise scope.unsupported(node)
        return self._once(statement, read, value, node)

    def is_literal(self, node: ast.Name, scope: Expressions) -> bool:
        """Whether a name can be read without the sandbox, or else is plainly undefined."""
        if not self.source.writers(node.id):
            return True
        return isinstance(self._value_of(node, scope), ast.Constant)

    def is_constructed(self, node: ast.Name, scope: Expressions) -> bool:
        value = self._value_of(node, scope)
        return (
            isinstance(value, ast.Call) and self.source.short_name(callee(value)) in known.FUNCTIONS
        )

    def is_dict(self, node: ast.expr, scope: Expressions) -> bool:
        value = self._value_of(node, scope) if isinstance(node, ast.Name) else node
        return isinstance(value, ast.Dict)

    def compute(self, node: ast.expr, at: Statement) -> Any:
        try:
            value = self.bodies.constant(f"({ast.unparse(node)})", at)
        except SourceError:
            raise
        except Exception as error:
            raise SourceError(
                node.lineno,
                "Line {line}: ToolLab cannot work out {what}: {reason}",
                what=ast.unparse(node)[:60],
                reason=error,
            ) from None
        self.spend(measure(value) // 20, node)
        return value

    def function_named(self, node: ast.expr, scope: Expressions) -> Statement | None:
        statement = self._definition(node, scope) if isinstance(node, ast.Name) else None
        return statement if statement and isinstance(statement.node, Function) else None

    def function(self, node: ast.expr, scope: Expressions) -> Callable[..., Any]:
        function: Callable[..., Any]
        if statement := self.function_named(node, scope):
            function = self._once(statement, _read_function, statement.node, node)
        elif isinstance(node, ast.Lambda):
            function = stand_in(node, ast.unparse(node), scope)
        elif isinstance(node, ast.Name) and node.id in ("list", "dict", "set", "str"):
            function = typing.cast(type, known.builtin_type(node.id))
        else:  # such as str.strip, or a method of something that only exists in the sandbox

            def function(*args: object) -> Any:
                return self.bodies.call(ast.unparse(node), [], args, {})

            only = inspect.Parameter("value", inspect.Parameter.POSITIONAL_ONLY, default=None)
            function.__signature__ = inspect.Signature([only])  # type: ignore[attr-defined]
        return function

    def undefined(self, name: str, node: ast.expr) -> SourceError:
        if module := known.home_of(name):
            return SourceError(
                node.lineno,
                "Line {line}: {name} is not defined. Add this at the top: "
                "from {module} import {name}",
                name=name,
                module=module,
            )
        return SourceError(node.lineno, "Line {line}: {name} is not defined above.", name=name)

    def _definition(self, node: ast.Name, scope: Expressions) -> Statement | None:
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
            raise SourceError(use.lineno, "Line {line}: these definitions refer to each other.")
        with self._explaining(statement):
            before = self._parts
            value = read(Expressions(self, statement), node)
            self._read[statement, read] = value, self._parts - before
        return value

    def _declared_class(self, statement: Statement) -> type | None:
        """The host's class for a model or an enum. A plain class exists only in the sandbox."""
        node = statement.node
        assert isinstance(node, ast.ClassDef)
        if not any(self._is_declared(base, statement) for base in node.bases):
            return None
        use = ast.Name(node.name, lineno=node.lineno)
        return typing.cast(type, self._once(statement, _read_class, node, use))

    def _is_declared(self, base: ast.expr, at: Statement) -> bool:
        if known.locate(self.source.library_name(base) or ""):
            return True
        parent = self.source.definition(base.id, at) if isinstance(base, ast.Name) else None
        if parent is None or not isinstance(parent.node, ast.ClassDef):
            return False
        return self._declared_class(parent) is not None

    def _set_attribute(self, tool: BaseTool, statement: Statement) -> None:
        scope = Expressions(self, statement)
        match statement.node:
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(), attr=name)], value=value) if (
                name in SETTABLE
            ):
                with self._explaining(statement):
                    setattr(tool, name, scope.option(name, value))
            case other:
                raise scope.unsupported(other)

    @contextmanager
    def _explaining(self, statement: Statement) -> Iterator[None]:
        """Keeps the budgets, and gives pydantic's and LangChain's own complaints a line."""
        outermost = not self._reading
        if outermost:
            self._parts, self._started = 0, time.monotonic()
        self._reading.append(statement)
        try:
            yield
        except LabError:
            raise
        except Exception as error:
            raise refusal(statement, error) from None
        finally:
            self._reading.pop()
            if outermost:
                self._seconds += time.monotonic() - self._started


def refusal(statement: Statement, error: Exception) -> SourceError:
    reason = str(error).partition("For further information")[0].strip()[:500]
    return SourceError(
        statement.node.lineno,
        "Line {line}: {kind}: {reason}",
        kind=type(error).__name__,
        reason=reason,
    )


def assigned_value(statement: Statement) -> ast.expr:
    value = _simple_value(statement)
    assert value is not None
    return value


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
    declared = read_class(node, scope)
    scope.reader.bodies.positions[declared] = scope.at.index
    return declared
