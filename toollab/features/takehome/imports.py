"""What a file imports, and the requirements that follow from it."""

import ast
import importlib.metadata
import sys
from collections.abc import Iterable, Iterator

from toollab.sandbox.python import cache
from toollab.sandbox.syntax import parse_tree
from toollab.services.catalogue import SERVICES
from toollab.toolfile import known
from toollab.toolfile.names import FILE_NAME

# By import name. Any other package is left to the student: a guessed name could be a stranger's.
PACKAGES = (
    {
        name: name
        for name in (
            *("annotated_types", "httpx", "langchain", "langchain_core", "langchain_openai"),
            *(
                "langgraph",
                "numpy",
                "openai",
                "pandas",
                "pydantic",
                "requests",
                "typing_extensions",
            ),
        )
    }
    | cache.PACKAGES
    | {"bs4": "beautifulsoup4"}
)
# What the interpreter is built with or reads from, and never imports.
INTERPRETER_PACKAGES = {
    *("componentize-py", "wasmtime", "langgraph-prebuilt", "langgraph-checkpoint", "tzdata"),
    *cache.PACKAGES.values(),
}


def imported(text: str) -> Iterator[str]:
    """The dotted name of everything imported, inside functions too."""
    for node in ast.walk(parse_tree(text, FILE_NAME)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def attributes(text: str, owner: str) -> set[str]:
    """Each x of `owner.x`."""
    return {
        node.attr
        for node in ast.walk(parse_tree(text, FILE_NAME))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).split(".")[-1] == owner
    }


def outside_modules(names: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in names} - {*sys.stdlib_module_names, "toollab"}


def is_everywhere(dotted: str) -> bool:
    """Whether both ToolLab and the project are sure to have it."""
    return bool(known.locate(dotted)) or not outside_modules([dotted])


def not_provided(tool_text: str) -> set[str]:
    """What a tool file imports and the project does not have."""
    names = set(imported(tool_text))
    provided = {"toollab", "toollab.services", *(f"toollab.services.{s}" for s in (*SERVICES, "*"))}
    own = {".".join(name.split(".")[:3]) for name in names if name.partition(".")[0] == "toollab"}
    return (own - provided) | (outside_modules(names) - PACKAGES.keys())


def requirements(modules: set[str], has_interpreter: bool) -> str:
    """Close to the versions here, since another could write another schema.

    The interpreter's are exact: it depends on their insides, and its build is then ToolLab's own.
    """
    bounds = {_plain(PACKAGES.get(module, module)): "~=" for module in modules}
    bounds |= dict.fromkeys(map(_plain, INTERPRETER_PACKAGES if has_interpreter else ()), "==")
    lines = [_bounded(package, bounds[package]) for package in sorted(bounds)]
    return "\n".join([*lines, "notebook  # Jupyter, for walkthrough.ipynb", ""])


def _plain(package: str) -> str:
    return package.replace("_", "-")


def _bounded(package: str, operator: str) -> str:
    try:
        return f"{package}{operator}{importlib.metadata.version(package)}"
    except importlib.metadata.PackageNotFoundError:
        return package


def todays_import(node: ast.Import | ast.ImportFrom) -> list[str]:
    """For a line of an older tutorial, which ToolLab reads but LangChain no longer does."""
    if isinstance(node, ast.Import):
        return []
    names = [name for name, _ in known.imports_in(node)]
    moved = "pydantic" if (node.module or "").endswith(".pydantic_v1") else None
    homes = [known.moved_to(dotted) or moved for _, dotted in known.imports_in(node)]
    if not any(homes):
        return []
    aliases = list(map(ast.alias, names)) if node.names[0].name == "*" else node.names
    by_module: dict[str | None, list[ast.alias]] = {}
    for alias, home in zip(aliases, homes, strict=True):
        by_module.setdefault(home or node.module, []).append(alias)
    return [ast.unparse(ast.ImportFrom(module, names, 0)) for module, names in by_module.items()]
