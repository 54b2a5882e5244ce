"""Deleted work. It stays in the notebook, under another kind, until the bin is emptied."""

import threading
import time
import uuid
from collections.abc import Iterable

from pydantic import BaseModel, Field

from toollab.notebook.documents import Document, Key, Write, require_time
from toollab.notebook.notebook import Notebook, Part
from toollab.text.phrase import Phrase


class Deleted(BaseModel, frozen=True):
    """One deletion, which can hold several documents."""

    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12], pattern="^[0-9a-f]{12}$")
    at: float = Field(default_factory=time.time)
    what: Phrase  # such as "the tool add"

    @property
    def prefix(self) -> str:
        return f"bin-{self.id}/"


DELETED = Document(
    "deleted",
    Deleted,
    lambda deleted: deleted.id,
    is_handed_out=False,
    check=lambda deleted: require_time(deleted.at),
)


class Bin(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._store = notebook, notebook.store
        self._lock = threading.RLock()
        self._items = {one.id: one for one in self._store.read_all(DELETED)}

    @property
    def items(self) -> list[Deleted]:
        """Newest first."""
        with self._lock:
            return sorted(self._items.values(), key=lambda one: -one.at)

    def holds(self, deleted: Deleted) -> bool:
        return deleted.id in self._items

    def read_all[T](self, document: Document[T]) -> list[T]:
        kinds = (document.under(one.prefix + document.kind) for one in self.items)
        return [body for kind in kinds for body in self._store.read_all(kind)]

    def put(self, what: Phrase, keys: Iterable[Key], *first: Write) -> Deleted:
        """Moves the documents here, in one save with the writes in `first`."""
        deleted = Deleted(what=what)
        moves = {key: (deleted.prefix + key[0], key[1]) for key in keys}
        with self._lock:
            self._store.save(*first, DELETED.put(deleted), then_move=moves)
            self._items[deleted.id] = deleted
        return deleted

    def restore(self, deleted: Deleted) -> None:
        """Puts it back where it was. A second time, nothing happens."""
        with self._lock:
            keys = self._store.keys(deleted.prefix)
            moves = {key: (key[0].removeprefix(deleted.prefix), key[1]) for key in keys}
            self._store.save(DELETED.remove(deleted.id), then_move=moves)
            self._items.pop(deleted.id, None)
        self._notebook.reload()

    def erase(self, *items: Deleted) -> None:
        """Deletes them for good."""
        with self._lock:
            documents = [key for one in items for key in self._store.keys(one.prefix)]
            self._store.erase([*documents, *((DELETED.kind, one.id) for one in items)])
            self._items = {key: one for key, one in self._items.items() if one not in items}
