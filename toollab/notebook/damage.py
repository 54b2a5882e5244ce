"""What is kept of a document that cannot be read, and the rescue of a damaged SQLite file."""

import hashlib
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from toollab.notebook.documents import Document, Key, fault_of, require_plain_id
from toollab.text.phrase import Phrase


@dataclass(frozen=True)
class Damaged:
    id: str
    name: str  # the kind and id that it had
    reason: Phrase
    text: str

    @classmethod
    def of(cls, key: Key, text: str, error: Exception) -> Self:
        digest = hashlib.sha256(repr((key, text)).encode()).hexdigest()[:12]
        return cls(digest, " ".join(part[:60] for part in key).strip(), fault_of(error), text)


DAMAGED = Document(
    "damaged",
    Damaged,
    lambda damaged: damaged.id,
    is_handed_out=False,
    from_plain=lambda saved: Damaged(**{**saved, "reason": Phrase.from_json(saved["reason"])}),
    check=lambda damaged: require_plain_id(damaged.id),
)


def readable_rows(database: sqlite3.Connection) -> dict[Key, str | None]:
    """Every document that can still be reached, and None for one of which only the name is left.

    A bad page stops a scan, so the table and its index are each read from both ends.
    """
    rows: dict[Key, str | None] = {}
    for order in ("rowid", "rowid DESC", "kind, id", "kind DESC, id DESC"):
        with suppress(sqlite3.DatabaseError):
            for key in database.execute(f"SELECT kind, id FROM documents ORDER BY {order}"):
                rows[key] = None
    for key in rows:
        for table in ("documents", "documents NOT INDEXED"):
            with suppress(sqlite3.DatabaseError):
                query = f"SELECT body FROM {table} WHERE kind = ? AND id = ? LIMIT 1"
                rows[key] = rows[key] or next(database.execute(query, key), [None])[0]
    return rows
