"""What the students may spend of the presenter's keys, in tokens."""

import threading
from collections import Counter

from pydantic import BaseModel, Field

from toollab.notebook.documents import Document
from toollab.notebook.store import Store
from toollab.text.phrase import LabError

LIVE_REQUEST_TOKENS = 500  # what one request to a live service counts as


class Limits(BaseModel, frozen=True):
    per_student: int = Field(default=200_000, ge=0)
    per_room: int = Field(default=5_000_000, ge=0)


LIMITS = Document("limits", Limits, is_personal=True)
SPENT = Document("spent", tuple[str, int], lambda pair: pair[0], is_personal=True)


class Budget:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self.limits = store.read(LIMITS, Limits())
        self.spent: Counter[str] = Counter(dict(store.read_all(SPENT)))

    @property
    def total(self) -> int:
        with self._lock:
            return self.spent.total()

    def set_limits(self, **changes: int) -> None:
        limits = Limits(**dict(self.limits) | changes)
        self._store.save(LIMITS.put(limits))
        self.limits = limits

    def take(self, student: str, tokens: int) -> None:
        """Spends tokens before a request is sent, so that many at once cannot overdraw it."""
        with self._lock:
            if self.spent[student] + tokens > self.limits.per_student:
                raise LabError("Your budget is used up. The presenter can raise it.")
            if self.spent.total() + tokens > self.limits.per_room:
                raise LabError("The room's budget is used up. The presenter can raise it.")
            self.add(student, tokens)

    def add(self, student: str, tokens: int) -> None:
        """Counts tokens as spent, whatever the limits. A refund is negative."""
        with self._lock:
            self.spent[student] += tokens
            self._store.save(SPENT.put((student, self.spent[student])))
