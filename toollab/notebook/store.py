"""The notebook on disk: JSON documents in one SQLite file."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from toollab.notebook.documents import Document, Key, Write
from toollab.text.phrase import LabError

FORMAT_VERSION = 3

T = TypeVar("T")
Default = TypeVar("Default")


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

    def read(self, document: Document[T], otherwise: Default, document_id: str = "") -> T | Default:
        query = "SELECT body FROM documents WHERE kind = ? AND id = ?"
        with self._using():
            row = self._database.execute(query, (document.kind, document_id)).fetchone()
        return document.from_json(row[0]) if row else otherwise

    def read_all(self, document: Document[T]) -> list[T]:
        query = "SELECT body FROM documents WHERE kind = ?"
        with self._using():
            rows = self._database.execute(query, (document.kind,)).fetchall()
        return [document.from_json(body) for (body,) in rows]

    def everything(self) -> dict[Key, str]:
        """As it was at one moment, even while a run is saving its steps."""
        with self._using():
            rows = self._database.execute("SELECT kind, id, body FROM documents ORDER BY kind, id")
            return {(kind, document_id): body for kind, document_id, body in rows}

    def size(self) -> tuple[int, int]:
        """How many documents there are, and how many bytes."""
        query = "SELECT count(*), total(length(CAST(kind || id || body AS BLOB))) FROM documents"
        with self._using():
            count, size = self._database.execute(query).fetchone()
        return count, int(size)

    def save(self, *changes: Write) -> None:
        """All of the changes, or none of them."""
        with self._using(), self._database:
            for key, body in changes:
                if body is None:
                    self._database.execute("DELETE FROM documents WHERE kind = ? AND id = ?", key)
                else:
                    self._database.execute("REPLACE INTO documents VALUES (?, ?, ?)", (*key, body))

    def close(self) -> None:
        with self._using():
            self._database.close()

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


def erase(path: Path) -> None:
    """Remove a closed store, and the files that SQLite keeps beside it."""
    try:
        for ending in ("", "-wal", "-shm"):
            path.with_name(path.name + ending).unlink(missing_ok=True)
    except OSError as error:
        raise LabError("{path} cannot be deleted: {reason}", path=path, reason=error) from None
