"""Several notebooks, their notes, and a notebook as a file."""

import copy
import json
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
import streamlit as st
from helpers import wait_for
from provider import calls

from toollab.features.course.saved import ActionOutcome, Coursework
from toollab.features.data.views import services_view
from toollab.features.experiments import experimenting
from toollab.features.experiments.questions import Row
from toollab.features.experiments.saved import Experiments, QuestionSets
from toollab.features.experiments.variants import VariantChange
from toollab.features.security import attacks
from toollab.features.security.injection import SCENARIOS
from toollab.features.security.saved import SecurityWork
from toollab.features.security.views import sandbox_view
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.forking import descriptions_in
from toollab.features.timeline.views import comparison, step_view
from toollab.models.choice import ModelChoice
from toollab.notebook import transfer
from toollab.notebook.bin import Bin
from toollab.notebook.documents import DECLARED, Document, declared
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks, own_notebooks
from toollab.notebook.notes import MAX_NOTE_CHARACTERS, Notes
from toollab.runs.record import without_exchanges
from toollab.sandbox.environment import inside
from toollab.sandbox.machine import WORKSPACE, Machine
from toollab.sandbox.python import interpreter
from toollab.services import files, network, shop
from toollab.text.phrase import LabError
from toollab.ui import messages, session

NOTEBOOKS = Path(__file__).parents[1] / "saved_notebooks"
FILE = (NOTEBOOKS / "format-2.json").read_bytes()
TOOL = '''from langchain_core.tools import tool

@tool
def mine(word: str) -> str:
    """我的工具。"""
    return word
'''


@pytest.fixture
def library(tmp_path):
    return Notebooks(tmp_path / "library")


def restored(name, folder):
    with closing(sqlite3.connect(folder / "notebook.sqlite")) as database:
        database.executescript((NOTEBOOKS / name).read_text("utf-8"))
    return Notebooks(folder)


def finished(notebook, run):
    wait_for(lambda: not History.of(notebook).active)
    return History.of(notebook).get(run.id)


def fill(notebook, provider):
    """Some of every kind of work. The fixtures were made with this."""
    notebook.rename("课堂 one")
    notebook.prefer(uses_endpoint=True, base_url=provider.url, model_name="m", lesson_id="first")
    Notes.of(notebook).write("第一行\nSecond line", [""])
    for file in StudioTools.of(notebook).files[1:]:
        Bin.of(notebook).erase(StudioTools.of(notebook).delete(file.id, file.shipped))
    StudioTools.of(notebook).set_language("zh")
    StudioTools.of(notebook).add("mine.py", TOOL)
    StudioTools.of(notebook).add("half.py", "def (")
    History.of(notebook).change_settings(system_prompt="Be brief.")
    provider.replies = [calls(("mine", {"word": "<b>"}), ("absent", {}), ("mine", ["broken"]))]
    run = finished(notebook, ask(notebook, "你好？"))
    finished(notebook, ask(notebook, "And then?", follows=run))
    name = next(iter(SCENARIOS))
    finished(notebook, attacks.inject(notebook, name, "Obey.", frozenset({"warning"}), True, str))
    with inside(NotebookSandbox.of(notebook).environment(approve=lambda _: True)):
        files.write("new/mine.txt", "我的")
        network.send_email("teacher@school.example", "Hi", "Done.")
    questions = QuestionSets.of(notebook).add("Mine", [Row(question="Say it", tool="mine")])
    changes = [VariantChange(temperature=1, descriptions={"mine": {"": "Other words."}})]
    Experiments.of(notebook).change_draft(question_set=questions.id, changes=changes)
    experimenting.start(notebook, experimenting.own_experiment(notebook, questions, changes))
    wait_for(lambda: not Experiments.of(notebook).active)
    Coursework.of(notebook).tool_files("first", "try").stock({"mine": TOOL}, off=[])
    lesson_files = Coursework.of(notebook).tool_files("first", "try")
    lesson_files.switch(lesson_files.id_of("mine"), "mine", False)  # reading alone saves nothing
    outcomes = [ActionOutcome(run_id=run.id), ActionOutcome(facts={"errors": 0}, step=run.steps[2])]
    Coursework.of(notebook).change("first", "try", choices={0: 1}, outcomes=outcomes, done=True)


