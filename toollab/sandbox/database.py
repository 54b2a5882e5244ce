"""One shop's SQLite database, in memory. Student code reaches it only through the services."""

import functools
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

TABLES = ("products", "orders", "order_items", "coupons")

Row = dict[str, Any]
Tables = dict[str, list[Row]]


class Database:
    def __init__(self, saved: Tables | None = None) -> None:
        self._saved = saved or {}
        self._lock = threading.RLock()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._connection as connection:
            yield connection

    def rows(self, query: str, *values: object) -> list[Row]:
        with self._lock:
            return [dict(row) for row in self._connection.execute(query, values)]

    def tables(self) -> Tables:
        with self._lock:
            return {table: self.rows(f"SELECT * FROM {table}") for table in TABLES}

    def reset(self) -> None:
        with self._lock:
            self._saved = {}
            vars(self).pop("_connection", None)

    def copy(self) -> sqlite3.Connection:
        copy = sqlite3.connect(":memory:", isolation_level=None)
        with self._lock:
            self._connection.backup(copy)
        return copy

    @functools.cached_property
    def _connection(self) -> sqlite3.Connection:
        """Opened on first use, because most environments never use the shop."""
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, connection.close)
        connection.row_factory = sqlite3.Row
        connection.executescript(Path(__file__).with_name("shop.sql").read_text("utf-8"))
        with connection:
            for table in TABLES:
                if table in self._saved:
                    _replace(connection, table, self._saved[table])
        return connection


def _replace(connection: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    """Replaces a table's rows. Names come from the schema, so nothing saved is run as SQL."""
    columns = connection.execute(f"PRAGMA table_info({table})")
    slots = ", ".join(f":{column['name']}" for column in columns)
    connection.execute(f"DELETE FROM {table}")
    connection.executemany(f"INSERT INTO {table} VALUES ({slots})", rows)
