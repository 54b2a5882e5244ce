"""Loads the built interpreter into wasmtime, with no access to anything of this computer's."""

import atexit
import functools
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

lazy from wasmtime import Store, WasiConfig, WasmtimeError
lazy from wasmtime.component import Component, Linker

from toollab.sandbox.python import cache

TICK_SECONDS = 0.1
SNAPSHOT_MB = 64  # the libraries, whose memory all instances share until they write to it
MEMORY_LIMIT_MB = 100

_loading = threading.Lock()
_answerer: ContextVar[Callable[[str], str]] = ContextVar("answerer")


class Stopped(Exception):
    """The instance was stopped in the middle of its work, and cannot be used again."""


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

    def close(self) -> None:
        self._store.close()

    def allow(self, seconds: float) -> None:
        """wasmtime stops the code once this long has passed."""
        self._store.set_epoch_deadline(max(0, round(seconds / TICK_SECONDS)) + 1)

    def exchange(self, request: str, answerer: Callable[[str], str]) -> str:
        """`answerer` serves what the guest asks meanwhile. It may raise Stopped."""
        token = _answerer.set(answerer)
        try:
            reply: str = self._answer(self._store, request)
            self._answer.post_return(self._store)
        except WasmtimeError:
            raise Stopped from None
        finally:
            _answerer.reset(token)
        return reply


@functools.cache
def _loaded(path: Path) -> tuple[Linker, Component]:
    def ask(_: object, request: str) -> str:
        try:
            return _answerer.get()(request)
        except Exception:  # wasmtime would keep any other kind in a variable that threads share
            raise WasmtimeError("stopped") from None

    def refuse_to_wait(*_: object) -> None:
        raise WasmtimeError("waiting is not allowed")

    engine = cache.engine()
    try:
        component = Component.deserialize_file(engine, str(path))
    except WasmtimeError:  # damaged, or made for another processor
        path.unlink(missing_ok=True)
        component = Component.deserialize_file(engine, str(cache.wait_until_built()))
    with suppress(OSError):
        os.utime(path)  # the builds that are kept are those used last
    linker = Linker(engine)
    linker.add_wasip2()
    linker.allow_shadowing = True
    clock = next(name for name in component.type.imports(engine) if "monotonic-clock" in name)
    with linker.root() as root:
        root.add_func("ask", ask)
        # No deadline interrupts a wait inside WASI, so there is none. `time.sleep` asks the host.
        with root.add_instance(clock) as functions:
            functions.add_func("now", lambda _: time.monotonic_ns())
            functions.add_func("resolution", lambda _: 1)
            functions.add_func("subscribe-instant", refuse_to_wait)
            functions.add_func("subscribe-duration", refuse_to_wait)
    _start_ticking()
    # At exit its library is gone before its objects are, and a thread may still be using one.
    atexit.register(setattr, Store.__base__, "__del__", lambda _: None)
    return linker, component


@functools.cache
def _start_ticking() -> None:
    def tick() -> None:
        while True:
            time.sleep(TICK_SECONDS)
            cache.engine().increment_epoch()

    threading.Thread(target=tick, daemon=True).start()
