"""Ends the wait for an endpoint at a time limit or a Stop, whatever the endpoint is doing.

An HTTP timeout is for each read, so it never ends a reply that comes one byte at a time.
"""

import socket
import threading
import time
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from contextvars import ContextVar, copy_context
from typing import Any

from toollab.models.model_queue import POLL_SECONDS, raise_if_stopped
from toollab.text.phrase import LabError


class Connections:
    """The sockets that one request and its retries have opened."""

    def __init__(self) -> None:
        self._sockets: list[socket.socket] = []
        self.hung_up = threading.Event()

    def trace(self, event: str, details: dict[str, Any]) -> None:
        """The HTTP client calls this at each stage of a request."""
        if event.endswith((".connect_tcp.complete", ".start_tls.complete")):
            self._sockets.append(details["return_value"].get_extra_info("socket"))
            if self.hung_up.is_set():
                self.hang_up()

    def hang_up(self) -> None:
        self.hung_up.set()
        for one in self._sockets:
            with suppress(OSError):  # it is closed already
                one.shutdown(socket.SHUT_RDWR)


connections: ContextVar[Connections] = ContextVar("connections")


def within[T](seconds: float, stop_requested: threading.Event, request: Callable[[], T]) -> T:
    """Makes the request on another thread, so that this one is free to give up."""
    deadline, opened, outcome = time.monotonic() + seconds, Connections(), futures.Future[T]()

    def work() -> None:
        connections.set(opened)
        try:
            outcome.set_result(request())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=copy_context().run, args=[work], daemon=True).start()
    try:
        while not futures.wait([outcome], POLL_SECONDS).done:
            raise_if_stopped(stop_requested)
            if time.monotonic() > deadline:
                raise LabError(
                    "The endpoint did not finish its reply within the limit of {seconds} seconds. "
                    "Try again, or choose a faster model.",
                    seconds=seconds,
                )
        return outcome.result()
    finally:
        opened.hang_up()
