"""Reads the expressions in a declaration: types, literals and calls of known constructors."""

import ast
import builtins
import pkgutil
import time
import types
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import EnumType
from typing import Any

from pydantic_core import SchemaValidator, core_schema

from toollab.text.phrase import LabError
from toollab.toolfile import known
from toollab.toolfile.names import FILE_NAME, Function, assignment, callee
from toollab.toolfile.source import Source, SourceError, Statement, not_defined, refusal

MAX_PARTS = 5_000  # of one tool's declaration, with every name replaced by what it stands for
READING_SECONDS = 10  # for all the tools of a file

# The options whose value is a function.
FUNCTION_OPTIONS = {"func", "coroutine", "default_factory"}
ERROR_HANDLERS = {"handle_tool_error", "handle_validation_error"}
TYPE_OPTIONS = {"args_schema", "item_type"}
# Python's own regex engine can run for ever, and callbacks would run on the host.
REFUSED_OPTIONS = {"regex_engine", "callbacks", "runnable", "plugin_settings", "verbose"}
REFUSED_OPTIONS |= {"alias_generator"}

Read = Callable[[Any], Any]


class CannotRead(Exception):
    """The text alone does not say what this is. The interpreter can, by running it."""


def unreadable(value: object = None) -> Any:
    """Stands for a student's function. If pydantic or LangChain calls it, reading stops."""
    raise CannotRead


