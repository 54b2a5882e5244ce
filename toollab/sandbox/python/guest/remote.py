"""Function calls between the guest and the validation process. Both sides use this file.

A value travels as JSON: a scalar as itself, anything else as [kind, number, *parts]. The number
stands for the guest's own object, so that one which comes back unchanged is still the same object.
"""

import json
from collections import Counter, OrderedDict, deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any
from uuid import UUID

Encoded = Any

COLLECTIONS: dict[str, Any] = {c.__name__: c for c in (list, tuple, set, frozenset, deque)}
MAPPINGS: dict[str, Any] = {c.__name__: c for c in (dict, OrderedDict, Counter)}
# How each type is written, and how it is read back.
LEAVES: dict[type, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    int: (hex, lambda text: int(text, 16)),
    bytes: (bytes.hex, bytes.fromhex),
    bytearray: (bytearray.hex, bytearray.fromhex),
    complex: (str, complex),
    Decimal: (str, Decimal),
    Fraction: (str, Fraction),
    UUID: (str, UUID),
    datetime: (datetime.isoformat, datetime.fromisoformat),
    date: (date.isoformat, date.fromisoformat),
    time: (time.isoformat, time.fromisoformat),
    timedelta: (lambda span: [span.days, span.seconds, span.microseconds], lambda p: timedelta(*p)),
    type(...): (str, lambda _: ...),
}
READERS = {kind.__name__: read for kind, (_, read) in LEAVES.items()}


class Peer:
    """One side. While it waits for an answer, it serves the other side's own calls."""

    def __init__(self, functions: dict[str, Callable[..., Any]]) -> None:
        self._functions = functions
        self._queued: list[Encoded] = []

    def call(self, name: str, *args: object) -> Any:
        kind, payload = self.receive(self.exchange(self.message("call", [name, *args])))
        while kind == "call":
            kind, payload = self.receive(self.exchange(self.serve(*payload)))
        if kind == "raise":
            raise payload[0]
        return payload[0]

    def queue(self, name: str, *args: object) -> None:
        """A call that needs no answer goes with the next message."""
        self._queued.append(list(map(self.encode, [name, *args])))

    def serve(self, name: str, *args: object) -> str:
        try:
            return self.message("return", [self._functions[name](*args)])
        except BaseException as error:
            return self.message("raise", [error])

    def receive(self, message: str) -> tuple[str, list[Any]]:
        queued, kind, payload = json.loads(message)
        for name, *args in queued:
            self._functions[name](*map(self.decode, args))
        return kind, list(map(self.decode, payload))

    def encode(self, value: Any) -> Encoded:
        kind = type(value)
        if value is None or kind in (str, bool, float) or (kind is int and abs(value) < 2**63):
            return value
        if kind in LEAVES:
            parts = [LEAVES[kind][0](value)]
        elif COLLECTIONS.get(kind.__name__) is kind:
            parts = list(map(self.encode, value))
        elif MAPPINGS.get(kind.__name__) is kind:
            parts = [self.encode(part) for pair in value.items() for part in pair]
        else:
            return self.encode_object(value)
        return [kind.__name__, self.number_of(value), *parts]

    def decode(self, data: Encoded) -> Any:
        if not isinstance(data, list):
            return data
        kind, number, *parts = data
        if kind in READERS:
            value = READERS[kind](*parts)
        elif kind in COLLECTIONS:
            value = COLLECTIONS[kind](map(self.decode, parts))
        elif kind in MAPPINGS:
            flat = list(map(self.decode, parts))
            value = MAPPINGS[kind](dict(zip(flat[::2], flat[1::2], strict=True)))
        else:
            return self.decode_object(kind, number, parts)
        self.note_origin(value, number)
        return value

    def message(self, kind: str, payload: list[Any]) -> str:
        encoded = list(map(self.encode, payload))
        queued, self._queued = self._queued, []
        return json.dumps([queued, kind, encoded], separators=(",", ":"))

    def exchange(self, message: str) -> str:
        raise NotImplementedError

    def encode_object(self, value: Any) -> Encoded:
        raise NotImplementedError

    def decode_object(self, kind: str, number: int, parts: list[Any]) -> Any:
        raise NotImplementedError

    def number_of(self, value: object) -> int:
        return 0

    def note_origin(self, value: object, number: int) -> None:
        """Only the side that holds copies needs to know where they came from."""
