"""Runs a tool file from top to bottom, skipping what cannot run here, and keeps its tools."""

import ast
import asyncio
import contextlib
import functools
import inspect
import linecache
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from langchain_core.tools import BaseTool

from . import files, host, imports
from .missing import FILE_NAME, Missing, Skipped, progress
from .rewriting import LOADER, Rewriter

MODULE_NAME = "toolfile"
MAX_KEPT = 1_000


def finish(result: Any) -> Any:
    return asyncio.run(result) if inspect.iscoroutine(result) else result


class Loader:
    """The rewritten file calls these methods as it runs."""

    Skipped = Skipped

    def __init__(self, text: str, name: str = MODULE_NAME) -> None:
        self.text = text
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = f"{files.WORKSPACE}/tools.py"
        self.names = vars(module)
        self.names |= {"__builtins__": imports.student_builtins(), LOADER: self}
        linecache.cache[FILE_NAME] = (len(text), None, text.splitlines(keepends=True), FILE_NAME)
        self.kept: list[tuple[str, Any]] = []
        self.skipped: dict[int, dict[str, Any]] = {}  # by line
        self._line = 0

    def load(self, definitions: dict[str, str], main_line: int) -> None:
        rewriter = Rewriter(definitions)
        body = rewriter.visit(ast.parse(self.text, FILE_NAME)).body
        main = next((node for node in body if node.lineno == main_line), None)
        progress.is_loading = True
        try:
            self.execute(rewriter.skippable([node for node in body if node is not main]))
            # A tool that is made in the main block or in a function exists only once that has run.
            if main and not {key for key, _ in self.kept}.issuperset(rewriter.found):
                self.execute(rewriter.skippable(main.body))
            elif main:
                self.skipped[main_line] = {"why": "main", "line": main_line}
            for path, keys in reversed(rewriter.inside_functions.items()):
                if not {key for key, _ in self.kept}.issuperset(keys):
                    self._call(path)
            self.begin(0)
        finally:
            progress.is_loading = False

    def execute(self, body: list[ast.stmt]) -> None:
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT  # as in a notebook
        finish(eval(compile(ast.Module(body, []), FILE_NAME, "exec", flags), self.names))

    def begin(self, line: int) -> None:
        if not progress.is_loading:
            return
        if progress.missing_calls:
            absent = {"why": "absent", "what": progress.missing_calls[0], "line": self._line}
            self.skipped.setdefault(self._line, absent)
        self._line, progress.missing_calls = line, []
        host.ask("at_line", line)

    def skipping(self, catches_errors: bool) -> Any:
        return (BaseException if catches_errors else Skipped) if progress.is_loading else ()

    def skip(self, line: int, changed: list[str]) -> Missing:
        fault = self.skipped[line] = host.describe_fault(sys.exception(), line)
        missing = Missing(fault.get("what") or f"#{line}")  # the host knows that line's fault
        for name in changed if fault["why"] != "try-out" else ():
            if type(self.names.get(name)) in (list, dict, set) and "tool" not in name.lower():
                self.names[name] = missing  # half filled, it would give wrong results
        return missing

    def skip_try_out(self) -> None:
        if progress.is_loading:
            raise Skipped("try-out")

    def keeper(self, key: str) -> Callable[[Any], Any]:
        def keep(value: Any) -> Any:
            if progress.is_loading and len(self.kept) < MAX_KEPT:
                self.kept.append((key, value))
            return value

        return keep

    def _call(self, path: str) -> None:
        """Nothing in the file calls this function, so what it is given can only be missing."""
        function, (owner, _, name) = dict(self.kept).get(f"={path}"), path.rpartition(".")
        given = []
        if function and isinstance(kind := self.names.get(owner), type):
            with contextlib.suppress(BaseException):
                given = [_called_with_missing(kind, owner)]
        if function and not (given and name == "__init__"):
            with contextlib.suppress(BaseException):  # its statements have noted their own faults
                finish(_called_with_missing(functools.partial(function, *given), path))


def _called_with_missing(function: Callable[..., Any], path: str) -> Any:
    parameters = inspect.signature(function).parameters.values()
    named = (
        each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    )
    required = [each.name for each in named if each.default is each.empty]
    return function(**{name: Missing(f"{path}({name})") for name in required})


def _unless_loading(run: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(run)
    def checked(*args: object, **kwargs: object) -> Any:
        if progress.is_loading:
            raise Skipped("try-out")
        return run(*args, **kwargs)

    return checked


def install() -> None:
    for name in ("run", "arun"):
        setattr(BaseTool, name, _unless_loading(getattr(BaseTool, name)))
