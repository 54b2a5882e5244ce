"""Hides the values that the user gave their tools, in whatever comes out of the interpreter."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

SHORTEST = 6  # no key is shorter, and hiding a value such as "1" would garble every result
MASK = "[hidden]"

T = TypeVar("T")


class Secrets:
    def __init__(self, values: Iterable[str]) -> None:
        forms = {
            form
            for value in values
            if len(value) >= SHORTEST
            for form in (value, quote(value, safe=""), quote_plus(value), _as_file_bytes(value))
        }
        self._pattern = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))

    def mask(self, value: T) -> T:
        masked: T = self._mask(value) if self._pattern else value
        return masked

    def _mask(self, value: Any) -> Any:
        if isinstance(value, str):
            return re.sub(self._pattern, MASK, value)
        if isinstance(value, dict):
            return {self._mask(key): self._mask(item) for key, item in value.items()}
        return list(map(self._mask, value)) if isinstance(value, list) else value


def _as_file_bytes(value: str) -> str:
    return value.encode(errors="replace").decode("latin-1")
