"""The guest's one way out: asking the host to run one of the functions that it offers."""

import builtins
import json
from typing import Any

import wit_world

from .missing import Skipped, progress, unavailable


def ask(function: str, *args: object) -> Any:
    if not progress.has_started:
        raise RuntimeError(f"{function} was asked for while the snapshot was being made")
    if progress.lacking:  # the call is over, even if its code caught the exception
        raise unavailable(progress.lacking)
    match json.loads(wit_world.ask(as_json([function, *args]))):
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
