"""The student's work in the course: predictions, answers, and each lesson's own tool files."""

import threading
from collections.abc import Collection, Mapping

from pydantic import BaseModel

from toollab.course.actions import Facts
from toollab.notebook.files import new_file
from toollab.notebook.shelf import Shelf
from toollab.notebook.store import Store
from toollab.runs import SavedStep


class Outcome(BaseModel, frozen=True):
    """What came of one action. A run or an experiment is saved in its own right."""

    facts: Facts = {}
    step: SavedStep | None = None
    run_id: str = ""
    experiment_id: str = ""


class CellWork(BaseModel, frozen=True):
    lesson: str
    cell: str
    choices: dict[int, int] = {}  # the option chosen, for each question of the cell
    outcomes: list[Outcome] = []
    runs: list[str] = []  # every run that it has started
    marks: list[bool | None] = []  # of an exercise's checks
    done: bool = False

    def choice(self, question: int, options: int) -> int | None:
        """None if there is none yet, or the lesson has lost that option."""
        chosen = self.choices.get(question)
        return chosen if chosen in range(options) else None


class LessonShelf(Shelf):
    def stock(self, originals: Mapping[str, str], off: Collection[str]) -> None:
        """The lesson's text can change, or its language. An edited file keeps its edits."""
        with self._lock:
            changes = {}
            for place, (name, text) in enumerate(originals.items()):
                file_id = self.id_of(name)
                if (file := self._files.get(file_id)) is None:
                    file = new_file(name, text).model_copy(update={"id": file_id, "added": place})
                    file = file.switched(name not in off)
                elif file.original == text:
                    continue
                source = text if file.source == file.original else file.source
                changes[file_id] = file.model_copy(update={"original": text}).with_source(source)
            if changes:
                self._save(changes)

    def id_of(self, name: str) -> str:
        return f"{self._kind}-{name}"


class Coursework:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        self._shelves: dict[str, LessonShelf] = {}
        saved = map(CellWork.model_validate_json, store.all("cell"))
        self._cells = {(work.lesson, work.cell): work for work in saved}

    @property
    def run_ids(self) -> set[str]:
        with self._lock:
            return {run_id for work in self._cells.values() for run_id in work.runs}

    def shelf(self, lesson: str, cell: str) -> LessonShelf:
        with self._lock:
            kind = f"lesson-file-{lesson}-{cell}"
            if kind not in self._shelves:
                self._shelves[kind] = LessonShelf(self._store, kind)
            return self._shelves[kind]

    def of(self, lesson: str, cell: str) -> CellWork:
        return self._cells.get((lesson, cell)) or CellWork(lesson=lesson, cell=cell)

    def change(self, lesson: str, cell: str, **changes: object) -> None:
        with self._lock:
            work = self.of(lesson, cell).model_copy(update=changes)
            if work != self.of(lesson, cell):
                self._store.write({("cell", f"{lesson}/{cell}"): work.model_dump_json()})
                self._cells[lesson, cell] = work
