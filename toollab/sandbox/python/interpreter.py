"""A Python interpreter for code that nobody has checked, within limits of time, memory and size."""

import builtins
import functools
import json
import time
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import Any

from toollab.sandbox import jobs
from toollab.sandbox.python import validation
from toollab.sandbox.python.faults import Fault
from toollab.sandbox.python.masking import Secrets
from toollab.sandbox.python.runtime import MEMORY_LIMIT_MB, Instance, Stopped
from toollab.text.phrase import LabError

TIME_LIMIT_SECONDS = 5
MAX_VALUE_SIZE = 1_000_000  # characters, of anything that leaves the interpreter
MAX_VALUE_DEPTH = 50
MAX_MESSAGE_SIZE = 8 * MAX_VALUE_SIZE  # to pydantic, in which a Chinese character takes six
MAX_PRINTED = 10_000

# What the guest may call, by name. A LabError from one ends the call; others reach the code.
Functions = Mapping[str, Callable[..., object]]


class Interpreter:
    """Keeps its variables from one request to the next, until a limit stops it."""

    def __init__(
        self,
        text: str,
        seconds: float = TIME_LIMIT_SECONDS,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        """`text` is the code that it is to run. `variables` are all that `os.getenv` finds."""
        self.is_alive = True
        self._text, self._seconds = text, seconds
        self.secrets = Secrets((variables or {}).values())
        self._validation = validation.Validation()
        with jobs.clock_stopped():  # it may have to be built first
            validation.start_early()
            self._instance = Instance()
        self.request("start", dict(variables or {}))

    def run(self, prelude: str = "", functions: Functions | None = None) -> str | None:
        """Runs the text as a script, and gives the `repr` of its last expression."""
        shown = self.request("run", self._text, prelude, functions=functions)
        return None if shown is None else str(shown)

    def request(self, name: str, *args: object, functions: Functions | None = None) -> Any:
        """Calls a function of guest/main.py. What comes back is untrusted, and not yet masked."""
        with jobs.job(jobs.current()) as job:
            exchange = _OpenRequest(self, functions or {})
            try:
                reply = exchange.run(json.dumps([name, *args]))
            except Stopped:
                self.is_alive = False
                raise exchange.why_stopped() from None
            finally:
                job.failed_at = self.line(exchange.line) if not self.is_alive else None
            fault = self.read_fault(reply["fault"]) if "fault" in reply else None
            if fault is None and exchange.ended is None:
                return reply["value"]
            job.failed_at = self.line(fault.line if fault else None)
            if fault and not exchange.ended and "MemoryError" not in fault.kinds:
                raise fault.as_error()
            raise exchange.ended or LabError(
                "The code needed more than {mb} MB of memory.", mb=MEMORY_LIMIT_MB
            )

    def close(self) -> None:
        """Frees its memory now. An exception's traceback could otherwise hold it for long."""
        self.is_alive = False
        self._instance.close()

    def read_fault(self, data: object) -> Fault:
        fault = Fault.model_validate(data)
        errors = [(kind, *self.secrets.mask(list(rest))) for kind, *rest in fault.errors]
        texts = {"text": self.secrets.mask(fault.text), "errors": errors}
        return fault.model_copy(update=texts)

    def line(self, number: int | None) -> jobs.Line | None:
        lines = self._text.split("\n")
        if not number or not 0 < number <= len(lines):
            return None
        return jobs.Line(number, lines[number - 1].strip()[:200])


class _OpenRequest:
    """One request to the guest, and all that the guest asks for while it works on it."""

    def __init__(self, interpreter: Interpreter, functions: Functions) -> None:
        self._instance, self._seconds = interpreter._instance, interpreter._seconds
        self._secrets, self._validation = interpreter.secrets, interpreter._validation
        self._job = jobs.current()
        self._started = self._job.now()
        self._functions = functions
        self.ended: BaseException | None = None
        self.line: int | None = None

    @property
    def _seconds_left(self) -> float:
        return self._seconds - self._job.seconds_used - (self._job.now() - self._started)

    def run(self, request: str) -> Any:
        self._instance.allow(self._seconds_left)
        try:
            reply = self._instance.exchange(request, self._answer)
        finally:
            self._validation.close()
            self._job.seconds_used += self._job.now() - self._started
            self._started = self._job.now()
            self._job.printed = self._secrets.mask_start(self._job.printed, MAX_PRINTED)
        return _read(reply)

    def why_stopped(self) -> BaseException:
        if self.ended:
            return self.ended
        if self._seconds_left <= 0.25:
            return self._out_of_time()
        return LabError("The code overran the sandbox's time or memory, and was stopped.")

    def _answer(self, request: str) -> str:
        reply: Sequence[object]
        try:
            reply = ["end"] if self.ended else self._reply_to(request)
        except (LabError, KeyboardInterrupt) as error:
            self.ended, reply = error, ["end"]
        except Exception as error:
            reply = ["raise", *_as_builtin(error)]
        if self._seconds_left < 0:
            raise Stopped
        self._instance.allow(self._seconds_left)
        return json.dumps(reply, default=str)

    def _reply_to(self, request: str) -> list[object]:
        if request.startswith('["pydantic", "') and len(request) <= MAX_MESSAGE_SIZE:
            return ["return", self._validation.exchange(json.loads(request)[1])]
        name, *args = _read(request)
        # Not kept on `self`, or that cycle would hold the interpreter's memory until a collection.
        own: Functions = {
            "print": self._print,
            "at_line": self._note_line,
            "clock.sleep": self._sleep,
            # The guest has no files of its own to read time zones from.
            "clock.local_zone": _local_zone,
            "clock.zone_names": _zone_names,
            "clock.zone": _zone,
        }
        function = own.get(name) or self._functions.get(name)
        return ["return", function(*args)] if function else ["closed"]

    def _print(self, text: str) -> bool:
        """Says whether there is room for no more. What is past the limit is only for masking."""
        self._job.printed = (self._job.printed + text)[: 2 * MAX_PRINTED]
        return len(self._job.printed) >= 2 * MAX_PRINTED

    def _note_line(self, number: int) -> None:
        self.line = int(number)

    def _sleep(self, seconds: float) -> None:
        if not 0 <= seconds <= self._seconds - self._job.seconds_slept:
            raise self._out_of_time()
        time.sleep(seconds)
        self._job.seconds_slept += seconds

    def _out_of_time(self) -> LabError:
        return LabError(
            "The code ran for more than {seconds} seconds, and was stopped.", seconds=self._seconds
        )


def _read(text: str) -> Any:
    too_large = LabError(
        "The value is larger than {size} characters or nested deeper than {depth} levels.",
        size=f"{MAX_VALUE_SIZE:,}",
        depth=MAX_VALUE_DEPTH,
    )
    if len(text) > MAX_VALUE_SIZE:
        raise too_large
    try:
        level = [value := json.loads(text)]
    except RecursionError:
        raise too_large from None
    for _ in range(MAX_VALUE_DEPTH + 3):  # the reply's own wrapping
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [p for part in parts for p in part if isinstance(p, dict | list)]):
            return value
    raise too_large


def _as_builtin(error: Exception) -> tuple[str, list[object]]:
    kinds = (kind.__name__ for kind in type(error).__mro__ if kind.__module__ == builtins.__name__)
    if isinstance(error, OSError) and error.errno:
        return next(kinds), [error.errno, error.strerror]
    return next(kind for kind in kinds if "Unicode" not in kind), [str(error)]


def _local_zone(moment: float) -> tuple[int, str, int]:
    local = time.localtime(max(moment, 86_400))  # Windows knows no time before 1970
    return local.tm_gmtoff, local.tm_zone, local.tm_isdst


@functools.cache
def _zone_names() -> list[str]:
    return files("tzdata").joinpath("zones").read_text().split()


def _zone(name: str) -> str:
    if name not in _zone_names():
        raise KeyError(name)
    return files("tzdata").joinpath(f"zoneinfo/{name}").read_bytes().decode("latin-1")
