"""What the pages and the tools rely on in a saved sandbox."""

import posixpath

from toollab.notebook.lab import MAX_LOGGED_ACTIONS, MAX_LOGGED_CHARACTERS, SavedSandbox
from toollab.notebook.run_checks import check_time, require
from toollab.sandbox.guards.paths import MAX_PATH_BYTES
from toollab.sandbox.machine import MAX_ENTRIES, Entry, Machine, fits, in_workspace
from toollab.services.database import Database, Tables
from toollab.services.network import MAX_EMAIL_CHARACTERS, MAX_EMAILS
from toollab.services.shop import MAX_PRICE

MAX_SHOP_ROWS = 1_000


def check_sandbox(saved: SavedSandbox) -> None:
    _check_files(saved)
    if saved.shop is not None:
        _check_shop(saved.shop)
    require(len(saved.outbox) <= MAX_EMAILS, "outbox")
    for email in saved.outbox:
        require(len(email.subject + email.body) <= MAX_EMAIL_CHARACTERS, "outbox")
    require(len(saved.log) <= MAX_LOGGED_ACTIONS, "log")
    for action in saved.log:
        check_time(action.at)
        require(len(action.target) <= MAX_LOGGED_CHARACTERS, "log")


def _check_files(saved: SavedSandbox) -> None:
    tree = saved.tree()
    require(all(map(in_workspace, saved.workspace or ())), "path")
    require(not any(map(in_workspace, saved.outside)), "path")
    # The write that fills the workspace can bring a whole path of new folders with it.
    require(len(tree) <= MAX_ENTRIES + MAX_PATH_BYTES // 2, "workspace")
    require(fits({path: entry for path, entry in tree.items() if entry.kind != "folder"}), "size")
    for path in tree:
        folder = posixpath.dirname(path)
        require(path.startswith("/") and posixpath.normpath(path) == path, "path")
        require(folder == "/" or tree.get(folder) == Entry("folder"), "path")
    machine = Machine()
    machine.restore(tree)
    require(machine.tree() == tree, "path")


def _check_shop(tables: Tables) -> None:
    fresh = Database().tables()
    for name, rows in tables.items():
        require(name in fresh and len(rows) <= MAX_SHOP_ROWS, "shop")
        types = {column: type(value) for column, value in fresh[name][0].items()}
        for row in rows:
            require(row.keys() == types.keys(), name)
            for column, value in row.items():
                require(_fits(value, types[column]), f"{name}.{column}")
    Database(tables).tables()  # SQLite has rules of its own, such as unique ids


def _fits(value: object, kind: type) -> bool:
    if isinstance(value, str):
        return kind is str and len(value) <= MAX_LOGGED_CHARACTERS
    is_number = kind is not str and isinstance(value, int | float) and 0 <= value <= MAX_PRICE
    return is_number and (kind is float or isinstance(value, int))
