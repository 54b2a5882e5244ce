"""Reads a tool's declaration from its text, with the real pydantic and LangChain, running nothing.

This is what makes a schema follow each keystroke. What it cannot follow is left to the interpreter.
"""

import ast
import enum
import inspect
import types
from collections.abc import Iterator
from typing import Any

from langchain_core.tools import BaseTool, tool
from pydantic import BaseModel
from typing_extensions import is_typeddict

from toollab.toolfile import known
from toollab.toolfile.expressions import CannotRead, Expressions
from toollab.toolfile.names import FILE_NAME, Function, callee, config_settings, with_defaults

MODULE_NAME = "toolfile"
MAX_SELF_REFERENCES = 1  # in one field: a union of several makes validation exponential
# Methods that pydantic or LangChain would call on the host, changing the schema or the call.
HOOKS = (
    *("model_", "__get_pydantic", "__init", "__new__", "__setattr__", "_missing_", "_generate"),
    *("get_input_schema", "tool_call_schema", "args", "name", "description"),
)
Kind = inspect.Parameter


class Reader(Expressions):
    """Turns `def` and `class` statements into host objects that have no bodies."""

    def tool(self, key: str) -> Any:
        """Whatever the file would give `bind_tools`: a BaseTool, a function or a class."""
        found = self.source.tools[key]
        with self.at(found.statement):
            if isinstance(node := found.node, Function):
                made = _read_function(node, self)
                return tool(made) if found.is_for_agent and not node.decorator_list else made
            if isinstance(node, ast.ClassDef):
                made = _read_class(node, self)
                return made() if issubclass(made, BaseTool) else made
            if isinstance(node, ast.Call):
                return self.call(node)
        raise CannotRead

    def declaration(self, node: Function | ast.Lambda | ast.ClassDef) -> Any:
        if isinstance(node, ast.ClassDef):
            return _read_class(node, self)
        return _stand_in(node, self) if isinstance(node, ast.Lambda) else _read_function(node, self)


def _stand_in(node: Function | ast.Lambda, scope: Expressions) -> Any:
    """A function with the node's name, docstring and signature, and nothing of its body."""

    def function(*_: object, **__: object) -> Any:
        raise CannotRead

    parameters = list(_parameters(node.args, scope))
    function.__name__ = function.__qualname__ = getattr(node, "name", "<lambda>")
    function.__module__ = MODULE_NAME
    function.__doc__ = None if isinstance(node, ast.Lambda) else _docstring(node)
    function.__annotations__ = {
        p.name: p.annotation for p in parameters if p.annotation is not Kind.empty
    }
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return function


def _read_function(node: Function, scope: Expressions) -> Any:
    result = _stand_in(node, scope)
    for decorator in reversed(node.decorator_list):
        name = scope.source.short_name(callee(decorator))
        if name == "tool":
            result = _decorator(decorator, scope)(result)
        elif name not in ("cache", "lru_cache"):  # neither changes the schema
            raise CannotRead
    return result


def _read_class(node: ast.ClassDef, scope: Expressions) -> type:
    bases = tuple(map(scope.type, node.bases))
    if node.decorator_list or not any(map(_is_declarative, bases)):
        raise CannotRead
    is_enum = any(isinstance(base, enum.EnumType) for base in bases)

    def fill(namespace: dict[str, Any]) -> None:
        namespace["__module__"], namespace["__qualname__"] = MODULE_NAME, node.name
        if (docstring := _docstring(node)) is not None:
            namespace["__doc__"] = docstring
        annotations: dict[str, Any] = {}
        for member in node.body:
            for name, value in _read_member(member, scope, annotations, is_enum):
                if name.startswith("__") or (is_enum and name.startswith("_")):
                    raise CannotRead
                namespace[name] = value
        namespace["__annotations__"] = annotations

    options = {str(k.arg): _setting(k.arg, k.value, scope) for k in node.keywords}
    return types.new_class(node.name, bases, options, fill)


