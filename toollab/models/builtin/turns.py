"""The model does one reply at a time: taking turns within one would spoil its prompt cache."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from toollab.phrase import LabError

_POLL_SECONDS = 0.1


@dataclass(eq=False)
class Ticket:
    stop_requested: threading.Event
    can_wait: bool = False  # work that nobody has asked for yet, which gives way to any other


class Turns:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Ticket] = []
        self._served: Ticket | None = None

    @contextmanager
    def take(self, ticket: Ticket) -> Iterator[None]:
        with self._changed:
            if self._served and self._served.can_wait and not ticket.can_wait:
                self._served.stop_requested.set()
            self._waiting.append(ticket)
            try:
                raise_if_stopped(ticket.stop_requested)
                while self._served or self._in_order()[0] is not ticket:
                    self._changed.wait(_POLL_SECONDS)
                    raise_if_stopped(ticket.stop_requested)
            finally:
                self._waiting.remove(ticket)
            self._served = ticket
        try:
            yield
        finally:
            with self._changed:
                self._served = None
                self._changed.notify_all()

    def _in_order(self) -> list[Ticket]:
        return sorted(self._waiting, key=lambda ticket: ticket.can_wait)


def raise_if_stopped(stop_requested: threading.Event) -> None:
    if stop_requested.is_set():
        raise LabError("The built-in model was stopped.")
