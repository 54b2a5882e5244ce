"""Answers the sample questions before the students ask them, and times the laptop meanwhile."""

import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from toollab.features.classroom.resources import RoomResources
from toollab.features.classroom.student_account import StudentAccount
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.models.worker import Worker
from toollab.notebook.history import History
from toollab.notebook.notebooks import Notebooks
from toollab.toolfile import samples

SECONDS_BETWEEN_QUESTIONS = 120  # for one student, who also reads and edits
BUSIEST = 0.8  # beyond this share of the time, a queue grows quickly
ENOUGH_TO_TELL = 6


class WarmUp:
    def __init__(self, resources: RoomResources) -> None:
        self._resources = resources
        self._seconds: list[float] = []
        self._worker = Worker()

    @property
    def is_running(self) -> bool:
        return self._worker.is_running

    @property
    def seconds_a_question(self) -> float | None:
        return statistics.mean(self._seconds) if len(self._seconds) >= ENOUGH_TO_TELL else None

    @property
    def students_served(self) -> int | None:
        seconds = self.seconds_a_question
        return int(SECONDS_BETWEEN_QUESTIONS * BUSIEST / seconds) if seconds else None

    def start(self, measured: Callable[[], object] = lambda: None) -> None:
        if not self._worker.has_started:
            self._worker.start(lambda _: self._work(measured))

    def _work(self, measured: Callable[[], object]) -> None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            notebook = Notebooks(
                Path(folder), lambda store: StudentAccount(store, "", self._resources)
            ).last_opened
            # The tools change with every question, as they do from one student to the next.
            for number, (question, variant, language) in enumerate(
                itertools.product(
                    range(len(samples.questions("en"))), samples.VARIANTS, samples.LANGUAGES
                )
            ):
                if notebook.preferences.uses_endpoint:
                    return
                StudioTools.of(notebook).set_language(language)
                StudioTools.of(notebook).use_variant(variant)
                run_id = ask(notebook, samples.questions(language)[question]).id
                while History.of(notebook).active:
                    time.sleep(0.1)
                run = History.of(notebook).get(run_id)
                if 0 < number <= ENOUGH_TO_TELL and run.status == "answered":  # the first loads it
                    self._seconds.append(sum(step.seconds for step in run.steps))
                if number == ENOUGH_TO_TELL:
                    measured()
