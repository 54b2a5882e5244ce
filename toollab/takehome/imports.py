"""What a file imports, and the requirements that follow from it."""

import ast
import importlib.metadata
import sys
from collections.abc import Iterable, Iterator

from toollab.sandbox.syntax import parse_tree
from toollab.toolfile import known
from toollab.toolfile.names import FILE_NAME

KIT = "labkit"  # not "toollab", so that it neither hides an installed ToolLab nor falls back on it
OWN_MODULES = {KIT, "my_tools", "main", "model", "settings"}
# By import name. Any other package is left to the student: a guessed name could be a stranger's.
PACKAGES = {
    name: name.replace("_", "-")
    for name in (
        *("annotated_types", "bashkit", "cachetools", "httpx", "langchain", "langchain_core"),
        *("langchain_openai", "numpy", "openai", "pandas", "pint", "pydantic", "pydantic_monty"),
        *("pytest", "requests", "typing_extensions"),
    )
} | {"bs4": "beautifulsoup4", "dotenv": "python-dotenv", "yaml": "pyyaml"}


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


def outside_modules(texts: Iterable[str]) -> set[str]:
    roots = {name.partition(".")[0] for text in texts for name in imported(text)}
    return roots - sys.stdlib_module_names - OWN_MODULES


def requirements(modules: set[str]) -> str:
    lines = sorted(_bounded(PACKAGES[module]) for module in modules & PACKAGES.keys())
    return "\n".join([*lines, "notebook  # Jupyter, for walkthrough.ipynb", ""])


def _bounded(package: str) -> str:
    """Close to the version here, since another could write another schema."""
    try:
        return f"{package}~={importlib.metadata.version(package)}"
    except importlib.metadata.PackageNotFoundError:
        return package


def todays_import(node: ast.ImportFrom) -> list[str]:
    """For a line of an older tutorial, which ToolLab reads but LangChain no longer does."""
    names = [name for name, _ in known.imports_in(node)]
    homes = [known.moved_to(dotted) for _, dotted in known.imports_in(node)]
    if not any(homes):
        return []
    aliases = list(map(ast.alias, names)) if node.names[0].name == "*" else node.names
    by_module: dict[str | None, list[ast.alias]] = {}
    for alias, home in zip(aliases, homes, strict=True):
        by_module.setdefault(home or node.module, []).append(alias)
    return [ast.unparse(ast.ImportFrom(module, names, 0)) for module, names in by_module.items()]
