"""The student's own notes: one text, and any text that another tab typed over."""

import json
import threading
import time
from collections.abc import Collection

from toollab.notebook.store import Store
from toollab.phrase import LabError

MAIN = "main"
MAX_NOTE_CHARACTERS = 200_000
MAX_NOTES = 100


class Notes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._texts: dict[str, str] = json.loads(store.get("notes") or "{}")

    @property
    def kept_versions(self) -> list[str]:
        """Their ids, oldest first."""
        return [note_id for note_id in self._texts if note_id != MAIN]

    def text(self, note_id: str = MAIN) -> str:
        return self._texts.get(note_id, "")

    def write(self, text: str, replaces: Collection[str | None], note_id: str = MAIN) -> None:
        with self._lock:
            self.keep_if_lost(self.text(note_id), text, replaces)
            self._save({**self._texts, note_id: text})

    def keep_if_lost(self, saved: str, text: str, replaces: Collection[str | None]) -> bool:
        """Before `text` overwrites `saved`: keeps that, unless the writer knew of it."""
        with self._lock:
            if is_lost := saved not in replaces and saved not in text:
                self._save({**self._texts, f"kept-{time.time_ns()}": saved})
            return is_lost

    def delete(self, note_id: str) -> None:
        with self._lock:
            self._save({key: text for key, text in self._texts.items() if key != note_id})

    def _save(self, texts: dict[str, str]) -> None:
        check_notes(texts.values())
        self._store.write({("notes", ""): json.dumps(texts, ensure_ascii=False)})
        self._texts = texts


def check_notes(texts: Collection[str]) -> None:
    if any(len(text) > MAX_NOTE_CHARACTERS for text in texts):
        raise LabError("Notes can be up to {count} characters.", count=MAX_NOTE_CHARACTERS)
    if len(texts) > MAX_NOTES:
        raise LabError("Too many versions of the notes are kept. Delete some.")
