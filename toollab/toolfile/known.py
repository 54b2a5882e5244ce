"""The only library objects that a tool file can reach in the app's own Python.

Each is a type or a constructor that touches nothing. Types that do, such as pydantic's
`ImportString` and `FilePath`, are left out on purpose.
"""

import ast
import builtins
import importlib
from collections.abc import Iterator
from typing import Any

TYPING = (
    "Annotated Any ClassVar Dict FrozenSet List Literal Mapping NotRequired Optional Required "
    "Sequence Set Tuple Type TypedDict Union"
)
PYDANTIC_TYPES = (
    "AnyHttpUrl AnyUrl BaseModel FiniteFloat HttpUrl NegativeFloat NegativeInt NonNegativeFloat "
    "NonNegativeInt NonPositiveFloat NonPositiveInt PositiveFloat PositiveInt StrictBool "
    "StrictFloat StrictInt StrictStr"
)
PYDANTIC_FUNCTIONS = (
    "AfterValidator BeforeValidator ConfigDict Field PrivateAttr Strict StringConstraints "
    "confloat conint conlist constr field_validator model_validator validator"
)
CONSTRAINTS = "Ge Gt Le Len Lt MaxLen MinLen MultipleOf"
MODULES = {
    "typing": TYPING,
    "typing_extensions": TYPING,
    "collections.abc": "Mapping Sequence",
    "enum": "Enum IntEnum StrEnum auto",
    "datetime": "date datetime time timedelta",
    "decimal": "Decimal",
    "uuid": "UUID",
    "annotated_types": CONSTRAINTS,
    "functools": "cache lru_cache",
    "pydantic": f"{PYDANTIC_TYPES} {PYDANTIC_FUNCTIONS}",
    "langchain_core.tools": (
        "ArgsSchema BaseTool InjectedToolArg InjectedToolCallId StructuredTool Tool ToolException "
        "tool StructuredTool.from_function Tool.from_function"
    ),
    "langchain_core.callbacks": "AsyncCallbackManagerForToolRun CallbackManagerForToolRun",
    "langchain_core.runnables": "RunnableConfig",
    "langgraph.prebuilt": "InjectedState InjectedStore ToolRuntime",
}
BUILTIN_TYPES = {"bool", "bytes", "dict", "float", "frozenset", "int", "list", "object", "set"}
BUILTIN_TYPES |= {"str", "tuple", "type"}

TOOL_MAKERS = {
    "tool",
    "StructuredTool",
    "StructuredTool.from_function",
    "Tool",
    "Tool.from_function",
}
INJECTED = {"InjectedState", "InjectedStore", "InjectedToolArg", "InjectedToolCallId"}
VALIDATOR_DECORATORS = {"field_validator", "model_validator", "validator"}
# These can be called, but never passed around: nothing else may end up calling them.
FUNCTIONS = {*PYDANTIC_FUNCTIONS.split(), "auto", "cache", "lru_cache"}
FUNCTIONS |= {*CONSTRAINTS.split(), *TOOL_MAKERS}

# Other paths to the same objects.
ALIASES = {
    "langchain.tools": "langchain_core.tools",
    "langchain_core.tools.base": "langchain_core.tools",
    "langchain_core.tools.convert": "langchain_core.tools",
    "langchain_core.tools.simple": "langchain_core.tools",
    "langchain_core.tools.structured": "langchain_core.tools",
    "langchain_core.callbacks.manager": "langchain_core.callbacks",
    "langchain_core.runnables.config": "langchain_core.runnables",
    "langgraph.prebuilt.tool_node": "langgraph.prebuilt",
    "pydantic.fields": "pydantic",
    "pydantic.functional_validators": "pydantic",
    "pydantic.types": "pydantic",
}
# Paths in older tutorials that today's LangChain no longer has.
MOVED = {
    "langchain.agents": "langchain_core.tools",
    "langchain.callbacks.manager": "langchain_core.callbacks",
    "langchain.callbacks": "langchain_core.callbacks",
    "langchain.tools.base": "langchain_core.tools",
    "langchain.pydantic_v1": "pydantic",
    "langchain_core.pydantic_v1": "pydantic",
    "langchain.tools.StructuredTool": "langchain_core.tools",
    "langchain.tools.Tool": "langchain_core.tools",
}


def locate(dotted: str) -> tuple[str, str] | None:
    """The module and name of a known object, or None."""
    owner = dotted.removesuffix(".from_function")
    path = owner.rpartition(".")[0]
    name, module = dotted[len(path) + 1 :], _module(path)
    if path.startswith("langchain.tools") and name in MODULES["langgraph.prebuilt"].split():
        module = "langgraph.prebuilt"
    return (module, name) if name in MODULES.get(module, "").split() else None


def short_name(dotted: str) -> str | None:
    found = locate(dotted)
    return found[1] if found else None


def load(dotted: str) -> Any:
    module, name = locate(dotted) or ("", "")
    found: Any = importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part)
    return found


def builtin_type(name: str) -> type | None:
    return getattr(builtins, name) if name in BUILTIN_TYPES else None


def home_of(name: str) -> str | None:
    """The module to import `name` from."""
    return next((module for module, names in MODULES.items() if name in names.split()), None)


def moved_to(dotted: str) -> str | None:
    return (MOVED.get(dotted) or MOVED.get(dotted.rpartition(".")[0])) if locate(dotted) else None


def imports_in(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import statement binds, with what it stands for."""
    match node:
        case ast.Import(names=aliases):
            for alias in aliases:
                package = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (package, package)
        case ast.ImportFrom(module=str() as path, names=[ast.alias(name="*")]):
            yield from ((n, f"{path}.{n}") for n in MODULES.get(_module(path), "").split())
        case ast.ImportFrom(module=path, names=aliases):
            yield from ((a.asname or a.name, f"{path}.{a.name}") for a in aliases)
        case ast.Try(body=body):
            for statement in body:
                yield from imports_in(statement)


def _module(path: str) -> str:
    return ALIASES.get(path) or MOVED.get(path) or path
