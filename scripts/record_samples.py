"""Records the built-in model's real replies for the samples, the experiments and the lessons.

Run it from the project's root, with the model installed: python -m scripts.record_samples
It takes about ten minutes on 2 cores.
"""

import gzip
import itertools
import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from langchain_core.messages import HumanMessage

from toollab.features.classroom.budget import Budget
from toollab.features.classroom.resources import RoomResources
from toollab.features.classroom.room_hosts import RoomHosts
from toollab.features.classroom.student_account import StudentAccount
from toollab.features.course.actions import CellAction
from toollab.features.course.catalogue import catalogue
from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.studying import CellAttempt
from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.evidence import VariantScore
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import Experiment
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import ask_without_tools
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.models.recorded import RECORDINGS, Recordings, Take, first_reply_key, recording_key
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebooks import Notebooks
from toollab.notebook.store import Store
from toollab.runs import recorder
from toollab.toolfile import samples

DENYING = object()


def main() -> None:
    weights.require_installed()
    made: Recordings = defaultdict(list)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # As in a classroom, a request that two experiments share is computed once.
        store = Store(Path(scratch) / "room.sqlite")
        resources = RoomResources(Notebooks(Path(scratch)), Budget(store), RoomHosts(store))
        for language in samples.LANGUAGES:
            seat = partial(StudentAccount, student_id="", resources=resources)
            notebook = Notebooks(Path(scratch) / language, seat).last_opened
            StudioTools.of(notebook).set_language(language)
            for started in (_samples, _experiments, _lessons):
                for step in started(notebook, language):
                    _wait(notebook, approves=step is not DENYING)
            replies = (_replies_in(notebook, one) for one in Experiments.of(notebook).all)
            for key, take in itertools.chain(_runs_in(notebook), *replies):
                _keep(take, made[key])
    text = json.dumps(made, ensure_ascii=False)
    Path(str(RECORDINGS)).write_bytes(gzip.compress(text.encode(), mtime=0))


def _keep(take: Take, takes: list[Take]) -> None:
    for message in take:
        message["data"]["response_metadata"].pop("reused", None)
    if _texts(take) not in map(_texts, takes):
        takes.append(take)


def _texts(take: Take) -> list[object]:
    return [message["data"]["content"] for message in take]


def _samples(notebook: Notebook, language: str) -> Iterator[object]:
    for variant, question in itertools.product(samples.VARIANTS, samples.questions(language)):
        StudioTools.of(notebook).use_variant(variant)
        yield (run := ask(notebook, question))
        if variant == "clear":  # with no tools, the docstrings make no difference
            yield ask_without_tools(notebook, run)


def _experiments(notebook: Notebook, language: str) -> Iterator[object]:
    for name in ready_made.designs(language):
        experimenting.start(notebook, ready_made.experiment(name, language, ModelChoice()))
        yield name


def _lessons(notebook: Notebook, language: str) -> Iterator[object]:
    for lesson in catalogue().lessons.values():
        for cell in lesson.tasks:
            if isinstance(cell, Prediction | Exercise) and any(map(_is_recorded, cell.actions)):
                cell_attempt = CellAttempt(notebook, lesson, cell, language)
                cell_attempt.run()
                yield cell
                if isinstance(cell, Exercise):
                    cell_attempt.use_solution()
                    cell_attempt.run()
                    yield cell
                else:  # the same again, unless it asks for approval
                    cell_attempt.run()
                    yield DENYING


def _is_recorded(action: CellAction) -> bool:
    """The ready-made experiments are recorded already."""
    return action.kind in ("ask", "score") and action.player == "model"


def _wait(notebook: Notebook, approves: bool) -> None:
    while History.of(notebook).active or Experiments.of(notebook).active:
        if pause := History.of(notebook).pauses.waiting:
            pause.answer(approves)
        time.sleep(0.05)


def _runs_in(notebook: Notebook) -> Iterator[tuple[str, Take]]:
    for summary in reversed(History.of(notebook).summaries):
        run = History.of(notebook).get(summary.id)
        if run.status == "error":
            raise SystemExit(f"{run.question}: {run.notice}")
        print(run.question, run.called, run.steps[-1].text, sep=" | ")
        yield recording_key(run.question, run.tools, run.settings), run.messages


def _replies_in(notebook: Notebook, experiment: Experiment) -> Iterator[tuple[str, Take]]:
    results = Experiments.of(notebook).results(experiment)
    for number, variant in enumerate(experiment.variants):
        own = [(case, results[number, case.id]) for case in experiment.cases]
        print(
            experiment.title, variant.label, VariantScore.of(result for _, result in own), sep=" | "
        )
        for case, result in own:
            if result.reply is None:
                raise SystemExit(f"{case.question}: {result.error}")
            key = first_reply_key(case.question, variant.tools, variant.settings)
            yield key, [recorder.as_json(HumanMessage(case.question)), result.reply.message]


if __name__ == "__main__":
    main()
