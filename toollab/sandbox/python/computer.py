"""What a student's own file and command code does to the pretend computer. It has no guard."""

import posixpath
import shlex
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toollab.sandbox.environment import Action
from toollab.sandbox.machine import Machine, fits
from toollab.sandbox.python.masking import Secrets

MAX_LOGGED = 20  # of one call's actions
NOT_FOUND = 127  # a shell's exit code for a program that it does not have
# As Linux has them, whatever this computer is.
ERRORS = {
    "absent": (FileNotFoundError, 2, "No such file or directory"),
    "exists": (FileExistsError, 17, "File exists"),
    "not a folder": (NotADirectoryError, 20, "Not a directory"),
    "a folder": (IsADirectoryError, 21, "Is a directory"),
    "invalid": (OSError, 22, "Invalid argument"),
    "full": (OSError, 28, "No space left on device: 100 KB a file, 1 MB in all, and 500 files"),
    "secret": (OSError, 22, "Invalid argument: names are saved, so one may not hold a variable"),
    "not empty": (OSError, 39, "Directory not empty"),
    "loop": (OSError, 40, "Too many levels of symbolic links"),
}


def _error(name: str) -> OSError:
    kind, number, text = ERRORS[name]
    error = kind()  # OSError(number) would choose a subclass by this computer's numbers
    error.errno, error.strerror = number, text
    return error


class Computer:
    """The host's side of guest/files.py and guest/commands.py. Paths are absolute."""

    def __init__(self, machine: Machine, secrets: Secrets) -> None:
        self._machine, self._secrets = machine, secrets
        self._actions: dict[tuple[str, str], None] = {}

    @property
    def reading(self) -> dict[str, Callable[..., object]]:
        functions = (self.status, self.read, self.names, self.read_link)
        return {f"files.{each.__name__}": each for each in functions}

    @property
    def changing(self) -> dict[str, Callable[..., object]]:
        functions = (self.write, self.make_folder, self.make_link, self.remove, self.rename)
        files = {f"files.{each.__name__}": each for each in (*functions, self.set_mode)}
        return {**files, "commands.run": self.run}

    @property
    def actions(self) -> list[Action]:
        """What the code did, for the audit log."""
        done = [Action(name, target, understood=target) for name, target in self._actions]
        rest = [Action("…", f"+{len(done) - MAX_LOGGED}")] if len(done) > MAX_LOGGED else []
        return [*done[:MAX_LOGGED], *rest]

    def status(self, path: str, follows_link: bool) -> list[object]:
        path, kind = self._existing(path, follows_link)
        details = self._machine.files.stat(path) if kind != "symlink" else {}
        numbers = [details.get("mode", 0o777), details.get("size", 0), details.get("modified", 0)]
        return [kind, *numbers, zlib.crc32(path.encode())]

    def read(self, path: str) -> str:
        path, kind = self._existing(path)
        if kind == "directory":
            raise _error("a folder")
        if ("open (write)", path) not in self._actions:
            self._note("open (read)", path)
        return self._machine.files.read_file(path).decode("latin-1")

    def names(self, path: str) -> list[str]:
        path, kind = self._existing(path)
        if kind != "directory":
            raise _error("not a folder")
        return list(self._machine.children(path))

    def read_link(self, path: str) -> str:
        path, kind = self._existing(path, follows_link=False)
        if kind != "symlink":
            raise _error("invalid")
        return self._machine.files.read_link(path)

    def write(self, path: str, data: str) -> None:
        if self._machine.kind_of(path := self._resolve(path)) == "directory":
            raise _error("a folder")
        with self._changing("open (write)", path):
            self._machine.files.write_file(path, self._secrets.mask(data).encode("latin-1"))

    def make_folder(self, path: str) -> None:
        with self._changing("mkdir", path := self._new(path)):
            self._machine.files.mkdir(path)

    def make_link(self, path: str, target: str) -> None:
        with self._changing("symlink", path := self._new(path)):
            self._machine.files.symlink(target, path)

    def remove(self, path: str, is_folder: bool) -> None:
        path, kind = self._existing(path, follows_link=False)
        if is_folder != (kind == "directory"):
            raise _error("not a folder" if is_folder else "a folder")
        if is_folder and self._machine.children(path):
            raise _error("not empty")
        with self._changing("remove", path):
            self._machine.files.remove(path)

    def rename(self, old: str, new: str) -> None:
        (old, kind), new = self._existing(old, follows_link=False), self._resolve(new, False)
        if new.startswith(f"{old}/"):
            raise _error("invalid")
        if kind != "directory" and self._machine.kind_of(new) == "directory":
            raise _error("a folder")
        with self._changing("rename", f"{old} → {new}"):
            self._machine.files.rename(old, new)

    def set_mode(self, path: str, mode: int) -> None:
        with self._changing("chmod", path := self._existing(path)[0]):
            self._machine.files.chmod(path, mode & 0o7777)

    def run(
        self,
        command: str | list[str],
        folder: str,
        given: str,
        variables: dict[str, str] | None,
        is_merged: bool,
    ) -> list[object]:
        """A text goes to the shell. A list is a program and its arguments, which no shell reads."""
        command, given, variables = self._secrets.mask([command, given, variables])  # type: ignore[assignment]
        script = command if isinstance(command, str) else shlex.join(command)
        if not isinstance(command, str) and "=" in "".join(command[:1]):
            raise _error("absent")
        started = time.monotonic()
        with self._changing("subprocess", script):
            output, errors, code = self._machine.run_apart(
                script, folder, given, variables, is_merged
            )
        if code == NOT_FOUND and isinstance(command, list) and f"{command[0]}: " in output + errors:
            raise _error("absent")
        return [output, errors, code, time.monotonic() - started]

    @contextmanager
    def _changing(self, name: str, target: str) -> Iterator[None]:
        before = self._machine.tree()
        try:
            yield
        except RuntimeError:  # such as a name that is too long, or has a control character
            raise _error("invalid") from None
        after = self._machine.tree()
        new = [path for path in after if path not in before]
        names = [
            *map(posixpath.basename, new),
            *(after[p].text for p in new if after[p].kind == "link"),
        ]
        is_full = name != "remove" and not fits(after)
        if is_full or self._secrets.mask(names) != names:
            self._machine.restore(before)
            raise _error("full" if is_full else "secret")
        self._note(name, target)

    def _note(self, name: str, target: str) -> None:
        self._actions[name, self._secrets.mask(target)] = None

    def _resolve(self, path: str, follows_link: bool = True) -> str:
        folder, name = posixpath.split(path.rstrip("/"))
        try:
            if not path:
                raise FileNotFoundError
            if follows_link or name in ("", ".", ".."):
                return self._machine.resolve(path.rstrip("/") or "/", is_strict=True)
            return posixpath.join(self._machine.resolve(f"{folder}/", is_strict=True), name)
        except OSError as error:
            known = {FileNotFoundError: "absent", NotADirectoryError: "not a folder"}
            raise _error(known.get(type(error), "loop")) from None

    def _existing(self, path: str, follows_link: bool = True) -> tuple[str, str]:
        resolved = self._resolve(path, follows_link or path.endswith("/"))
        if not (kind := self._machine.kind_of(resolved)):
            raise _error("absent")
        if path.endswith("/") and kind != "directory":
            raise _error("not a folder")
        return resolved, kind

    def _new(self, path: str) -> str:
        if self._machine.kind_of(path := self._resolve(path, follows_link=False)):
            raise _error("exists")
        return path
