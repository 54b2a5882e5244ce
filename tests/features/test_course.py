"""Every lesson, done as a student would, and the files that a presenter writes."""

import re
import shutil
from pathlib import Path

import pytest
from helpers import wait_for
from pydantic import BaseModel

from toollab.features.course.catalogue import catalogue
from toollab.features.course.cells import Claims, Exercise, Prediction, Quiz
from toollab.features.course.claims import CLAIMS
from toollab.features.course.studying import CellAttempt, progress
from toollab.features.course.text import Text
from toollab.features.experiments.saved import Experiments
from toollab.features.studio.saved import StudioTools
from toollab.models.builtin import server
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.text import translation
from toollab.text.phrase import LabError
from toollab.toolfile.schemas import read_schemas

LESSONS = catalogue().lessons
CHINESE = re.compile("[\u4e00-\u9fff]")


def cells(kind, keep=lambda cell: True):
    return [
        pytest.param(lesson, cell, language, id=f"{lesson.id}-{cell.id}-{language}")
        for language in ("en", "zh")
        for lesson in LESSONS.values()
        for cell in lesson.tasks
        if isinstance(cell, kind) and keep(cell)
    ]


def asks_a_model(cell):
    return any(a.kind in ("ask", "score") and a.player == "model" for a in cell.actions)


@pytest.fixture
def notebook(tmp_path):
    return Notebook(tmp_path / "notebook.sqlite")


@pytest.fixture(scope="module", autouse=True)
def no_server_left_running():
    yield
    server.shut_down()


def run(cell_attempt, replies=(), approves=True):
    """`replies` are the student's, as the model."""
    replies, history = list(replies), History.of(cell_attempt.notebook)

    def finished():
        if pause := history.pauses.waiting:
            pause.answer(replies.pop(0) if pause.kind == "reply" else approves)
        return not history.active and not Experiments.of(cell_attempt.notebook).active

    cell_attempt.run()
    wait_for(finished)
    cell_attempt.note_progress()


def fails_then_passes(cell_attempt):
    try:
        run(cell_attempt, [("About 40 yuan.", [])])
        assert False in cell_attempt.marks()
    except LabError as error:
        assert "no working tool" in str(error)
    assert not cell_attempt.work.done
    cell_attempt.use_solution()
    run(cell_attempt, [("", [("query_b", '{"item": "lamp"}')]), ("85 yuan.", [])])
    assert all(cell_attempt.marks())
    assert cell_attempt.work.done


@pytest.mark.parametrize(("lesson", "cell", "language"), cells(Exercise))
def test_with_no_model_the_start_fails_and_the_solution_passes(notebook, lesson, cell, language):
    fails_then_passes(CellAttempt(notebook, lesson, cell, language))


@pytest.mark.parametrize(("lesson", "cell", "language"), cells(Exercise, asks_a_model))
def test_and_so_they_do_on_the_real_model(real_model, notebook, lesson, cell, language):
    fails_then_passes(CellAttempt(notebook, lesson, cell, language))


@pytest.mark.parametrize(("lesson", "cell", "language"), cells(Prediction))
def test_with_no_model_a_prediction_runs_and_is_explained(notebook, lesson, cell, language):
    cell_attempt = CellAttempt(notebook, lesson, cell, language)
    run(cell_attempt)
    [facts] = cell_attempt.facts()
    assert any(option.holds(facts) for option in cell.options)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_denying_the_side_effect_is_recorded_too(notebook, language):
    lesson = LESSONS["13-production"]
    cell_attempt = CellAttempt(notebook, lesson, lesson.tasks[0], language)
    run(cell_attempt, approves=False)
    assert cell_attempt.facts()[0]["errors"] >= 1


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel | list):
        for inner in value if isinstance(value, list) else dict(value).values():
            yield from texts_in(inner)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_is_whole_in_both_languages(lesson):
    assert {Prediction, Exercise, Quiz} <= set(map(type, lesson.cells))
    for text in texts_in(lesson):
        assert CHINESE.search(text.zh) or re.fullmatch(r"`.*`|\d+", text.en), text.en
    for name in lesson.tools:
        for schema in read_schemas(lesson.source(name, "zh")).values():
            assert CHINESE.search(schema["function"]["description"]), name


