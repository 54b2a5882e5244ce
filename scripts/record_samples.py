"""Records the built-in model's real replies for the samples, the experiments and the lessons.

Run it from the project's root, with the model installed: python -m scripts.record_samples
It takes about half an hour on 2 cores. With --missing, it keeps what is recorded, and asks the
model only for the rest.
"""

import argparse
import gzip
import itertools
import json
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from scripts import record_odds
from toollab.features.classroom.budget import Budget
from toollab.features.classroom.resources import RoomResources
from toollab.features.classroom.room_hosts import RoomHosts
from toollab.features.classroom.student_account import StudentAccount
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
from toollab.models.base import LocalChatModel, reply_of
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.models.recorded import (
    RECORDINGS,
    Recordings,
    Take,
    first_reply_key,
    recording,
    recording_key,
)
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebooks import Notebooks
from toollab.notebook.store import Store
from toollab.runs import recorder
from toollab.text.phrase import LabError
from toollab.toolfile import samples

DENYING = object()


class RecordedFirst(LocalChatModel):
    """Gives the recorded reply if there is one, and otherwise asks the real model."""

    real: BaseChatModel
    settings: Settings
    for_scoring: bool

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        key_of = first_reply_key if self.for_scoring else recording_key
        key = key_of(messages[0].text, options.get("tools", []), self.settings)
        try:
            reply = reply_of(recording(key), messages, options)
        except LabError:
            print("Asking the model:", messages[0].text, flush=True)
            return reply_of(self.real, messages, options)
        reply.response_metadata["source"] = ModelChoice().source
        return reply


class RecordedFirstAccount(StudentAccount):
    def model(
        self, choice: ModelChoice, temperature: float, stop: threading.Event, for_scoring: bool
    ) -> BaseChatModel | None:
        real = super().model(choice, temperature, stop, for_scoring)
        settings = Settings(temperature=temperature)
        return real and RecordedFirst(real=real, settings=settings, for_scoring=for_scoring)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missing", action="store_true", help="keep what is already recorded")
    only_missing = parser.parse_args().missing
    weights.require_installed()
    made: Recordings = defaultdict(list)
    if only_missing:
        made.update(json.loads(gzip.decompress(RECORDINGS.read_bytes())))
    account = RecordedFirstAccount if only_missing else StudentAccount
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # As in a classroom, a request that two experiments share is computed once.
        store = Store(Path(scratch) / "room.sqlite")
        resources = RoomResources(Notebooks(Path(scratch)), Budget(store), RoomHosts(store))
        for language in samples.LANGUAGES:
            seat = partial(account, student_id="", resources=resources)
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
    record_odds.record(only_missing)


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
            if not (isinstance(cell, Prediction | Exercise) and _is_recorded(cell)):
                continue
            cell_attempt = CellAttempt(notebook, lesson, cell, language)
            cell_attempt.run()
            yield cell
            if isinstance(cell, Prediction):  # the same again, unless it asks for approval
                cell_attempt.run()
                yield DENYING
                continue
            cell_attempt.use_solution()
            cell_attempt.run()
            yield cell
            for off in _other_settings(cell):
                cell_attempt.switch_off(off)
                cell_attempt.run()
                yield cell


def _other_settings(cell: Exercise) -> Iterator[list[str]]:
    """The tools that are off in each setting of its switches, besides the start and solution."""
    if cell.show == "switches":
        for count in range(len(cell.tools) + 1):
            for off in itertools.combinations(cell.tools, count):
                if set(off) not in (set(cell.off), set(cell.solved_off)):
                    yield list(off)


def _is_recorded(cell: Prediction | Exercise) -> bool:
    """The ready-made experiments are recorded already."""
    return any(action.needs_model and not action.experiment for action in cell.actions)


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