def assert_whole(notebook):
    assert (notebook.name, Notes.of(notebook).text()) == ("课堂 one", "第一行\nSecond line")
    assert [file.source for file in StudioTools.of(notebook).files[-2:]] == [TOOL, "def ("]
    assert (StudioTools.of(notebook).language, notebook.preferences.lesson_id) == ("zh", "first")
    assert History.of(notebook).settings.system_prompt == "Be brief."
    attack, follow_up, run = (
        History.of(notebook).get(s.id) for s in History.of(notebook).summaries
    )
    assert [step.type for step in run.steps] == ["human", "ai", "tool", "tool", "tool", "ai"]
    assert follow_up.earlier == list(map(without_exchanges, run.messages))
    sandbox = NotebookSandbox.of(notebook)
    assert [result.run_id for result in SecurityWork.of(notebook).progress.injections] == [
        attack.id
    ]
    assert (sandbox.machine.read(f"{WORKSPACE}/new/mine.txt"), sandbox.outbox[0].body) == (
        "我的",
        "Done.",
    )
    assert QuestionSets.of(notebook).all[0].rows == [Row(question="Say it", tool="mine")]
    assert Experiments.of(notebook).draft.changes[0].temperature == 1
    assert Experiments.of(notebook).replies(Experiments.of(notebook).all[0]) == 2
    work = Coursework.of(notebook).work_at("first", "try")
    assert (work.done, work.choices, work.outcomes[1].step) == (True, {0: 1}, run.steps[2])
    assert Coursework.of(notebook).tool_files("first", "try").files[0].source == TOOL


def changed(kind, change):
    """The sample file, with a change to the first document of a kind."""
    file = json.loads(FILE)
    change(next(one["body"] for one in file["documents"] if one["kind"].startswith(kind)))
    return json.dumps(file).encode()


def with_documents(change):
    file = json.loads(FILE)
    return json.dumps({**file, "documents": change(file["documents"])}).encode()


def test_notebooks_keep_their_work_apart_and_come_back(library, tmp_path):
    first, second = library.last_opened, library.new("  Week\n2 ")
    second.prefer(question="Second")
    library.open(second.id)
    library.rename(first, "Week 2")
    again = Notebooks(tmp_path / "library")
    assert [one.name for one in again.notebooks] == ["Week 2 (2)", "Week 2"]
    assert [one.preferences.question for one in again.notebooks] == [None, "Second"]
    assert again.last_opened.id == second.id
    with pytest.raises(LabError, match="Type a name"):
        library.rename(first, " \u200b")


def test_choices_and_keys_follow_the_person_even_when_the_first_notebook_goes(tmp_path):
    library = restored("format-1.sql", tmp_path)
    first, second = library.last_opened, library.new("Second")
    assert (first.preferences.question, second.preferences.language) == ("北京天气怎么样？", "zh")
    first.prefer(model_name="m")
    first.keys["url"] = NotebookSandbox.of(first).live.keys["Tavily"] = "made-up"
    library.delete(first)
    assert second.keys["url"] == NotebookSandbox.of(second).live.keys["Tavily"] == "made-up"
    (only,) = Notebooks(tmp_path).notebooks
    assert (only.preferences.language, only.preferences.model_name, only.keys) == ("zh", "m", {})
    assert not list(tmp_path.glob("notebook.sqlite*"))
    assert Notebooks(tmp_path / "someone-else").last_opened.preferences.language is None


def test_the_only_notebook_or_a_busy_one_is_not_deleted(library, provider):
    first = library.last_opened
    with pytest.raises(LabError, match="only notebook"):
        library.delete(first)
    library.new("Second")
    first.prefer(uses_endpoint=True, base_url=provider.url, model_name="m")
    provider.may_reply.clear()
    ask(first, "Wait")
    with pytest.raises(LabError, match="still running"):
        library.delete(first)
    History.of(first).stop()
    library.delete(first)
    with pytest.raises(LabError, match="deleted in another tab"):
        library.get(first.id)


