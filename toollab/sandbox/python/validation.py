"""Carries the guest's pydantic calls to a validation process. See core_server.py."""

import contextlib
import functools
import queue
import uuid
from subprocess import DEVNULL, PIPE

from toollab.sandbox import jobs
from toollab.sandbox.python import children
from toollab.text.phrase import LabError

MAX_IDLE = 4
PATIENCE_SECONDS = 0.2


class _Process:
    def __init__(self) -> None:
        self._process = children.start("core_server", stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._has_greeted = False

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def exchange(self, message: str) -> str:
        """The reply's line, or an empty one if the process has ended."""
        assert self._process.stdin and self._process.stdout
        if not self._has_greeted:
            self._has_greeted = bool(self._process.stdout.readline())
        with contextlib.suppress(OSError):  # it has ended, which the next read shows
            self._process.stdin.write(message.replace("\n", "").encode(errors="replace") + b"\n")
            self._process.stdin.flush()
        return self._process.stdout.readline().decode()

    def kill(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()


_idle: queue.LifoQueue[_Process] = queue.LifoQueue()


@functools.cache
def start_early() -> None:
    """Lets the first process start up while the caller does something else."""
    _idle.put(_Process())


class Validation:
    """One interpreter's link to the processes. It holds one while the guest's call is open."""

    def __init__(self) -> None:
        self._owner = uuid.uuid4().hex
        self._held: _Process | None = None

    def exchange(self, message: str) -> str:
        self._held = process = self._held or _take()
        if not (line := process.exchange(f"{self._owner} {message}")):
            raise LabError("The code overran the sandbox's time or memory, and was stopped.")
        if line.startswith("."):
            self._held = None
            if _idle.qsize() < MAX_IDLE:
                _idle.put(process)
            else:
                process.kill()
        return line[1:]

    def close(self) -> None:
        if self._held:
            self._held.kill()
        self._held = None


def _take() -> _Process:
    """An idle process, or a new one. Most calls take a millisecond, so a short wait pays."""
    with jobs.clock_stopped(), contextlib.suppress(queue.Empty):
        while not (process := _idle.get(timeout=PATIENCE_SECONDS)).is_alive:
            process.kill()
        return process
    return _Process()
