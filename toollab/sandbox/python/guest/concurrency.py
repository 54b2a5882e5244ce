"""`asyncio` and thread pools, in an interpreter that has one thread and no sockets."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from .missing import Skipped, progress, refusing

FOR_EVER = 86_400


class _Loop(asyncio.BaseEventLoop):
    """With nothing to listen to, waiting for events is only sleeping."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, timeout: float | None) -> list[object]:
        if progress.is_loading and timeout != 0:
            raise Skipped("effect")
        time.sleep(FOR_EVER if timeout is None else timeout)
        return []

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    async def shutdown_default_executor(self, timeout: float | None = None) -> None:
        pass

    getaddrinfo = refusing("socket")
    subprocess_exec = subprocess_shell = refusing("asyncio.subprocess")


def _submit(_: object, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
    """Running each job at once is one of the orders that a real pool may choose."""
    future: Future[Any] = Future()
    try:
        future.set_result(function(*args, **kwargs))
    except Exception as error:
        future.set_exception(error)
    return future


def install() -> None:
    type(vars(asyncio.events)["_get_event_loop_policy"]())._loop_factory = _Loop
    ThreadPoolExecutor.submit = _submit  # type: ignore[method-assign]
    threading.Thread.start = refusing("threading.Thread")  # type: ignore[method-assign]
