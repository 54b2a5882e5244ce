"""Hides the values that the user gave their tools, in whatever comes out of the interpreter."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, quote_plus

SHORTEST = 6  # no key is shorter, and hiding a value such as "1" would garble every result
MASK = "[hidden]"
RESERVED = "!#$%&'()*+,/:;=?@[]"  # what requests leaves as it is in a finished address


class Secrets:
    def __init__(self, values: Iterable[str]) -> None:
        forms = {form for value in values if len(value) >= SHORTEST for form in _forms(value)}
        self._pattern = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))

    def mask[T](self, value: T) -> T:
        masked: T = self._mask(value) if self._pattern else value
        return masked

    def mask_start(self, text: str, length: int) -> str:
        """The first `length` characters, masked. The cut leaves no half of a value behind."""
        found = re.finditer(self._pattern, text) if self._pattern else ()
        cut = next((each.start() for each in found if each.start() < length < each.end()), length)
        return self.mask(text[:cut])

    def _mask(self, value: Any) -> Any:
        if isinstance(value, str):
            return re.sub(self._pattern, MASK, value)
        if isinstance(value, int | float):
            return MASK if re.fullmatch(self._pattern, str(value)) else value
        if isinstance(value, dict):
            return {self._mask(key): self._mask(item) for key, item in value.items()}
        return list(map(self._mask, value)) if isinstance(value, list) else value


def _forms(value: str) -> set[str]:
    """As it is, in an address, in JSON, in a `repr`, and as a file's bytes."""
    data = value.encode(errors="replace")
    in_address = {quote(data), quote(data, safe=""), quote_plus(data), quote(data, RESERVED)}
    quoted = (json.dumps(value), json.dumps(value, ensure_ascii=False), repr(value))
    return {value, *in_address, *(text[1:-1] for text in quoted), data.decode("latin-1")}
