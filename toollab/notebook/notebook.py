"""The notebook. It opens without LangChain, so that the first page need not wait for that."""

import functools
import json
import threading
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from filelock import FileLock, Timeout

from toollab.models.choice import ModelChoice
from toollab.notebook.store import Store
from toollab.paths import data_folder
from toollab.phrase import LabError

if TYPE_CHECKING:
    from toollab.notebook.coursework import Coursework
    from toollab.notebook.experiments import Experiments
    from toollab.notebook.history import History
    from toollab.notebook.lab import Lab
    from toollab.notebook.odds import LiveOdds
    from toollab.notebook.question_sets import QuestionSets
    from toollab.notebook.workbench import Workbench

_opening = threading.RLock()
_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Preferences:
    language: str | None = None  # None follows the browser
    file_id: str = ""  # the tool open in the Studio
    variable: str = ""
    editing_code: bool = False
    question: str | None = None  # None offers the first sample
    follow_up: str = ""
    run_id: str = ""  # the run open in the Timeline
    uses_endpoint: bool = False
    base_url: str = ""
    model_name: str = ""
    mirror: str = ""
    experiment_id: str = ""
    lesson_id: str = ""

    @property
    def model(self) -> ModelChoice:
        return ModelChoice(self.base_url, self.model_name) if self.uses_endpoint else ModelChoice()


class Notebook:
    def __init__(self, path: Path) -> None:
        self._store = Store(path)
        self.preferences = Preferences(**json.loads(self._store.get("preferences") or "{}"))
        self.keys: dict[str, str] = {}  # by base URL, and only ever in memory
        self._parts: dict[type, Any] = {}

    def prefer(self, **changes: Any) -> None:
        with _opening:
            changed = replace(self.preferences, **changes)
            if changed != self.preferences:
                self._store.write({("preferences", ""): json.dumps(asdict(changed))})
                self.preferences = changed

    @property
    def workbench(self) -> "Workbench":
        from toollab.notebook.workbench import Workbench

        return self._part(Workbench, self._store)

    @property
    def history(self) -> "History":
        from toollab.notebook.history import History

        return self._part(History, self._store)

    @property
    def lab(self) -> "Lab":
        from toollab.notebook.lab import Lab

        return self._part(Lab, self._store)

    @property
    def question_sets(self) -> "QuestionSets":
        from toollab.notebook.question_sets import QuestionSets

        return self._part(QuestionSets, self._store)

    @property
    def experiments(self) -> "Experiments":
        from toollab.notebook.experiments import Experiments

        return self._part(Experiments, self._store)

    @property
    def odds(self) -> "LiveOdds":
        from toollab.notebook.odds import LiveOdds

        return self._part(LiveOdds)

    @property
    def coursework(self) -> "Coursework":
        from toollab.notebook.coursework import Coursework

        return self._part(Coursework, self._store)

    def _part(self, kind: type[_Part], *arguments: object) -> _Part:
        with _opening:
            if kind not in self._parts:
                self._parts[kind] = kind(*arguments)
            part: _Part = self._parts[kind]
            return part


def own_notebook() -> Notebook:
    """On loopback there is one owner, so every tab and browser shares one notebook."""
    with _opening:
        return _claim(data_folder())[0]


@functools.cache
def _claim(folder: Path) -> tuple[Notebook, FileLock]:
    path = folder / "notebook.sqlite"
    # Two servers would each save over the other's edits.
    lock = FileLock(path.with_suffix(".lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise LabError(
            "Another ToolLab already has this notebook open. Use that one, or close it and refresh."
        ) from None
    try:
        return Notebook(path), lock
    except LabError:
        lock.release()
        raise
