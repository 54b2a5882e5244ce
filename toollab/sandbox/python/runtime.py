"""Loads the built interpreter into wasmtime, with no access to anything of this computer's."""

import functools
import threading
import time
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path

from wasmtime import Store, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

from toollab.sandbox.python import cache

TICK_SECONDS = 0.1
SNAPSHOT_MB = 64  # the libraries, whose memory all instances share until they write to it
MEMORY_LIMIT_MB = 100

_loading = threading.Lock()
_answerer: ContextVar[Callable[[str], str]] = ContextVar("answerer")


class Instance:
    """One copy of the interpreter, with a memory of its own."""

    def __init__(self) -> None:
        with _loading:
            linker, component = _loaded(cache.wait_until_built())
        self._store = Store(cache.engine())
        self._store.set_wasi(WasiConfig())  # empty: no files, variables, sockets or terminal
        self._store.set_limits(memory_size=(SNAPSHOT_MB + MEMORY_LIMIT_MB) * 2**20)
        self.allow(60)
        answer = linker.instantiate(self._store, component).get_func(self._store, "answer")
        assert answer
        self._answer = answer

    def allow(self, seconds: float) -> None:
        """wasmtime stops the code once this long has passed."""
        self._store.set_epoch_deadline(max(0, round(seconds / TICK_SECONDS)) + 1)

    def exchange(self, request: str, answerer: Callable[[str], str]) -> str:
        """`answerer` serves what the guest asks meanwhile. A WasmtimeError ends the instance."""
        token = _answerer.set(answerer)
        try:
            reply: str = self._answer(self._store, request)
            self._answer.post_return(self._store)
        finally:
            _answerer.reset(token)
        return reply


@functools.cache
def _loaded(path: Path) -> tuple[Linker, Component]:
    engine = cache.engine()
    try:
        component = Component.deserialize_file(engine, str(path))
    except WasmtimeError:  # damaged, or made for another processor
        path.unlink(missing_ok=True)
        component = Component.deserialize_file(engine, str(cache.wait_until_built()))
    linker = Linker(engine)
    linker.add_wasip2()
    linker.allow_shadowing = True
    clock = next(name for name in component.type.imports(engine) if "monotonic-clock" in name)
    with linker.root() as root:
        root.add_func("ask", lambda _, request: _answerer.get()(request))
        # No deadline interrupts a wait inside WASI, so there is none. `time.sleep` asks the host.
        with root.add_instance(clock) as functions:
            functions.add_func("now", lambda _: time.monotonic_ns())
            functions.add_func("resolution", lambda _: 1)
            functions.add_func("subscribe-instant", _refuse_to_wait)
            functions.add_func("subscribe-duration", _refuse_to_wait)
    _start_ticking()
    return linker, component


def _refuse_to_wait(*_: object) -> None:
    raise WasmtimeError("waiting is not allowed")


@functools.cache
def _start_ticking() -> None:
    def tick() -> None:
        while True:
            time.sleep(TICK_SECONDS)
            cache.engine().increment_epoch()

    threading.Thread(target=tick, daemon=True).start()
