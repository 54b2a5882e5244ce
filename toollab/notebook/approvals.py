"""Holds a run's side effect until the student approves or denies it."""

import threading
from dataclasses import dataclass, field

from toollab.sandbox import python
from toollab.sandbox.world import Action

PATIENCE_SECONDS = 600


@dataclass
class Request:
    action: Action
    approved: bool = False
    answered: threading.Event = field(default_factory=threading.Event)

    def answer(self, approved: bool) -> None:
        if not self.answered.is_set():
            self.approved = approved
            self.answered.set()


class Approvals:
    """One for each run. Stopping the run, or leaving it unanswered, denies."""

    def __init__(self) -> None:
        self.stop_requested = threading.Event()
        self._latest: Request | None = None

    @property
    def waiting(self) -> Request | None:
        return None if self._latest is None or self._latest.answered.is_set() else self._latest

    def ask(self, action: Action) -> bool:
        request = self._latest = Request(action)
        if not self.stop_requested.is_set():
            with python.clock_stopped():
                request.answered.wait(PATIENCE_SECONDS)
        request.answer(False)
        return request.approved

    def stop(self) -> None:
        self.stop_requested.set()
        if self._latest:
            self._latest.answer(False)
