"""Declares each kind of saved thing. Saving, opening, checking and downloading follow from that."""

import functools
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

lazy from pydantic import TypeAdapter, ValidationError
lazy from pydantic_core import to_json

from toollab.text.phrase import LabError, Phrase
lazy from toollab.text.textfiles import first_fault

LATEST_TIME = 32_000_000_000  # Windows cannot show a date after the year 3000
BIN_PREFIX = re.compile(r"(bin-[0-9a-f]+/)?")  # of a deleted document's kind

Key = tuple[str, str]  # a document's kind and id
Write = tuple[Key, str | None]  # its new JSON, or None to delete it

DECLARED: dict[str, Document[Any]] = {}


@dataclass(frozen=True)
class Document[T]:
    kind: str  # one that ends in "-" stands for a family: see `named`
    model: type[T]
    id_of: Callable[[T], str] = lambda _: ""  # a kind with no id has one document
    max_count: int | None = None
    is_personal: bool = False  # never written to a file, nor read from one
    is_handed_out: bool = True
    is_in_pieces: bool = False  # it repeats much of other documents: see pieces.py
    without_personal: Callable[[T], Any] = lambda body: body
    # Makes the body from the store's own JSON, for the first page, which opens without pydantic.
    from_plain: Callable[[Any], T] | None = None
    # For each write, and each opened file. It raises, or may return a corrected body for a file.
    check: Callable[[T], T | None] = lambda _: None
    # For an opened file: whether it agrees with the documents that the last argument finds.
    fits: Callable[[Key, T, Callable[[Key], Any]], bool] = lambda *_: True

    def __post_init__(self) -> None:
        if not declared(self.kind):
            DECLARED[self.kind] = self

    @functools.cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.model)

    def named(self, name: str) -> Self:
        return self.under(self.kind + name)

    def under(self, kind: str) -> Self:
        """The same declaration, for documents that are filed under another kind."""
        member = replace(self, kind=kind)
        vars(member)["_adapter"] = self._adapter  # it is slow to make
        return member

    def put(self, body: T, document_id: str = "") -> Write:
        """Refuses a body that could not be read back, or that an opened file could not hold."""
        try:
            text = self._adapter.dump_json(body, warnings=False).decode()
            self.check(self._adapter.validate_json(text))
        except ValueError as error:
            raise LabError("This was not saved. {reason}", reason=fault_of(error)) from None
        return (self.kind, document_id or self.id_of(body)), text

    def remove(self, document_id: str) -> Write:
        return (self.kind, document_id), None

    def to_json(self, body: T) -> str:
        return self._adapter.dump_json(body).decode()

    def to_shared_json(self, body: T) -> str:
        return to_json(self.without_personal(body)).decode()

    def from_json(self, text: str, extra: Literal["forbid"] | None = None) -> T:
        if self.from_plain and not extra:
            return self.from_plain(json.loads(text))
        return self._adapter.validate_json(text, extra=extra)


def declared(kind: str) -> Document[Any] | None:
    kind = BIN_PREFIX.sub("", kind, count=1)
    family = (d for name, d in DECLARED.items() if name.endswith("-") and kind.startswith(name))
    return DECLARED.get(kind) or next(family, None)


def fault_of(error: Exception) -> Phrase:
    """What is wrong with a document. LangChain, SQLite and bashkit each refuse in their own way."""
    if isinstance(error, LabError):
        return error.phrase
    reason = first_fault(error) if isinstance(error, ValidationError) else repr(error)
    return Phrase("{reason}", {"reason": reason[:300]})


def require(condition: object, field: str) -> None:
    if not condition:
        raise LabError("Its {field} is not one that ToolLab could have saved.", field=field)


def require_plain_id(text: str) -> None:
    require(re.fullmatch(r"[\w.-]{1,100}", text), "id")


def require_unique(values: Iterable[str], field: str) -> None:
    require(max(Counter(values).values(), default=1) == 1, field)


def require_time(seconds: float) -> None:
    require(0 <= seconds <= LATEST_TIME, "time")
