"""The student's work in the course: predictions, answers, and each lesson's own tool files."""

import threading
from collections.abc import Collection, Mapping

from pydantic import BaseModel

from toollab.features.course.actions import Facts
from toollab.features.studio.saved import MAX_FILES
from toollab.notebook.documents import Document, require
from toollab.notebook.notebook import Notebook, Part
from toollab.notebook.run_checks import check_step
from toollab.notebook.tool_files import ToolFile, ToolFiles, checked, new_file
from toollab.runs.record import SavedStep


class ActionOutcome(BaseModel, frozen=True):
    """What came of one action. A run or an experiment is saved in its own right."""

    facts: Facts = {}
    step: SavedStep | None = None
    run_id: str = ""
    experiment_id: str = ""
    # Digests of what it was computed from. Formats 1 and 2 have neither.
    action: str = ""
    basis: str = ""  # the tools' texts and switches, and the action's words
    had_no_model: bool = False  # nor a recording


class CellWork(BaseModel, frozen=True):
    lesson: str
    cell: str
    choices: dict[int, int] = {}  # the option chosen, for each question of the cell
    outcomes: list[ActionOutcome] = []
    runs: list[str] = []  # every run that it has started
    marks: list[bool | None] = []  # only so that formats 1 and 2 open: marks are now computed
    done: bool = False
    is_untried: bool = False  # done, but for a check that had no model to ask
    is_missed_by_model: bool = False  # done, but a model was tried and did not pass its check

    def choice(self, question: int, options: int) -> int | None:
        """The option chosen, or None if there is none yet or the lesson has lost it."""
        chosen = self.choices.get(question)
        return chosen if chosen in range(options) else None


def _check_cell(work: CellWork) -> None:
    require(all(0 <= number < 1000 for pair in work.choices.items() for number in pair), "choices")
    for outcome in work.outcomes:
        if outcome.step:
            check_step(outcome.step)


CELL = Document(
    "cell",
    CellWork,
    lambda work: f"{work.lesson}/{work.cell}",
    is_handed_out=False,
    check=_check_cell,
)
LESSON_FILE = Document(
    "lesson-file-", ToolFile, lambda file: file.id, MAX_FILES, is_handed_out=False, check=checked
)


class LessonFiles(ToolFiles):
    def stock(
        self,
        originals: Mapping[str, str],
        off: Collection[str],
        translated: Mapping[str, str] | None = None,
    ) -> None:
        """Follows the lesson's texts, which can change or be translated. Edits are kept.

        `translated` gives today's text for each solution, as it reads in any language.
        """
        with self._lock:
            changes = {}
            for place, (name, text) in enumerate(originals.items()):
                file_id = self.id_of(name)
                if (file := self._files.get(file_id)) is None:
                    file = new_file(name, text).model_copy(update={"id": file_id, "added": place})
                    file = file.switched(name not in off)
                source = _followed(file, text, translated or {})
                if file_id in self._files and (file.original, file.source) == (text, source):
                    continue
                changes[file_id] = file.model_copy(update={"original": text}).with_source(source)
            if changes:
                self._save(changes, is_postponed=True)

    def state_of(
        self, name: str, original: str, is_off: bool, translated: Mapping[str, str]
    ) -> tuple[str, list[bool]]:
        """The text that `stock` would leave a file with, and its tools' switches."""
        file = self._files.get(self.id_of(name)) or new_file(name, original).switched(not is_off)
        return _followed(file, original, translated), [tool.on for tool in file.tools]

    def id_of(self, name: str) -> str:
        return f"{self._document.kind}-{name}"


def _followed(file: ToolFile, original: str, translated: Mapping[str, str]) -> str:
    return original if file.source == file.original else translated.get(file.source, file.source)


class Coursework(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = notebook.store
        self._lock = threading.RLock()
        self._tool_files: dict[str, LessonFiles] = {}
        saved = self._store.read_all(CELL)
        self._cells = {(work.lesson, work.cell): work for work in saved}

    @property
    def run_ids(self) -> set[str]:
        with self._lock:
            return {run_id for work in self._cells.values() for run_id in work.runs}

    def tool_files(self, lesson: str, cell: str) -> LessonFiles:
        with self._lock:
            if (name := f"{lesson}-{cell}") not in self._tool_files:
                self._tool_files[name] = LessonFiles(self._store, LESSON_FILE.named(name))
            return self._tool_files[name]

    def work_at(self, lesson: str, cell: str) -> CellWork:
        return self._cells.get((lesson, cell)) or CellWork(lesson=lesson, cell=cell)

    def change(self, lesson: str, cell: str, **changes: object) -> None:
        with self._lock:
            work = self.work_at(lesson, cell).model_copy(update=changes)
            if work != self.work_at(lesson, cell):
                self._store.save(CELL.put(work))
                self._cells[lesson, cell] = work
