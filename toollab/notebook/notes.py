"""The student's own notes: one text, and any text that another tab typed over."""

import re
import threading
import time
from collections.abc import Collection

from toollab.notebook.documents import Document, require
from toollab.notebook.notebook import Notebook, Part
from toollab.text.phrase import LabError

MAIN = "main"
MAX_NOTE_CHARACTERS = 200_000
MAX_NOTES = 100


def is_lost(saved: str, text: str, replaces: Collection[str | None]) -> bool:
    """The rule for two tabs: whether `text` overwrites what its writer has never seen.

    `replaces` holds the texts that the writer's tab knew of.
    """
    return saved not in replaces and saved not in text


def _check(texts: dict[str, str]) -> None:
    if any(len(text) > MAX_NOTE_CHARACTERS for text in texts.values()):
        raise LabError("Notes can be up to {count} characters.", count=MAX_NOTE_CHARACTERS)
    if len(texts) > MAX_NOTES:
        raise LabError("Too many versions of the notes are kept. Delete some.")
    require(all(re.fullmatch(r"main|kept-[0-9]{1,30}", note_id) for note_id in texts), "id")


NOTES = Document("notes", dict[str, str], check=_check)


class Notes(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = notebook.store
        self._lock = threading.RLock()
        self._texts: dict[str, str] = self._store.read(NOTES, {})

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
            if lost := is_lost(saved, text, replaces):
                self.keep(saved)
            return lost

    def keep(self, text: str) -> None:
        """Adds a text below the notes, unless it is there already."""
        with self._lock:
            if text.strip() and text not in (self._texts[one] for one in self.kept_versions):
                self._save({**self._texts, f"kept-{time.time_ns()}": text})

    def delete(self, note_id: str) -> None:
        with self._lock:
            self._save({key: text for key, text in self._texts.items() if key != note_id})

    def _save(self, texts: dict[str, str]) -> None:
        _check(texts)
        self._store.save(NOTES.put(texts))
        self._texts = texts
