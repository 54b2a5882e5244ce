"""The package of the student's tools: a module for each file that has one switched on."""

import ast
import keyword
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from toollab.notebook.files import ToolFile
from toollab.sandbox.syntax import parse_tree
from toollab.takehome.imports import KIT, todays_import
from toollab.takehome.trimming import trimmed
from toollab.toolfile.names import FILE_NAME
from toollab.toolfile.source import Source, parse

# pytest would collect some of these, and Windows cannot create the others.
UNFIT = re.compile(r"\d.*|test_.*|.*_test|conftest|con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Module:
    name: str
    text: str
    variables: list[str]


def modules_of(files: Iterable[ToolFile]) -> list[Module]:
    modules: list[Module] = []
    for file in files:
        if variables := [tool.variable for tool in file.tools if tool.on]:
            name = _module_name(file.title, variables[0], {module.name for module in modules})
            modules.append(Module(name, _portable(trimmed(file.source, variables)), variables))
    return modules


def package(modules: list[Module]) -> dict[str, str]:
    """Inside a package, a file called json.py cannot hide Python's own."""
    index = [
        '"""The tools that the model is offered, in this order."""\n',
        *(f"from . import {module.name}" for module in modules),
        "\nTOOLS = [",
        *(f"    {module.name}.{name}," for module in modules for name in module.variables),
        "]\n",
    ]
    files = {f"my_tools/{module.name}.py": module.text for module in modules}
    return {"my_tools/__init__.py": "\n".join(index), **files}


def _module_name(title: str, variable: str, taken: set[str]) -> str:
    stem = _plain(title.removesuffix(".py")) or _plain(variable) or "tool"
    if keyword.iskeyword(stem) or UNFIT.fullmatch(stem):
        stem = f"my_{stem}_tool"
    names = [stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)


def _plain(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", text.lower()[:40]))


def _portable(text: str) -> str:
    """Only code is changed. A docstring that says "toollab" is part of the schema."""
    source = parse(text)
    data = source.data
    for (start, end), new in sorted(_changes(source), reverse=True):
        data = data[:start] + new.encode() + data[end:]
    return data.decode()


def _changes(source: Source) -> Iterator[tuple[tuple[int, int], str]]:
    binds_toollab = False
    nodes = list(ast.walk(parse_tree(source.text, FILE_NAME)))
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and (lines := todays_import(node)):
            yield source.span(node), ("; " if node.col_offset else "\n").join(lines)
        elif isinstance(node, ast.ImportFrom) and _is_toollab(node.module or ""):
            node.module = (node.module or "").replace("toollab", KIT, 1)
            yield source.span(node), ast.unparse(node)
        elif isinstance(node, ast.Import) and any(_is_toollab(a.name) for a in node.names):
            for alias in (a for a in node.names if _is_toollab(a.name)):
                alias.name = alias.name.replace("toollab", KIT, 1)
                binds_toollab |= not alias.asname
            yield source.span(node), ast.unparse(node)
    for node in nodes:
        if binds_toollab and isinstance(node, ast.Name) and node.id == "toollab":
            yield source.span(node), KIT


def _is_toollab(module: str) -> bool:
    return module.partition(".")[0] == "toollab"
