"""What the host can ask of the interpreter. Importing this prepares the snapshot."""

import sys

# The compiled datetime knows only UTC here. The pure one asks `time`, which asks the host.
sys.modules["_datetime"] = sys.modules["_zoneinfo"] = None  # type: ignore[assignment]

import ast
import builtins
import gc
import getpass
import io
import json
import os
import random
import warnings
from collections.abc import Callable
from typing import Any

import wit

from . import libraries

with warnings.catch_warnings(action="ignore"):
    libraries.import_all()

from . import clock, commands, concurrency, files, host, imports, loading, network, tools
from .missing import FILE_NAME, Missing, progress, refusing
from .rewriting import Rewriter

_tools: dict[str, tools.Tool] = {}
_script: loading.Loader


class _Printer(io.TextIOBase):
    encoding = "utf-8"
    is_full = False

    def write(self, text: str) -> int:
        if text and not (progress.is_loading or progress.lacking or _Printer.is_full):
            _Printer.is_full = host.ask("print", text[:100_000])
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass


def start(variables: dict[str, str]) -> None:
    progress.has_started = True
    random.seed()  # or every interpreter would continue the snapshot's sequence
    os.environ.clear()
    os.environ.update(variables)


def load(
    text: str,
    definitions: dict[str, str],
    for_agent: list[str],
    list_names: str,
    main_line: int,
) -> dict[str, Any]:
    loader = loading.Loader(text)
    loader.load(definitions, main_line)
    _tools.update(tools.tools_of(loader, for_agent, list_names))
    watched = {
        key[1:]: value for key, value in reversed(loader.kept) if key[0] == "=" and ":" in key
    }
    return {
        "is_offered": {key: tool.is_offered for key, tool in _tools.items()},
        "skipped": loader.skipped,
        "values": {key: tools.jsonable(v) for key, v in watched.items() if type(v) is not Missing},
    }


def use_tool(key: str, method: str, *args: object) -> Any:
    if method == "call":
        files.make_postponed_folders()
    return getattr(_tools[key], method)(*args)


def run(code: str, prelude: str) -> str | None:
    """Runs a script. Gives what a prompt would show of its last expression, if it ends in one."""
    global _script
    _script = loading.Loader(code, "__main__")
    exec(prelude, _script.names)
    body = Rewriter({}).visit(ast.parse(code, FILE_NAME)).body
    if body and isinstance(body[-1], ast.Expr):
        keep = ast.Assign([ast.Name("_", ast.Store())], body[-1].value)
        body[-1] = ast.fix_missing_locations(ast.copy_location(keep, body[-1]))
    else:
        body += ast.parse("_ = None").body
    _script.execute(body)
    return None if _script.names["_"] is None else repr(_script.names["_"])


def call(function: str, *args: object) -> Any:
    """Calls a function of the script that was run."""
    return _script.names[function](*args)


REQUESTS: dict[str, Callable[..., Any]] = {
    f.__name__: f for f in (start, load, use_tool, run, call)
}


@wit.guest
class Exports:
    def answer(self, request: str) -> str:
        name, *args = json.loads(request)
        progress.lacking, _Printer.is_full = "", False
        try:
            reply = {"value": REQUESTS[name](*args)}
        except BaseException as error:
            reply = {"fault": host.describe_fault(error)}
        if progress.lacking and reply.get("fault", {}).get("why") != "absent":
            reply = {"fault": {"why": "absent", "what": progress.lacking}}
        return host.as_json(reply)


tools.warm_up()
sys.stdout = sys.stderr = _Printer()
sys.argv = ["tools.py"]
sys.path.clear()
vars(builtins)["input"] = vars(getpass)["getpass"] = refusing("input()")
for _part in (clock, commands, concurrency, imports, loading, network, files):
    _part.install()
gc.collect()
gc.freeze()  # a collection would write to every page of the snapshot, which interpreters share
