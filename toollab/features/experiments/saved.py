"""The student's saved question sets and experiments, and the experiment in progress."""

import re
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.features.experiments import trials
from toollab.features.experiments.questions import MAX_EXPECTED_CALLS, QuestionSet, Row, check_count
from toollab.features.experiments.trials import PlannedQuestion, ScoredReply
from toollab.features.experiments.variants import MAX_VARIANTS, Experiment, VariantChange
from toollab.models.settings import Settings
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
from toollab.notebook.notes import is_lost
from toollab.notebook.run_checks import check_set_up, check_settings, check_step
from toollab.runs.record import Run
from toollab.runs.recorder import check_request
from toollab.text.phrase import LabError, Phrase

MAX_SETS = 100


def _check_set(questions: QuestionSet) -> None:
    require(re.fullmatch("[0-9a-f]{12}", questions.id), "id")  # so not that of a shipped set
    check_count(len(questions.rows))


# Two tabs at once can take a notebook past its usual limit.
QUESTION_SET = Document(
    "question-set", QuestionSet, lambda one: one.id, MAX_SETS + 1, check=_check_set
)


def _as_text(questions: QuestionSet) -> str:
    return "\n".join(row.model_dump_json() for row in questions.rows)


class QuestionSets(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = notebook.store
        self._lock = threading.RLock()
        self._sets = {one.id: one for one in self._store.read_all(QUESTION_SET)}

    @property
    def all(self) -> list[QuestionSet]:
        with self._lock:
            return sorted(self._sets.values(), key=lambda one: (one.title, one.id))

    def add(self, title: str, rows: list[Row]) -> QuestionSet:
        with self._lock:
            if len(self._sets) >= MAX_SETS:
                raise LabError("A notebook holds up to {count} question sets.", count=MAX_SETS)
            taken, unused, number = {one.title for one in self.all}, title, 1
            while unused in taken:
                number += 1
                unused = f"{title} ({number})"
            return self._save(QuestionSet(title=unused, rows=rows))

    def change(self, seen: QuestionSet, **changes: object) -> QuestionSet:
        """Saves changes. What another tab wrote since the set was `seen` is kept as a copy."""
        with self._lock:
            saved, changed = self._sets.get(seen.id, seen), seen.model_copy(update=changes)
            if is_lost(_as_text(saved), _as_text(changed), [_as_text(seen)]):
                self.add(f"{saved.title} ({time.strftime('%H:%M:%S')})", saved.rows)
            return self._save(changed)

    def add_run(self, set_id: str, run: Run) -> None:
        """Adds a run's question. The calls of the model's first reply become what is expected."""
        first = next((step.calls for step in run.steps if step.type == "ai"), [])
        calls = [
            call if isinstance(call["args"], dict) else {"name": call["name"]} for call in first
        ]
        with self._lock:
            found = self._sets[set_id]
            self.change(found, rows=[*found.rows, Row.of(run.question, calls)])

    def delete(self, set_id: str) -> None:
        with self._lock:
            self._store.save(QUESTION_SET.remove(set_id))
            self._sets.pop(set_id, None)

    def _save(self, questions: QuestionSet) -> QuestionSet:
        check_count(len(questions.rows))
        self._store.save(QUESTION_SET.put(questions))
        self._sets[questions.id] = questions
        return questions


Results = dict[tuple[int, str], ScoredReply]  # by variant and case


class Draft(BaseModel, frozen=True):
    """The student's own experiment, before it starts. Variant A is the Studio as it is."""

    question_set: str = "shop"
    changes: list[VariantChange] = [VariantChange()]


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


def _check_result(result: ScoredReply) -> None:
    if result.reply:
        check_step(result.reply)
        require(result.reply.type == "ai" and not result.reply.lines, "reply")


def _is_of_its_experiment(key: Key, result: ScoredReply, find: Callable[[Key], Any]) -> bool:
    experiment = find(("experiment", key[0].partition(RESULT.kind)[2]))
    if experiment is None or result.variant not in range(len(experiment.variants)):
        return False
    return any(case.id == result.case_id for case in experiment.cases)


def _check_draft(draft: Draft) -> None:
    require(len(draft.changes) < MAX_VARIANTS, "changes")
    for change in draft.changes:
        check_settings(Settings(temperature=change.temperature or 0))


def _without_models(draft: Draft) -> Draft:
    changes = [change.model_copy(update={"model": None}) for change in draft.changes]
    return draft.model_copy(update={"changes": changes})


EXPERIMENT = Document(
    "experiment", Experiment, lambda one: one.id, is_in_pieces=True, check=_check_experiment
)
RESULT = Document(
    "result-",
    ScoredReply,
    lambda result: f"{result.variant}-{result.case_id}",
    is_in_pieces=True,
    check=_check_result,
    fits=_is_of_its_experiment,
)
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
        """The experiments, newest first."""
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

    def start(
        self, experiment: Experiment, todo: Sequence[PlannedQuestion], stop: threading.Event
    ) -> None:
        with self._lock:
            if self.active:
                raise LabError("An experiment is still running. Wait for it, or press Stop.")
            self._store.save(EXPERIMENT.put(experiment))
            self._experiments[experiment.id] = experiment
            self.failures.pop(experiment.id, None)
            self._latest = experiment
            self._worker.start(partial(self._work, experiment, todo), stop)

    def stop(self) -> None:
        """Stops asking. A reply that is on its way is still kept: it may have been paid for."""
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

    def _work(
        self, experiment: Experiment, todo: Sequence[PlannedQuestion], stop: threading.Event
    ) -> None:
        try:
            trials.run(todo, lambda result: self._keep(experiment, result), stop)
        except LabError as error:
            self.failures[experiment.id] = error.phrase

    def _keep(self, experiment: Experiment, result: ScoredReply) -> None:
        with self._lock:
            if experiment.id in self._experiments:
                self._store.save(RESULT.named(experiment.id).put(result))
                if experiment.id in self._results:
                    self._results[experiment.id][result.variant, result.case_id] = result
