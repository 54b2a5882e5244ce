"""The files of ToolLab that the project needs: whole and unchanged, found by following imports."""

import ast
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

from toollab.features.takehome.imports import attributes, imported
from toollab.sandbox.syntax import parse_tree
from toollab.services.catalogue import SERVICES

PACKAGE = Path(__file__).parents[2]
# Taken as a whole, since it starts some of its modules as processes and imports none of those.
INTERPRETER = PACKAGE / "sandbox" / "python"
# ToolLab's own would switch LangSmith off, which at home is the student's to decide.
INDEX = b'"""The parts of ToolLab that this project needs, so that it runs without ToolLab."""\n'


def services_in(tool_text: str) -> set[str]:
    """The modules of the services that a tool file names. It could reach no others in ToolLab."""
    paths = [name.split(".") for name in imported(tool_text)]
    named = {path[2] for path in paths if path[:2] == ["toollab", "services"] and len(path) > 2}
    if ["toollab", "services"] in paths or ["toollab"] in paths:
        named |= attributes(tool_text, "services")
    return {f"toollab.services.{name}" for name in SERVICES if named & {name, "*"}}


def modules_for(names: Iterable[str]) -> set[Path]:
    """The files that importing these dotted names can run."""
    found: set[Path] = set()
    pending = [file for name in names for file in _files_of(name)]
    while pending:
        if (file := pending.pop()) not in found:
            found.add(file)
            pending += (each for name in imports_of(file) for each in _files_of(name))
            if file.parent == INTERPRETER and file.name != "__init__.py":
                pending += INTERPRETER.glob("*.py")
    return found


def files_for(modules: set[Path]) -> dict[str, bytes]:
    files = sorted(modules.union(*map(_data_of, modules)))
    copies = {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in files}
    return {"toollab/__init__.py": INDEX, **copies}


@functools.cache
def imports_of(module: Path) -> list[str]:
    return list(imported(module.read_text("utf-8")))


def _files_of(dotted: str) -> Iterator[Path]:
    """The module that a dotted name is in, and the packages above it."""
    root, *parts = dotted.split(".")
    for depth in range(1, len(parts) + 1 if root == "toollab" else 0):
        path = PACKAGE.joinpath(*parts[:depth])
        yield from filter(Path.is_file, (path / "__init__.py", path.with_suffix(".py")))


@functools.cache
def _data_of(module: Path) -> list[Path]:
    """The files, and the folders of code, that it finds with `Path(__file__).with_name(...)`."""
    found: list[Path] = []
    for node in ast.walk(parse_tree(module.read_text("utf-8"), module.name)):
        match node:
            case ast.Call(
                func=ast.Attribute(attr="with_name", value=ast.Call(args=[ast.Name("__file__")])),
                args=[ast.Constant(str(name))],
            ):
                path = module.with_name(name)
                found += path.glob("*.py") if path.is_dir() else [path]
    return found
