"""The notebook on disk: JSON documents in one SQLite file."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from toollab.notebook import pieces
from toollab.notebook.damage import DAMAGED, Damaged, readable_rows
from toollab.notebook.documents import Document, Key, Write, declared
from toollab.text.paths import cannot_write
from toollab.text.phrase import LabError

FORMAT_VERSION = 3
MAX_NOTEBOOK_BYTES = 100_000_000  # so that its download can always be opened


class Unreadable(LabError):
    """Nothing can be rescued from the file."""


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.RLock()
        # Found by reading. Each stays where it is until a save would overwrite it.
        self._unreadable: dict[Key, Damaged] = {}
        self._do(self._open)

    @property
    def damaged(self) -> list[Damaged]:
        """The documents that were set aside."""
        with self._lock:
            return [*self.read_all(DAMAGED), *self._unreadable.values()]

    def read[T, Default](
        self, document: Document[T], otherwise: Default, document_id: str = ""
    ) -> T | Default:
        found = self._read(document, "AND id = ?", document_id)
        return found[0] if found else otherwise

    def read_all[T](self, document: Document[T]) -> list[T]:
        return self._read(document)

    def keys(self, kind_starts_with: str = "") -> list[Key]:
        query = "SELECT kind, id FROM documents WHERE kind >= ?1 AND kind < ?1 || char(1114111)"
        return self._rows(query, kind_starts_with)

    def everything(self) -> dict[Key, str]:
        """As it was at one moment, even while a run is saving its steps."""
        rows = self._rows("SELECT kind, id, body FROM documents ORDER BY kind, id")
        return {(kind, document_id): body for kind, document_id, body in rows}

    def save(self, *changes: Write, then_move: Mapping[Key, Key] | None = None) -> None:
        """Makes all of the changes, or none of them."""

        def write() -> None:
            overwritten = self._unreadable.keys() & {key for key, _ in changes}
            with self._database:
                self._write([DAMAGED.put(self._unreadable[key]) for key in overwritten])
                self._write(changes)
                self._database.executemany(
                    "UPDATE OR REPLACE documents SET kind = ?, id = ? WHERE kind = ? AND id = ?",
                    [(*new, *old) for old, new in (then_move or {}).items()],
                )
            for key in overwritten:
                del self._unreadable[key]

        self._do(write)

    def fill(self, changes: Iterable[Write]) -> None:
        """Saves one by one, for a new file that is too large to hold in memory."""
        for change in changes:
            self._do(partial(self._write, [change], has_limit=False))
        self._do(self._database.commit)

    def erase(self, keys: Iterable[Key]) -> None:
        """Deletes documents for good, with the pieces that only they used."""
        with self._lock:
            self.save(*((key, None) for key in keys))
            self.save(*((key, None) for key in pieces.unused(self.everything())))

    def erase_damaged(self, damaged: Damaged) -> None:
        with self._lock:
            in_place = [key for key, each in self._unreadable.items() if each == damaged]
            self.erase([*in_place, (DAMAGED.kind, damaged.id)])

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def _open(self) -> None:
        self._database = sqlite3.connect(self._path, check_same_thread=False)
        self._database.text_factory = lambda data: data.decode(errors="replace")
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise LabError(
                "{path} was saved by a newer ToolLab. Update ToolLab to open it.", path=self._path
            )
        # With a write-ahead log, a save is quick, and one cut short is simply not there.
        # A usual page would hold one run, and leave a quarter of itself empty.
        self._database.executescript("""
            PRAGMA page_size = 1024;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS documents (
                kind TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (kind, id)
            );
        """)
        if version < FORMAT_VERSION:
            self._upgrade()

    def _upgrade(self) -> None:
        """Formats 1 and 2 kept each run and result whole."""
        with self._database:
            for key in [*self.keys("run"), *self.keys("result-")]:
                with suppress(ValueError, RecursionError, LabError):  # it is named when it is read
                    self._insert(pieces.rows_of(key, self._body_of(key) or ""))
            self._database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._database.execute("VACUUM")

    def _read[T](self, document: Document[T], condition: str = "", *values: str) -> list[T]:
        found, query = [], f"SELECT id, body FROM documents WHERE kind = ? {condition}"
        read_piece = pieces.reader(self._body_of)
        with self._lock:
            for document_id, text in self._rows(query, document.kind, *values):
                try:
                    if document.is_in_pieces:
                        text = pieces.join(text, read_piece)
                    found.append(document.from_json(text))
                except Exception as error:  # whatever is wrong, it costs this document alone
                    key = (document.kind, document_id)
                    self._unreadable[key] = Damaged.of(key, str(text), error)
        return found

    def _body_of(self, key: Key) -> str | None:
        rows = self._rows("SELECT body FROM documents WHERE kind = ? AND id = ?", *key)
        return rows[0][0] if rows else None

    def _rows(self, query: str, *values: str) -> list[Any]:
        return self._do(lambda: self._database.execute(query, values).fetchall())

    def _write(self, changes: Iterable[Write], has_limit: bool = True) -> None:
        for key, body in changes:
            if body is None:
                self._database.execute("DELETE FROM documents WHERE kind = ? AND id = ?", key)
            elif (document := declared(key[0])) and document.is_in_pieces:
                if has_limit:
                    self._check_room()
                self._insert(pieces.rows_of(key, body))
            else:
                self._insert({key: body})

    def _insert(self, rows: Mapping[Key, str]) -> None:
        self._database.executemany(
            "INSERT INTO documents VALUES (?1, ?2, ?3)"
            " ON CONFLICT (kind, id) DO UPDATE SET body = ?3 WHERE body != ?3",
            [(*key, body) for key, body in rows.items()],
        )

    def _check_room(self) -> None:
        [(size,)] = self._database.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        if size > MAX_NOTEBOOK_BYTES:
            raise LabError(
                "This notebook is full, at {mb} MB. Make a new one, or delete runs and results "
                "and empty the bin.",
                mb=MAX_NOTEBOOK_BYTES // 1_000_000,
            )

    def _do[T](self, work: Callable[[], T]) -> T:
        """If the file turns out to be damaged, rescues it and tries again."""
        with self._lock:
            try:
                try:
                    return work()
                except sqlite3.DatabaseError as error:
                    if not _code_of(error).startswith("SQLITE_CORRUPT"):
                        raise
                self._rescue()
                return work()
            except (sqlite3.Error, OSError) as error:
                if _code_of(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    raise Unreadable(
                        "{path} is damaged, and cannot be read. It is left as it is.",
                        path=self._path,
                    ) from None
                raise cannot_write(self._path.parent, error) from None

    def _rescue(self) -> None:
        """Puts what can be read into a new file. The damaged one is kept beside it."""
        rows = readable_rows(self._database)
        kept = self._path.with_suffix(time.strftime(".damaged-%Y%m%d-%H%M%S"))
        shutil.copyfile(self._path, kept)
        lost = LabError("The file was damaged on the disk. A copy is at {path}.", path=kept.name)
        names = [key for key, body in rows.items() if not body and key[0] != pieces.KIND]
        rescued = Store(self._path.with_suffix(".rescued"))
        with rescued._database:
            rescued._insert({key: body for key, body in rows.items() if body})
        rescued.save(*(DAMAGED.put(Damaged.of(k, "", lost)) for k in names or [(kept.stem, "")]))
        rescued.close()
        self._database.close()
        erase(self._path, endings=("-wal", "-shm"))
        rescued._path.replace(self._path)
        self._open()


def _code_of(error: Exception) -> str:
    return getattr(error, "sqlite_errorname", "")


def erase(path: Path, endings: Iterable[str] = ("", "-wal", "-shm")) -> None:
    """Removes a closed store, and the files that SQLite keeps beside it."""
    try:
        for ending in endings:
            path.with_name(path.name + ending).unlink(missing_ok=True)
    except OSError as error:
        raise LabError("{path} cannot be deleted: {reason}", path=path, reason=error) from None