def _read_member(
    node: ast.stmt, scope: Expressions, annotations: dict[str, Any], is_enum: bool
) -> Iterator[tuple[str, Any]]:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            pass
        case ast.AnnAssign(target=ast.Name(id=name), annotation=hint, value=value):
            annotations[name] = _annotation(hint, scope)
            if repr(annotations[name]).count("ForwardRef(") > MAX_SELF_REFERENCES:
                raise CannotRead
            if value:
                yield name, _attribute(name, value, scope)
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            yield name, _attribute(name, value, scope)
        case ast.ClassDef(name="Config", bases=[]):
            named = config_settings(node)
            yield "model_config", {n: _setting(n, value, scope) for n, value in named.items()}
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            if node.name.startswith(HOOKS) or (is_enum and node.name.startswith("_")):
                raise CannotRead
            yield from _method(node, scope)
        case _:
            raise CannotRead


def _attribute(name: str, node: ast.expr, scope: Expressions) -> Any:
    if name == "model_config":
        config = dict(scope.value(node))
        if "regex_engine" in config:
            raise CannotRead
        return config
    is_option = name in ("args_schema", "handle_tool_error", "handle_validation_error")
    return scope.option(name, node) if is_option else scope.value(node)


def _setting(name: str | None, node: ast.expr, scope: Expressions) -> Any:
    if name == "metaclass":
        raise CannotRead
    return scope.option(name, node)


def _method(node: Function, scope: Expressions) -> Iterator[tuple[str, Any]]:
    """Reads a validator or `_run`. No other method bears on a schema."""
    kinds = [scope.source.short_name(callee(d)) for d in node.decorator_list]
    if node.name == "_run" and not kinds:
        yield node.name, _stand_in(node, scope)
    for decorator, kind in zip(node.decorator_list, kinds, strict=True):
        if kind in known.VALIDATOR_DECORATORS:
            method = _stand_in(node, scope)
            on_class = "classmethod" in kinds or [a.arg for a in node.args.args[:1]] == ["cls"]
            decorate = _decorator(decorator, scope)
            yield node.name, decorate(classmethod(method) if on_class else method)
        elif kind not in ("classmethod", "staticmethod", "property"):
            raise CannotRead


def _decorator(node: ast.expr, scope: Expressions) -> Any:
    return scope.call(node) if isinstance(node, ast.Call) else scope.library_object(node)


def _parameters(arguments: ast.arguments, scope: Expressions) -> Iterator[inspect.Parameter]:
    defaults = dict(with_defaults(arguments))
    for kind, group in (
        (Kind.POSITIONAL_ONLY, arguments.posonlyargs),
        (Kind.POSITIONAL_OR_KEYWORD, arguments.args),
        (Kind.VAR_POSITIONAL, [arguments.vararg]),
        (Kind.KEYWORD_ONLY, arguments.kwonlyargs),
        (Kind.VAR_KEYWORD, [arguments.kwarg]),
    ):
        for arg in filter(None, group):
            default = defaults.get(arg)
            yield inspect.Parameter(
                arg.arg,
                kind,
                default=scope.value(default) if default else Kind.empty,
                annotation=_annotation(arg.annotation, scope) if arg.annotation else Kind.empty,
            )


def _annotation(node: ast.expr, scope: Expressions) -> Any:
    is_deferred = scope.source.library_name(ast.Name("annotations"))  # from __future__
    return scope.deferred_type(node) if is_deferred else scope.type(node)


def _docstring(node: Function | ast.ClassDef) -> str | None:
    """The docstring as Python stores it, which is not quite as `inspect.cleandoc` gives it."""
    if ast.get_docstring(node, clean=False) is None:
        return None
    return str(compile(ast.Module(node.body[:1], []), FILE_NAME, "exec").co_consts[0])


def _is_declarative(base: Any) -> bool:
    is_class = isinstance(base, type) and issubclass(base, BaseModel | BaseTool | enum.Enum)
    return is_class or is_typeddict(base) or getattr(base, "__name__", "") == "TypedDict"
