"""The notebook's sandbox, shop and live services, its audit log, and its Security progress."""

import json
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pydantic import BaseModel

from toollab.models import presets
from toollab.notebook.allowed_hosts import AllowedHosts
from toollab.notebook.store import Store
from toollab.phrase import Phrase
from toollab.sandbox.machine import Entry, Machine, Tree, fresh_tree, in_workspace
from toollab.sandbox.world import Action, Email, World
from toollab.services.database import Database, Tables
from toollab.services.live import WEATHER_SERVICES, Live

MAX_LOGGED_ACTIONS = 200
MAX_LOGGED_CHARACTERS = 500


class SavedSandbox(BaseModel):
    workspace: dict[str, Entry] | None = None
    outside: dict[str, Entry | None] = {}  # what the student's own code has changed or deleted
    outbox: list[Email] = []
    log: list[Action] = []
    shop: Tables | None = None

    def tree(self) -> Tree:
        if self.workspace is None:
            return fresh_tree()
        others = {path: entry for path, entry in fresh_tree().items() if not in_workspace(path)}
        entries = {**others, **self.outside, **self.workspace}
        return {path: entry for path, entry in entries.items() if entry}


class InjectionResult(BaseModel):
    run_id: str
    scenario: str
    defences: list[str]
    scripted: bool
    fooled: bool
    harm: list[Phrase]


class Progress(BaseModel):
    texts: dict[str, str] = {}  # own guards, planted texts and challenge inputs, by name
    solved: list[str] = []
    injections: list[InjectionResult] = []


class Lab:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self.log: list[Action]
        self.progress = Progress.model_validate_json(store.get("security") or "{}")
        switched_on = frozenset(json.loads(store.get("live") or "[]"))
        self.live = Live(switched_on, read_variable=presets.read_variable)
        self.hosts = AllowedHosts(store)
        self.room_allows_host: Callable[[str], bool] | None = None  # a student's, in place of those
        self.variables: dict[str, str] = {}  # only ever in memory
        self._open(SavedSandbox.model_validate_json(store.get("sandbox") or "{}"))

    def world(
        self,
        approve: Callable[[Action], bool] = lambda _: False,
        ask_human: Callable[[str], str | None] = lambda _: None,
        ask_host: Callable[[str], bool] = lambda _: False,
    ) -> World:
        """What the Studio's and the Timeline's tools act on. It saves itself after each action."""
        return World(
            self.machine,
            approve=approve,
            ask_human=ask_human,
            on_action=self.note,
            outbox=self.outbox,
            shop=self.shop,
            live=self.live,
            variables=self.variables,
            allows_host=self.room_allows_host or partial(self.hosts.admit, ask=ask_host),
        )

    def note(self, action: Action) -> None:
        logged = replace(
            action,
            target=action.target[:MAX_LOGGED_CHARACTERS],
            content=action.content[:MAX_LOGGED_CHARACTERS],
            understood=action.understood[:MAX_LOGGED_CHARACTERS],
            at=time.time(),
        )
        with self._lock:
            self.log = [*self.log, logged][-MAX_LOGGED_ACTIONS:]
            self._save_sandbox()

    def reset(self) -> None:
        with self._lock:
            self._open(SavedSandbox())
            self._save_sandbox()

    def reset_shop(self) -> None:
        with self._lock:
            self.shop = Database()
            self._save_sandbox()

    def switch(self, service: str, is_on: bool) -> None:
        """The weather has one source at a time."""
        with self._lock:
            rivals = WEATHER_SERVICES if is_on and service in WEATHER_SERVICES else (service,)
            names = self.live.switched_on.difference(rivals).union([service] if is_on else [])
            self._store.write({("live", ""): json.dumps(sorted(names))})
            self.live.switched_on = names

    def keep_text(self, name: str, text: str) -> None:
        with self._lock:
            self._save_progress(texts={**self.progress.texts, name: text})

    def mark_solved(self, challenge: str) -> None:
        with self._lock:
            self._save_progress(solved=sorted({*self.progress.solved, challenge}))

    def add_injection(self, result: InjectionResult) -> None:
        with self._lock:
            self._save_progress(injections=[*self.progress.injections, result])

    def _open(self, saved: SavedSandbox) -> None:
        self.machine = Machine()
        self.machine.restore(saved.tree())
        self.outbox, self.log = saved.outbox, saved.log
        self.shop = Database(saved.shop)

    def _save_sandbox(self) -> None:
        tree, fresh = self.machine.tree(), fresh_tree()
        changed = [path for path in sorted({*tree, *fresh}) if tree.get(path) != fresh.get(path)]
        saved = SavedSandbox(
            workspace={path: entry for path, entry in tree.items() if in_workspace(path)},
            outside={path: tree.get(path) for path in changed if not in_workspace(path)},
            outbox=self.outbox,
            log=self.log,
            shop=self.shop.tables(),
        )
        self._store.write({("sandbox", ""): saved.model_dump_json()})

    def _save_progress(self, **changes: object) -> None:
        progress = self.progress.model_copy(update=changes)
        self._store.write({("security", ""): progress.model_dump_json()})
        self.progress = progress