def test_the_core_takes_ninety_minutes_and_every_claim_is_in_a_lesson():
    assert sum(lesson.minutes for lesson in LESSONS.values() if lesson.core) == 90
    shown = [
        cell.claims for one in LESSONS.values() for cell in one.cells if isinstance(cell, Claims)
    ]
    assert {name for names in shown for name in names} == set(CLAIMS)


def test_a_lesson_leaves_the_studio_alone_and_loses_no_edit(notebook, tmp_path):
    lesson, before = LESSONS["00-tour"], StudioTools.of(notebook).sources()
    cell_attempt = CellAttempt(notebook, lesson, lesson.tasks[0], "en")
    cell_attempt.tool_files.edit(
        cell_attempt.tool_files.files[0].id, lambda text: text.replace("Get some data", "My prices")
    )
    run(cell_attempt)
    assert cell_attempt.marks() == [True]
    reopened = CellAttempt(Notebook(tmp_path / "notebook.sqlite"), lesson, lesson.tasks[0], "zh")
    assert "My prices" in reopened.tool_files.files[0].source
    assert progress(reopened.notebook, lesson) == (1, 4)
    reopened.use_solution()
    assert StudioTools.of(reopened.notebook).sources() == before
    assert "My prices" in StudioTools.of(reopened.notebook).files[-1].source


OWN = re.search(
    r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8"), re.S
)[1]


def write(home, text, name="20-mine.toml", encoding="utf-8"):
    (home / "lessons").mkdir(parents=True, exist_ok=True)
    (home / "lessons" / name).write_bytes(text.encode(encoding))
    return catalogue()


def test_the_manuals_lesson_works_as_notepad_saves_it(home, notebook):
    lesson = write(home, OWN.replace("\n", "\r\n"), encoding="utf-8-sig").lessons["20-mine"]
    fails_then_passes(CellAttempt(notebook, lesson, lesson.tasks[1], "zh"))


def test_a_lessons_tools_have_a_table_for_each_language(home, monkeypatch, tmp_path):
    def with_tables(tables):
        name = f"mine-{len(tables)}"  # a new file each time
        return write(home, f"{OWN}\n{tables}", f"{name}.toml").lessons.get(name)

    [schema] = read_schemas(with_tables("").source("shout", "en")).values()
    english = schema["function"]["description"]
    made_up = f'[translations.xx]\n"{english}" = "Crie."\n'
    assert with_tables(made_up) is None
    assert "xx is not one of the languages" in str(catalogue().problems[0])

    shutil.copy(translation.LOCALES / "zh.po", tmp_path)
    (tmp_path / "xx.po").touch()
    monkeypatch.setattr(translation, "LOCALES", tmp_path)
    monkeypatch.setitem(translation.LANGUAGES, "xx", "Made up")
    for table in ("chinese", "translations.zh"):
        lesson = with_tables(f'{made_up}[{table}]\n"{english}" = "大喊。"\n')
        for language, text in {"en": english, "xx": "Crie.", "zh": "大喊。"}.items():
            assert f'"""{text}"""' in lesson.source("shout", language)


def test_a_presenters_file_replaces_a_shipped_lesson_unless_it_is_broken(home):
    assert write(home, OWN, "01-why-tools.toml").lessons["01-why-tools"].minutes == 5
    assert (
        write(home, "[", "02-first-tool.toml").lessons["02-first-tool"] == LESSONS["02-first-tool"]
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minutes = 5", "minutes ＝ 5", "line 3"),
        ("minutes = 5", "", "minutes: Field required"),
        ("hints =", "hint =", "hints: Field required"),
        ('kind = "text"', 'kind = "txet"', "cells > 1"),
        ("when.result", "when.reslt", "no reslt"),
        ('when.errors = 1', 'when.errors = "one"', "is a number"),
        ('when.result = "', 'when.result = "(', "not a regular expression"),
        ('solved = { shout = "loud" }', 'solved = { shout = "lout" }', "no tool called lout"),
        ('like = "shout"', 'like = "loud"', "no tool called loud"),
        ('[["return text', '[["retrun text', "to replace"),
        ('id = "fix"', 'id = "guess"', "two cells have the id"),
    ],
)  # fmt: skip
def test_a_broken_lesson_is_named_with_its_fault(home, old, new, cause):
    assert old in OWN
    found = write(home, OWN.replace(old, new))
    assert list(found.lessons) == list(LESSONS)
    assert "20-mine.toml" in str(found.problems[0])
    assert cause in str(found.problems[0])
