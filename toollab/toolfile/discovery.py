"""Finds where a file defines its tools, and whether its text alone can say what they are."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from toollab.toolfile import known
from toollab.toolfile.names import Function, Names, assignment, callee

LIST_NAMES = r"(?i).*tools(_?list)?|.*tool_?list"
AGENT_MAKERS = {"create_agent", "create_react_agent", "ToolNode"}  # these apply @tool themselves
# Code that sets one of these, on anything, may be changing a tool.
TOOL_ATTRIBUTES = {"name", "description", "args_schema", "return_direct", "func", "model_config"}
TOOL_ATTRIBUTES |= {"__doc__", "__name__", "__annotations__", "__signature__", "__defaults__"}
# Code that mentions one of these may be making or changing tools in a way of its own.
UNFOLLOWED = {"setattr", "globals", "model_fields", "__fields__", "__annotations__", "__dict__"}
OTHER_MAKERS = {"as_tool", "create_retriever_tool", "convert_runnable_to_tool"}
UNFOLLOWED |= {"model_copy", *OTHER_MAKERS}
NAMING_FIELDS = ("name", "id", "attr")  # of a definition, a name and an attribute

Resolve = Callable[[ast.expr], str | None]
Scope = Function | ast.ClassDef
Repeating = ast.For | ast.ListComp | ast.DictComp | ast.GeneratorExp | ast.Lambda | ast.IfExp


@dataclass(frozen=True)
class Definition:
    """The `def`, `class` or expression that gives one tool."""

    node: ast.stmt | ast.expr
    holder: ast.stmt  # the statement that it is, or is in
    top: ast.stmt  # the top-level one
    scopes: tuple[Scope, ...] = ()  # what encloses it, outermost first
    is_for_agent: bool = False

    @property
    def is_at_top(self) -> bool:
        return self.holder is self.top


class Discovery:
    def __init__(
        self, statements: dict[ast.stmt, Names], short_name: Resolve, library_name: Resolve
    ) -> None:
        self._short_name, self._library_name = short_name, library_name
        self.tools: dict[str, Definition] = {}  # by key: its variable, if it has one
        self.lists: list[ast.List | ast.Tuple] = []
        self.is_plain = True
        self._named: dict[tuple[tuple[Scope, ...], str], Definition] = {}
        self._tool_classes: dict[str, Definition] = {}
        self._listed: set[ast.AST] = set()
        for node, names in statements.items():
            self._forget(node, names)
            self._visit(node, Definition(node, holder=node, top=node))
        self._add_unused_classes()
        self._drop_those_in_bodies()

    def makes_tool(self, node: ast.AST) -> bool:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                names = (self._short_name(callee(each)) for each in node.decorator_list)
                return "tool" in names
            case ast.Call(func=ast.Name(id=name)) if name in self._tool_classes:
                return True
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if (
                name in OTHER_MAKERS
            ):
                return True
            case ast.Call(func=ast.Name() | ast.Attribute() | ast.Call()):
                maker = self._short_name(callee(node))
                is_decorator = maker == "tool" and not isinstance(node.func, ast.Call)
                return maker in known.TOOL_MAKERS and not (is_decorator and _only_options(node))
        return False

    def _visit(self, node: ast.AST, outer: Definition) -> None:
        holder = node if isinstance(node, ast.stmt) else outer.holder
        here = replace(outer, node=node, holder=holder, is_for_agent=False)  # type: ignore[arg-type]
        self._note_changes(node)
        name, value = assignment(node)
        if isinstance(node, Scope):
            self._named[here.scopes, node.name] = here
            if isinstance(node, ast.ClassDef) and any(map(self._is_tool_class, node.bases)):
                self._tool_classes[node.name] = here
        elif value:
            self._named[here.scopes, name] = replace(here, node=value)
        if self.makes_tool(node) and not self._is_shadowed(node, here):
            variable, held = assignment(holder)
            self._add(variable if held is node else getattr(node, "name", ""), here)
        inner = replace(here, scopes=(*here.scopes, node)) if isinstance(node, Scope) else here
        # In `@tool(NAME)` and `tool(NAME)(f)`, the inner call is only a part of the definition.
        own_parts = [*getattr(node, "decorator_list", ()), getattr(node, "func", None)]
        for child in ast.iter_child_nodes(node):
            is_part = child in own_parts and self.makes_tool(child) and self.makes_tool(node)
            if not is_part and not isinstance(child, ast.Constant | ast.expr_context):
                self._visit(child, inner)
        for tools, is_for_agent in _tool_lists(node):
            self._add_listed(tools, replace(here, is_for_agent=is_for_agent))

    def _add(self, name: str, found: Definition) -> None:
        parts = () if found.node is found.holder else ast.walk(found.holder)
        is_repeated = any(
            isinstance(each, Repeating) and found.node in ast.walk(each) for each in parts
        )
        self.is_plain &= found.is_at_top and not is_repeated
        if found.is_at_top and name:
            self.tools.pop(name, None)  # a later definition replaces an earlier one
        key, number = name, 0
        while not key or key in self.tools:
            number += 1
            key = f"{name or 'tool'}@{number}"
        self.tools[key] = found

    def _add_listed(self, tools: ast.expr, here: Definition) -> None:
        if isinstance(tools, ast.Name) and re.fullmatch(LIST_NAMES, tools.id):
            return  # found where it is assigned
        tools = self._look_up(tools, here).node  # type: ignore[assignment]
        if not isinstance(tools, ast.List | ast.Tuple):
            self.is_plain &= self._is_absent(tools) or isinstance(tools, ast.Constant | ast.Dict)
            return
        self.lists.append(tools)
        for item in tools.elts:
            found = replace(self._look_up(item, here), is_for_agent=here.is_for_agent)
            is_new = all(found.node is not each.node for each in self.tools.values())
            self._listed.add(found.node)
            if is_new and isinstance(found.node, Scope):
                self._add(found.node.name, found)
                self.is_plain &= not found.node.decorator_list
            elif is_new and (isinstance(found.node, ast.Attribute) or _is_schema(found.node)):
                self.is_plain = False
                self._add(getattr(item, "id", ""), found)
            elif is_new:
                self.is_plain &= self._is_absent(found.node) or isinstance(item, ast.Constant)

    def _look_up(self, node: ast.expr, here: Definition) -> Definition:
        if isinstance(node, ast.Name):
            for depth in range(len(here.scopes), -1, -1):
                if found := self._named.get((here.scopes[:depth], node.id)):
                    return found
        return replace(here, node=node)

    def _is_absent(self, node: ast.AST) -> bool:
        """Whether this comes from a package that the interpreter lacks, and so gives no tool."""
        imported = isinstance(node, ast.expr) and self._library_name(callee(node))
        root = (imported or "langchain_core").partition(".")[0]
        return root not in (*sys.stdlib_module_names, "langchain_core", "pydantic")

    def _forget(self, statement: ast.stmt, names: Names) -> None:
        """Drops a tool whose name is given another value, unless a list holds it."""
        for name in names.binds & self.tools.keys():
            if self.tools[name].is_at_top and not isinstance(statement, ast.For):
                self.is_plain &= name not in names.uses
                if self.tools[name].node not in self._listed:
                    del self.tools[name]

    def _note_changes(self, node: ast.AST) -> None:
        match node:
            case ast.Attribute(attr=name) | ast.Name(id=name) if name in UNFOLLOWED:
                self.is_plain = False
            case ast.Attribute(attr=name, ctx=ast.Store(), value=owner) if name in TOOL_ATTRIBUTES:
                self.is_plain &= isinstance(owner, ast.Name) and owner.id == "self"
            case ast.Subscript(value=ast.Attribute(attr="args_schema")):
                self.is_plain = False
            case (
                ast.AugAssign(target=ast.Name(id=name))
                | ast.Attribute(value=ast.Name(id=name), attr="append" | "extend" | "insert")
            ) if re.fullmatch(LIST_NAMES, name):
                self.is_plain = False

    def _is_shadowed(self, node: ast.AST, here: Definition) -> bool:
        """Whether a call is of a local name, as in `def run(tool): tool(x)`."""
        name = getattr(callee(node), "id", None) if isinstance(node, ast.Call) else None
        parts = (each for scope in here.scopes for each in ast.walk(scope)) if name else ()
        for each in parts:
            match each:
                case ast.arg(arg=own) | ast.Name(id=own, ctx=ast.Store()) if own == name:
                    return True
        return False

    def _is_tool_class(self, base: ast.expr) -> bool:
        is_own = isinstance(base, ast.Name) and base.id in self._tool_classes
        return is_own or self._short_name(base) == "BaseTool"

    def _drop_those_in_bodies(self) -> None:
        """Drops the tools that a tool makes as it runs, since loading must not run its body."""
        names = set()
        for found in self.tools.values():
            parts: list[ast.AST] = [found.node]
            if isinstance(call := found.node, ast.Call):
                parts = [call.func, *call.args, *(each.value for each in call.keywords)]
            names |= {getattr(part, field, None) for part in parts for field in NAMING_FIELDS}
        self.tools = {
            key: found
            for key, found in self.tools.items()
            if names.isdisjoint(scope.name for scope in found.scopes)
        }

    def _add_unused_classes(self) -> None:
        """Adds each BaseTool subclass that has no subclass, and may never get an instance."""
        made = (each.node for each in self.tools.values() if each.is_at_top)
        calls = [node for node in made if isinstance(node, ast.Call)]
        classes = [each.node for each in self._tool_classes.values()]
        bases = [base for each in classes for base in getattr(each, "bases", ())]
        used = {getattr(node, "id", None) for node in (*bases, *(call.func for call in calls))}
        for name, found in self._tool_classes.items():
            if name not in used and name not in self.tools:
                self._add(name, found)


def _tool_lists(node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """What a statement or a call offers as tools, and whether an agent gets them."""
    variable, value = assignment(node)
    if value and re.fullmatch(LIST_NAMES, variable):
        yield value, False
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        given = [each.value for each in node.keywords if each.arg == "tools"]
        if name in ("bind_tools", "ToolNode"):
            given += node.args[:1]
        elif name in AGENT_MAKERS:
            given += node.args[1:2]
        yield from ((each, name in AGENT_MAKERS) for each in given)


def _only_options(call: ast.Call) -> bool:
    """Whether a call gives a decorator, and not yet a tool, as `tool("name")` does."""
    return len(call.args) < 2 and all(
        isinstance(each, ast.Constant | ast.JoinedStr) for each in call.args
    )


def _is_schema(node: ast.AST) -> bool:
    keys = node.keys if isinstance(node, ast.Dict) else []
    return any(getattr(key, "value", None) in ("function", "parameters") for key in keys)
