"""Checks each document of an opened file, so that the pages can trust what is in a notebook.

Source text is parsed here, and never run.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from toollab import samples
from toollab.experiments.questions import MAX_EXPECTED_CALLS, QuestionSet, check_count
from toollab.experiments.trials import Result
from toollab.experiments.variants import MAX_VARIANTS, Experiment
from toollab.notebook import run_checks
from toollab.notebook.coursework import CellWork
from toollab.notebook.experiments import Draft
from toollab.notebook.files import ToolFile
from toollab.notebook.history import Summary
from toollab.notebook.lab import Progress, SavedSandbox
from toollab.notebook.notebook import Preferences, tidy_name
from toollab.notebook.notes import check_notes
from toollab.notebook.question_sets import MAX_SETS
from toollab.notebook.run_checks import require
from toollab.notebook.sandbox_checks import check_sandbox
from toollab.notebook.store import Key
from toollab.notebook.workbench import MAX_FILES
from toollab.phrase import LabError
from toollab.recorder import check_request
from toollab.runs import Run, Settings
from toollab.security.injection import DEFENCES, SCENARIOS
from toollab.textfiles import first_fault
from toollab.toolfile.schemas import is_well_formed
from toollab.toolfile.source import MAX_TOOLS, check_size

# Restoring the samples, or two tabs at once, can take a notebook past its usual limits.
MAX_COUNTS = {"file": 2 * MAX_FILES, "question-set": MAX_SETS + 1}
LESSON_FILE, RESULT = "lesson-file-", "result-"

_Body = TypeVar("_Body")
Check = Callable[[Key, str], str]  # gives the body to keep


def checked(documents: Mapping[Key, str]) -> dict[Key, str]:
    """The documents as the app itself would have saved them."""
    for kind, count in Counter(kind for kind, _ in documents).items():
        if count > MAX_COUNTS.get(kind, MAX_FILES if kind.startswith(LESSON_FILE) else count):
            raise damaged((kind, ""), LabError("There are too many of these."))
    sound = {key: _checked(key, body) for key, body in documents.items()}
    _check_runs(sound)
    _check_results(sound)
    return sound


def damaged(key: Key, reason: object) -> LabError:
    place = " ".join(part[:60] for part in key).strip()
    return LabError(
        "The notebook file is damaged, at {place}. {reason}", place=place, reason=reason
    )


def runs_shown(documents: Mapping[Key, str]) -> set[str]:
    """The ids of the runs that a lesson or the Security page shows."""
    progress = Progress.model_validate_json(documents.get(("security", ""), "{}"))
    cells = map(CellWork.model_validate_json, _of_kind(documents, "cell").values())
    in_lessons = {outcome.run_id for cell in cells for outcome in cell.outcomes if outcome.run_id}
    return in_lessons | {result.run_id for result in progress.injections}


def _checked(key: Key, body: str) -> str:
    kind = next((start for start in (LESSON_FILE, RESULT) if key[0].startswith(start)), key[0])
    if kind not in _CHECKS:
        raise damaged(key, LabError("ToolLab keeps nothing of this kind."))
    try:
        return _CHECKS[kind](key, body)
    except ValidationError as error:
        raise damaged(key, first_fault(error)[:300]) from None
    except LabError as error:
        raise damaged(key, error) from None
    except Exception as error:  # LangChain, SQLite and bashkit each refuse in their own way
        raise damaged(key, f"{type(error).__name__}: {error}"[:300]) from None


def _kind(
    shape: type[_Body],
    check: Callable[[_Body], object] = lambda _: None,
    id_of: Callable[[_Body], str] = lambda _: "",
) -> Check:
    """`check` raises, or may return a corrected body."""
    adapter = TypeAdapter(shape)

    def run(key: Key, text: str) -> str:
        body = adapter.validate_json(text, extra="forbid")
        require(key[1] == id_of(body), "id")
        corrected: Any = check(body)
        saved = adapter.dump_json(body if corrected is None else corrected)
        adapter.validate_json(saved)  # NaN, for one, is saved as null
        return saved.decode()

    return run


def _plain_id(text: str) -> str:
    require(re.fullmatch(r"[\w.-]{1,100}", text), "id")
    return text


def _unique(values: Iterable[str], field: str) -> None:
    require(max(Counter(values).values(), default=1) == 1, field)


def _tool_file(file: ToolFile) -> ToolFile:
    check_size(file.source.encode())
    check_size(file.original.encode())
    require(len(file.tools) <= MAX_TOOLS, "tools")
    _unique((tool.variable for tool in file.tools), "variable")
    tools = [
        tool
        if is_well_formed(tool.last_good_schema)
        else tool.model_copy(update={"last_good_schema": None})
        for tool in file.tools
    ]
    # The schemas are read anew, so that no file can show one and send another.
    return file.model_copy(update={"tools": tools}).with_source(file.source)


def _notes(texts: dict[str, str]) -> None:
    check_notes(texts.values())
    for note_id in texts:
        require(re.fullmatch(r"main|kept-[0-9]{1,30}", note_id), "id")


def _question_set(questions: QuestionSet) -> None:
    require(re.fullmatch("[0-9a-f]{12}", questions.id), "id")  # so not that of a shipped set
    check_count(len(questions.rows))


def _experiment(experiment: Experiment) -> None:
    run_checks.check_time(experiment.started)
    require(experiment.cases, "cases")
    check_count(len(experiment.cases))
    _unique((_plain_id(case.id) for case in experiment.cases), "cases")
    for case in experiment.cases:
        check_request(case.question, [], "auto")
        require(len(case.expected or []) <= MAX_EXPECTED_CALLS, "expected")
        require(all(isinstance(call.args, dict) for call in case.expected or []), "args")
    for variant in experiment.variants:
        run_checks.check_set_up(variant.tools, variant.sources, variant.settings)
        require(variant.model.label, "model")


def _result(result: Result) -> None:
    if result.reply:
        run_checks.check_step(result.reply)
        require(result.reply.type == "ai" and not result.reply.lines, "reply")


def _draft(draft: Draft) -> None:
    require(len(draft.changes) < MAX_VARIANTS, "changes")
    for change in draft.changes:
        run_checks.check_settings(Settings(temperature=change.temperature or 0))


def _cell(work: CellWork) -> None:
    require(all(0 <= number < 1000 for pair in work.choices.items() for number in pair), "choices")
    for outcome in work.outcomes:
        if outcome.step:
            run_checks.check_step(outcome.step)


def _progress(progress: Progress) -> None:
    for result in progress.injections:
        require(result.scenario in SCENARIOS, "scenario")
        require(set(result.defences) <= set(DEFENCES), "defences")


_CHECKS: dict[str, Check] = {
    "name": _kind(str, tidy_name),
    "notes": _kind(dict[str, str], _notes),
    "preferences": _kind(Preferences),
    "settings": _kind(Settings, run_checks.check_settings),
    "offered": _kind(list[str]),
    "tools-language": _kind(str, lambda code: require(code in samples.LANGUAGES, "language")),
    "file": _kind(ToolFile, _tool_file, lambda file: _plain_id(file.id)),
    "run": _kind(Run, run_checks.check_run, lambda run: _plain_id(run.id)),
    "summary": _kind(Summary, id_of=lambda summary: summary.id),
    "sandbox": _kind(SavedSandbox, check_sandbox),
    "security": _kind(Progress, _progress),
    "question-set": _kind(QuestionSet, _question_set, lambda questions: questions.id),
    "experiment": _kind(Experiment, _experiment, lambda experiment: _plain_id(experiment.id)),
    "experiment-draft": _kind(Draft, _draft),
    RESULT: _kind(Result, _result, lambda result: f"{result.variant}-{result.case_id}"),
    "cell": _kind(CellWork, _cell, lambda work: f"{work.lesson}/{work.cell}"),
    LESSON_FILE: _kind(ToolFile, _tool_file, lambda file: file.id),
}


def _of_kind(documents: Mapping[Key, str], kind: str) -> dict[str, str]:
    return {key[1]: body for key, body in documents.items() if key[0] == kind}


def _check_runs(documents: Mapping[Key, str]) -> None:
    runs, summaries = _of_kind(documents, "run"), _of_kind(documents, "summary")
    for run_id in sorted({*runs, *summaries, *runs_shown(documents)}):
        if run_id not in runs or run_id not in summaries:
            raise damaged(("run", run_id), LabError("A part of it is missing."))
        summary = Summary.model_validate_json(summaries[run_id])
        fitting = Summary.of(Run.model_validate_json(runs[run_id]), summary.number)
        if summary != fitting or not 0 < summary.number < 10**9:
            raise damaged(("summary", run_id), LabError("It does not fit the rest of the file."))


def _check_results(documents: Mapping[Key, str]) -> None:
    possible = set()
    for experiment_id, body in _of_kind(documents, "experiment").items():
        saved = json.loads(body)
        for number in range(len(saved["variants"])):
            possible |= {(RESULT + experiment_id, f"{number}-{c['id']}") for c in saved["cases"]}
    for key in documents:
        if key[0].startswith(RESULT) and key not in possible:
            raise damaged(key, LabError("It does not fit the rest of the file."))
