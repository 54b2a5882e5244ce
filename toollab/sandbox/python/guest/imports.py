"""The `import` statement of student code. What is absent here is never an ImportError.

A student's `except ImportError` would hide that from them, and their own computer may have it.
"""

import builtins
import contextlib
import functools
import importlib
import os
import signal
import sys
from types import ModuleType, SimpleNamespace
from typing import Any

from . import host
from .libraries import HOLLOW
from .missing import LEFT_TO_TOOLLAB, Missing, is_called_by_student, progress, unavailable

# LangChain's names have lived in many modules. An old import finds them in today's.
TODAYS_HOMES = ("tools", "documents", "messages", "prompts", "callbacks", "runnables")

_import_module = importlib.import_module


class _Services(ModuleType):
    """`toollab`, `toollab.services` or one service, whose functions run on the host."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return host.ask("services.names", self.__name__)
        if name.startswith("_") or name not in self.__all__:
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        if self.__name__.count(".") < 2:
            return _Services(f"{self.__name__}.{name}")
        return lambda *args, **kwargs: host.ask("services.call", self.__name__, name, args, kwargs)


def student_import(
    name: str, _globals: Any = None, _locals: Any = None, fromlist: Any = (), level: int = 0
) -> Any:
    name = "." * level + name
    module = None if level else _module(name)
    if not fromlist:
        return _absent(name) if module is None else _module(name.partition(".")[0])
    if "*" in fromlist:
        if module is None:
            raise unavailable(name)
        return module
    return SimpleNamespace(**{each: _member(module, name, each) for each in fromlist})


def _module(name: str) -> Any:
    root, *path = name.split(".")
    try:
        if root == "toollab":
            return functools.reduce(getattr, path, _Services(root))
        return (
            None
            if root in HOLLOW
            else _import_module("pydantic" if "pydantic_v1" in path else name)
        )
    except AttributeError:
        raise ModuleNotFoundError(f"No module named {name!r}") from None
    except ImportError:
        return None


def _member(module: Any, path: str, name: str) -> Any:
    is_langchain = path.startswith(("langchain", "langgraph"))
    if is_langchain and name in LEFT_TO_TOOLLAB:
        return _absent(name)
    others = [sys.modules[f"langchain_core.{home}"] for home in TODAYS_HOMES if is_langchain]
    for home in filter(None, [module, *others]):
        with contextlib.suppress(AttributeError, ImportError):
            return getattr(home, name)
    if module is None:
        return _absent(path)
    if is_langchain or module in (os, signal):
        return _absent(f"{path}.{name}")
    raise ImportError(f"cannot import name {name!r} from {path!r}")


def _absent(name: str) -> Missing:
    if progress.is_loading:
        return Missing(name)()  # so `import numpy` is listed, and costs only the tools that use it
    raise unavailable(name)


def _import_by_name(name: str, package: str | None = None) -> Any:
    if is_called_by_student():
        return _module(name) or _absent(name)
    return _import_module(name, package)


def _lacking_attribute(module: str, name: str) -> Any:
    """WebAssembly has no processes, users or signals, and lacks the functions for them."""
    is_system_call = name.startswith(("fork", "kill", "get", "set", "spawn", "wait", "SIG"))
    if is_called_by_student() and (is_system_call or name in ("alarm", "pipe", "statvfs", "chown")):
        raise unavailable(f"{module}.{name}")
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def student_builtins() -> dict[str, Any]:
    return {**vars(builtins), "__import__": student_import}


def install() -> None:
    vars(importlib)["import_module"] = _import_by_name
    for module in (os, signal):
        vars(module)["__getattr__"] = functools.partial(_lacking_attribute, module.__name__)
