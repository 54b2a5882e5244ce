"""A bad value is never saved, and a damaged document or page costs only itself."""

import json
import sqlite3
from contextlib import closing

import pytest
from helpers import answered, wait_for
from provider import calls

from toollab.features.course.saved import Coursework
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.notebook import store, transfer
from toollab.notebook.history import RUN, History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks
from toollab.notebook.notes import Notes
from toollab.runs.record import Run
from toollab.text.phrase import LabError


def execute(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.mark.parametrize(
    "write",
    [
        lambda notebook: Coursework.of(notebook).change("five", "quiz", choices={0: "A label"}),
        lambda notebook: History.of(notebook).change_settings(temperature=9),
        lambda notebook: History.of(notebook).change_settings(system_prompt="\ud83d"),
        lambda notebook: notebook.prefer(editing_code="代码"),
    ],
)
def test_a_bad_value_is_refused_and_nothing_changes(tmp_path, write):
    notebook = Notebook(tmp_path / "notebook.sqlite")
    with pytest.raises(LabError):
        write(notebook)
    assert notebook.store.everything() == {}
    assert Coursework.of(notebook).work_at("five", "quiz").choices == {}
    assert (History.of(notebook).settings.temperature, notebook.preferences.editing_code) == (
        0,
        False,
    )


def test_a_label_saved_by_an_earlier_version_costs_its_cell_alone(tmp_path):
    path = tmp_path / "notebook.sqlite"
    Coursework.of(Notebook(path)).change("four", "quiz", choices={0: 1})
    bad = json.dumps({"lesson": "five", "cell": "quiz", "choices": {"0": "A label"}})
    execute(path, "INSERT INTO documents VALUES ('cell', 'five/quiz', ?)", bad)
    notebook = Notebook(path)
    assert Coursework.of(notebook).work_at("four", "quiz").choices == {0: 1}
    assert [damaged.name for damaged in notebook.store.damaged] == ["cell five/quiz"]
    Coursework.of(notebook).change("five", "quiz", choices={0: 2})
    (damaged,) = Notebook(path).store.damaged
    assert (damaged.text, "choices" in str(damaged.reason)) == (bad, True)
    notebook.store.erase_damaged(damaged)
    assert Notebook(path).store.damaged == []


def test_a_run_nested_too_deep_is_named_and_the_rest_downloads(online, tmp_path):
    good, deep = answered(online, "Good"), answered(online, "Deep")
    nested = '"additional_kwargs":{"a":' + "[" * 220 + "]" * 220 + "}"
    change = "UPDATE documents SET body = replace(body, '\"additional_kwargs\":{}', ?) WHERE id = ?"
    execute(online.path, change, nested, deep.id)
    reopened = Notebook(online.path)
    for notebook in reopened, transfer.open_copy(transfer.to_json(reopened), tmp_path / "copy"):
        assert History.of(notebook).get(good.id) == good
        assert "damaged" in str(History.of(notebook).get(deep.id).notice)
        assert [damaged.name for damaged in notebook.store.damaged] == [f"run {deep.id}"]


def test_a_damaged_summary_is_made_again_and_a_damaged_piece_spoils_no_later_run(online):
    first = answered(online, "First")
    execute(online.path, "UPDATE documents SET body = '{' WHERE kind = 'summary'")
    assert [one.question for one in History.of(Notebook(online.path)).summaries] == ["First"]
    execute(online.path, "UPDATE documents SET body = '\"x\"' WHERE kind = 'piece'")
    assert Notebook(online.path).store.read_all(RUN) == []
    second = answered(online, "Second")
    assert History.of(Notebook(online.path)).get(second.id) == second != first


def test_whichever_page_is_zeroed_the_other_notebooks_and_most_of_its_work_remain(tmp_path):
    library = Notebooks(tmp_path / "whole")
    first = library.last_opened
    Notes.of(library.new("Healthy")).write("Safe", [""])
    for number in range(30):
        History.of(first).save(
            Run(question=f"{number}", source="scripted", model_name="", status="error")
        )
    for notebook in library.notebooks:
        notebook.close()
    whole, [(size,)] = first.path.read_bytes(), execute(first.path, "PRAGMA page_size")
    mostly_kept = 0
    for start in range(0, len(whole), size):
        first.path.write_bytes(whole[:start] + bytes(size) + whole[start + size :])
        again = Notebooks(tmp_path / "whole")
        assert Notes.of(again.notebooks[-1]).text() == "Safe"
        if not again.problems:
            history = History.of(again.notebooks[0])
            runs = [history.get(summary.id) for summary in history.summaries]
            kept = sum(run.notice is None for run in runs)
            assert kept == 30 or again.notebooks[0].store.damaged
            mostly_kept += kept >= 25
            history.save(Run(question="More", source="scripted", model_name=""))
            again.delete(again.open_file(transfer.to_json(again.notebooks[0])))
        for notebook in again.notebooks:
            notebook.close()
    assert mostly_kept >= len(whole) // size - 2  # all but the header and the table's root


def test_an_only_notebook_that_cannot_be_read_is_left_alone_beside_a_new_one(tmp_path):
    (tmp_path / "notebook.sqlite").write_bytes(bytes(5000))
    library = Notebooks(tmp_path)
    assert "notebook.sqlite is damaged" in str(library.problems[0])
    Notes.of(library.last_opened).write("New", [""])
    assert (tmp_path / "notebook.sqlite").read_bytes() == bytes(5000)


@pytest.mark.parametrize("pragma", ["query_only = ON", "max_page_count = 1"])
def test_a_read_only_or_full_folder_is_named_and_the_next_save_works(online, tmp_path, pragma):
    Notes.of(online).write("Before", [""])
    online.store._database.execute(f"PRAGMA {pragma}")
    with pytest.raises(LabError, match=f"Nothing can be saved in {tmp_path}"):
        Notes.of(online).write("Before" + "x" * 9000, ["Before"])
    online.store._database.executescript("PRAGMA query_only = OFF; PRAGMA max_page_count = 99999")
    Notes.of(online).write("Before and after", ["Before"])
    assert Notes.of(Notebook(online.path)).text() == "Before and after"


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LabError, match=r"Nothing can be saved in .*file"):
        Notebooks(tmp_path / "file")


def test_a_run_that_fills_the_notebook_ends_with_the_reason(online, provider, monkeypatch):
    provider.may_reply.clear()
    run = ask(online, "Go")
    wait_for(lambda: provider.requests)
    monkeypatch.setattr(store, "MAX_NOTEBOOK_BYTES", 0)
    provider.may_reply.set()
    wait_for(lambda: not History.of(online).active)
    assert "notebook is full" in str(History.of(online).get(run.id).notice)
    Notes.of(online).write("Notes are still saved", [""])


@pytest.mark.parametrize("restore", [NotebookSandbox.reset_shop, NotebookSandbox.reset])
def test_an_approval_given_after_a_restore_acts_on_what_is_there_now(online, provider, restore):
    StudioTools.of(online).switch_toolkit(["cancel_order"], True)
    provider.replies = [calls(("cancel_order", {"order_id": "ORD-2025-0044"}))]
    run, history = ask(online, "Cancel it"), History.of(online)
    wait_for(lambda: history.pauses.waiting)
    restore(NotebookSandbox.of(online))
    history.pauses.waiting.answer(True)
    wait_for(lambda: not history.active)
    shop = NotebookSandbox.of(Notebook(online.path)).shop
    assert "Cancelled" in history.get(run.id).steps[2].text
    assert shop.rows("SELECT status FROM orders WHERE id = 'ORD-2025-0044'") == [
        {"status": "cancelled"}
    ]
