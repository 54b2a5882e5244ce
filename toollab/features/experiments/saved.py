"""The student's saved question sets and experiments, and the experiment in progress."""

import re
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import Any

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.features.experiments import trials
from toollab.features.experiments.questions import MAX_EXPECTED_CALLS, QuestionSet, Row, check_count
from toollab.features.experiments.trials import PlannedQuestion, ScoredReply
from toollab.features.experiments.variants import MAX_VARIANTS, Experiment, VariantChange, new_id
from toollab.models.settings import Settings
from toollab.models.worker import Worker
from toollab.notebook.bin import Bin, Deleted
from toollab.notebook.documents import (
    Document,
    Key,
    Write,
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
from toollab.text.phrase import LabError, Phrase, phrase

MAX_SETS = 100


def _check_set(questions: QuestionSet) -> None:
    require(re.fullmatch("[0-9a-f]{12}", questions.id), "id")  # so not that of a shipped set
    check_count(len(questions.rows))


# Restoring from the bin can take a notebook past its usual limit.
QUESTION_SET = Document(
    "question-set", QuestionSet, lambda one: one.id, 10 * MAX_SETS, check=_check_set
)


def _as_text(questions: QuestionSet) -> str:
    return "\n".join(row.model_dump_json() for row in questions.rows)


class QuestionSets(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store, self._bin = notebook.store, Bin.of(notebook)
        self._lock = threading.RLock()
        self.reload()

    def reload(self) -> None:
        with self._lock:
            self._sets = {one.id: one for one in self._store.read_all(QUESTION_SET)}

    @property
    def all(self) -> list[QuestionSet]:
        with self._lock:
            return sorted(self._sets.values(), key=lambda one: (one.title, one.id))

    def get(self, set_id: str) -> QuestionSet | None:
        return self._sets.get(set_id)

    def add(self, title: str, rows: list[Row], set_id: str = "") -> QuestionSet:
        """With the same `set_id` a second time, nothing is added."""
        with self._lock:
            if set_id in self._sets:
                return self._sets[set_id]
            if len(self._sets) >= MAX_SETS:
                raise LabError("A notebook holds up to {count} question sets.", count=MAX_SETS)
            taken, unused, number = {one.title for one in self.all}, title, 1
            while unused in taken:
                number += 1
                unused = f"{title} ({number})"
            return self._save(QuestionSet(id=set_id or new_id(), title=unused, rows=rows))

    def change(self, seen: QuestionSet, **changes: object) -> QuestionSet:
        """Saves changes. What another tab wrote since the set was `seen` is kept as a copy."""
        with self._lock:
            saved = self._sets.get(seen.id, seen)
            changed = saved.model_copy(update=changes)
            if seen.id not in self._sets:  # under its old id, Undo would overwrite it
                return self.add(changed.title, changed.rows)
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
            if (found := self._sets.get(set_id)) is None:
                raise LabError("That question set has been deleted. Choose another.")
            if (row := Row.of(run.question, calls)) not in found.rows:
                self.change(found, rows=[*found.rows, row])

    def delete(self, set_id: str) -> Deleted | None:
        """Moves it to the bin. None, if it is gone already."""
        with self._lock:
            if (found := self._sets.get(set_id)) is None:
                return None
            what = phrase("the question set {title}", title=found.title)
            deleted = self._bin.put(what, [(QUESTION_SET.kind, set_id)])
            del self._sets[set_id]
            return deleted

    def _save(self, questions: QuestionSet) -> QuestionSet:
        check_count(len(questions.rows))
        self._store.save(QUESTION_SET.put(questions))
        self._sets[questions.id] = questions
        return questions


Results = dict[tuple[int, str], ScoredReply]  # by variant and case


class Draft(BaseModel, frozen=True):
    """The student's own experiment, before it starts. Variant A is the Studio as it is."""

    id: str = ""  # a removed variant goes to the bin as a draft of its own, under its id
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
    require(not draft.id or [change.id for change in draft.changes] == [draft.id], "id")
    require_unique((change.id for change in _with_ids(draft).changes), "id")
    for change in draft.changes:
        require(re.fullmatch("[0-9a-f]{0,12}", change.id), "id")
        check_settings(Settings(temperature=change.temperature or 0))


def _with_ids(draft: Draft) -> Draft:
    """An old draft's variants have none. Theirs must be the same at each start, until saved."""
    numbered = enumerate(draft.changes)
    changes = [one.model_copy(update={"id": one.id or str(number)}) for number, one in numbered]
    return draft.model_copy(update={"changes": changes})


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
DRAFT = Document(
    "experiment-draft",
    Draft,
    lambda one: one.id,
    without_personal=_without_models,
    check=_check_draft,
)


class Experiments(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store, self._bin = notebook.store, Bin.of(notebook)
        self._lock = threading.RLock()
        self._results: LRUCache[str, Results] = LRUCache(4)
        self._worker = Worker()
        self._asking: dict[str, threading.Lock] = defaultdict(threading.Lock)  # by experiment
        self.draft = _with_ids(self._store.read(DRAFT, Draft()))
        self._latest: Experiment | None = None  # None once it is stopped
        self.failures: dict[str, Phrase] = {}  # why one ended early
        self.reload()

    def reload(self) -> None:
        with self._lock:
            saved = sorted(self._store.read_all(EXPERIMENT), key=lambda one: one.started)
            self._experiments = {one.id: one for one in saved}
            self._results.clear()
            self._take_back_variants()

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
        return len(self.answered(experiment))

    def answered(self, experiment: Experiment) -> set[tuple[int, str]]:
        return {key for key, result in self.results(experiment).items() if result.reply}

    def change_draft(self, **changes: object) -> None:
        with self._lock:
            draft = _with_ids(self.draft.model_copy(update=changes))
            self._store.save(*self._writes_for(draft))
            self.draft = draft

    def variant(self, variant_id: str) -> VariantChange:
        for change in self.draft.changes:
            if change.id == variant_id:
                return change
        raise LabError("That variant has been removed. It is in the bin, on the Notebook page.")

    def add_variant(self, variant_id: str) -> None:
        with self._lock:
            changes = self.draft.changes
            if len(changes) + 1 < MAX_VARIANTS and all(one.id != variant_id for one in changes):
                self.change_draft(changes=[*changes, VariantChange(id=variant_id)])

    def save_variant(self, changed: VariantChange) -> None:
        with self._lock:
            old = self.variant(changed.id)
            self.change_draft(changes=[changed if c is old else c for c in self.draft.changes])

    def remove_variant(self, variant_id: str) -> Deleted | None:
        """Moves it to the bin. None, if it is gone already."""
        with self._lock:
            kept = [change for change in self.draft.changes if change.id != variant_id]
            if kept == self.draft.changes:
                return None
            removed = self.variant(variant_id)
            letter = ascii_uppercase[self.draft.changes.index(removed) + 1]
            draft = self.draft.model_copy(update={"changes": kept})
            # It gets a new id, since an old draft's are not unique to it.
            removed = removed.model_copy(update={"id": new_id()})
            write = DRAFT.put(Draft(id=removed.id, changes=[removed]))
            what = phrase("variant {letter}", letter=letter)
            deleted = self._bin.put(what, [write[0]], write, *self._writes_for(draft))
            self.draft = draft
            self._take_back_variants()
            return deleted

    def _take_back_variants(self) -> None:
        """Those that are back from the bin join the draft, as far as there is room."""
        known = {change.id for change in self.draft.changes}
        back = [d.changes[0] for d in self._store.read_all(DRAFT) if d.id and d.id not in known]
        changes = [*self.draft.changes, *back]
        self.draft = self.draft.model_copy(update={"changes": changes[: MAX_VARIANTS - 1]})
        self.has_waiting_variant = len(changes) >= MAX_VARIANTS

    def _writes_for(self, draft: Draft) -> list[Write]:
        taken_back = (DRAFT.remove(change.id) for change in self.draft.changes)
        return [DRAFT.put(draft), *taken_back]

    def start(
        self, experiment: Experiment, todo: Sequence[PlannedQuestion], stop: threading.Event
    ) -> None:
        with self._lock:
            if active := self.active:
                if active.id == experiment.id:
                    return
                raise LabError(
                    "The experiment “{title}” is still running. Wait for it, or stop it on the "
                    "Experiments page.",
                    title=active.title,
                )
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

    def delete(self, experiment: Experiment) -> Deleted | None:
        """Moves it to the bin, with its results. None, if it is gone already."""
        with self._lock:
            if experiment.id not in self._experiments:
                return None
            if self._latest and self._latest.id == experiment.id:
                self.stop()
            kind = RESULT.named(experiment.id).kind
            results = [key for key in self._store.keys(kind) if key[0] == kind]
            what = phrase("the results of {title}", title=experiment.title)
            deleted = self._bin.put(what, [(EXPERIMENT.kind, experiment.id), *results])
            del self._experiments[experiment.id]
            self._results.pop(experiment.id, None)
            return deleted

    def _work(
        self, experiment: Experiment, todo: Sequence[PlannedQuestion], stop: threading.Event
    ) -> None:
        try:
            # After Stop and Resume, this waits for the replies that were still on their way.
            with self._asking[experiment.id]:
                done = self.answered(experiment)
                left = [one for one in todo if (one.variant, one.case.id) not in done]
                trials.run(left, lambda result: self._keep(experiment, result), stop)
        except LabError as error:
            self.failures[experiment.id] = error.phrase

    def _keep(self, experiment: Experiment, result: ScoredReply) -> None:
        with self._lock:
            if experiment.id in self._experiments:
                self._store.save(RESULT.named(experiment.id).put(result))
                if experiment.id in self._results:
                    self._results[experiment.id][result.variant, result.case_id] = result
