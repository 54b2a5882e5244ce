"""The codes that let people in, and the limit on guessing them."""

import secrets
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from toollab.text.phrase import LabError

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that looks like something else
WINDOW_SECONDS = 60
MISSES_PER_ADDRESS = 10
MISSES_IN_ALL = 300


class WrongCode(LabError):
    pass


class TooManyTries(LabError):
    pass


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def in_groups(code: str) -> str:
    size = 3 if len(code) <= 6 else 4
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def is_code(typed: str, code: str) -> bool:
    """Whether it is the code, apart from case, spaces, dashes and a keyboard's wide letters."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return secrets.compare_digest(plain.encode(), code.encode())


class GuessLimit:
    """Limits wrong codes. Right ones do not count, since a whole room may share one address."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._misses: deque[tuple[float, str]] = deque()

    @contextmanager
    def attempt(self, address: str) -> Iterator[None]:
        with self._lock:
            while self._misses and self._misses[0][0] < time.monotonic() - WINDOW_SECONDS:
                self._misses.popleft()
            own = sum(missed == address for _, missed in self._misses)
            if own >= MISSES_PER_ADDRESS or len(self._misses) >= MISSES_IN_ALL:
                raise TooManyTries("There were too many wrong codes. Wait a minute, and try again.")
            try:
                yield
            except WrongCode:
                self._misses.append((time.monotonic(), address))
                raise
