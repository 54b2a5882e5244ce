"""The notebook on disk: JSON documents in one SQLite file."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from toollab.phrase import LabError

FORMAT_VERSION = 1

Key = tuple[str, str]  # a document's kind and id


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        with self._using():
            self._database = sqlite3.connect(path, check_same_thread=False)
            (version,) = self._database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise LabError(
                    "{path} was saved by a newer ToolLab. Update ToolLab to open it.", path=path
                )
            # With a write-ahead log, a save is quick, and one cut short is simply not there.
            self._database.executescript(f"""
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS documents (
                    kind TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id)
                );
                PRAGMA user_version = {FORMAT_VERSION};
            """)

    def get(self, kind: str, document_id: str = "") -> str | None:
        query = "SELECT body FROM documents WHERE kind = ? AND id = ?"
        with self._using():
            row = self._database.execute(query, (kind, document_id)).fetchone()
        return str(row[0]) if row else None

    def all(self, kind: str) -> list[str]:
        with self._using():
            rows = self._database.execute("SELECT body FROM documents WHERE kind = ?", (kind,))
            return [body for (body,) in rows]

    def write(self, changes: Mapping[Key, str | None]) -> None:
        """Save all of the changes or none of them. None deletes."""
        with self._using(), self._database:
            for key, body in changes.items():
                if body is None:
                    self._database.execute("DELETE FROM documents WHERE kind = ? AND id = ?", key)
                else:
                    self._database.execute("REPLACE INTO documents VALUES (?, ?, ?)", (*key, body))

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            raise LabError(
                "The notebook {path} cannot be read or saved: {reason}. Check the free space. "
                "If the file is damaged, move it away to start a new one.",
                path=self._path,
                reason=error,
            ) from None
