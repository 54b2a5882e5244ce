"""Runs student code in Monty, a separate interpreter with no files, network or host objects."""

import atexit
import functools
import importlib
import inspect
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import pydantic_monty as monty
from pydantic import validate_call

from toollab.phrase import LabError

TIME_LIMIT_SECONDS = 5
MEMORY_LIMIT_MB = 100
MAX_VALUE_SIZE = 1_000_000  # characters plus items, in anything that leaves the sandbox
MAX_VALUE_DEPTH = 50
MAX_PRINTED = 10_000
MAX_LIVE_REQUESTS = 6
MAX_PROCESSES = 128  # Started on demand. A whole room may hold one each, waiting for approval.
# Student code can call every public function of these modules, and nothing of the others.
SERVICES = (
    *("arithmetic", "exchange", "files", "human", "interpreter", "knowledge", "network"),
    *("search", "shell", "shop", "sql", "stocks", "units", "weather"),
)


@dataclass
class Job:
    """One tool call, which may enter the sandbox many times: for each validator, and the body."""

    printed: str = ""
    seconds_used: float = 0
    seconds_waited: float = 0  # for a person or a live service, outside the time limit
    live_requests: int = 0


_job: ContextVar[Job | None] = ContextVar("job", default=None)


@contextmanager
def job() -> Iterator[Job]:
    """Everything run inside this block shares one time limit and one record of its prints."""
    current = Job()
    token = _job.set(current)
    try:
        yield current
    finally:
        _job.reset(token)


@contextmanager
def clock_stopped() -> Iterator[None]:
    current, started = _job.get() or Job(), time.monotonic()
    before = current.seconds_waited
    try:
        yield
    finally:  # set, not added to, so that a wait inside a wait counts once
        current.seconds_waited = before + time.monotonic() - started


@contextmanager
def waiting_for_service() -> Iterator[None]:
    """The clock is stopped, so only a count can end a loop of requests."""
    current = _job.get() or Job()
    current.live_requests += 1
    if current.live_requests > MAX_LIVE_REQUESTS:
        raise ValueError(f"One tool call may make {MAX_LIVE_REQUESTS} requests to live services.")
    with clock_stopped():
        yield


def _now() -> float:
    return time.monotonic() - (_job.get() or Job()).seconds_waited


class Interpreter:
    """Keeps its variables from one `run` to the next, without holding a process in between."""

    def __init__(self, seconds: float = TIME_LIMIT_SECONDS, with_services: bool = True) -> None:
        self._with_services = with_services
        self._seconds = seconds
        self._state: bytes | None = None

    def run(
        self,
        code: str,
        inputs: Mapping[str, object] | None = None,
        functions: Mapping[str, Callable[..., object]] | None = None,
    ) -> Any:
        """The value of the code's last expression. Its exceptions are raised here."""
        current, started = _job.get() or Job(), _now()
        if current.seconds_used > self._seconds:
            raise self._out_of_time()
        deadline = started + self._seconds
        try:
            with self._session(deadline) as session:
                if self._state:
                    session.load_session(self._state)
                result = session.feed_run(
                    code,
                    inputs=dict(inputs or {}),
                    external_lookup={n: _guard(f, deadline) for n, f in (functions or {}).items()},
                    print_callback=functools.partial(_print, current),
                    os=_empty_environment,
                )
                self._state = session.dump()
        except monty.MontyError as error:
            raise self._explain(error) from None
        except TimeoutError:
            raise LabError("The sandbox is busy. Try again in a moment.") from None
        finally:
            current.seconds_used += _now() - started
        measure(result)
        return result

    def _session(self, deadline: float) -> monty.MontySession:
        return _pool(self._with_services).checkout(
            limits={
                "max_feed_duration_secs": self._seconds,
                "max_total_sleep_secs": self._seconds,
                "max_memory": MEMORY_LIMIT_MB * 2**20,
            },
            assert_message_annotations=False,
            os_policy={"timezone": {"offset_seconds": time.localtime().tm_gmtoff}},
            external_modules={"toollab": lambda: _services(deadline)}
            if self._with_services
            else {},
        )

    def _out_of_time(self) -> LabError:
        return LabError(
            "The code ran for more than {seconds} seconds, and was stopped.", seconds=self._seconds
        )

    def _explain(self, error: monty.MontyError) -> Exception:
        cause = error.exception()
        if isinstance(error, monty.MontyCrashedError):
            return LabError("The code overran the sandbox's time or memory, and was stopped.")
        if isinstance(cause, TimeoutError) and "limit" in str(cause):
            return self._out_of_time()
        if isinstance(cause, MemoryError):
            return LabError("The code needed more than {mb} MB of memory.", mb=MEMORY_LIMIT_MB)
        if isinstance(cause, ImportError):
            return LabError(
                "{error}. Tools run in a sandbox with no network and no installed packages. Return "
                "sample data instead, or use math, json, re, datetime, decimal or random.",
                error=cause,
            )
        # SystemExit and its kind would end the caller too.
        return cause if isinstance(cause, Exception) else RuntimeError(repr(cause))


def measure(value: object) -> int:
    """The size of a value once written out, which shared parts can make enormous."""
    size, pending = 0, [(value, 0)]
    while pending:
        item, depth = pending.pop()
        if isinstance(item, monty.MontyClassProxy):
            item = item.attributes
        if isinstance(item, dict):
            item = [*item, *item.values()]
        if isinstance(item, list | tuple | set | frozenset):
            pending.extend((part, depth + 1) for part in item)
        size += len(item) if isinstance(item, str | bytes | list | tuple | set | frozenset) else 1
        if size > MAX_VALUE_SIZE or depth > MAX_VALUE_DEPTH:
            raise LabError(
                "The value is larger than {size} characters or nested deeper than {depth} levels.",
                size=f"{MAX_VALUE_SIZE:,}",
                depth=MAX_VALUE_DEPTH,
            )
    return size


@functools.cache
def _pool(with_services: bool) -> monty.Monty:
    """Code that a service runs has a pool of its own, or its callers could use up every process."""
    pool = monty.Monty(
        max_processes=MAX_PROCESSES, checkout_timeout=10, request_timeout=30
    ).__enter__()
    atexit.register(pool.__exit__)
    return pool


def _services(deadline: float) -> monty.ExternalModule:
    modules = {
        name: monty.ExternalModule({n: _guard(f, deadline) for n, f in _functions(name).items()})
        for name in SERVICES
    }
    return monty.ExternalModule({"services": monty.ExternalModule(modules)})


@functools.cache
def _functions(service: str) -> dict[str, Callable[..., object]]:
    module = importlib.import_module(f"toollab.services.{service}")
    return {
        name: validate_call(function)
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


def _guard(function: Callable[..., object], deadline: float) -> Callable[..., object]:
    """Monty's own limits pause while the host works for it, so they are applied here."""

    def guarded(*args: object, **kwargs: object) -> object:
        if _now() > deadline:
            raise TimeoutError("time limit exceeded")
        measure([args, kwargs])
        try:
            return function(*args, **kwargs)
        except LabError as error:  # Monty carries only Python's own exception types
            raise ValueError(str(error)) from None

    return guarded


def _print(current: Job, _stream: str, text: str) -> None:
    current.printed = (current.printed + text)[:MAX_PRINTED]


def _empty_environment(*, name: str, args: tuple[object, ...], **_: object) -> Any:
    if name == "os.getenv":
        return args[1]
    return {} if name == "os.environ" else monty.NOT_HANDLED
