"""The notebook's sandbox, shop and live services, and its audit log."""

import posixpath
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Self

from pydantic import BaseModel

from toollab.models import presets
from toollab.notebook.allowed_hosts import AllowedHosts
from toollab.notebook.documents import Document, require, require_time
from toollab.notebook.notebook import Notebook, Part
from toollab.sandbox.database import Database, Tables
from toollab.sandbox.environment import Action, Email, ToolEnvironment
from toollab.sandbox.guards.paths import MAX_PATH_BYTES
from toollab.sandbox.live import WEATHER_SERVICES, Live
from toollab.sandbox.machine import (
    MAX_ENTRIES,
    Entry,
    Machine,
    Tree,
    fits,
    fresh_tree,
    in_workspace,
)
from toollab.services.network import MAX_EMAIL_CHARACTERS, MAX_EMAILS
from toollab.services.shop import MAX_PRICE
from toollab.text.translation import sentences

MAX_LOGGED_ACTIONS = 200
MAX_LOGGED_CHARACTERS = 500
MAX_SHOP_ROWS = 1_000


class SavedSandbox(BaseModel):
    workspace: dict[str, Entry] | None = None
    outside: dict[str, Entry | None] = {}  # what the student's own code has changed or deleted
    outbox: list[Email] = []
    log: list[Action] = []
    log_of_copies: list[Action] = []
    shop: Tables | None = None

    def tree(self) -> Tree:
        if self.workspace is None:
            return fresh_tree()
        others = {path: entry for path, entry in fresh_tree().items() if not in_workspace(path)}
        entries = {**others, **self.outside, **self.workspace}
        return {path: entry for path, entry in entries.items() if entry}


def _check(saved: SavedSandbox) -> None:
    _check_files(saved)
    if saved.shop is not None:
        _check_shop(saved.shop)
    require(len(saved.outbox) <= MAX_EMAILS, "outbox")
    for email in saved.outbox:
        require(len(email.subject + email.body) <= MAX_EMAIL_CHARACTERS, "outbox")
    require(max(len(saved.log), len(saved.log_of_copies)) <= MAX_LOGGED_ACTIONS, "log")
    for action in [*saved.log, *saved.log_of_copies]:
        require_time(action.at)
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


def _with(log: list[Action], action: Action) -> list[Action]:
    logged = replace(
        action,
        target=action.target[:MAX_LOGGED_CHARACTERS],
        content=action.content[:MAX_LOGGED_CHARACTERS],
        understood=action.understood[:MAX_LOGGED_CHARACTERS],
        at=time.time(),
    )
    return [*log, logged][-MAX_LOGGED_ACTIONS:]


SANDBOX = Document("sandbox", SavedSandbox, check=_check)
LIVE = Document("live", list[str], is_personal=True)


class NotebookSandbox(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = store = notebook.store
        self._notebook, self._account = notebook, notebook.account
        self._lock = threading.RLock()
        switched_on = frozenset(store.read(LIVE, ()))
        self.live = Live(switched_on, read_variable=presets.read_variable)
        self.hosts = AllowedHosts(store)
        self.variables: dict[str, str] = {}  # only ever in memory
        saved = store.read(SANDBOX, SavedSandbox())
        self.machine = Machine()
        self.machine.restore(saved.tree())
        self.outbox, self.log, self.shop = saved.outbox, saved.log, Database(saved.shop)
        self.log_of_copies = saved.log_of_copies

    @classmethod
    def of(cls, notebook: Notebook) -> Self:
        """Equipped anew each time, since a presenter can change what a student's tools may use."""
        sandbox = super().of(notebook)
        notebook.account.equip(sandbox.live)
        return sandbox

    def environment(
        self,
        approve: Callable[[Action], bool] = lambda _: False,
        ask_human: Callable[[str], str | None] = lambda _: None,
        ask_host: Callable[[str], bool] = lambda _: False,
    ) -> ToolEnvironment:
        """What the Studio's and the Timeline's tools act on. It saves itself after each action."""
        return ToolEnvironment(
            self.machine,
            approve=approve,
            ask_human=ask_human,
            on_action=self.note,
            outbox=self.outbox,
            shop=self.shop,
            live=self.live,
            variables=self.variables,
            allows_host=self._account.allows_host or partial(self.hosts.admit, ask=ask_host),
            sentences=sentences(self._notebook.language),
        )

    def note(self, action: Action) -> None:
        with self._lock:
            self.log = _with(self.log, action)
            self._save_sandbox()

    def note_on_copy(self, action: Action) -> None:
        """Logs an action that happened on a throwaway machine, apart from this one's."""
        with self._lock:
            self.log_of_copies = _with(self.log_of_copies, action)
            self._save_sandbox()

    def reset(self) -> None:
        """Empties each thing in place, since a run that waits for approval is holding it."""
        with self._lock:
            self.machine.reset()
            self.outbox.clear()
            self.log, self.log_of_copies = [], []
            self.reset_shop()

    def reset_shop(self) -> None:
        with self._lock:
            self.shop.reset()
            self._save_sandbox()

    def switch(self, service: str, is_on: bool) -> None:
        """The weather has one source at a time."""
        with self._lock:
            rivals = WEATHER_SERVICES if is_on and service in WEATHER_SERVICES else (service,)
            names = self.live.switched_on.difference(rivals).union([service] if is_on else [])
            self._store.save(LIVE.put(sorted(names)))
            self.live.switched_on = names

    def _save_sandbox(self) -> None:
        tree, fresh = self.machine.tree(), fresh_tree()
        changed = [path for path in sorted({*tree, *fresh}) if tree.get(path) != fresh.get(path)]
        saved = SavedSandbox(
            workspace={path: entry for path, entry in tree.items() if in_workspace(path)},
            outside={path: tree.get(path) for path in changed if not in_workspace(path)},
            outbox=self.outbox,
            log=self.log,
            log_of_copies=self.log_of_copies,
            shop=self.shop.tables(),
        )
        self._store.save(SANDBOX.put(saved))