class Expressions(ABC):
    """Evaluates a file's expressions, reading only the statements that they name, each once."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._name = source.short_name
        self._read: dict[tuple[Statement, Read], tuple[Any, int]] = {}
        self._reading: list[Statement] = []  # names mean what they do at the last of these
        self._deferred = False  # a quoted type may name a class further down
        self._parts = 0
        self._seconds = 0.0
        self._started = 0.0

    @abstractmethod
    def declaration(self, node: Function | ast.Lambda | ast.ClassDef) -> Any:
        """The object that a `def`, a `lambda` or a `class` makes."""

    @contextmanager
    def at(self, statement: Statement) -> Iterator[None]:
        """Reads at one statement, within the budgets. pydantic's complaints get its line."""
        outermost = not self._reading
        if outermost:
            self._parts, self._started = 0, time.monotonic()
        self._reading.append(statement)
        was_deferred, self._deferred = self._deferred, False
        try:
            yield
        except LabError, CannotRead:
            raise
        except Exception as error:
            raise refusal(statement.node.lineno, type(error).__name__, str(error)) from None
        finally:
            self._reading.pop()
            self._deferred = was_deferred
            if outermost:
                self._seconds += time.monotonic() - self._started

    def data(self, node: ast.expr) -> Any:
        """A value that is no type and no function."""
        self._spend(1, node)
        match node:
            case ast.Constant(value=value):
                self._spend(len(value) // 100 if isinstance(value, str | bytes) else 0, node)
                return value
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
                return -number
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return (list if isinstance(node, ast.List) else tuple)(map(self.data, items))
            case ast.Dict(keys=keys, values=values) if all(keys):
                pairs = zip(typing.cast(list[ast.expr], keys), values, strict=True)
                found = {self.data(k): self.data(v) for k, v in pairs}
                if "$ref" not in found:  # LangChain expands each, so a few could fill the memory
                    return found
            case ast.Name() if self._is_literal(node):
                return self._look_up(node, self.data)
            case ast.Attribute(value=ast.Name() as owner, attr=name):
                members = self.type(owner) if not self.source.library_name(owner) else None
                if isinstance(members, EnumType) and name in members.__members__:
                    return members.__members__[name]
        raise CannotRead

    def value(self, node: ast.expr) -> Any:
        """Data, or a call such as Field(...)."""
        if isinstance(node, ast.Call) and self._name(node.func) in known.FUNCTIONS | known.INJECTED:
            return self.call(node)
        if isinstance(node, ast.Name):
            held = self._value_of(node)
            if isinstance(held, ast.Call) and self._name(callee(held)) in known.FUNCTIONS:
                return self._look_up(node, self.value)
        return self.type(node) if self._name(node) in known.INJECTED else self.data(node)

    def type(self, node: ast.expr) -> Any:
        """A type. Strings never reach Python or pydantic as types, because both would eval them."""
        self._spend(1, node)
        match node:
            case ast.Constant(value=str() as text):
                return self.deferred_type(_parse_quoted(text, node))
            case ast.Constant(value=None | types.EllipsisType() as value):
                return value
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return typing.Union[self.type(left), self.type(right)]  # noqa: UP007
            case ast.Subscript(value=generic, slice=inside):
                return self._generic(generic, inside)
            case ast.Call() if self._name(node.func) in ("confloat", "conint", "conlist", "constr"):
                return self.call(node)
            case ast.Name() | ast.Attribute() if self.source.library_name(node):
                if self._name(node) not in known.FUNCTIONS:
                    return self.library_object(node)
            case ast.Name():
                return self._named_type(node)
        raise CannotRead

    def deferred_type(self, node: ast.expr) -> Any:
        was_deferred, self._deferred = self._deferred, True
        found = self.type(node)
        self._deferred = was_deferred
        return found

    def call(self, node: ast.Call) -> Any:
        name = self._name(node.func)
        if isinstance(node.func, ast.Call):  # tool("name")(function)
            return self.call(node.func)(*map(self.function, node.args))
        if name is None and self.source.makes_tool(node):  # of a BaseTool subclass
            constructor = self.type(node.func)
        else:
            constructor = self.library_object(node.func)
        args = [self._argument(name, index, arg) for index, arg in enumerate(node.args)]
        is_plain_tool = name in known.PLAIN_TOOLS
        options = {str(k.arg): self.option(k.arg, k.value, is_plain_tool) for k in node.keywords}
        return constructor(*args, **options)

    def option(self, name: str | None, node: ast.expr, is_plain_tool: bool = False) -> Any:
        """The value of a keyword argument, or of a class attribute of that name."""
        if name is None or name in REFUSED_OPTIONS:
            raise CannotRead
        if isinstance(node, ast.Constant):
            value = self.data(node)
        elif name in FUNCTION_OPTIONS or (name in ERROR_HANDLERS and self._is_function(node)):
            return self.function(node, is_opaque=name == "default_factory" or is_plain_tool)
        elif name in TYPE_OPTIONS and not isinstance(node, ast.Dict):
            return self.type(node)
        else:
            value = self.value(node)
        if name == "item_type":
            raise CannotRead
        if name == "pattern" and isinstance(value, str):
            SchemaValidator(core_schema.str_schema(pattern=value))  # now, against the deadline
        return value

    def function(self, node: ast.expr, is_opaque: bool = False) -> Any:
        """A function. An opaque one's signature does not matter, so it may be `search.run`."""
        if is_opaque and isinstance(node, ast.Attribute):
            return unreadable
        if statement := self._function_named(node):
            return self._once(statement, self.declaration, statement.node, node)
        if isinstance(node, ast.Lambda):
            return self.declaration(node)
        if isinstance(node, ast.Name) and node.id in ("list", "dict", "set", "str"):
            return getattr(builtins, node.id)
        raise CannotRead

    def library_object(self, node: ast.expr) -> Any:
        dotted = self.source.library_name(node)
        if dotted is None:
            raise self._undefined(node.value if isinstance(node, ast.Attribute) else node)
        if not (found := known.locate(dotted)):
            raise CannotRead
        return pkgutil.resolve_name(":".join(found))

    def _generic(self, generic: ast.expr, inside: ast.expr) -> Any:
        name = self._name(generic)
        if name is None:
            raise CannotRead
        origin = self.type(generic)
        parts = inside.elts if isinstance(inside, ast.Tuple) else [inside]
        if name == "Literal":
            choices = self.data(inside)
            return origin[choices if isinstance(choices, tuple) else (choices,)]
        if name == "ToolRuntime":  # the model sees nothing of it, so its types do not matter
            return origin
        if name == "Annotated" and self._name(callee(parts[-1])) in known.INJECTED:
            return origin[Any, self.value(parts[-1])]
        if name == "Annotated":
            return origin[(self.type(parts[0]), *map(self.value, parts[1:]))]
        arguments = tuple(map(self.type, parts))
        return origin[arguments if len(arguments) > 1 else arguments[0]]

    def _argument(self, constructor: str | None, index: int, node: ast.expr) -> Any:
        if constructor == "conlist":
            return self.type(node)
        if constructor == "tool":
            return self.function(node) if self._is_function(node) else self.data(node)
        takes_function = constructor in ("AfterValidator", "BeforeValidator")
        takes_function |= str(constructor).endswith(".from_function") and index == 0
        takes_function |= constructor == "Tool" and index == 1
        is_opaque = constructor != "StructuredTool.from_function"
        return self.function(node, is_opaque) if takes_function else self.data(node)

    def _is_function(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Lambda) or self._function_named(node) is not None

    def _function_named(self, node: ast.expr) -> Statement | None:
        statement = self._definition(node) if isinstance(node, ast.Name) else None
        return statement if statement and isinstance(statement.node, Function) else None

    def _named_type(self, node: ast.Name) -> Any:
        statement = self._definition(node)
        if statement is None and node.id in known.BUILTIN_TYPES:
            return getattr(builtins, node.id)
        if statement is None or not isinstance(statement.node, ast.ClassDef):
            return self._look_up(node, self.type)
        if statement is self._reading[-1]:  # a model that holds more of itself
            return typing.ForwardRef(statement.node.name)
        return self._once(statement, self.declaration, statement.node, node)

    def _look_up(self, node: ast.Name, read: Read) -> Any:
        if (statement := self._definition(node)) is None:
            raise self._undefined(node)
        if (value := self._value_of(node)) is None:
            raise CannotRead
        return self._once(statement, read, value, node)

    def _is_literal(self, node: ast.Name) -> bool:
        """Whether a name holds a value that nothing can have changed, or is plainly undefined."""
        return not self.source.writers(node.id) or isinstance(self._value_of(node), ast.Constant)

    def _value_of(self, node: ast.Name) -> ast.expr | None:
        statement = self._definition(node)
        return assignment(statement.node)[1] if statement else None

    def _undefined(self, node: ast.expr) -> Exception:
        has_star = any("*" in each.text for each in self.source.statements if each.is_import)
        if not isinstance(node, ast.Name) or has_star or hasattr(builtins, node.id):
            return CannotRead()
        if self.source.definition(node.id, self._reading[-1]):
            return CannotRead()
        return not_defined(node.id, node.lineno)

    def _definition(self, node: ast.Name) -> Statement | None:
        if node.id in self.source.set_by_functions:
            raise CannotRead
        found = self.source.definition(node.id, before=self._reading[-1])
        if found is None and self._deferred:
            return next(reversed(self.source.writers(node.id)), None)
        return found

    def _once(self, statement: Statement, read: Read, node: ast.AST, use: ast.expr) -> Any:
        """Reads a definition once. Each use pays for it again, as the schema spells each out."""
        if (statement, read) in self._read:
            value, parts = self._read[statement, read]
            self._spend(parts, use)
            return value
        if statement in self._reading:
            raise CannotRead  # definitions that refer to each other
        with self.at(statement):
            before = self._parts
            value = read(node)
            self._read[statement, read] = value, self._parts - before
        return value

    def _spend(self, parts: int, node: ast.expr) -> None:
        self._parts += parts
        overdue = self._seconds + time.monotonic() - self._started > READING_SECONDS
        if self._parts > MAX_PARTS or overdue:
            raise SourceError(node.lineno, "Line {line}: the declaration is too large to read.")


def _parse_quoted(text: str, quote: ast.expr) -> ast.expr:
    tree: ast.Expression = ast.parse(text.strip(), FILE_NAME, mode="eval")
    for node in ast.walk(tree):
        ast.copy_location(node, quote)
    return tree.body
