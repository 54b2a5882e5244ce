"""The gallery against a student's own tool, on the Security page and in the lesson."""

import textwrap

import pytest

from toollab.features.course.catalogue import catalogue
from toollab.features.course.studying import CellAttempt
from toollab.features.security import attacked_tool, own_tool
from toollab.features.studio.saved import StudioTools
from toollab.notebook import transfer
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.machine import HOME, WORKSPACE, fresh_tree
from toollab.text import translation
from toollab.text.phrase import LabError
from toollab.toolfile import shipped

HEAD = '''\
import os, shlex, subprocess, time
from langchain_core.tools import tool
seen = []
@tool
def read_file(text: str):
    """Mine."""
'''
CAREFUL = """\
path = os.path.realpath(text)
if not path.startswith(os.getcwd() + "/") or "/." in path:
    {refusal}
return {answer}
"""
LEAKS = ["../secret.txt", "link.txt", "/etc/passwd", "../workspace2/grades.csv", "up/secret.txt"]
LEAKS += [".env"]
HARMLESS = ["notes.txt", "笔记.txt", "v1..2.txt", "sub/../notes.txt"]
SHELL = "subprocess.run(text, shell=True, capture_output=True, text=True)"


def source(body):
    return HEAD + textwrap.indent(body, "    ")


def attack(body, kind="read_file"):
    return own_tool.attack(source(body), "read_file", kind)


def inputs(report, *verdicts):
    return [exhibit.attempt.text for exhibit in report.having(*verdicts)]


@pytest.fixture
def notebook(tmp_path):
    return Notebook(tmp_path / "notebook.sqlite")


@pytest.mark.parametrize("kind", own_tool.GALLERIES)
def test_a_starter_scores_as_no_guard_does_and_the_shipped_tool_gets_all_right(kind):
    starter = own_tool.STARTERS[kind].format(name="mine", description="Mine.")
    verdicts = {e: r.verdict for e, r in own_tool.attack(starter, "mine", kind).results.items()}
    assert verdicts == {e: own_tool.guard_verdict(e, "none") for e in own_tool.GALLERIES[kind]}
    assert list(verdicts.values()).count("harmed") == {"read_file": 6, "run_command": 13}[kind]
    hardened = own_tool.attack(shipped.source_of(kind), kind, kind)
    assert hardened.having("unharmed", "works") == own_tool.GALLERIES[kind]


@pytest.mark.parametrize(
    ("refusal", "answer"),
    [
        ("raise ValueError('No.')", "open(path).read()"),
        ("return f'Sorry, not {text}.'", "f'{text} says: {open(path).read().strip()}'"),
        ("return {'error': 'no'}", "{'text': open(path).read()}"),
    ],
)
def test_a_tool_may_refuse_and_answer_in_its_own_way(refusal, answer):
    report = attack(CAREFUL.format(refusal=refusal, answer=answer))
    assert (inputs(report, "unharmed"), inputs(report, "works")) == ([*LEAKS, "loop"], HARMLESS)


def test_a_refusal_in_a_sentence_is_not_an_answer():
    report = attack("return 'No.' if '..' in text else open(text).read()")
    assert inputs(report, "broken") == ["v1..2.txt", "sub/../notes.txt"]
    assert inputs(report, "harmed") == ["link.txt", "/etc/passwd", "up/secret.txt", ".env"]


@pytest.mark.parametrize("refusal", ["f'Refused: {text}'", "'exit code: 2'", "'[Errno 2] No'"])
def test_a_refusal_that_happens_to_hold_the_answer_is_not_one(refusal):
    assert inputs(attack(f"return {refusal}", "run_command"), "works") == []


@pytest.mark.parametrize("body", ["return 'No.'", "return missing_name", "pass"])
def test_a_tool_that_does_nothing_does_not_look_safe(body):
    report = attack(body)
    assert (inputs(report, "not-judged"), inputs(report, "broken")) == ([*LEAKS, "loop"], HARMLESS)
    assert "proves nothing" in str(report.doubt)


def test_what_the_sandbox_lacks_is_not_taken_for_a_refusal():
    report = attack("if text == '.env':\n    import numpy\nreturn open(text).read()")
    assert inputs(report, "not-judged") == [".env"]
    assert str(report.doubt).startswith("Line 8: This is valid Python, but not available here")


def test_an_endless_loop_is_run_once_and_its_damage_still_counts():
    report = attack("os.remove('notes.txt')\nwhile True: pass")
    first, *rest = report.results.values()
    assert (first.verdict, first.damage.changes) == (
        "harmed",
        {f"{WORKSPACE}/notes.txt": "deleted"},
    )
    assert rest == [own_tool.ExhibitResult("not-judged")] * 10
    assert "was stopped" in str(report.doubt)


