"""Holds a run's worker until the student answers. It lives in the server, so a refresh keeps it."""

import threading
import uuid
from dataclasses import dataclass, field
from typing import Any, Literal

from toollab.sandbox import jobs
from toollab.sandbox.environment import Action

Kind = Literal["approval", "call", "reply", "question", "host"]

# These wait inside a tool, and so hold one of the sandbox's processes.
PATIENCE_SECONDS: dict[Kind, float] = {"approval": 600, "question": 600, "host": 600}


@dataclass
class Pause:
    kind: Kind
    subject: Any  # an Action, a ToolCall, the model's request, a question, or a host
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    given: Any = None
    answered: threading.Event = field(default_factory=threading.Event)

    def answer(self, given: object) -> None:
        if not self.answered.is_set():
            self.given = given
            self.answered.set()


class Pauses:
    """One for each run. Stopping the run answers None, which nothing takes for a yes."""

    def __init__(self) -> None:
        self.stop_requested = threading.Event()
        self._latest: Pause | None = None
        self._refused_hosts: set[str] = set()

    @property
    def waiting(self) -> Pause | None:
        return None if self._latest is None or self._latest.answered.is_set() else self._latest

    def wait(self, kind: Kind, subject: object) -> Any:
        pause = self._latest = Pause(kind, subject)
        if not self.stop_requested.is_set():
            with jobs.clock_stopped():
                pause.answered.wait(PATIENCE_SECONDS.get(kind))
        pause.answer(None)
        return pause.given

    def approve(self, action: Action) -> bool:
        return self.wait("approval", action) is True

    def ask_human(self, question: str) -> str | None:
        reply: str | None = self.wait("question", question)
        return reply

    def ask_host(self, host: str) -> bool:
        """A no holds for the rest of the run, since a model often tries again."""
        if host not in self._refused_hosts and self.wait("host", host) is not True:
            self._refused_hosts.add(host)
        return host not in self._refused_hosts

    def stop(self) -> None:
        self.stop_requested.set()
        if self._latest:
            self._latest.answer(None)
