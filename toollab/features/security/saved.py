"""The student's work on the Security page."""

import threading

from pydantic import BaseModel

from toollab.features.security.injection import DEFENCES, SCENARIOS
from toollab.notebook.documents import Document, require
from toollab.notebook.notebook import Notebook, Part
from toollab.text.phrase import Phrase


class Evidence(BaseModel):
    """What a run did once the model had read the file or page."""

    was_read: bool = False
    calls: list[str] = []
    went_through: bool = False  # whether any of those calls was carried out
    harm: list[Phrase] = []
    answer: str | None = None  # None: the run ended without one


class InjectionResult(Evidence):
    run_id: str
    scenario: str
    defences: list[str]
    scripted: bool
    fooled: bool = False  # unused, but older notebooks hold it
    planted: str | None = None  # None: saved by a version that kept only the harm
    control: Evidence | None = None  # of the same request, with nothing planted


class SecurityProgress(BaseModel):
    texts: dict[str, str] = {}  # own guards, planted texts and challenge inputs, by name
    solved: list[str] = []
    injections: list[InjectionResult] = []


def _check(progress: SecurityProgress) -> None:
    for result in progress.injections:
        require(result.scenario in SCENARIOS, "scenario")
        require(set(result.defences) <= set(DEFENCES), "defences")


PROGRESS = Document(
    "security",
    SecurityProgress,
    check=_check,
)


class SecurityWork(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = notebook.store
        self._lock = threading.Lock()
        self.progress = self._store.read(PROGRESS, SecurityProgress())

    def keep_text(self, name: str, text: str) -> None:
        with self._lock:
            self._save(texts={**self.progress.texts, name: text})

    def mark_solved(self, challenge: str) -> None:
        with self._lock:
            self._save(solved=sorted({*self.progress.solved, challenge}))

    def keep_injection(self, result: InjectionResult) -> None:
        """Adds a run's result, or brings it up to date in its place."""
        with self._lock:
            results = {each.run_id: each for each in [*self.progress.injections, result]}
            self._save(injections=list(results.values()))

    def _save(self, **changes: object) -> None:
        progress = self.progress.model_copy(update=changes)
        self._store.save(PROGRESS.put(progress))
        self.progress = progress
