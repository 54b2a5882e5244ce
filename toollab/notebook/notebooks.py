"""One person's notebooks, in one folder. It opens without LangChain, as a notebook does."""

import functools
import itertools
import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock

from toollab.notebook.account import CHOICES, Account
from toollab.notebook.documents import Document
from toollab.notebook.notebook import MAX_NAME_CHARACTERS, Notebook, Preferences, tidy_name
from toollab.notebook.store import Store, Unreadable, erase
from toollab.text.paths import claim, data_folder, make_folder
from toollab.text.phrase import LabError
lazy from toollab.notebook import transfer

MAX_NOTEBOOKS = 50
LAST_OPENED = Document("last-opened", str, is_personal=True, from_plain=str)

_claiming = threading.Lock()


class Notebooks:
    def __init__(self, folder: Path, account: Callable[[Store], Account] = Account) -> None:
        self._first, self._others = folder / "notebook.sqlite", make_folder(folder / "notebooks")
        self.lock = threading.RLock()
        self._store = Store(folder / "library.sqlite")
        self._notebooks: dict[str, Notebook] = {}
        self.account = account(self._store)
        self.problems: list[LabError] = []  # one for each notebook that cannot be read
        self._last_opened = self._store.read(LAST_OPENED, "")
        self._read_folder()

    @property
    def notebooks(self) -> list[Notebook]:
        """Oldest first. There is always at least one."""
        with self.lock:
            return list(self._notebooks.values())

    @property
    def last_opened(self) -> Notebook:
        return self._notebooks.get(self._last_opened) or self.notebooks[0]

    def get(self, notebook_id: str) -> Notebook:
        if (notebook := self._notebooks.get(notebook_id)) is None:
            raise LabError("This notebook was deleted in another tab. Refresh the page to go on.")
        return notebook

    def open(self, notebook_id: str) -> Notebook:
        notebook = self.get(notebook_id)
        self._store.save(LAST_OPENED.put(notebook_id))
        self._last_opened = notebook_id
        return notebook

    def new(self, name: str) -> Notebook:
        with self.lock:
            name = self._unused(name)
            return self._add(Notebook(self._new_path(), self.account), name)

    def open_file(self, data: bytes, name_if_none: str = "Notebook") -> Notebook:
        """Always as a new notebook."""
        # Not under the lock: checking a large file must not hold up the other tabs.
        notebook = transfer.open_copy(data, self._new_path(), self.account)
        with self.lock:
            return self._add(notebook, self._unused(notebook.name or name_if_none))

    def rename(self, notebook: Notebook, name: str) -> None:
        with self.lock:
            if tidy_name(name) != notebook.name:
                notebook.rename(self._unused(name))

    def delete(self, notebook: Notebook) -> None:
        with self.lock:
            if self.notebooks == [self.get(notebook.id)]:
                raise LabError("This is your only notebook. Make a new one before you delete it.")
            if notebook.is_busy:
                raise LabError("Something is still running in this notebook. Stop it first.")
            del self._notebooks[notebook.id]
            notebook.close()
            erase(notebook.path)

    def _read_folder(self) -> None:
        paths = [self._first] * self._first.exists() + sorted(self._others.glob("*.sqlite"))
        for path in paths or [self._first]:
            try:
                self._notebooks[path.stem] = Notebook(path, self.account)
            except LabError as error:
                self.problems.append(error)
        if not self._notebooks and isinstance(self.problems[0], Unreadable):
            fresh = Notebook(self._new_path(), self.account)
            self._notebooks[fresh.id] = fresh
        elif not self._notebooks:
            self._store.close()
            raise self.problems[0]
        if not self.account.choices and (first := self._notebooks.get(self._first.stem)):
            # Format 1 kept them among the preferences, and a lone notebook keeps its own.
            old, usual = asdict(first.preferences) | Account(first.store).choices, Preferences()
            self.account.choose(**{n: old[n] for n in CHOICES if old[n] != getattr(usual, n)})

    def _new_path(self) -> Path:
        if len(self._notebooks) >= MAX_NOTEBOOKS:
            raise LabError(
                "You can have up to {count} notebooks. Download one, then delete it.",
                count=MAX_NOTEBOOKS,
            )
        return self._others / f"{time.time_ns()}-{uuid.uuid4().hex[:6]}.sqlite"

    def _add(self, notebook: Notebook, name: str) -> Notebook:
        self._notebooks[notebook.id] = notebook
        notebook.rename(name)
        return notebook

    def _unused(self, name: str) -> str:
        if not (name := tidy_name(name)):
            raise LabError("Type a name for the notebook.")
        taken = {notebook.name for notebook in self.notebooks}
        stem = name[: MAX_NAME_CHARACTERS - 6].rstrip()  # room for the number
        names = itertools.chain([name], (f"{stem} ({number})" for number in itertools.count(2)))
        return next(name for name in names if name not in taken)


def own_notebooks() -> Notebooks:
    """The notebooks of this computer's owner, which every tab and browser shares."""
    with _claiming:
        return _claim(data_folder())[0]


@functools.cache
def _claim(folder: Path) -> tuple[Notebooks, FileLock]:
    lock = claim(folder)
    try:
        return Notebooks(folder), lock
    except LabError:
        lock.release()
        raise
