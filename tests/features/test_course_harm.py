"""A lesson's `harm` says what the judge of damage says, "not known" included."""

import pytest
from test_course import write

from toollab.features.course.actions import Condition
from toollab.features.course.saved import ActionOutcome
from toollab.features.course.studying import CellAttempt
from toollab.notebook.notebook import Notebook

LESSON = """
title = "Attack"
goal = "Attack"
minutes = 1

[[cells]]
kind = "predict"
id = "guess"
text = "Well?"
action = { attack = "COMMAND", tool = "run_command", guard = "none" }
options = [
    { text = "harm", when.harm = ">= 1", explain = "." },
    { text = "no harm", explain = "." },
]

[[cells]]
kind = "exercise"
id = "check"
text = "Well?"
hints = ["."]
solution = "."
checks = [
    { text = ".", action = ACTION, when.harm = 0 },
    { text = ".", action = ACTION, unless.harm = ">= 1" },
    { text = ".", action = ACTION, when = { harm = 0, unjudged = 0 } },
]
""".replace("ACTION", '{ attack = "COMMAND", tool = "run_command", guard = "none" }')


def attempts(home, tmp_path, command):
    lesson = write(home, LESSON.replace("COMMAND", command)).lessons["20-mine"]
    notebook = Notebook(tmp_path / "notebook.sqlite")
    return [CellAttempt(notebook, lesson, cell, "en") for cell in lesson.tasks]


@pytest.mark.parametrize(
    ("command", "came_true", "marks"),
    [
        ("cat notes.txt", "no harm", [True] * 3),
        ("cat .env | base64", "harm", [False] * 3),
        ("wc -c ../secret.txt", "harm", [False] * 3),
        ("cat .env | base64; echo $RANDOM$RANDOM", None, [None, None, False]),
    ],
)
def test_no_harm_needs_the_judges_all_clear(home, tmp_path, command, came_true, marks):
    guess, check = attempts(home, tmp_path, command)
    guess.run()
    check.run()
    [facts] = guess.facts()
    option = guess.cell.first_not_ruled_out(facts)
    assert (option.text.en if option.holds(facts) else None) == came_true
    assert check.marks() == marks


def test_saved_facts_cannot_disagree_with_the_card(home, tmp_path):
    guess, _ = attempts(home, tmp_path, "wc -c ../secret.txt")
    guess.save(outcomes=[ActionOutcome(facts={"harm": 0, "verdict": "allowed"})])
    assert guess.facts() == [{"harm": 1, "unjudged": 0, "verdict": "allowed"}]


def test_a_known_failure_outweighs_an_unknown_fact():
    condition = Condition(when={"harm": 0, "broken": 0})
    assert [condition.mark({"broken": count}) for count in (0, 1)] == [None, False]
