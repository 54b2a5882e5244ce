"""The questions that become the project's pytest cases."""

from collections.abc import Iterable
from dataclasses import dataclass

from toollab.features.course.saved import Coursework
from toollab.features.experiments import ready_made
from toollab.features.experiments.questions import QuestionSet, Row, check_answerable
from toollab.features.experiments.saved import QuestionSets
from toollab.features.experiments.scoring import Call
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.schemas import Schema

MAX_RUNS = 50


@dataclass(frozen=True)
class ExportedQuestion:
    text: str
    expected: list[Call]
    skipped: Phrase | None = None  # why it cannot be a test


@dataclass(frozen=True)
class Group:
    title: Phrase  # says where the expected calls come from
    questions: list[ExportedQuestion]

    @property
    def calls_a_tool(self) -> bool:
        return any(question.expected for question in self.questions)


def groups_of(notebook: Notebook, schemas: list[Schema], language: str) -> list[Group]:
    """The student's own sets, or else their runs, or else the shipped sets that fit."""
    own = [
        _group(phrase("Your question set “{title}”", title=one.title), one.rows, schemas)
        for one in QuestionSets.of(notebook).all
    ]
    if own := [group for group in own if group.questions]:
        return own
    title = phrase("Your answered runs: what the model first asked for, right or wrong")
    runs = _group(
        title, _rows_of_runs(History.of(notebook), Coursework.of(notebook).run_ids), schemas
    )
    if runs.calls_a_tool:
        return [runs]
    shipped = [_shipped(one, schemas) for one in ready_made.question_sets(language).values()]
    fitting = [group for group in shipped if group.calls_a_tool]
    whole = [group for group in fitting if not any(q.skipped for q in group.questions)]
    return (whole or fitting) + ([runs] if runs.questions else [])


def _shipped(one: QuestionSet, schemas: list[Schema]) -> Group:
    title = phrase("The shipped set “{title}” (model-labelled)", title=one.title)
    return _group(title, one.rows, schemas)


def _rows_of_runs(history: History, of_lessons: set[str]) -> list[Row]:
    rows: dict[str, Row] = {}
    for summary in history.summaries:
        if summary.status != "answered" or summary.question in rows or len(rows) == MAX_RUNS:
            continue
        run = history.get(summary.id)
        calls = next((step.calls for step in run.steps if step.type == "ai"), [])
        # A follow-up makes no sense alone, and the others may be wrong on purpose.
        stands_alone = not (
            run.earlier or run.forked_from or run.source == "scripted" or run.id in of_lessons
        )
        if stands_alone and all(isinstance(call["args"], dict) for call in calls):
            rows[run.question] = Row.of(run.question, calls)
    return list(rows.values())


def _group(title: Phrase, rows: Iterable[Row], schemas: list[Schema]) -> Group:
    numbered = enumerate(rows, start=1)
    return Group(title, [_question(row, n, schemas) for n, row in numbered if not row.is_blank])


def _question(row: Row, number: int, schemas: list[Schema]) -> ExportedQuestion:
    try:
        case = row.case(number)
        check_answerable([case], schemas)
    except LabError as error:
        return ExportedQuestion(row.question, [], error.phrase)
    return ExportedQuestion(case.question, case.expected or [])
