"""What the whole room shares: the presenter's model, the budget, hosts and replies."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from toollab.features.classroom.budget import Budget
from toollab.features.classroom.room_hosts import RoomHosts
from toollab.models.model_queue import POLL_SECONDS, ModelQueue, raise_if_stopped
from toollab.notebook.notebooks import Notebooks

KEPT_CHARACTERS = 30_000_000
ENDPOINT_AT_ONCE = 16


class SharedReplies:
    """Replies kept for reuse: at temperature 0, thirty identical requests need only one."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._replies: LRUCache[str, str] = LRUCache(KEPT_CHARACTERS, getsizeof=len)
        self._under_way: dict[str, threading.Event] = {}  # by request, the Stop of who computes it
        self._following: dict[threading.Event, str] = {}
        self.reused = 0

    def once(
        self, request: str, compute: Callable[[], str], stop: threading.Event
    ) -> tuple[str, bool]:
        """The reply, and whether it was reused. If one asker fails, the next has a go."""
        with self._changed:
            try:
                while request in self._under_way:
                    self._following[stop] = request
                    self._changed.wait(POLL_SECONDS)
                    raise_if_stopped(stop)
            finally:
                self._following.pop(stop, None)
            if request in self._replies:
                self.reused += 1
                return self._replies[request], True
            self._under_way[request] = stop
        try:
            reply = compute()
            with self._changed:
                self._replies.update({request: reply} if len(reply) < KEPT_CHARACTERS else {})
            return reply, False
        finally:
            with self._changed:
                del self._under_way[request]
                self._changed.notify_all()

    def leader_of(self, stop: threading.Event) -> threading.Event:
        """Whose place in the queue this asker's wait depends on."""
        with self._changed:
            return self._under_way.get(self._following.get(stop, ""), stop)


@dataclass
class RoomResources:
    presenter: Notebooks
    budget: Budget
    hosts: RoomHosts
    replies: SharedReplies = field(default_factory=SharedReplies)
    endpoint_queue: ModelQueue = field(default_factory=lambda: ModelQueue(ENDPOINT_AT_ONCE))
