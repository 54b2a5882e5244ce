"""A fair queue for a model: whoever was served longest ago goes first."""

import itertools
import statistics
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from toollab.text.phrase import LabError

POLL_SECONDS = 0.2
FIRST_GUESS_SECONDS = 5.0
HOLD_SECONDS = 0.5


@dataclass(eq=False)
class Ticket:
    stop_requested: threading.Event
    owner: str = ""
    can_wait: bool = False  # work that nobody has asked for yet, which gives way to any other
    comes_back: bool = False  # it has gone to run a tool, and will want the answer next
    answer_so_far: str = ""


@dataclass(frozen=True)
class Place:
    number: int
    seconds: float


class ModelQueue:
    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        self._changed = threading.Condition()
        self._waiting: list[Ticket] = []  # in the order that they will be served
        self._served: list[Ticket] = []
        self._last_served: dict[str, int] = {}
        self._count = itertools.count(1)
        self._durations = deque([FIRST_GUESS_SECONDS], maxlen=20)
        self._held_for: threading.Event | None = None
        self._held_until = 0.0

    @contextmanager
    def take(self, ticket: Ticket) -> Iterator[None]:
        """Waits for a turn, which is one reply, or two if the ticket `comes_back` at once.

        The model then still has the question in its cache, and need not read it again.
        """
        goes_on = self._wait(ticket)
        started = time.monotonic()
        try:
            yield
        finally:
            with self._changed:
                now = time.monotonic()
                if goes_on:
                    self._durations[-1] += now - started
                elif not ticket.can_wait:
                    self._durations.append(now - started)
                if ticket.comes_back and not goes_on:
                    self._held_for, self._held_until = ticket.stop_requested, now + HOLD_SECONDS
                self._served.remove(ticket)
                self._changed.notify_all()

    def place_of(self, stop_requested: threading.Event) -> Place | None:
        """The place of the asker with this Stop, or None if they are not waiting."""
        with self._changed:
            stops = [ticket.stop_requested for ticket in self._waiting]
            return self._place(stops.index(stop_requested) + 1) if stop_requested in stops else None

    def answer_so_far(self, stop_requested: threading.Event) -> str:
        """What is being written for the asker with this Stop."""
        with self._changed:
            theirs = (one for one in self._served if one.stop_requested is stop_requested)
            return next((ticket.answer_so_far for ticket in theirs), "")

    def last_place(self) -> Place:
        with self._changed:
            return self._place(sum(not ticket.can_wait for ticket in self._waiting))

    def _place(self, number: int) -> Place:
        return Place(number, number * statistics.mean(self._durations) / self._at_once)

    def _wait(self, ticket: Ticket) -> bool:
        """Waits for the ticket's turn, and says whether that was being held for it."""
        with self._changed:
            for other in self._served:
                if other.can_wait and not ticket.can_wait:
                    other.stop_requested.set()
            self._waiting.append(ticket)
            self._sort()
            try:
                raise_if_stopped(ticket.stop_requested)
                while not self._is_next(ticket):
                    self._changed.wait(POLL_SECONDS)
                    raise_if_stopped(ticket.stop_requested)
                self._served.append(ticket)
                if not ticket.can_wait:
                    self._last_served[ticket.owner] = next(self._count)
                was_held, self._held_until = time.monotonic() < self._held_until, 0
                return was_held
            finally:
                self._waiting.remove(ticket)
                self._sort()
                self._changed.notify_all()

    def _is_next(self, ticket: Ticket) -> bool:
        if time.monotonic() < self._held_until:
            return ticket.stop_requested is self._held_for
        return len(self._served) < self._at_once and self._waiting[0] is ticket

    def _sort(self) -> None:
        self._waiting.sort(key=lambda one: (one.can_wait, self._last_served.get(one.owner, 0)))


def raise_if_stopped(stop_requested: threading.Event) -> None:
    if stop_requested.is_set():
        raise LabError("Stopped.")
