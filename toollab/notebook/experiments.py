"""The saved experiments, and the one in progress."""

import threading
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.experiments import trials
from toollab.experiments.questions import MAX_EXPECTED_CALLS, check_count
from toollab.experiments.trials import Result, Trial
from toollab.experiments.variants import MAX_VARIANTS, Change, Experiment
from toollab.models.worker import Worker
from toollab.notebook.documents import (
    Document,
    Key,
    require,
    require_plain_id,
    require_time,
    require_unique,
)
from toollab.notebook.notebook import Notebook, Part
from toollab.notebook.run_checks import check_set_up, check_settings, check_step
from toollab.phrase import LabError, Phrase
from toollab.recorder import check_request
from toollab.runs import Settings

Results = dict[tuple[int, str], Result]  # by variant and case


class Draft(BaseModel, frozen=True):
    """The student's own experiment, before it starts. Variant A is the Studio as it is."""

    question_set: str = "shop"
    changes: list[Change] = [Change()]


def _check_experiment(experiment: Experiment) -> None:
    require_plain_id(experiment.id)
    require_time(experiment.started)
    require(experiment.cases, "cases")
    check_count(len(experiment.cases))
    require_unique((case.id for case in experiment.cases), "cases")
    for case in experiment.cases:
        require_plain_id(case.id)
        check_request(case.question, [], "auto")
        require(len(case.expected or []) <= MAX_EXPECTED_CALLS, "expected")
        require(all(isinstance(call.args, dict) for call in case.expected or []), "args")
    for variant in experiment.variants:
        check_set_up(variant.tools, variant.sources, variant.settings)
        require(variant.model.label, "model")


def _check_result(result: Result) -> None:
    if result.reply:
        check_step(result.reply)
        require(result.reply.type == "ai" and not result.reply.lines, "reply")


def _is_of_its_experiment(key: Key, result: Result, documents: Mapping[Key, Any]) -> bool:
    experiment = documents.get(("experiment", key[0].removeprefix(RESULT.kind)))
    is_asked = experiment and any(case.id == result.case_id for case in experiment.cases)
    return bool(experiment and is_asked and result.variant in range(len(experiment.variants)))


def _check_draft(draft: Draft) -> None:
    require(len(draft.changes) < MAX_VARIANTS, "changes")
    for change in draft.changes:
        check_settings(Settings(temperature=change.temperature or 0))


def _without_models(draft: Draft) -> Draft:
    changes = [change.model_copy(update={"model": None}) for change in draft.changes]
    return draft.model_copy(update={"changes": changes})


EXPERIMENT = Document("experiment", Experiment, lambda one: one.id, group="history", check=_check_experiment)
RESULT = Document("result-", Result, lambda result: f"{result.variant}-{result.case_id}", group="history", check=_check_result, fits=_is_of_its_experiment)
DRAFT = Document("experiment-draft", Draft, without_personal=_without_models, check=_check_draft)


class Experiments(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = store = notebook.store
        self._lock = threading.RLock()
        saved = store.read_all(EXPERIMENT)
        self._experiments = {one.id: one for one in sorted(saved, key=lambda one: one.started)}
        self._results: LRUCache[str, Results] = LRUCache(4)
        self._worker = Worker()
        self.draft = store.read(DRAFT, Draft())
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
                saved = self._store.read_all(RESULT.named(experiment.id))
                self._results[experiment.id] = {(r.variant, r.case_id): r for r in saved}
            return dict(self._results[experiment.id])

    def replies(self, experiment: Experiment) -> int:
        return sum(result.reply is not None for result in self.results(experiment).values())

    def change_draft(self, **changes: object) -> None:
        draft = self.draft.model_copy(update=changes)
        self._store.save(DRAFT.put(draft))
        self.draft = draft

    def start(self, experiment: Experiment, todo: Sequence[Trial], stop: threading.Event) -> None:
        with self._lock:
            if self.active:
                raise LabError("An experiment is still running. Wait for it, or press Stop.")
            self._store.save(EXPERIMENT.put(experiment))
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
            ids = map(RESULT.id_of, self.results(experiment).values())
            results = map(RESULT.named(experiment.id).remove, ids)
            self._store.save(EXPERIMENT.remove(experiment.id), *results)
            self._experiments.pop(experiment.id, None)

    def _work(self, experiment: Experiment, todo: Sequence[Trial], stop: threading.Event) -> None:
        try:
            trials.run(todo, lambda result: self._keep(experiment, result), stop)
        except LabError as error:
            self.failures[experiment.id] = error.phrase

    def _keep(self, experiment: Experiment, result: Result) -> None:
        with self._lock:
            if experiment.id in self._experiments:
                self._store.save(RESULT.named(experiment.id).put(result))
                if experiment.id in self._results:
                    self._results[experiment.id][result.variant, result.case_id] = result
