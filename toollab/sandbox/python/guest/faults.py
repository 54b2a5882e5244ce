"""An exception, as the data that the host needs in order to explain it."""

import traceback
from typing import Any

from pydantic import ValidationError

from .missing import FILE_NAME, Skipped

MAX_TEXT = 20_000
NO_SUCH_NAME = ("cannot import name", "No module named 'toollab")


def describe(error: BaseException | None, line: int | None = None) -> dict[str, Any]:
    """The line is the student's own last one before the fault, or else the one given."""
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
