"""What the guest sends to the host: requests, which are its one way out, and faults."""

import builtins
import json
import traceback
from typing import Any

import wit

from .core_types import ValidationError
from .missing import FILE_NAME, Skipped, progress, unavailable

MAX_TEXT = 20_000
NO_SUCH_NAME = ("cannot import name", "No module named 'toollab")


def ask(function: str, *args: object) -> Any:
    if not progress.has_started:
        raise RuntimeError(f"{function} was asked for while the snapshot was being made")
    if progress.lacking:  # the call is over, even if its code caught the exception
        raise unavailable(progress.lacking)
    match json.loads(wit.ask(as_json([function, *args]))):
        case ["return", value]:
            return value
        case ["raise", kind, arguments]:
            raise getattr(builtins, kind)(*arguments)
        case ["end"]:  # the host knows why, and says so itself
            raise unavailable(function)
    if progress.is_loading:
        raise Skipped("effect")
    raise PermissionError("Permission denied: this code has no files, commands or network")


def as_json(value: object) -> str:
    """Half a UTF-16 pair is valid in a Python string, but cannot cross to the host."""
    return json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()


def describe_fault(error: BaseException | None, line: int | None = None) -> dict[str, Any]:
    """An exception as data. The line is the student's own last one, or else the one given."""
    assert error
    frames = traceback.walk_tb(error.__traceback__)
    own = [number for frame, number in frames if frame.f_code.co_filename == FILE_NAME]
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        own = [error.lineno or 1]
    line = own[-1] if own else line
    if isinstance(error, Skipped):
        return {"why": error.why, "what": error.what, "line": line}
    if isinstance(error, ImportError) and not str(error).startswith(NO_SUCH_NAME):
        # A library wanted a package. The student's own imports never get here.
        return {"why": "absent", "what": _text(error)[:80], "line": line}
    kinds = [kind.__name__ for kind in type(error).__mro__]
    fault: dict[str, Any] = {"why": "error", "kinds": kinds, "text": _text(error), "line": line}
    if isinstance(error, ValidationError) and not own:  # of the tool's own arguments
        fault["title"] = error.title
        fault["errors"] = [
            [each["type"], each["loc"], each["msg"], each["input"]] for each in error.errors()
        ]
    return fault


def _text(error: BaseException) -> str:
    try:
        return str(error)[:MAX_TEXT]
    except Exception:
        return "<exception str() failed>"
