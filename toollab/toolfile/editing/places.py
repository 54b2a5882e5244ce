"""Finds where in the source each part of a tool is written."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from toollab.text.phrase import LabError
from toollab.toolfile import known
from toollab.toolfile.names import Function, assignment, callee, is_true, keyword, with_defaults
from toollab.toolfile.source import Source

# LangChain fills these in itself, and the model never sees them.
HIDDEN_NAMES = {"self", "run_manager", "callbacks"}
HIDDEN_TYPES = {"RunnableConfig", "ToolRuntime", "ClassVar", *known.INJECTED}
POSITIONAL = {
    ".Tool": ["name", "func", "description"],
    ".Tool.from_function": ["func", "name", "description"],
    ".create_retriever_tool": ["retriever", "name", "description"],
}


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
    """Where one tool's name, description and parameters are written, however it is defined."""

    def __init__(self, source: Source, variable: str) -> None:
        self.source = source
        if variable not in source.tools:
            raise LabError("That tool has been deleted. Undo brings it back.")
        self.variable = variable
        self.definition = source.tools[variable]
        self.statement, node = self.definition.statement, self.definition.node
        # tool, tool(...), StructuredTool.from_function(...) or TideTool(), if there is one.
        self.maker: ast.expr | None = None
        self.function: Function | None = None
        self.tool_classes: list[ast.ClassDef] = []
        if isinstance(node, Function):
            makers = (d for d in node.decorator_list if source.short_name(callee(d)) == "tool")
            self.maker, self.function = next(makers, None), node
        elif isinstance(node, ast.Call):
            self.maker = node.func if isinstance(node.func, ast.Call) else node
            self.tool_classes = self._class_and_parents(node.func)
            self.function = self._function_of(node)
        elif isinstance(node, ast.ClassDef):
            instance = ast.Call(ast.Name(node.name), [], [])
            if source.makes_tool(instance):
                self.tool_classes = self._class_and_parents(node)
                self.function = self._function_of(instance)
        is_model = isinstance(node, ast.ClassDef) and not self.tool_classes
        schema = node if is_model else self.option("args_schema")
        self.schema_classes = self._class_and_parents(schema)

    def option(self, name: str) -> ast.expr | None:
        """A keyword of the call that makes the tool, or else an attribute of its class."""
        for later in reversed(self.source.writers(self.variable)):
            match later.node:
                case ast.Assign(targets=[ast.Attribute(attr=attr)], value=value) if attr == name:
                    return value
        if isinstance(self.maker, ast.Call) and (given := _argument(self.maker, name)):
            return given
        attributes = map(assignment, self._members)
        return next((value for attribute, value in attributes if attribute == name), None)

    @property
    def parses_docstring(self) -> bool:
        if self.function is self.definition.node and not self.maker:
            return not self.definition.is_for_agent  # bind_tools parses a plain function's
        return is_true(self.option("parse_docstring"))

    @property
    def name(self) -> ast.expr | None:
        first = self.maker.args[:1] if isinstance(self.maker, ast.Call) else []
        takes_name = self.maker and self.source.short_name(callee(self.maker)) in ("tool", "Tool")
        if first and takes_name and not self._function_named(first[0]):
            return self.option("name") or first[0]
        return self.option("name") or self.option("name_or_callable")

    @property
    def documented(self) -> Function | ast.ClassDef | None:
        """Whose docstring LangChain takes, when there is no `description=`."""
        schema = next(iter(self.schema_classes), None)
        if self.function and ast.get_docstring(self.function) is not None:
            return schema if schema and self.parses_docstring else self.function
        has_docstring = schema and ast.get_docstring(schema) is not None
        return schema if has_docstring or schema is self.definition.node else self.function

    @property
    def parameters(self) -> dict[str, ParameterPlace]:
        """What the schema is made from: the class's fields, or else the signature."""
        if self.option("args_schema") is None and not self.schema_classes:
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
        return self._visible(ParameterPlace(self.source, a.arg, a, value) for a, value in pairs)

    def _visible(self, places: Iterator[ParameterPlace]) -> dict[str, ParameterPlace]:
        def hidden(place: ParameterPlace) -> bool:
            parts = ast.walk(place.node.annotation) if place.node.annotation else ()
            names = {self.source.short_name(n) for n in parts if isinstance(n, ast.Name)}
            return place.name in HIDDEN_NAMES or bool(names & HIDDEN_TYPES)

        return {place.name: place for place in places if not hidden(place)}

    @property
    def _members(self) -> list[ast.stmt]:
        return [member for own in self.tool_classes for member in own.body]

    def _function_of(self, call: ast.Call) -> Function | None:
        runs = (m for m in self._members if isinstance(m, Function) and m.name == "_run")
        given = [keyword(call, "func"), keyword(call, "coroutine"), *call.args]
        return next(runs, None) or next(filter(None, map(self._function_named, given)), None)

    def _function_named(self, node: ast.AST | None) -> Function | None:
        found = self._named(node)
        return found if isinstance(found, Function) else None

    def _class_and_parents(self, node: ast.AST | None) -> list[ast.ClassDef]:
        pending, classes = [node], []
        while pending:
            found = self._named(pending.pop(0))
            if isinstance(found, ast.ClassDef) and found not in classes:
                classes.append(found)
                pending += found.bases
        return classes

    def _named(self, node: ast.AST | None) -> ast.AST | None:
        """The `def` or `class` that a name stands for where it is written."""
        if not isinstance(node, ast.Name):
            return node
        around = [each for scope in self.definition.scopes for each in scope.body]
        if not self.definition.is_at_top:
            around += getattr(self.statement.node, "body", [])
        candidates = [*(each.node for each in self.source.writers(node.id)), *around]
        earlier = (
            each
            for each in reversed(candidates)
            if (each not in around or getattr(each, "name", None) == node.id)
            and (each.end_lineno or 0) <= node.lineno
        )
        return next(earlier, None)


def _argument(call: ast.Call, name: str) -> ast.expr | None:
    maker = ast.unparse(call.func)
    order = next((names for end, names in POSITIONAL.items() if f".{maker}".endswith(end)), [])
    return keyword(call, name) or dict(zip(order, call.args, strict=False)).get(name)
