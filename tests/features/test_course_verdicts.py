"""What a lesson says of a student's work follows from that work as it is now."""

import pytest
from test_course import LESSONS, OWN, asks_a_model, cells, run, write
from test_course_answers import EXERCISES, PRICE, STOCK, pair

from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.proofreading import check_tools
from toollab.features.course.saved import CELL, ActionOutcome
from toollab.features.course.studying import CellAttempt
from toollab.features.course.views import check_marks
from toollab.features.studio.saved import StudioTools
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.text.phrase import LabError


@pytest.fixture
def notebook(tmp_path):
    return Notebook(tmp_path / "notebook.sqlite")


def solved(notebook, exercise, language="en"):
    cell_attempt = CellAttempt(notebook, *EXERCISES[exercise], language)
    cell_attempt.use_solution()
    run(cell_attempt)
    return cell_attempt


def edit(cell_attempt, *changes):
    for file, change in zip(cell_attempt.tool_files.files, changes, strict=False):
        cell_attempt.tool_files.edit(file.id, change)


def prediction(notebook, lesson_id, language="en"):
    lesson = LESSONS[lesson_id]
    cell = next(task for task in lesson.tasks if isinstance(task, Prediction))
    return CellAttempt(notebook, lesson, cell, language)


@pytest.mark.parametrize("exercise", ["subtract", "repair", "chain", "diagnose"])
@pytest.mark.parametrize("change", [CellAttempt.start_again, lambda a: edit(a, lambda t: t + "(")])
def test_marks_go_with_the_text_and_come_back_with_it(notebook, exercise, change):
    cell_attempt = solved(notebook, exercise)
    passing = [file.source for file in cell_attempt.tool_files.files]
    assert all(cell_attempt.marks())
    change(cell_attempt)
    assert set(cell_attempt.marks()) == {None}
    assert not cell_attempt.passes_without_model()
    edit(cell_attempt, lambda _: passing[0])
    cell_attempt.use_solution()
    assert all(cell_attempt.marks())


def test_a_check_that_a_presenter_adds_takes_no_other_checks_result(home, notebook):
    lesson = write(home, OWN).lessons["20-mine"]
    cell_attempt = CellAttempt(notebook, lesson, lesson.tasks[1], "en")
    cell_attempt.use_solution()
    run(cell_attempt)
    added = '[[cells.checks]]\ntext = "New"\naction = { call = "shout", args.text = "yo" }\n'
    text = OWN.replace("[[cells.checks]]\n", f'{added}when.result = "hi"\n[[cells.checks]]\n')
    lesson = write(home, text).lessons["20-mine"]
    assert CellAttempt(notebook, lesson, lesson.tasks[1], "en").marks() == [None, True]


def test_an_older_notebooks_marks_are_not_known_but_its_work_stays_done(notebook):
    cell_attempt = CellAttempt(notebook, *EXERCISES["one-edit"], "en")
    cell_attempt.save(outcomes=[ActionOutcome(facts={"purpose": "price"})], marks=[True], done=True)
    assert (cell_attempt.marks(), cell_attempt.work.done) == ([None], True)


def test_looking_saves_no_cell(notebook):
    for lesson, cell in EXERCISES.values():
        cell_attempt = CellAttempt(notebook, lesson, cell, "zh")
        assert cell_attempt.tool_files.files
        assert not any(cell_attempt.marks())
        cell_attempt.note_progress()
    assert notebook.store.read_all(CELL) == []


def test_a_guess_is_locked_while_its_run_still_waits(notebook):
    cell_attempt = prediction(notebook, "13-production")
    cell_attempt.guess(0)
    cell_attempt.guess(1)
    cell_attempt.run()
    cell_attempt.guess(0)
    assert (cell_attempt.work.choices, cell_attempt.work.done) == ({0: 1}, False)
    History.of(notebook).stop()


def test_a_second_press_does_not_lose_the_waiting_run(notebook):
    cell_attempt = CellAttempt(notebook, *EXERCISES["be-the-model"], "en")
    cell_attempt.run()
    with pytest.raises(LabError):
        cell_attempt.run()
    assert cell_attempt.work.outcomes[0].run_id == History.of(notebook).active.id
    History.of(notebook).stop()
    assert cell_attempt.marks() == [None, None]


