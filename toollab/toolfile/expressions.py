"""Reads the expressions in a declaration: types, literals and calls of known constructors."""

import ast
import types
import typing
from dataclasses import dataclass, replace
from enum import EnumType
from typing import TYPE_CHECKING, Any

from pydantic_core import SchemaValidator, core_schema

from toollab.sandbox.syntax import parse_tree
from toollab.toolfile import known
from toollab.toolfile.names import FILE_NAME, callee
from toollab.toolfile.source import Statement

if TYPE_CHECKING:
    from toollab.toolfile.reader import Reader

# The options whose value is a function.
FUNCTION_OPTIONS = {"func", "coroutine", "default_factory"}
ERROR_HANDLERS = {"handle_tool_error", "handle_validation_error"}
PLAIN_TOOLS = {"Tool", "Tool.from_function"}  # these take one string, whatever their function does
TYPE_OPTIONS = {"args_schema", "item_type"}
# Python's own regex engine can run for ever, and callbacks would run on the host.
REFUSED_OPTIONS = {"regex_engine", "callbacks", "runnable", "plugin_settings", "verbose"}
REFUSED_OPTIONS |= {"alias_generator"}


class CannotRead(Exception):
    """The text alone does not say what this is. The interpreter can, by running it."""


def unreadable(value: object = None) -> Any:
    """In the place of a student's function. If pydantic or LangChain calls it, it matters."""
    raise CannotRead


@dataclass(frozen=True)
class Expressions:
    """Evaluates expressions as they stand at one statement of the file."""

    reader: "Reader"
    at: Statement
    deferred: bool = False  # a quoted type may name a class further down

    def data(self, node: ast.expr) -> Any:
        """A value that is no type and no function."""
        self.reader.spend(1, node)
        match node:
            case ast.Constant(value=value):
                self.reader.spend(len(value) // 100 if isinstance(value, str | bytes) else 0, node)
                return value
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
                return -number
            case ast.List(elts=items) | ast.Tuple(elts=items) if _none_starred(items):
                return (list if isinstance(node, ast.List) else tuple)(map(self.data, items))
            case ast.Dict(keys=keys, values=values) if all(keys):
                pairs = zip(typing.cast(list[ast.expr], keys), values, strict=True)
                found = {self.data(k): self.data(v) for k, v in pairs}
                if "$ref" not in found:  # LangChain expands each, so a few could fill the memory
                    return found
            case ast.Name() if self.reader.is_literal(node, self):
                return self.reader.look_up(node, self, Expressions.data)
            case ast.Attribute(value=ast.Name() as owner, attr=name):
                members = self.type(owner) if not self.reader.source.library_name(owner) else None
                if isinstance(members, EnumType) and name in members.__members__:
                    return members.__members__[name]
        raise CannotRead

    def value(self, node: ast.expr) -> Any:
        """Data, or a call such as Field(...)."""
        if isinstance(node, ast.Call) and self._name(node.func) in {
            *known.FUNCTIONS,
            *known.INJECTED,
        }:
            return self.call(node)
        if isinstance(node, ast.Name) and self.reader.is_constructed(node, self):
            return self.reader.look_up(node, self, Expressions.value)
        if self.reader.source.short_name(node) in known.INJECTED:
            return self.type(node)
        return self.data(node)

    def type(self, node: ast.expr) -> Any:
        """A type. Strings never reach Python or pydantic as types, because both would eval them."""
        self.reader.spend(1, node)
        match node:
            case ast.Constant(value=str() as text):
                return replace(self, deferred=True).type(_parse_quoted(text, node))
            case ast.Constant(value=None | types.EllipsisType() as value):
                return value
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return typing.Union[self.type(left), self.type(right)]  # noqa: UP007
            case ast.Subscript(value=generic, slice=inside):
                return self._generic(generic, inside)
            case ast.Call() if self._name(node.func) in ("confloat", "conint", "conlist", "constr"):
                return self.call(node)
            case ast.Name() | ast.Attribute() if self.reader.source.library_name(node):
                if self._name(node) not in known.FUNCTIONS:
                    return self.library_object(node)
            case ast.Name():
                return self.reader.look_up(node, self, Expressions.type)
        raise CannotRead

    def call(self, node: ast.Call) -> Any:
        name = self._name(node.func)
        if isinstance(node.func, ast.Call):  # tool("name")(function)
            return self.call(node.func)(*map(self.function, node.args))
        if name is None and self.reader.source.makes_tool(node):  # of a BaseTool subclass
            constructor = self.type(node.func)
        else:
            constructor = self.library_object(node.func)
        args = [self._argument(name, index, arg) for index, arg in enumerate(node.args)]
        is_plain_tool = name in PLAIN_TOOLS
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
        """`is_opaque`: its signature does not matter, so it may be one such as `search.run`."""
        if is_opaque and isinstance(node, ast.Attribute):
            return unreadable
        return self.reader.function(node, self)

    def library_object(self, node: ast.expr) -> Any:
        dotted = self.reader.source.library_name(node)
        if dotted is None:
            raise self.reader.undefined(node.value if isinstance(node, ast.Attribute) else node)
        if not known.locate(dotted):
            raise CannotRead
        return known.load(dotted)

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
        return isinstance(node, ast.Lambda) or self.reader.function_named(node, self) is not None

    def _name(self, node: ast.expr) -> str | None:
        return self.reader.source.short_name(node)


def _none_starred(items: list[ast.expr]) -> bool:
    return not any(isinstance(item, ast.Starred) for item in items)


def _parse_quoted(text: str, quote: ast.expr) -> ast.expr:
    tree: ast.Expression = parse_tree(text.strip(), FILE_NAME, mode="eval")
    for node in ast.walk(tree):
        ast.copy_location(node, quote)
    return tree.body
