"""The only imported objects that a tool file can reach in the app's own Python.

Each is a type or a constructor that touches nothing. Types that do, such as pydantic's
`ImportString` and `FilePath`, are left out on purpose.
"""

import ast
from collections.abc import Iterator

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

PLAIN_TOOLS = {"Tool", "Tool.from_function"}  # these take one string, whatever their function does
TOOL_MAKERS = {"tool", "StructuredTool", "StructuredTool.from_function", *PLAIN_TOOLS}
INJECTED = {"InjectedState", "InjectedStore", "InjectedToolArg", "InjectedToolCallId"}
VALIDATOR_DECORATORS = {"field_validator", "model_validator", "validator"}
# These can be called, but never passed around: nothing else may end up calling them.
FUNCTIONS = {*PYDANTIC_FUNCTIONS.split(), "auto", "cache", "lru_cache"}
FUNCTIONS |= {*CONSTRAINTS.split(), *TOOL_MAKERS}

# Other paths to the same objects.
ALIASES = {
    "pydantic.fields": "pydantic",
    "pydantic.functional_validators": "pydantic",
    "pydantic.types": "pydantic",
    "langchain.pydantic_v1": "pydantic",
    "langchain_core.pydantic_v1": "pydantic",
}
# What `langchain` itself still has. Older tutorials import much more from it.
STILL_IN_LANGCHAIN = {"BaseTool", "InjectedToolArg", "InjectedToolCallId", "ToolException", "tool"}
STILL_IN_LANGCHAIN |= {"InjectedState", "InjectedStore", "ToolRuntime"}


def locate(dotted: str) -> tuple[str, str] | None:
    """The module and name of a known object, or None."""
    path = dotted.removesuffix(".from_function").rpartition(".")[0]
    name = dotted[len(path) + 1 :]
    homes = (module for module in _modules(path) if name in MODULES.get(module, "").split())
    return next(((module, name) for module in homes), None)


def short_name(dotted: str) -> str | None:
    found = locate(dotted)
    return found[1] if found else None


def home_of(name: str) -> str | None:
    """The module to import `name` from."""
    return next((module for module, names in MODULES.items() if name in names.split()), None)


def moved_to(dotted: str) -> str | None:
    """Where a name is today, if it is imported from a place that LangChain no longer has."""
    module, name = locate(dotted) or (None, "")
    is_kept = dotted.startswith("langchain.tools.") and name in STILL_IN_LANGCHAIN
    is_old = "pydantic_v1" in dotted or (dotted.startswith("langchain.") and not is_kept)
    return module if is_old else None


def imports_in(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import statement binds, with what it stands for."""
    match node:
        case ast.Import(names=aliases):
            for alias in aliases:
                package = alias.name.partition(".")[0]
                yield (alias.asname, alias.name) if alias.asname else (package, package)
        case ast.ImportFrom(module=str() as path, names=[ast.alias(name="*")]):
            home = "langchain_core.tools" if path == "langchain.tools" else path
            yield from (
                (n, f"{path}.{n}") for n in MODULES.get(ALIASES.get(home, home), "").split()
            )
        case ast.ImportFrom(module=path, names=aliases):
            yield from ((a.asname or a.name, f"{path}.{a.name}") for a in aliases)
        case ast.Try(body=body):
            for statement in body:
                yield from imports_in(statement)


def _modules(path: str) -> list[str]:
    """The modules that a path may mean. LangChain's names have lived in many places."""
    if path not in ALIASES and path.startswith(("langchain", "langgraph.prebuilt")):
        return [module for module in MODULES if module.startswith("lang")]
    return [ALIASES.get(path, path)]