def test_the_models_check_counts_once_there_is_a_model(notebook, provider):
    cell_attempt = CellAttempt(notebook, *EXERCISES["repair"], "en")
    edit(cell_attempt, *pair(STOCK, PRICE))
    run(cell_attempt)
    assert cell_attempt.passes_without_model()
    notebook.prefer(uses_endpoint=True, base_url=provider.url, model_name="m")
    run(cell_attempt)  # this endpoint calls no tool
    assert cell_attempt.marks()[-1] is False
    assert not cell_attempt.passes_without_model()
    assert not cell_attempt.work.is_untried


def test_an_exercise_with_only_a_models_check_is_not_finished_without_one(home, notebook):
    text = OWN.replace(
        '{ call = "shout", args.text = "hi" }\nwhen.result', '{ ask = "Hi" }\nwhen.results'
    )
    lesson = write(home, text).lessons["20-mine"]
    cell_attempt = CellAttempt(notebook, lesson, lesson.tasks[1], "en")
    run(cell_attempt)
    assert (cell_attempt.marks(), cell_attempt.work.done) == ([None], False)


@pytest.mark.parametrize(("lesson", "cell", "language"), cells(Exercise, asks_a_model))
def test_a_solution_plays_after_a_language_switch(notebook, lesson, cell, language):
    CellAttempt(notebook, lesson, cell, {"en": "zh", "zh": "en"}[language]).use_solution()
    cell_attempt, before = (
        CellAttempt(notebook, lesson, cell, language),
        StudioTools.of(notebook).files,
    )
    run(cell_attempt)
    assert all(cell_attempt.marks())
    cell_attempt.start_again()
    assert StudioTools.of(notebook).files == before


@pytest.mark.parametrize(
    ("exercise", "reason"),
    [
        ("flood", "more characters were cut]"),
        ("one-edit", "The description is: Get some data."),
        ("repair", "% right."),
        ("chain", "258"),
        ("diagnose", "unexpected keyword argument"),
    ],
)
def test_a_failed_check_says_why(notebook, monkeypatch, exercise, reason):
    monkeypatch.setattr(check_marks, "t", str.format)
    cell_attempt = CellAttempt(notebook, *EXERCISES[exercise], "en")
    run(cell_attempt)
    assert reason in check_marks.lines(cell_attempt, cell_attempt.cell, cell_attempt.marks())


@pytest.mark.parametrize(
    ("lesson_id", "language", "said"),
    [
        ("05-parameters", "zh", ["another order"]),
        ("05-parameters", "en", ["another order"]),
        ("08-failures", "zh", ["made it up"]),
        ("08-failures", "en", []),
    ],
)
def test_the_text_notices_what_the_recorded_model_invented(notebook, lesson_id, language, said):
    cell_attempt = prediction(notebook, lesson_id, language)
    run(cell_attempt)
    [facts], remarks = cell_attempt.facts(), cell_attempt.cell.remarks
    shown = [remark.text.en for remark in remarks if remark.holds(facts)]
    assert all(words in text for words, text in zip(said, shown, strict=True))
    for honest in (
        "I cannot tell if it has shipped or has no seats.",
        "无法确认是否已发货、有没有空座。",
    ):
        assert not remarks[0].holds(facts | {"successes": 0, "answer": honest})


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_shipped_lessons_pass_the_checks_of_a_presenters(lesson):
    assert check_tools(lesson) is None


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('tools = ["shout"]\nshow', "show", 'cell fix has show = "code" and no `tools`'),
        ('action.call = "shout"', 'action.call = "shuot"', "Cell guess uses shuot"),
        ('{ call = "shout"', '{ call = "shuot"', "Cell fix uses shuot"),
        ('{ call = "shout"', '{ call = "loud"', "working tools: shout"),
        ("-> str:", "-> str", "In the tool shout: Line 4 is not valid Python"),
        ("text.upper()", "text.upper(", "In the tool loud"),
    ],
)
def test_a_fault_in_a_presenters_tools_is_named_on_loading(home, old, new, cause):
    assert old in OWN
    found = write(home, OWN.replace(old, new))
    assert "20-mine" not in found.lessons
    assert cause in str(found.problems[0])


def test_an_exercise_may_ask_for_a_tool_that_is_not_there_yet(home):
    text = OWN.replace('solved = { shout = "loud" }', "").replace(
        '{ call = "shout"', '{ call = "yell"'
    )
    assert write(home, text, "a.toml").problems
    assert "b" in write(home, text.replace("Make it shout.", "Write `yell`."), "b.toml").lessons
