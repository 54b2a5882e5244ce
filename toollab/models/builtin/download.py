"""Gets the model in the background, so that the page stays usable. One job runs at a time."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from toollab.models.builtin import weights
from toollab.models.worker import Worker
from toollab.text.phrase import LabError, Phrase, phrase


@dataclass(frozen=True)
class Status:
    running: bool
    stage: Phrase
    done: int  # `done` and `total` measure the current stage only.
    total: int
    error: Phrase | None = None


class _Cancelled(Exception):
    pass


_worker = Worker()
_starting = threading.Lock()
_reached: tuple[Phrase, int, int] | None = None  # stage, done, total. None once cancelled


def start_fetch(mirror: str | None = None) -> None:
    _start(partial(weights.fetch, mirror=mirror))


def start_load(path: str | Path) -> None:
    _start(partial(weights.load, path))


def cancel() -> None:
    """Ask the job to stop. What it has downloaded is kept for the next try."""
    _worker.stop()


def status() -> Status | None:
    """How the latest job is doing. None if there was none, or it was cancelled."""
    with _starting:
        running, error, reached = _worker.is_running, _worker.error, _reached
    return Status(running, *reached, _explained(error) if error else None) if reached else None


def _explained(error: BaseException) -> Phrase:
    if isinstance(error, LabError):
        return error.phrase
    return phrase("Getting the model failed ({reason}). Try again.", reason=repr(error))


def _start(work: Callable[[weights.Progress], None]) -> None:
    global _reached
    with _starting:
        if not (_reached and _worker.is_running):
            _reached = (phrase("Starting"), 0, 1)
            _worker.start(lambda _: _run(work))


def _run(work: Callable[[weights.Progress], None]) -> None:
    global _reached
    try:
        work(_progress)
    except _Cancelled:
        _reached = None


def _progress(stage: Phrase, done: int, total: int) -> None:
    global _reached
    if _worker.stop_requested.is_set():
        raise _Cancelled
    _reached = (stage, done, total)
