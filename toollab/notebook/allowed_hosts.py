"""The hosts that a student's own code may reach. They are saved, but never go into a file."""

import threading
from collections.abc import Callable

from toollab.notebook.documents import Document
from toollab.notebook.store import Store
from toollab.sandbox.hosts import clean_host
from toollab.text.phrase import LabError

MAX_HOSTS = 100
HOSTS = Document("hosts", list[str], is_personal=True)


class AllowedHosts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self.names: list[str] = store.read(HOSTS, [])

    def allow(self, typed: str) -> None:
        with self._lock:
            if len(names := {*self.names, clean_host(typed)}) > MAX_HOSTS:
                raise LabError(
                    "Up to {count} hosts can be allowed. Withdraw one first.", count=MAX_HOSTS
                )
            self._save(names)

    def withdraw(self, host: str) -> None:
        with self._lock:
            self._save(set(self.names) - {host})

    def admit(self, host: str, ask: Callable[[str], bool]) -> bool:
        """For `allows_host`. A yes is remembered, and a no is raised with its reason."""
        if host not in self.names:
            if not ask(host):
                raise LabError(
                    "The tool may not reach {host}: the user has not allowed it.", host=host
                )
            self.allow(host)
        return True

    def _save(self, names: set[str]) -> None:
        self._store.save(HOSTS.put(sorted(names)))
        self.names = sorted(names)
