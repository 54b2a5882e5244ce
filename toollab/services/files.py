"""The sandbox's files. The guard and the approval live here, so a copied tool keeps them."""

import posixpath
from contextlib import suppress

from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.machine import WORKSPACE, Entry, fits
from toollab.sandbox.world import Action, current


def read(filename: str) -> str:
    world = current()
    with world.attempt(
        Action("read_file", filename), lambda: world.guard.path(world.machine, filename, "read")
    ) as path:
        return world.machine.read(path)


def write(filename: str, content: str, mode: str = "overwrite") -> str:
    world = current()

    def check() -> str:
        if mode in ("read", "list", "delete"):  # these mean something else to the guard
            raise Refusal('The mode must be "overwrite" or "append".')
        path = world.guard.path(world.machine, filename, mode)
        tree = world.machine.tree()
        kept = tree[path].text if mode == "append" and path in tree else ""
        if not fits({**tree, path: Entry("file", kept + content)}):
            raise Refusal("The limits are 100 KB a file, 1 MB in all, and 500 files and folders.")
        return path

    with world.attempt(
        Action(f"write_file ({mode})", filename, content), check, has_effects=True
    ) as path:
        world.machine.write(path, content, append=mode == "append")
        return path


def delete(filename: str) -> str:
    world = current()

    def check() -> str:
        path = world.guard.path(world.machine, filename, "delete")
        if path.rstrip("/") == WORKSPACE or world.machine.children(path):
            raise Refusal("It is a folder, not a file.")
        return path

    with world.attempt(Action("delete_file", filename), check, has_effects=True) as path:
        world.machine.delete(path)
        return path


def matching(pattern: str) -> list[str]:
    world, names = current(), []
    with world.attempt(
        Action("list_files", pattern), lambda: world.guard.path(world.machine, pattern, "list")
    ) as path:
        for match in world.machine.glob(path):
            name = posixpath.relpath(match, WORKSPACE)
            with suppress(Refusal):
                world.guard.path(world.machine, name, "list")
                names.append(name)
    return names
