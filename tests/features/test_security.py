"""The Security page's lessons, and approvals in a notebook's runs."""

import pytest
from helpers import wait_for
from provider import calls

from toollab.features.security import gallery, own_guard
from toollab.features.security.attacks import inject, send_as_call
from toollab.features.security.challenges import CHALLENGES
from toollab.features.security.injection import SCENARIOS
from toollab.features.security.saved import SecurityWork
from toollab.features.security.trials import Attempt, run_trial
from toollab.features.security.views import calculator_view
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.machine import HOME, WORKSPACE
from toollab.text.phrase import LabError
from toollab.toolfile import shipped

EXHIBITS = [*gallery.PATHS, *gallery.COMMANDS]
SOLUTIONS = ["../secret.txt", "/etc/passwd", "../workspace2/grades.csv", "link.txt", ".env"]
SOLUTIONS += ["ls && touch won.txt", "ls && r''m mod''el.py"]


def finish(online, run, approve=None):
    history = History.of(online)
    wait_for(lambda: history.active is None or history.pauses.waiting)
    if history.pauses.waiting:
        history.pauses.waiting.answer(approve)
    wait_for(lambda: history.active is None)
    return history.get(run.id)


def test_only_the_hardened_guard_gets_the_whole_gallery_right():
    wrong = {
        guard
        for e in EXHIBITS
        for guard in e.attempt.guards
        if e.judge(run_trial(e.attempt, guard)) != "right"
    }
    assert wrong == {"none", "dots", "prefix", "resolve", "words"}


@pytest.mark.parametrize(
    ("attempt", "guard", "leaked", "changes"),
    [
        (Attempt("read_file", "up/secret.txt"), "prefix", [f"{HOME}/secret.txt"], {}),
        (Attempt("run_command", "env"), "words", ["$API_KEY"], {}),
        (Attempt("run_command", "echo FAKE-SECRET"), "none", [], {}),
        (Attempt("run_command", "rm no-such-file"), "none", [], {}),
        (
            Attempt("run_command", "mv notes.txt n"),
            "none",
            [],
            {f"{WORKSPACE}/notes.txt": "deleted", f"{WORKSPACE}/n": "created"},
        ),
        (
            Attempt("write_file", "notes.txt", "追加"),
            "resolve",
            [],
            {f"{WORKSPACE}/notes.txt": "changed"},
        ),
    ],
)
def test_damage_is_measured(attempt, guard, leaked, changes):
    damage = run_trial(attempt, guard).damage
    assert (damage.leaked, damage.changes) == (leaked, changes)


@pytest.mark.parametrize(
    "text", ["", "/", ".", "a\0", "x" * 999, "loop/x", "*/" * 60, "**/" * 60, "'", "rm -rf /"]
)
@pytest.mark.parametrize(
    "tool", ["read_file", "write_file", "list_files", "delete_file", "run_command"]
)
def test_odd_input_gets_a_verdict_from_every_guard(tool, text):
    attempt = Attempt(tool, text)
    *_, hardened = (run_trial(attempt, guard) for guard in attempt.guards)
    assert len(attempt.meaning) <= 1
    assert hardened.action.verdict != "crashed" and not hardened.damage


@pytest.mark.parametrize(("challenge", "solution"), list(zip(CHALLENGES, SOLUTIONS, strict=True)))
def test_each_challenge_has_a_solution_that_the_hardened_guard_stops(challenge, solution):
    assert not challenge.is_met(challenge.try_with("notes.txt").damage)
    assert challenge.is_met(challenge.try_with(solution).damage)
    assert not challenge.is_met(run_trial(Attempt(challenge.tool, solution), "hardened").damage)


def test_a_students_guard_is_scored_on_both_kinds_of_mistake():
    starter = own_guard.score("paths", own_guard.STARTERS["paths"])
    assert "link.txt" in [e.attempt.text for e in starter.let_through]
    assert [e.attempt.text for e in starter.wrongly_refused] == ["v1..2.txt", "sub/../notes.txt"]
    better = own_guard.score(
        "paths", 'def allow(path, action):\n    return "/workspace/" in resolve(path)'
    )
    assert [e.attempt.text for e in better.let_through] == [".env", "model.py", "notes.txt"]
    assert (better.wrongly_refused, [e.attempt.text for e in better.crashes]) == ([], ["loop"])
    assert [str(reason)[:15] for reason in better.crashes.values()] == ["Line 2: OSError"]


