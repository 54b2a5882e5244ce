"""The saved experiments, and the one in progress."""

import threading
from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.experiments import trials
from toollab.experiments.trials import Result, Trial
from toollab.experiments.variants import Change, Experiment
from toollab.models.worker import Worker
from toollab.notebook.store import Store
from toollab.phrase import LabError, Phrase

Results = dict[tuple[int, str], Result]  # by variant and case


class Draft(BaseModel, frozen=True):
    """The student's own experiment, before it starts. Variant A is the Studio as it is."""

    question_set: str = "shop"
    changes: list[Change] = [Change()]


class Experiments:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.RLock()
        saved = map(Experiment.model_validate_json, store.all("experiment"))
        self._experiments = {one.id: one for one in sorted(saved, key=lambda one: one.started)}
        self._results: LRUCache[str, Results] = LRUCache(4)
        self._worker = Worker()
        self.draft = Draft.model_validate_json(store.get("experiment-draft") or "{}")
        self._latest: Experiment | None = None  # None once it is stopped
        self.failures: dict[str, Phrase] = {}  # why one ended early

    @property
    def active(self) -> Experiment | None:
        with self._lock:
            return self._latest if self._worker.is_running else None

    @property
    def all(self) -> list[Experiment]:
        """Newest first."""
        with self._lock:
            return list(reversed(self._experiments.values()))

    def get(self, experiment_id: str) -> Experiment | None:
        return self._experiments.get(experiment_id)

    def results(self, experiment: Experiment) -> Results:
        with self._lock:
            if experiment.id not in self._results:
                saved = map(Result.model_validate_json, self._store.all(_kind(experiment)))
                self._results[experiment.id] = {(r.variant, r.case_id): r for r in saved}
            return dict(self._results[experiment.id])

    def replies(self, experiment: Experiment) -> int:
        return sum(result.reply is not None for result in self.results(experiment).values())

    def change_draft(self, **changes: object) -> None:
        draft = self.draft.model_copy(update=changes)
        self._store.write({("experiment-draft", ""): draft.model_dump_json()})
        self.draft = draft

    def start(self, experiment: Experiment, todo: Sequence[Trial], stop: threading.Event) -> None:
        with self._lock:
            if self.active:
                raise LabError("An experiment is still running. Wait for it, or press Stop.")
            self._store.write({("experiment", experiment.id): experiment.model_dump_json()})
            self._experiments[experiment.id] = experiment
            self.failures.pop(experiment.id, None)
            self._latest = experiment
            self._worker.start(partial(self._work, experiment, todo), stop)

    def stop(self) -> None:
        """A reply that is already on its way is still kept: it may have been paid for."""
        with self._lock:
            self._worker.stop()
            self._latest = None

    def delete(self, experiment: Experiment) -> None:
        with self._lock:
            if self._latest and self._latest.id == experiment.id:
                self.stop()
            results = ((_kind(experiment), _id(r)) for r in self.results(experiment).values())
            self._store.write(dict.fromkeys([("experiment", experiment.id), *results]))
            self._experiments.pop(experiment.id, None)

    def _work(self, experiment: Experiment, todo: Sequence[Trial], stop: threading.Event) -> None:
        try:
            trials.run(todo, lambda result: self._keep(experiment, result), stop)
        except LabError as error:
            self.failures[experiment.id] = error.phrase

    def _keep(self, experiment: Experiment, result: Result) -> None:
        with self._lock:
            if experiment.id in self._experiments:
                self._store.write({(_kind(experiment), _id(result)): result.model_dump_json()})
                if experiment.id in self._results:
                    self._results[experiment.id][result.variant, result.case_id] = result


def _kind(experiment: Experiment) -> str:
    return f"result-{experiment.id}"


def _id(result: Result) -> str:
    return f"{result.variant}-{result.case_id}"
