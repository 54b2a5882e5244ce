"""The notebook. It opens without LangChain, so that the first page need not wait for that."""

import json
import threading
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from toollab.models.choice import ModelChoice
from toollab.notebook.notes import Notes
from toollab.notebook.person import CHOICES, Person
from toollab.notebook.store import Store

if TYPE_CHECKING:
    from toollab.notebook.coursework import Coursework
    from toollab.notebook.experiments import Experiments
    from toollab.notebook.history import History
    from toollab.notebook.lab import Lab
    from toollab.notebook.odds import LiveOdds
    from toollab.notebook.question_sets import QuestionSets
    from toollab.notebook.workbench import Workbench

MAX_NAME_CHARACTERS = 80

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Preferences:
    language: str | None = None  # None follows the browser
    large_text: bool = False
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
    editor_keys: dict[str, str] = field(default_factory=dict)

    @property
    def model(self) -> ModelChoice:
        return ModelChoice(self.base_url, self.model_name) if self.uses_endpoint else ModelChoice()


class Notebook:
    def __init__(self, path: Path, person: Person | None = None) -> None:
        """Outside a library there is no `person`, and the notebook keeps their choices itself."""
        self.path, self.id = path, path.stem
        self.store = Store(path)
        self.person = person or Person(self.store)
        self.name: str = json.loads(self.store.get("name") or '""')
        self._preferences = Preferences(**json.loads(self.store.get("preferences") or "{}"))
        self._lock = threading.RLock()
        self._parts: dict[str, Any] = {}

    @property
    def preferences(self) -> Preferences:
        return replace(self._preferences, **self.person.choices)

    @property
    def keys(self) -> dict[str, str]:
        return self.person.model_keys

    @property
    def is_busy(self) -> bool:
        with self._lock:
            workers = (self._parts.get(name) for name in ("History", "Experiments"))
            return any(worker and worker.active for worker in workers)

    def prefer(self, **changes: Any) -> None:
        self.person.choose(**{name: changes.pop(name) for name in CHOICES if name in changes})
        with self._lock:
            changed = replace(self._preferences, **changes)
            if changed != self._preferences:
                self.store.write({("preferences", ""): json.dumps(asdict(changed))})
                self._preferences = changed

    def rename(self, name: str) -> None:
        self.store.write({("name", ""): json.dumps(name)})
        self.name = name

    def close(self) -> None:
        self.store.close()

    @property
    def notes(self) -> Notes:
        return self._part(Notes, self.store)

    @property
    def workbench(self) -> "Workbench":
        from toollab.notebook.workbench import Workbench

        return self._part(Workbench, self.store)

    @property
    def history(self) -> "History":
        from toollab.notebook.history import History

        return self._part(History, self.store)

    @property
    def lab(self) -> "Lab":
        from toollab.notebook.lab import Lab

        lab = self._part(Lab, self.store)
        self.person.equip(lab)
        return lab

    @property
    def question_sets(self) -> "QuestionSets":
        from toollab.notebook.question_sets import QuestionSets

        return self._part(QuestionSets, self.store)

    @property
    def experiments(self) -> "Experiments":
        from toollab.notebook.experiments import Experiments

        return self._part(Experiments, self.store)

    @property
    def odds(self) -> "LiveOdds":
        from toollab.notebook.odds import LiveOdds

        return self._part(LiveOdds)

    @property
    def coursework(self) -> "Coursework":
        from toollab.notebook.coursework import Coursework

        return self._part(Coursework, self.store)

    def _part(self, kind: type[_Part], *arguments: object) -> _Part:
        with self._lock:
            if kind.__name__ not in self._parts:
                self._parts[kind.__name__] = kind(*arguments)
            part: _Part = self._parts[kind.__name__]
            return part


def tidy_name(name: str) -> str:
    """One line, with nothing invisible in it."""
    visible = "".join(c for c in " ".join(name.split()) if c.isprintable())
    return visible[:MAX_NAME_CHARACTERS].strip()
