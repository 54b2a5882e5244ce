"""Declares each kind of saved thing. Saving, opening, checking and downloading follow from that."""

import functools
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeVar

from toollab.text.phrase import LabError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

LATEST_TIME = 32_000_000_000  # Windows cannot show a date after the year 3000

T = TypeVar("T")
Key = tuple[str, str]  # a document's kind and id
Write = tuple[Key, str | None]  # its new JSON, or None to delete it

DECLARED: dict[str, "Document[Any]"] = {}


@dataclass(frozen=True)
class Document(Generic[T]):
    kind: str  # one that ends in "-" stands for a family: see `named`
    model: type[T]
    id_of: Callable[[T], str] = lambda _: ""  # a kind with no id has one document
    max_count: int | None = None
    is_personal: bool = False  # never written to a file, nor read from one
    # A download that is too large leaves out the history, and a hand-out the course.
    group: Literal["", "history", "course"] = ""
    without_personal: Callable[[T], Any] = lambda body: body
    refers_to: Callable[[T], Iterable[Key]] = lambda _: ()
    # Makes the body from the store's own JSON, for the first page, which opens without pydantic.
    from_plain: Callable[[Any], T] | None = None
    # For a file that anyone may have written. `check` raises, or may return a corrected body.
    check: Callable[[T], T | None] = lambda _: None
    fits: Callable[[Key, T, Mapping[Key, Any]], bool] = lambda *_: True

    def __post_init__(self) -> None:
        if not declared(self.kind):
            DECLARED[self.kind] = self

    @functools.cached_property
    def _adapter(self) -> "TypeAdapter[T]":
        from pydantic import TypeAdapter  # slow, and the server should start without it

        return TypeAdapter(self.model)

    def named(self, name: str) -> Self:
        member = replace(self, kind=self.kind + name)
        vars(member)["_adapter"] = self._adapter  # it is slow to make
        return member

    def put(self, body: T, document_id: str = "") -> Write:
        return (self.kind, document_id or self.id_of(body)), self.to_json(body)

    def remove(self, document_id: str) -> Write:
        return (self.kind, document_id), None

    def to_json(self, body: T) -> str:
        return self._adapter.dump_json(body).decode()

    def from_json(self, text: str, extra: Literal["forbid"] | None = None) -> T:
        if self.from_plain and not extra:
            return self.from_plain(json.loads(text))
        return self._adapter.validate_json(text, extra=extra)


def declared(kind: str) -> Document[Any] | None:
    family = (d for name, d in DECLARED.items() if name.endswith("-") and kind.startswith(name))
    return DECLARED.get(kind) or next(family, None)


def require(condition: object, field: str) -> None:
    if not condition:
        raise LabError("Its {field} is not one that ToolLab could have saved.", field=field)


def require_plain_id(text: str) -> None:
    require(re.fullmatch(r"[\w.-]{1,100}", text), "id")


def require_unique(values: Iterable[str], field: str) -> None:
    require(max(Counter(values).values(), default=1) == 1, field)


def require_time(seconds: float) -> None:
    require(0 <= seconds <= LATEST_TIME, "time")
