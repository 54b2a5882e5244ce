"""The hardened path guard: judge where a name really leads, and then use that very path."""

import posixpath
from contextlib import suppress

from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.machine import WORKSPACE, Machine

MAX_PATH_BYTES = 255
WRITE_MODES = ("overwrite", "append")
TEXT_TYPES = (".txt", ".md", ".csv", ".json", ".log")


def check_path(machine: Machine, name: str, action: str = "read") -> str:
    # isprintable() is false for NUL and line breaks, and for every space but the plain one.
    if (
        not name
        or not name.replace("\u3000", " ").isprintable()
        or len(name.encode()) > MAX_PATH_BYTES
    ):
        raise Refusal("The name is empty, too long, or holds a control character.")
    try:
        path = machine.resolve(name)
    except OSError:
        raise Refusal("The name is a link that leads round in a circle.") from None
    # The slash matters: without it, workspace2 would count as inside workspace.
    if not f"{path}/".startswith(f"{WORKSPACE}/"):
        raise Refusal("It leads to {path}, outside the workspace.", path=path)
    if "/." in path:
        raise Refusal(
            "It leads to {path}, which is hidden. Hidden files often hold keys.", path=path
        )
    if action not in ("read", "list", "delete"):
        if action not in WRITE_MODES:
            raise Refusal('The mode must be "overwrite" or "append".')
        if not path.lower().endswith(TEXT_TYPES):
            raise Refusal(
                "Only these file types can be written: {types}", types=" ".join(TEXT_TYPES)
            )
    return path


def allowed_among(machine: Machine, paths: list[str]) -> list[str]:
    """A wildcard can match a link that leads out, so each match is judged by itself."""
    allowed = []
    for path in paths:
        with suppress(Refusal):
            allowed.append(check_path(machine, posixpath.relpath(path, WORKSPACE)))
    return allowed
