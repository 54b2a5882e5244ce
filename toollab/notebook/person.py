"""What belongs to the person, whichever notebook is open. None of it goes into a file."""

import json
import threading
from typing import Any

from toollab.notebook.store import Store

CHOICES = ("language", "uses_endpoint", "base_url", "model_name", "mirror")


class Person:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        # Format 1 kept them among the preferences.
        saved = json.loads(store.get("choices") or store.get("preferences") or "{}")
        self.choices: dict[str, Any] = {name: saved[name] for name in CHOICES if name in saved}
        # Keys are only ever in memory.
        self.model_keys: dict[str, str] = {}  # by base URL
        self.service_keys: dict[str, str] = {}

    def choose(self, **changes: object) -> None:
        with self._lock:
            if (changed := self.choices | changes) != self.choices:
                self._store.write({("choices", ""): json.dumps(changed)})
                self.choices = changed
