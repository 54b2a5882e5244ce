"""The student's own question sets."""

import re
import threading
import time

from toollab.experiments.questions import QuestionSet, Row, check_count
from toollab.notebook.documents import Document, require
from toollab.notebook.notebook import Notebook, Part
from toollab.phrase import LabError
from toollab.runs import Run

MAX_SETS = 100


def _check_set(questions: QuestionSet) -> None:
    require(re.fullmatch("[0-9a-f]{12}", questions.id), "id")  # so not that of a shipped set
    check_count(len(questions.rows))


# Two tabs at once can take a notebook past its usual limit.
QUESTION_SET = Document("question-set", QuestionSet, lambda one: one.id, MAX_SETS + 1, check=_check_set)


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
        """If another tab has changed it since it was `seen`, that version is kept as a copy."""
        with self._lock:
            if (saved := self._sets.get(seen.id, seen)).rows != seen.rows:
                self.add(f"{saved.title} ({time.strftime('%H:%M:%S')})", saved.rows)
            return self._save(seen.model_copy(update=changes))

    def add_run(self, set_id: str, run: Run) -> None:
        """What the model asked for in its first reply becomes what is expected."""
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
