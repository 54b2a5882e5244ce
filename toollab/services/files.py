"""The sandbox's files. The guard and the approval live here, so a copied tool keeps them."""

import posixpath
from contextlib import suppress

from toollab.sandbox.environment import Action, current
from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.machine import WORKSPACE, Entry, fits


def read(filename: str) -> str:
    environment = current()
    with environment.attempt(
        Action("read_file", filename),
        lambda: environment.guard.path(environment.machine, filename, "read"),
    ) as path:
        return environment.machine.read(path)


def write(filename: str, content: str, mode: str = "overwrite") -> str:
    environment = current()

    def check() -> str:
        if mode in ("read", "list", "delete"):  # these mean something else to the guard
            raise Refusal('The mode must be "overwrite" or "append".')
        path = environment.guard.path(environment.machine, filename, mode)
        tree = environment.machine.tree()
        kept = tree[path].text if mode == "append" and path in tree else ""
        if not fits({**tree, path: Entry("file", kept + content)}):
            raise Refusal("The limits are 100 KB a file, 1 MB in all, and 500 files and folders.")
        return path

    with environment.attempt(
        Action(f"write_file ({mode})", filename, content), check, has_effects=True
    ) as path:
        environment.machine.write(path, content, append=mode == "append")
        return path


def delete(filename: str) -> str:
    environment = current()

    def check() -> str:
        path = environment.guard.path(environment.machine, filename, "delete")
        if path.rstrip("/") == WORKSPACE or environment.machine.children(path):
            raise Refusal("It is a folder, not a file.")
        return path

    with environment.attempt(Action("delete_file", filename), check, has_effects=True) as path:
        environment.machine.delete(path)
        return path


def matching(pattern: str) -> list[str]:
    environment, names = current(), []
    with environment.attempt(
        Action("list_files", pattern),
        lambda: environment.guard.path(environment.machine, pattern, "list"),
    ) as path:
        for match in environment.machine.glob(path):
            name = posixpath.relpath(match, WORKSPACE)
            with suppress(Refusal):
                environment.guard.path(environment.machine, name, "list")
                names.append(name)
    return names