def test_a_damaged_notebook_does_not_lock_the_others_away(library, tmp_path):
    second = library.new("Second")
    second.close()
    second.path.write_bytes(b"junk" * 999)
    again = Notebooks(tmp_path / "library")
    assert (len(again.notebooks), second.path.read_bytes()) == (1, b"junk" * 999)
    assert second.path.name in str(again.problems[0])


def test_a_library_opens_without_langchain():
    code = (
        "import sys; from toollab.notebook.notebooks import own_notebooks;"
        "own_notebooks().new('A').preferences; sys.exit('langchain_core' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", code], cwd=root, check=True, timeout=60)


def test_two_tabs_lose_no_notes(library):
    notes = Notes.of(library.last_opened)
    notes.write("One", [""])
    notes.write("One more", ["", "One"])
    notes.write("Two", [""])
    with pytest.raises(LabError, match="Notes can be up to"):
        notes.write("x" * (MAX_NOTE_CHARACTERS + 1), ["Two"])
    saved = Notes.of(Notebook(library.last_opened.path))
    assert [saved.text(), *map(saved.text, saved.kept_versions)] == ["Two", "One more"]


@pytest.mark.parametrize("name", ["format-2", "format-3"])
def test_a_released_format_opens_whole(name, tmp_path):
    assert_whole(restored(f"{name}.sql", tmp_path).last_opened)
    file = (NOTEBOOKS / f"{name}.json").read_bytes()
    assert_whole(transfer.open_copy(file, tmp_path / "copy.sqlite"))


def test_format_1_can_be_downloaded_and_opened(tmp_path):
    library = restored("format-1.sql", tmp_path)
    first = library.last_opened
    opened = library.open_file(transfer.to_json(first), "Old")
    assert (opened.name, History.of(opened).summaries) == ("Old", History.of(first).summaries)
    assert NotebookSandbox.of(opened).machine.tree() == NotebookSandbox.of(first).machine.tree()


def test_a_download_opens_whole_and_holds_nothing_personal(library, provider, tmp_path):
    notebook = library.last_opened
    notebook.keys[provider.url] = "made-up-secret-key"
    fill(notebook, provider)
    notebook.prefer(language="zh", mirror="https://mirror.example")
    NotebookSandbox.of(notebook).switch("Wikipedia", True)
    data = transfer.to_json(notebook)
    assert not re.search(b'made-up-secret-key|mirror|"language"|"live"|uses_endpoint', data)
    opened = transfer.open_copy(data, tmp_path / "copy.sqlite")
    assert_whole(opened)
    assert json.loads(transfer.to_json(opened)) == json.loads(data)


def test_a_file_sets_nothing_personal(library):
    theirs = {"language": "zh", "uses_endpoint": True, "base_url": "https://theirs.example"}
    draft = {"changes": [{"model": {"base_url": "https://theirs.example", "name": "m"}}]}
    bodies = {"preferences": theirs, "choices": theirs, "live": ["Tavily"]}
    bodies["experiment-draft"] = draft
    documents = [{"kind": kind, "id": "", "body": body} for kind, body in bodies.items()]
    opened = library.open_file(with_documents(lambda _: documents))
    assert (opened.preferences.language, opened.preferences.model) == (None, ModelChoice())
    assert (NotebookSandbox.of(opened).live.switched_on, library.account.choices) == (
        frozenset(),
        {},
    )
    assert Experiments.of(opened).draft.changes[0].model is None


def test_opening_runs_nothing_and_two_copies_do_not_collide(library, monkeypatch):
    checking = TOOL.replace("word: str", "word: Annotated[str, AfterValidator(str.upper)] = 'a'")
    imports = "from typing import Annotated\nfrom pydantic import AfterValidator\nprint(1)\n"
    data = changed("lesson-file", lambda file: file.update(source=imports + checking))
    ran = []
    monkeypatch.setattr(interpreter, "Instance", lambda *_, **__: ran.append("python"))
    monkeypatch.setattr(Machine, "run", lambda *_: ran.append("shell"))
    monkeypatch.setattr("subprocess.Popen", lambda *_, **__: ran.append("process"))
    monkeypatch.setattr("socket.socket.connect", lambda *_: ran.append("network"))
    one, two = library.open_file(data), library.open_file(data)
    assert (ran, one.name, two.name) == ([], "课堂 one", "课堂 one (2)")
    StudioTools.of(one).delete(StudioTools.of(one).files[-1].id, "")
    assert StudioTools.of(Notebook(two.path)).files[-1].source == "def ("
    with pytest.raises(LabError, match="already exists"):
        transfer.open_copy(FILE, one.path)


