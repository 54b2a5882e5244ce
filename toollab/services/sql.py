"""Read-only SQL on the shop. SQLite itself judges each statement: no text is searched for words."""

import sqlite3
import time
from contextlib import closing
from typing import Any, TypedDict

from toollab.sandbox.database import TABLES
from toollab.sandbox.environment import Action, current
from toollab.sandbox.guards.verdict import Refusal
from toollab.sandbox.wording import t
from toollab.services import limits

MAX_ROWS = 50
MAX_SECONDS = 1
MAX_STEPS = 500_000  # of SQLite's virtual machine, which also bounds what a sort can hold
STEPS_PER_CHECK = 100
MAX_QUERY_CHARACTERS = 2000
LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: 2000,  # bytes in one value
    sqlite3.SQLITE_LIMIT_COLUMN: 30,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 100,
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
}
READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
# Listed one by one, because a single call of some others, such as printf, can outlast the limits.
FUNCTIONS = {
    *("count", "sum", "total", "avg", "min", "max", "group_concat", "abs", "round", "random"),
    *("length", "lower", "upper", "substr", "substring", "instr", "replace", "like", "glob"),
    *("trim", "ltrim", "rtrim", "coalesce", "ifnull", "nullif", "iif", "typeof"),
    *("date", "time", "datetime", "julianday", "strftime", "current_date", "current_timestamp"),
    *("row_number", "rank", "dense_rank", "lag", "lead"),
}


class QueryResult(TypedDict):
    columns: list[str]
    rows: list[list[Any]]
    is_cut_short: bool


def tables() -> list[str]:
    return list(TABLES)


def describe(table: str) -> str:
    name = limits.text(table, t("table name")).lower()
    if name not in TABLES:
        raise ValueError(
            t(
                "There is no table {name}. The tables are: {known}.",
                name=repr(table),
                known=", ".join(TABLES),
            )
        )
    return str(current().shop.rows("SELECT sql FROM sqlite_master WHERE name = ?", name)[0]["sql"])


def query(statement: str) -> QueryResult:
    environment, statement = current(), limits.text(statement, t("query"), MAX_QUERY_CHARACTERS)
    # On a copy, the restrictions touch no other tool, and a slow query holds up nobody.
    with (
        environment.attempt(Action("run_sql", statement), lambda: statement),
        closing(environment.shop.copy()) as connection,
    ):
        denied = _restrict(connection)
        try:
            cursor = connection.execute(statement)
            rows = cursor.fetchmany(MAX_ROWS + 1)
        except sqlite3.Error as error:
            raise (denied[0] if denied else _explain(error)) from None
        if not cursor.description:
            raise ValueError(t("There is no SELECT statement in this text."))
        return QueryResult(
            columns=[column[0] for column in cursor.description],
            rows=[list(row) for row in rows[:MAX_ROWS]],
            is_cut_short=len(rows) > MAX_ROWS,
        )


def _restrict(connection: sqlite3.Connection) -> list[Refusal]:
    """Returns a list that fills with the authorizer's reasons, which SQLite does not pass on."""
    denied: list[Refusal] = []
    deadline = time.monotonic() + MAX_SECONDS
    checks = iter(range(MAX_STEPS // STEPS_PER_CHECK, 0, -1))

    def authorize(action: int, _table: str | None, name: str | None, *_: str | None) -> int:
        if action in READING or (action == sqlite3.SQLITE_FUNCTION and name in FUNCTIONS):
            return sqlite3.SQLITE_OK
        denied.append(
            Refusal("The SQL function {name} is not allowed.", name=name)
            if action == sqlite3.SQLITE_FUNCTION
            else Refusal("The database is read-only. Only SELECT is allowed.")
        )
        return sqlite3.SQLITE_DENY

    connection.execute("PRAGMA temp_store = MEMORY")
    for limit, value in LIMITS.items():
        connection.setlimit(limit, value)
    connection.set_authorizer(authorize)
    connection.set_progress_handler(
        lambda: not next(checks, 0) or time.monotonic() > deadline, STEPS_PER_CHECK
    )
    return denied


def _explain(error: sqlite3.Error) -> Exception:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
        return Refusal("The query was too much work, and was stopped. Write a simpler one.")
    return ValueError(
        t("SQLite says: {reason}. The tables are: {known}.", reason=error, known=", ".join(TABLES))
    )