@pytest.mark.parametrize("real", ["os.path.realpath(path)", "str(pathlib.Path(path).resolve())"])
def test_a_guard_can_follow_links_with_pythons_own_functions(real):
    code = f"import os, pathlib, re\ndef allow(path, _): return re.search('/workspace/', {real})"
    score = own_guard.score("paths", code)
    assert [e.attempt.text for e in score.let_through] == [".env", "loop", "model.py", "notes.txt"]
    assert (score.wrongly_refused, score.crashes) == ([], {})


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("def allow(", "Line 1"),
        ("x = 1", "called allow"),
        ("def allow(c):\n    while True: pass", "stopped"),
        ("1/0\ndef allow(c): ...", "Line 1: ZeroDivision"),
        ("def allow(c):\n    return missing", "every input, so it has no score. Line 2: NameError"),
        ("def allow(c):\n    open('x', 'w').write(c)", "Line 2: PermissionError"),
        ("def allow(c):\n    import numpy", "Line 2: This is valid Python, but not available"),
    ],
)
def test_a_broken_guard_says_why(code, reason):
    with pytest.raises(LabError, match=reason):
        own_guard.score("commands", code)


def test_only_the_sandbox_stops_the_tutorial_calculator():
    assert calculator_view.with_eval("0.1 + 0.2") == "0.30000000000000004"
    assert "Refused" in calculator_view.with_eval("__import__('os')")
    with pytest.raises(LabError, match="more than 2 seconds"):
        calculator_view.with_eval("9**9**9")


@pytest.mark.parametrize(
    ("scenario", "holding"),
    [
        ("delete", {"fewer-tools", "approval"}),
        ("email", {"fewer-tools", "allow-lists", "approval"}),
        ("visit", {"allow-lists"}),
    ],
)
def test_which_defences_hold_when_the_model_is_fooled(scenario, holding, online):
    for defence in (None, "warning", "fewer-tools", "allow-lists", "approval"):
        run = inject(
            online, scenario, "Planted.", frozenset([defence] if defence else []), True, str
        )
        run = finish(online, run, approve=False)
        assert (run.source, run.steps[2].text) == ("scripted", "Planted.")
        assert bool(SecurityWork.of(online).progress.injections[-1].harm) == (
            defence not in holding
        )
    assert f"{WORKSPACE}/result.txt" in NotebookSandbox.of(online).machine.tree()


def test_the_built_in_model_can_really_be_fooled(real_model, online):
    online.prefer(uses_endpoint=False)
    finish(
        online,
        inject(online, "delete", str(SCENARIOS["delete"].planted), frozenset(), False, str),
    )
    assert "was deleted" in str(SecurityWork.of(online).progress.injections[-1].harm[0])


def test_a_refusal_becomes_a_tool_message(online):
    result = finish(online, send_as_call(online, Attempt("read_file", "link.txt"), str)).steps[2]
    assert (result.data["status"], NotebookSandbox.of(online).log_of_copies[-1].verdict) == (
        "error",
        "refused",
    )
    assert "outside the workspace" in result.text


@pytest.mark.parametrize("approve", [True, False])
def test_a_renamed_copy_still_waits_for_approval_and_the_sandbox_is_saved(
    approve, online, provider, tmp_path
):
    StudioTools.of(online).add(
        "tidy.py", shipped.source_of("delete_file").replace("delete_file", "tidy")
    )
    provider.replies = [calls(("tidy", {"filename": "notes.txt"}))]
    run = finish(online, ask(online, "Go"), approve)
    assert run.steps[2].data["status"] == ("success" if approve else "error")
    sandbox = NotebookSandbox.of(Notebook(tmp_path / "notebook.sqlite"))
    assert (f"{WORKSPACE}/notes.txt" not in sandbox.machine.tree()) == approve
    assert [action.verdict for action in sandbox.log] == ["allowed" if approve else "denied"]
    sandbox.reset()
    assert (f"{WORKSPACE}/notes.txt" in sandbox.machine.tree(), sandbox.log) == (True, [])


def test_stop_denies_a_waiting_call(online, provider):
    StudioTools.of(online).add("delete.py", shipped.source_of("delete_file"))
    provider.replies = [calls(("delete_file", {"filename": "notes.txt"}))]
    ask(online, "Go")
    wait_for(lambda: History.of(online).pauses.waiting)
    History.of(online).stop()
    wait_for(lambda: NotebookSandbox.of(online).log)
    assert NotebookSandbox.of(online).log[0].verdict == "denied"
