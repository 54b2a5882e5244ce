"""Carries the guest's pydantic calls to a validation process. See core_server.py."""

import contextlib
import uuid
from collections import deque
from subprocess import DEVNULL, PIPE

from toollab.sandbox.python import children
from toollab.text.phrase import LabError

MAX_IDLE = 8  # starting one takes far longer than most calls


class _Process:
    def __init__(self) -> None:
        self._process = children.start("core_server", stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._has_greeted = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def exchange(self, message: str) -> str:
        """The reply's line, or an empty one if the process has ended."""
        assert self._process.stdout
        if not self._has_greeted:
            self._has_greeted = bool(self._process.stdout.readline())
        self._write(message)
        return self._process.stdout.readline().decode()

    def kill(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()

    def _write(self, line: str) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # it has ended, which the next read shows
            self._process.stdin.write(line.replace("\n", "").encode(errors="replace") + b"\n")
            self._process.stdin.flush()


_idle: deque[_Process] = deque()


def start_early() -> None:
    """Lets a process start up while the caller does something else."""
    if not _idle:
        _idle.append(_Process())


class Validation:
    """One interpreter's. It holds a process for as long as one call of the guest's is open."""

    def __init__(self) -> None:
        self._owner = uuid.uuid4().hex
        self._held: _Process | None = None

    def exchange(self, message: str) -> str:
        self._held = process = self._held or _take()
        if not (line := process.exchange(f"{self._owner} {message}")):
            raise LabError("The code overran the sandbox's time or memory, and was stopped.")
        if line.startswith("."):
            self._held = None
            if len(_idle) < MAX_IDLE:
                _idle.append(process)
            else:
                process.kill()
        return line[1:]

    def close(self) -> None:
        if self._held:
            self._held.kill()
        self._held = None


def _take() -> _Process:
    with contextlib.suppress(IndexError):
        while not (process := _idle.pop()).is_alive:
            process.kill()
        return process
    return _Process()
