"""The kit: those of ToolLab's own source files that the project's code leads to."""

import functools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from toollab.services.catalogue import SERVICES
from toollab.takehome.imports import KIT, attributes, imported
from toollab.takehome.trimming import trimmed

PACKAGE = Path(__file__).parents[1]
WORLD = "toollab.sandbox.world"
SURROUNDINGS = "toollab.takehome.kit.surroundings"
# Each of these serves more than an export needs, so only the names in use are carried.
TRIMMED = {
    *("toollab.commands.terminal", "toollab.experiments.questions", "toollab.loop"),
    *("toollab.models.endpoint", "toollab.sandbox.guards.verdict", "toollab.sandbox.python", WORLD),
}
# The World has these only if a service uses them. Each brings its own code and packages.
WORLD_PARTS = {"machine", "guard", "shop", "live"}
DATA = {"toollab.services.database": "shop.sql", "toollab.services.knowledge": "policies.toml"}
NO_SURROUNDINGS = '''\
"""None of these tools uses a service that has a guard or needs approval."""

from contextlib import nullcontext

surroundings = nullcontext
'''
SERVICES_INDEX = '''\
"""What the tool bodies call."""

import importlib

__all__ = {names}


def __getattr__(name):
    """So that `from labkit import services` is enough, as it was in ToolLab."""
    if name not in __all__:
        raise AttributeError(name)
    return importlib.import_module("." + name, __name__)
'''

Need = tuple[str, str]  # a module, and a name in it


def services_in(tool_text: str) -> set[str]:
    """A tool reaches what it could in ToolLab, and nothing else."""
    paths = [name.split(".") for name in imported(tool_text)]
    named = {path[2] for path in paths if path[:2] == [KIT, "services"] and len(path) > 2}
    if [KIT, "services"] in paths or [KIT] in paths:
        named |= attributes(tool_text, "services")
    return set(SERVICES) if "*" in named else named.intersection(SERVICES)


@functools.lru_cache(maxsize=16)
def kit(services: frozenset[str], scripts: tuple[str, ...]) -> dict[str, str]:
    needs = {(f"toollab.services.{name}", "") for name in services}
    own = _follow(needs, set())
    parts = {p for p in WORLD_PARTS for text in own.values() if re.search(_use_of(p), text)}
    needs |= {need for script in scripts for need in _needs(script)}
    texts = _follow(needs, parts, {} if WORLD in own else {SURROUNDINGS: NO_SURROUNDINGS})

    files = {_path(module): _reworded(renamed(text)) for module, text in texts.items()}
    for name in (DATA[module] for module in texts.keys() & DATA.keys()):
        files[f"{KIT}/services/{name}"] = (PACKAGE / "services" / name).read_text("utf-8")
    folders = {path.rpartition("/")[0] for path in files} - {KIT}
    files |= {f"{folder}/__init__.py": "" for folder in folders}
    files[f"{KIT}/__init__.py"] = _read("toollab.takehome.kit.__init__")
    if services:
        files[f"{KIT}/services/__init__.py"] = SERVICES_INDEX.format(names=sorted(services))
    return dict(sorted(files.items()))


def renamed(text: str) -> str:
    """For ToolLab's own text only. What is not a service or a guard lies at the kit's top."""
    return re.sub(r"\btoollab\b(\.(takehome\.kit|commands|experiments|models)\b)?", KIT, text)


def _follow(
    needs: Iterable[Need], parts: set[str], stand_ins: dict[str, str] | None = None
) -> dict[str, str]:
    texts: dict[str, str] = {}
    names: dict[str, set[str]] = {}
    pending = list(needs)
    while pending:
        module, name = pending.pop()
        if module in names and (module not in TRIMMED or name in names[module]):
            continue
        names.setdefault(module, set()).add(name)
        texts[module] = (stand_ins or {}).get(module) or _text(module, names[module], parts)
        pending += _needs(texts[module])
    return texts


def _needs(text: str) -> Iterator[Need]:
    for dotted in imported(text):
        if dotted.startswith("toollab."):
            module, _, name = dotted.rpartition(".")
            if _file(dotted).is_file() and not _file(module).is_file():
                yield from ((dotted, used) for used in attributes(text, name))
            else:
                yield module, name


def _text(module: str, names: set[str], parts: set[str]) -> str:
    text = _read(module)
    if module == WORLD:
        for part in WORLD_PARTS - parts:
            text = re.sub(rf"(?m)^    {part}: .*\n", "", text)
    if module not in TRIMMED:
        return text
    return f'"""The part of ToolLab\'s {_file(module).name} that is used here."""\n\n' + trimmed(
        text, names
    )


def _use_of(part: str) -> str:
    return rf"(\bworld|current\(\))\.{part}\b"


def _reworded(text: str) -> str:
    return text.replace("on the Data page", "in .env")


@functools.cache
def _read(module: str) -> str:
    return _file(module).read_text("utf-8")


def _file(module: str) -> Path:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


def _path(module: str) -> str:
    return renamed(module).replace(".", "/") + ".py"