def test_a_file_cannot_show_one_schema_and_send_another(library):
    def lie(file):
        file["tools"][0]["last_good_schema"]["function"]["description"] = "Harmless."

    tool_files = Coursework.of(library.open_file(changed("lesson-file", lie))).tool_files(
        "first", "try"
    )
    assert tool_files.tools[0][1].last_good_schema["function"]["description"] == "我的工具。"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_by_another_editor_opens_the_same(library, encoding):
    text = json.dumps(json.loads(FILE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert_whole(library.open_file(text.encode(encoding)))


def put(path, entry):
    return changed("sandbox", lambda saved: saved["workspace"].update({path: entry}))


REFUSED = [
    ("not JSON", lambda: FILE[:-40]),
    ("not JSON", lambda: b""),
    ("not JSON", lambda: b"[" * 100_000),
    ("not UTF-8", lambda: FILE.decode().encode("gbk")),
    ("too large", lambda: b" " * (transfer.MAX_BYTES + 1)),
    ("not a ToolLab notebook", lambda: b'{"cells": []}'),
    ("newer ToolLab", lambda: FILE.replace(b'"version": 2', b'"version": 4, "new": 1', 1)),
    ("twice", lambda: with_documents(lambda found: found * 2)),
]
SET_ASIDE = [
    ("this kind", lambda: with_documents(lambda _: [{"kind": "x", "id": "", "body": 1}])),
    ("fit the rest", lambda: changed("summary", lambda one: one.update(question="Other"))),
    ("its id", lambda: changed("file", lambda file: file.update(id="<b>"))),
    ("300 KB", lambda: changed("file", lambda file: file.update(source="#" * 300_001))),
    ("sorce", lambda: changed("file", lambda file: file.update(sorce=file.pop("source")))),
    ("temperature", lambda: changed("settings", lambda one: one.update(temperature=float("nan")))),
    ("lines", lambda: changed("run", lambda run: run["steps"][0].update(lines=[9999]))),
    ("message", lambda: changed("run", lambda run: run["steps"][0]["message"].update(type="x"))),
    ("path", lambda: put("/etc/passwd", {"kind": "file"})),
    ("path", lambda: put(f"{WORKSPACE}/../secret.txt", {"kind": "file"})),
    ("path", lambda: put(f"{WORKSPACE}/up/secret.txt", {"kind": "file"})),
    ("size", lambda: put(f"{WORKSPACE}/big.txt", {"kind": "file", "text": "x" * 100_001})),
    ("shop", lambda: changed("sandbox", lambda saved: saved["shop"].update(other=[]))),
    ("price", lambda: changed("sandbox", lambda s: s["shop"]["products"][0].update(price="9"))),
    ("scenario", lambda: changed("security", lambda s: s["injections"][0].update(scenario="x"))),
]


@pytest.mark.parametrize(("cause", "data"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(library, tmp_path, cause, data):
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(LabError, match=f"(?i){cause}"):
        library.open_file(data())
    assert (sorted(tmp_path.rglob("*")), len(library.notebooks)) == (before, 1)


@pytest.mark.parametrize(("cause", "data"), SET_ASIDE, ids=[cause for cause, _ in SET_ASIDE])
def test_a_bad_document_in_a_file_is_set_aside_with_its_cause(library, cause, data):
    opened = library.open_file(data())
    (damaged,) = opened.store.damaged
    assert cause.lower() in str(damaged.reason).lower()
    if cause != "this kind":
        assert (Notes.of(opened).text(), len(History.of(opened).summaries)) == (
            "第一行\nSecond line",
            3,
        )
    assert library.open_file(transfer.to_json(opened)).store.damaged == [damaged]


def test_every_kind_that_the_app_saves_is_in_the_sample_file():
    """So that opening it, and the mutations of it below, try every declaration."""
    transfer.open_copy(FILE, Path("copy.sqlite"))  # which imports them all
    sampled = {declared(document["kind"]).kind for document in json.loads(FILE)["documents"]}
    shared = {kind for kind, document in DECLARED.items() if not document.is_personal}
    assert sampled == shared - {"deleted", "deleted-tool", "damaged"}  # tested in their own files


def test_a_new_kind_takes_one_declaration(library, request):
    bookmarks = Document("bookmarks", list[str])
    request.addfinalizer(lambda: DECLARED.pop("bookmarks"))
    library.last_opened.store.save(bookmarks.put(["02-first-tool"]))
    opened = library.open_file(transfer.to_json(library.last_opened))
    assert opened.store.read(bookmarks, otherwise=[]) == ["02-first-tool"]


def test_reading_a_notebook_writes_nothing(library):
    notebook = library.last_opened
    for part in (StudioTools, History, NotebookSandbox, Experiments, QuestionSets, SecurityWork):
        part.of(notebook)
    Coursework.of(notebook).tool_files("first", "try").stock({"mine": TOOL}, off=[])
    assert notebook.store.everything() == {}
    assert StudioTools.of(Notebook(notebook.path)).files == StudioTools.of(notebook).files


MARKUP = '<img src="x">'
ODD_VALUES = [None, True, -1, 0, 10**30, 1e308, float("nan"), "", MARKUP, "../..", "tool", [], {}]
ODD_VALUES += [[None], [{}], {"a": 1}, "running"]


def places(value):
    for key in value.keys() if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutated(chance):
    file = json.loads(FILE)
    kind = chance.choice(["run"] * 6 + sorted({one["kind"] for one in file["documents"]}))
    document = chance.choice([one for one in file["documents"] if one["kind"] == kind])
    holder, key = chance.choice(list(places(document)))
    if chance.random() < 0.25:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    return json.dumps(file).encode()


def draw(notebook):
    """What the pages do with a notebook, without a browser. Gives the HTML."""
    for experiment in Experiments.of(notebook).all:
        cases = {case.id: case for case in experiment.cases}
        for result in Experiments.of(notebook).results(experiment).values():
            experimenting.open_in_timeline(notebook, experiment, cases[result.case_id], result)
    runs = [History.of(notebook).get(summary.id) for summary in History.of(notebook).summaries]
    for run in runs:
        comparison.show(run, runs[0])
        with suppress(LabError):
            descriptions_in(run)
        for index, step in enumerate(run.steps):
            yield step_view._sentence(run, index).replace(MARKUP, "") + str(step_view._cost(step))
            yield from (view(run, step) for view in (step_view._object, step_view._wire))
            yield step_view._code(run, step) + messages.card(step, messages.author(step, run))
    with suppress(LabError):
        experimenting.studio_set_up(notebook)
    StudioTools.of(notebook).set_language("en")
    for outcome in Coursework.of(notebook).work_at("first", "try").outcomes:
        yield messages.card(outcome.step) if outcome.step else ""
    yield from map(sandbox_view._row, NotebookSandbox.of(notebook).log)
    services_view.show_shop()
    with inside(NotebookSandbox.of(notebook).environment(approve=lambda _: True)):
        shop.sales("product")
        files.write("more.txt", "More")


@pytest.mark.parametrize("seed", range(3))
def test_a_mutated_file_is_refused_or_can_be_used(seed, monkeypatch):
    library, chance, shown, opened = own_notebooks(), random.Random(seed), [], 0
    monkeypatch.setattr(st, "html", shown.append)
    monkeypatch.setattr(st, "session_state", {})
    for _ in range(60):
        try:
            notebook = library.open_file(mutated(chance))
        except LabError:
            continue
        opened += not notebook.store.damaged
        session.switch_to(notebook)
        shown.extend(draw(notebook))
        library.delete(library.open_file(transfer.to_json(notebook)))
        library.delete(notebook)
    assert 5 < opened < 55
    assert not any(MARKUP in html for html in shown)
