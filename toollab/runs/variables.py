"""The values that a user gives their tools for `os.getenv`, and the names that a file asks for."""

import ast
import functools
import re
import unicodedata
from collections.abc import Iterable

from toollab.models import presets
from toollab.sandbox.python.masking import SHORTEST
from toollab.text.phrase import LabError
from toollab.toolfile.source import parse

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
MAX_VALUE_CHARACTERS = 4_000


def clean_variable(name: str, value: str, model_keys: Iterable[str]) -> tuple[str, str]:
    """Neither is quoted back in an error: a key may have been pasted into either."""
    name, value = unicodedata.normalize("NFKC", name).strip(), value.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":  # copied from a .env file
        value = value[1:-1]
    if not NAME.fullmatch(name):
        raise LabError("A variable's name has letters, digits and _, such as WEATHER_API_KEY.")
    if not 0 < len(value) <= MAX_VALUE_CHARACTERS or not value.isprintable():
        raise LabError(
            "Give a value: one line of up to {count} visible characters.",
            count=MAX_VALUE_CHARACTERS,
        )
    if any(key == value or (len(key) >= SHORTEST and key in value) for key in model_keys):
        raise LabError("That is your key for a model. Tools never get it.")
    return name, value


@functools.lru_cache(16)
def names_read_by(text: str) -> tuple[str, ...]:
    """Leaves out a model's key, which only the skipped set-up needs, and what the file sets."""
    read, written = list[object](), set[object](presets.KEY_VARIABLES)
    statements = parse(text).statements if "getenv" in text or "environ" in text else ()
    for node in (node for statement in statements for node in ast.walk(statement.node)):
        match node:
            case ast.Call(func=function, args=[ast.Constant(name), *_]):
                if _is_named(function, "getenv", "environ.get"):
                    read.append(name)
                elif _is_named(function, "environ.setdefault"):
                    written.add(name)
            case ast.Subscript(owner, ast.Constant(name), ast.Load()):
                read += [name] if _is_named(owner, "environ") else []
            case ast.Assign([ast.Subscript(owner, ast.Constant(name))], ast.Constant()):
                written |= {name} if _is_named(owner, "environ") else set()
    names = (name for name in read if isinstance(name, str) and name not in written)
    return tuple(dict.fromkeys(filter(NAME.fullmatch, names)))


def _is_named(node: ast.expr, *names: str) -> bool:
    is_name = isinstance(node, ast.Name | ast.Attribute)
    return is_name and ast.unparse(node).removeprefix("os.") in names
