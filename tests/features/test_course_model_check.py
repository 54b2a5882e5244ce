"""A good answer that a model fumbles: the student is told so, and can go on."""

import csv

import pytest
from helpers import wait_for
from provider import calls
from test_classroom import presenter, room, seated  # noqa: F401 (fixtures)
from test_course import run
from test_course_answers import ANSWERS, EXERCISES

from toollab.features.classroom import overview
from toollab.features.course.studying import CellAttempt, caveats
from toollab.features.course.views import check_marks
from toollab.notebook.history import History

MISSED, UNTRIED = "The model's check did not pass", "Not yet tried on a model"


def answered(notebook, exercise="helpful", kind=0):
    cell_attempt = CellAttempt(notebook, *EXERCISES[exercise], "en")
    files = cell_attempt.tool_files
    for file, change in zip(files.files, ANSWERS[exercise][kind][0], strict=True):
        files.edit(file.id, change)
    return cell_attempt


def standing(cell_attempt):
    return cell_attempt.work.done, list(map(str, caveats([cell_attempt.work])))


@pytest.fixture
def verdict(monkeypatch):
    monkeypatch.setattr(check_marks, "t", str.format)
    return lambda cell_attempt: check_marks.verdict(cell_attempt, cell_attempt.marks())


@pytest.mark.parametrize("exercise", ["repair", "format", "helpful", "diagnose", "fee"])
def test_a_fumbled_answer_can_be_kept(online, verdict, exercise):
    cell_attempt = answered(online, exercise)
    run(cell_attempt)  # this endpoint calls no tool
    assert "slipped on a good answer" in verdict(cell_attempt)
    assert standing(cell_attempt) == (False, [])
    cell_attempt.keep_answer()
    assert standing(cell_attempt) == (True, [MISSED])


def test_the_note_goes_when_a_model_passes_it(online, provider):
    cell_attempt = answered(online)
    run(cell_attempt)
    cell_attempt.keep_answer()
    provider.replies = [calls(("free_seats", '{"room": "R-12"}'))]
    run(cell_attempt)
    assert standing(cell_attempt) == (True, [])


def test_a_wrong_unchecked_or_changed_answer_cannot_be_kept(online):
    cell_attempt = answered(online, kind=1)
    cell_attempt.keep_answer()
    run(cell_attempt)
    cell_attempt.keep_answer()
    cell_attempt.use_solution()
    run(cell_attempt)
    cell_attempt.start_again()
    cell_attempt.keep_answer()
    assert standing(cell_attempt) == (False, [])


def test_of_switches_only_the_right_setting_can_be_kept(online):
    cell_attempt = CellAttempt(online, *EXERCISES["chain"], "en")
    run(cell_attempt)
    assert not cell_attempt.is_held_up_by_model()
    cell_attempt.use_solution()
    run(cell_attempt)
    assert cell_attempt.is_held_up_by_model()


def test_a_failed_request_is_no_verdict(online, provider, verdict):
    provider.replies = [{"http_status": 401, "body": {"error": "no"}}]
    cell_attempt = answered(online)
    run(cell_attempt)
    assert "did not finish" in verdict(cell_attempt)
    cell_attempt.keep_answer()
    assert standing(cell_attempt) == (True, [UNTRIED])


def test_a_run_holds_nothing_up_until_it_is_stopped(online, provider):
    provider.may_reply.clear()
    cell_attempt = answered(online)
    cell_attempt.run()
    assert not cell_attempt.is_held_up_by_model()
    History.of(online).stop()
    wait_for(lambda: not History.of(online).active)
    cell_attempt.keep_answer()
    assert standing(cell_attempt) == (True, [UNTRIED])


def test_the_presenters_csv_does_not_call_it_plainly_done(room, presenter):  # noqa: F811
    def note():
        table = overview.as_csv(room, [cell_attempt.lesson]).decode("utf-8-sig")
        [row] = csv.DictReader(table.splitlines())
        return row["tasks done"], row["note"]

    presenter.account.choose(uses_endpoint=False)
    cell_attempt = answered(seated(room, "Ann"))
    run(cell_attempt)
    assert note() == ("1", UNTRIED)
    presenter.account.choose(uses_endpoint=True)
    run(cell_attempt)
    assert note() == ("1", MISSED)
