"""Imports everything that student code may use.

The interpreter is a snapshot, taken once this has run. It has no files, so a module that is not
imported by then does not exist.
"""

import contextlib
import importlib
import importlib.util
import pkgutil
import sys
import uuid
from collections import defaultdict
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from . import core
from .missing import refusing

SOURCES = Path(__file__).parents[1]
# These need a screen, a terminal or a compiler, or act as they are imported.
LEFT_OUT = {
    *("antigravity", "this", "idlelib", "tkinter", "turtle", "turtledemo", "ensurepip", "venv"),
    *("_pyrepl", "pydoc_data", "test", "__main__", "__hello__", "__phello__", "multiprocessing"),
    *(
        "cli",
        "readline",
        "rlcompleter",
        "webbrowser",
        "_aix_support",
        "_ios_support",
        "_android_support",
    ),
}
WHOLE_PACKAGES = (
    *("pydantic", "langchain_core", "requests", "httpx", "dotenv", "idna", "tenacity", "yaml"),
    "charset_normalizer",
)
MODULES = (
    *("langchain.tools", "langchain.messages", "langchain.agents", "langchain.agents.middleware"),
    *("langgraph.prebuilt", "langgraph.store.memory", "langgraph.types", "langgraph.config"),
)
# LangChain and LangGraph import these, for tracing and for running a graph. Neither happens here.
HOLLOW = ("langsmith", "langgraph_sdk", "uuid_utils", "xxhash", "ormsgpack", "meteorjson", "orjson")
WORKING: dict[str, Any] = {
    "uuid7": lambda **_: uuid.uuid7(),
    "get_tracing_context": lambda: defaultdict(lambda: None),
    "_set_tracing_context": lambda *_: None,
    "get_current_run_tree": lambda: None,
    "tracing_is_enabled": lambda: False,
    "traceable": lambda *given, **_: given[0] if given and callable(given[0]) else lambda f: f,
}


class _Hollow(ModuleType):
    """Each name in it is a class that can be inherited from, and that refuses to be called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in WORKING or name.startswith("OPT_"):
            return WORKING.get(name, 0)
        if name in ("utils", "run_helpers"):
            return self
        setattr(self, name, type(name, (), {"__init__": refusing(self.__name__)}))
        return getattr(self, name)


class _HollowFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if name.split(".")[0] in HOLLOW else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Hollow(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def import_all() -> None:
    for name in sorted(sys.stdlib_module_names):
        _import_with_submodules(name)
    core.__version__ = (SOURCES / "core_version.txt").read_text()
    sys.modules["pydantic_core._pydantic_core"] = core
    sys.meta_path.insert(0, _HollowFinder())
    importlib.import_module("pydantic.plugin._loader")._plugins = {}  # type: ignore[attr-defined]
    for name in (*WHOLE_PACKAGES, *MODULES):
        importlib.import_module(name)
    for name in WHOLE_PACKAGES:
        _import_with_submodules(name)


def _import_with_submodules(name: str) -> None:
    if LEFT_OUT.isdisjoint(name.split(".")):
        with contextlib.suppress(Exception, SystemExit):  # such as ssl, which WebAssembly lacks
            for submodule in _submodules(importlib.import_module(name)):
                _import_with_submodules(submodule)


def _submodules(module: ModuleType) -> Iterator[str]:
    found = pkgutil.iter_modules(vars(module).get("__path__", []), f"{module.__name__}.")
    return (each.name for each in found)
