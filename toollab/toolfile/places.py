"""Finds where in the source each part of a tool is written."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from toollab.phrase import LabError
from toollab.toolfile.definitions import with_defaults
from toollab.toolfile.names import Function
from toollab.toolfile.reader import assigned_value
from toollab.toolfile.source import Source, Statement, callee

# LangChain fills these in itself, and the model never sees them.
HIDDEN_NAMES = {"self", "run_manager", "callbacks"}
HIDDEN_TYPES = {"RunnableConfig", "InjectedToolArg", "InjectedToolCallId", "ClassVar"}


@dataclass(frozen=True)
class ParameterPlace:
    """A class field or a function parameter: `name: annotation = value`."""

    source: Source
    name: str
    node: ast.AnnAssign | ast.arg
    value: ast.expr | None

    @property
    def extras(self) -> list[ast.expr]:
        """What follows the type in Annotated[type, ...]."""
        return self._annotated()[1:]

    @property
    def type(self) -> ast.expr | None:
        return next(iter(self._annotated()), self.node.annotation)

    @property
    def fields(self) -> list[ast.Call]:
        calls = [node for node in [self.value, *self.extras] if isinstance(node, ast.Call)]
        return [call for call in calls if self.source.short_name(call.func) == "Field"]

    @property
    def description(self) -> ast.expr | None:
        texts = (e for e in self.extras if isinstance(e, ast.Constant | ast.JoinedStr))
        if isinstance(self.node, ast.arg) and (text := next(texts, None)):
            return text
        return self.option("description")

    @property
    def default(self) -> ast.expr | None:
        if self.value and self.value not in self.fields:
            return self.value
        positional = next((call.args[0] for call in self.fields if call.args), None)
        given = self.option("default") or positional
        is_ellipsis = isinstance(given, ast.Constant) and given.value is ...
        return None if is_ellipsis else given

    @property
    def literal(self) -> ast.Subscript | None:
        """The Literal[...] of Literal[...], Optional[Literal[...]] or list[Literal[...]]."""
        for node in ast.walk(self.type) if self.type else ():
            if isinstance(node, ast.Subscript) and self.source.short_name(node.value) == "Literal":
                return node
        return None

    def option(self, name: str) -> ast.expr | None:
        return next(filter(None, (keyword(call, name) for call in self.fields)), None)

    def _annotated(self) -> list[ast.expr]:
        match self.node.annotation:
            case ast.Subscript(value=generic, slice=ast.Tuple(elts=parts)):
                return parts if self.source.short_name(generic) == "Annotated" else []
        return []


class Places:
    """The same view of `@tool`, `StructuredTool.from_function` and a `BaseTool` subclass."""

    def __init__(self, source: Source, variable: str) -> None:
        self.source = source
        if variable not in source.tools:
            raise LabError("That tool has been deleted. Undo brings it back.")
        self.variable = variable
        self.statement = source.tools[variable]
        node = self.statement.node
        self.maker: ast.expr  # tool, tool(...), StructuredTool.from_function(...) or TideTool()
        self.function: Function | None
        self.tool_classes: list[ast.ClassDef] = []
        if isinstance(node, Function):
            decorators = node.decorator_list
            self.maker = next(d for d in decorators if source.short_name(callee(d)) == "tool")
            self.function = node
        else:
            call = assigned_value(self.statement)
            assert isinstance(call, ast.Call)
            self.maker = call.func if isinstance(call.func, ast.Call) else call
            self.tool_classes = list(self._class_and_parents(call.func, self.statement))
            self.function = self._function_of(call)
        self.schema_classes = list(
            self._class_and_parents(self.option("args_schema"), self.statement)
        )

    def option(self, name: str) -> ast.expr | None:
        """A keyword of the call that makes the tool, or else an attribute of its class."""
        for later in reversed(self.source.writers(self.variable)):
            match later.node:
                case ast.Assign(targets=[ast.Attribute(attr=attribute)], value=value) if (
                    attribute == name
                ):
                    return value
        if isinstance(self.maker, ast.Call) and (given := keyword(self.maker, name)):
            return given
        for member in (member for own in self.tool_classes for member in own.body):
            match member:
                case (
                    ast.AnnAssign(target=ast.Name(id=attribute), value=ast.expr() as value)
                    | ast.Assign(targets=[ast.Name(id=attribute)], value=value)
                ) if attribute == name:
                    return value
        return None

    def is_on(self, option: str) -> bool:
        node = self.option(option)
        return isinstance(node, ast.Constant) and node.value is True

    @property
    def name(self) -> ast.expr | None:
        first = self.maker.args[:1] if isinstance(self.maker, ast.Call) else []
        takes_name = self.source.short_name(callee(self.maker)) in ("tool", "Tool")
        if first and takes_name and not self._function_named(first[0]):
            return self.option("name") or first[0]
        return self.option("name") or self.option("name_or_callable")

    @property
    def documented(self) -> Function | ast.ClassDef | None:
        """Whose docstring LangChain takes, when there is no `description=`."""
        schema = next(iter(self.schema_classes), None)
        if self.function and ast.get_docstring(self.function) is not None:
            return schema if schema and self.is_on("parse_docstring") else self.function
        return schema if schema and ast.get_docstring(schema) is not None else self.function

    @property
    def parameters(self) -> dict[str, ParameterPlace]:
        """What the schema is made from: the class's fields, or else the signature."""
        if self.option("args_schema") is None:
            return self.signature
        return self._visible(
            ParameterPlace(self.source, member.target.id, member, member.value)
            for schema in reversed(self.schema_classes)
            for member in schema.body
            if isinstance(member, ast.AnnAssign) and isinstance(member.target, ast.Name)
        )

    @property
    def signature(self) -> dict[str, ParameterPlace]:
        pairs = with_defaults(self.function.args) if self.function else []
        return self._visible(
            ParameterPlace(self.source, arg.arg, arg, value) for arg, value in pairs
        )

    def _visible(self, places: Iterator[ParameterPlace]) -> dict[str, ParameterPlace]:
        def hidden(place: ParameterPlace) -> bool:
            parts = ast.walk(place.node.annotation) if place.node.annotation else ()
            names = {self.source.short_name(n) for n in parts if isinstance(n, ast.Name)}
            return place.name in HIDDEN_NAMES or bool(names & HIDDEN_TYPES)

        return {place.name: place for place in places if not hidden(place)}

    def _function_of(self, call: ast.Call) -> Function | None:
        methods = (member for own in self.tool_classes for member in own.body)
        runs = (m for m in methods if isinstance(m, Function) and m.name == "_run")
        given = [keyword(call, "func"), keyword(call, "coroutine"), *call.args]
        return next(runs, None) or next(filter(None, map(self._function_named, given)), None)

    def _function_named(self, node: ast.expr | None) -> Function | None:
        found = (
            self.source.definition(node.id, self.statement) if isinstance(node, ast.Name) else None
        )
        return found.node if found and isinstance(found.node, Function) else None

    def _class_and_parents(self, node: ast.expr | None, at: Statement) -> Iterator[ast.ClassDef]:
        pending, seen = [(node, at)], set[Statement]()
        while pending:
            name, user = pending.pop(0)
            found = self.source.definition(name.id, user) if isinstance(name, ast.Name) else None
            if found and found not in seen and isinstance(found.node, ast.ClassDef):
                seen.add(found)
                yield found.node
                pending += [(base, found) for base in found.node.bases]


def keyword(call: ast.Call, name: str) -> ast.expr | None:
    return next((k.value for k in call.keywords if k.arg == name), None)
