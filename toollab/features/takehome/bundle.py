"""What the project needs, found by following imports: ToolLab's files, unchanged, and packages."""

import ast
import functools
import importlib.metadata
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from toollab.sandbox import wording
from toollab.sandbox.python import cache
from toollab.services.catalogue import SERVICES
from toollab.text.translation import sentences
from toollab.toolfile.names import FILE_NAME

PACKAGE = Path(__file__).parents[2]
# Taken as a whole, since it starts some of its modules as processes and imports none of those.
INTERPRETER = PACKAGE / "sandbox" / "python"
# ToolLab's own would switch LangSmith off, which at home is the student's to decide.
INDEX = b'"""The parts of ToolLab that this project needs, so that it runs without ToolLab."""\n'
# By import name. Any other package is left to the student: a guessed name could be a stranger's.
PACKAGES = cache.PACKAGES | {"bs4": "beautifulsoup4"}
PACKAGES |= {name: name for name in ("langchain_openai", "numpy", "openai", "pandas")}


def services_in(tool_text: str) -> set[str]:
    """The modules of the services that a tool file names. It could reach no others in ToolLab."""
    paths = [name.split(".") for name in imported(tool_text)]
    named = {path[2] for path in paths if path[:2] == ["toollab", "services"] and len(path) > 2}
    if ["toollab", "services"] in paths or ["toollab"] in paths:
        for node in ast.walk(ast.parse(tool_text, FILE_NAME)):
            match node:
                case ast.Attribute(value=ast.Name(id="services") | ast.Attribute(attr="services")):
                    named.add(node.attr)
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


def wording_for(modules: set[Path], language: str) -> dict[str, bytes]:
    """The translations that these modules can use, where `wording` looks for them."""
    if not (catalogue := sentences(language)) or Path(wording.__file__) not in modules:
        return {}
    texts = {text for module in modules for text in _strings_in(module)}
    used = {english: text for english, text in catalogue.items() if english in texts}
    path = wording.BUNDLED_FILE.relative_to(PACKAGE.parent).as_posix()
    return {path: json.dumps(used, ensure_ascii=False, indent=1).encode()}


@functools.cache
def imports_of(module: Path) -> list[str]:
    return list(imported(module.read_text("utf-8")))


def imported(text: str) -> Iterator[str]:
    """The dotted name of everything imported, inside functions too."""
    for node in ast.walk(ast.parse(text, FILE_NAME)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def outside_modules(names: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in names} - {*sys.stdlib_module_names, "toollab"}


def not_provided(tool_text: str) -> set[str]:
    """What a tool file imports and the project does not have."""
    names = set(imported(tool_text))
    provided = {"toollab", "toollab.services", *(f"toollab.services.{s}" for s in (*SERVICES, "*"))}
    own = {".".join(name.split(".")[:3]) for name in names if name.partition(".")[0] == "toollab"}
    return (own - provided) | (outside_modules(names) - PACKAGES.keys())


def requirements(modules: set[str], has_interpreter: bool) -> str:
    """requirements.txt, close to the versions here, since another could write another schema.

    The interpreter's are exact: it depends on their insides, and its build is then ToolLab's own.
    """
    bounds = {_plain(PACKAGES.get(module, module)): "~=" for module in modules}
    if has_interpreter:  # it reads tzdata's files, and never imports it
        bounds |= dict.fromkeys(map(_plain, [*cache.BUILT_FROM, "tzdata"]), "==")
    lines = [_bounded(package, bounds[package]) for package in sorted(bounds)]
    return "\n".join([*lines, "notebook  # Jupyter, for walkthrough.ipynb", ""])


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
    for node in ast.walk(ast.parse(module.read_text("utf-8"), module.name)):
        match node:
            case ast.Call(
                func=ast.Attribute(attr="with_name", value=ast.Call(args=[ast.Name("__file__")])),
                args=[ast.Constant(str(name))],
            ):
                path = module.with_name(name)
                found += path.glob("*.py") if path.is_dir() else [path]
    return found


@functools.cache
def _strings_in(module: Path) -> set[str]:
    nodes = ast.walk(ast.parse(module.read_text("utf-8"), module.name))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _plain(package: str) -> str:
    return package.replace("_", "-")


def _bounded(package: str, operator: str) -> str:
    try:
        return f"{package}{operator}{importlib.metadata.version(package)}"
    except importlib.metadata.PackageNotFoundError:
        return package
