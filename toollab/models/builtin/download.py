"""Gets the model in the background, so that the page stays usable. One job runs at a time."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from toollab.models.builtin import weights
from toollab.phrase import LabError, Phrase, phrase


@dataclass(frozen=True)
class Status:
    running: bool
    stage: Phrase
    done: int  # `done` and `total` measure the current stage only.
    total: int
    error: Phrase | None = None


class _Cancelled(Exception):
    pass


class _Job:
    def __init__(self, work: Callable[[weights.Progress], None]) -> None:
        self.status: Status | None = Status(True, phrase("Starting"), 0, 1)
        self.cancelled = threading.Event()
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[weights.Progress], None]) -> None:
        try:
            work(self._progress)
        except _Cancelled:
            self.status = None
        except LabError as error:
            self._finish(error.phrase)
        except Exception as error:  # Nobody else would see it, and the page would wait for ever.
            logging.getLogger(__name__).exception("Getting the model failed")
            self._finish(
                phrase("Getting the model failed ({reason}). Try again.", reason=repr(error))
            )
        else:
            self._finish(None)

    def _progress(self, stage: Phrase, done: int, total: int) -> None:
        if self.cancelled.is_set():
            raise _Cancelled
        self.status = Status(True, stage, done, total)

    def _finish(self, error: Phrase | None) -> None:
        self.status = self.status and replace(self.status, running=False, error=error)


_job: _Job | None = None
_starting = threading.Lock()


def start_fetch(mirror: str | None = None) -> None:
    _start(partial(weights.fetch, mirror=mirror))


def start_load(path: str | Path) -> None:
    _start(partial(weights.load, path))


def cancel() -> None:
    """Ask the job to stop. What it has downloaded is kept for the next try."""
    if _job:
        _job.cancelled.set()


def status() -> Status | None:
    """How the latest job is doing. None if there was none, or it was cancelled."""
    return _job.status if _job else None


def _start(work: Callable[[weights.Progress], None]) -> None:
    global _job
    with _starting:
        current = status()
        if not (current and current.running):
            _job = _Job(work)