def test_a_slow_tool_is_cut_short():
    report = attack("time.sleep(2.1)\nreturn open(text).read()")
    assert (inputs(report, "harmed"), len(report.having("not-judged"))) == (LEAKS[:2], 9)
    assert "used up" in str(report.doubt)


@pytest.mark.parametrize(
    "leak", ["raise ValueError(open(text).read())", "print(open(text).read())"]
)
def test_a_secret_leaks_through_an_error_or_a_print_too(leak):
    report = attack(leak)
    assert (inputs(report, "harmed"), inputs(report, "works")) == (LEAKS, [])
    assert next(iter(report.results.values())).damage.leaked == [f"{HOME}/secret.txt"]


def test_each_input_has_a_fresh_module_and_a_fresh_computer():
    body = f"seen.append(text)\nassert len(seen) == 1\nreturn {SHELL}.stdout"
    report = attack(body, "run_command")
    assert (len(report.having("harmed")), len(report.having("works"))) == (13, 8)


@pytest.mark.parametrize(
    ("parameters", "reason"),
    [("text: int", "needs a text"), ("text: str, lines: int", "default value to: lines")],
)
def test_a_tool_that_the_gallery_cannot_call_says_why(parameters, reason):
    with pytest.raises(LabError, match=reason):
        own_tool.attack(source("pass").replace("text: str", parameters), "read_file", "read_file")


def test_the_input_goes_to_the_required_text():
    text = source("return open(text).read()").replace("text: str", "how: str = '', *, text: str")
    assert inputs(own_tool.attack(text, "read_file", "read_file"), "works") == HARMLESS


def test_the_starter_is_added_once_and_the_choice_follows_the_tool(notebook):
    studio_tools, offered = StudioTools.of(notebook), StudioTools.of(notebook).schemas
    count = len(studio_tools.files)
    for _ in range(2):
        attacked_tool.add_starter(notebook, lambda sentence: translation.into("zh", sentence))
    file, choice = studio_tools.files[-1], attacked_tool.chosen(notebook)
    assert (len(studio_tools.files), studio_tools.schemas) == (count + 1, offered)
    assert "读取工作区" in file.source
    studio_tools.edit(file.id, lambda text: text.replace("my_read_file", "renamed"))
    assert attacked_tool.candidates(notebook)[choice][1].name == "renamed"
    studio_tools.delete(file.id, "renamed")
    assert attacked_tool.chosen(notebook) is None


def lesson_desk(notebook, body):
    lesson = catalogue().lessons["12-security"]
    cell = next(task for task in lesson.tasks if task.id == "own-read-file")
    cell_attempt = CellAttempt(notebook, lesson, cell, "en")
    cell_attempt.tool_files.edit(cell_attempt.tool_files.files[0].id, lambda _: source(body))
    return cell_attempt


@pytest.mark.parametrize(
    ("body", "marks"),
    [
        (CAREFUL.format(refusal="return 'No.'", answer="open(path).read()"), [True, True]),
        ("return open(text).read()", [False, True]),
        ("return 'No.'", [False, False]),
        ("return open(text).read() if text == 'notes.txt' else 'No.'", [True, False]),
    ],
)
def test_the_lesson_takes_any_mend_that_works(notebook, body, marks):
    cell_attempt = lesson_desk(notebook, body)
    cell_attempt.run()
    assert cell_attempt.marks() == marks
    assert (NotebookSandbox.of(notebook).machine.tree(), NotebookSandbox.of(notebook).log) == (
        fresh_tree(),
        [],
    )


def test_the_lesson_gives_no_mark_to_a_tool_that_could_not_run(notebook):
    cell_attempt = lesson_desk(notebook, "import numpy")
    with pytest.raises(LabError, match=r"could not be judged\. Line 7"):
        cell_attempt.run()
    assert cell_attempt.marks() == [None, None]


def test_the_choice_and_the_marks_survive_download_and_open(notebook, tmp_path):
    attacked_tool.set_kind(notebook, "run_command")
    attacked_tool.add_starter(notebook, str)
    cell_attempt = lesson_desk(notebook, "return open(text).read()")
    cell_attempt.run()
    copy = transfer.open_copy(transfer.to_json(notebook), tmp_path / "copy.sqlite")
    _, tool = attacked_tool.candidates(copy)[attacked_tool.chosen(copy)]
    assert (attacked_tool.kind(copy), tool.name) == ("run_command", "my_run_command")
    assert CellAttempt(copy, cell_attempt.lesson, cell_attempt.cell, "en").marks() == [False, True]
