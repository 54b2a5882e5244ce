"""One tool call's account of time, output and requests, which its limits are measured against."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from toollab.text.phrase import Phrase

MAX_LIVE_REQUESTS = 6


@dataclass(frozen=True)
class Line:
    """A line of the student's own file."""

    number: int
    code: str


@dataclass
class Job:
    """One tool call, which may enter the interpreter twice: to load its file, and to run."""

    messages: Sequence[dict[str, Any]] = ()  # of the run so far, as message_to_dict gives them
    context: dict[str, Any] = field(default_factory=dict)  # for ToolRuntime and its kind
    printed: str = ""
    failed_at: Line | None = None
    notes: list[Phrase] = field(default_factory=list)  # for the student, not for the model
    seconds_used: float = 0
    seconds_slept: float = 0
    seconds_waited: float = 0  # for a person or a live service, outside the time limit
    live_requests: int = 0

    def now(self) -> float:
        """A clock that runs only while the code itself does."""
        return time.monotonic() - self.seconds_waited - self.seconds_slept


_job: ContextVar[Job | None] = ContextVar("job", default=None)


def current() -> Job:
    return _job.get() or Job()


@contextmanager
def job(existing: Job | None = None) -> Iterator[Job]:
    """Everything run inside this block shares one time limit and one record of its prints."""
    token = _job.set(existing or Job())
    try:
        yield current()
    finally:
        _job.reset(token)


@contextmanager
def clock_stopped() -> Iterator[None]:
    running, started = current(), time.monotonic()
    before = running.seconds_waited
    try:
        yield
    finally:  # set, not added to, so that a wait inside a wait counts once
        running.seconds_waited = before + time.monotonic() - started


@contextmanager
def waiting_for_service() -> Iterator[None]:
    """Stops the clock for one live request, and counts it: nothing else would end a loop."""
    running = current()
    running.live_requests += 1
    if running.live_requests > MAX_LIVE_REQUESTS:
        raise ValueError(f"One tool call may make {MAX_LIVE_REQUESTS} requests to live services.")
    with clock_stopped():
        yield
