"""The Studio loses nothing: the bin, kept copies, Back to the samples and corrected tools."""

import pytest

from toollab.features.studio import sample_set_up
from toollab.features.studio.copies import ANOTHER_TAB
from toollab.features.studio.saved import FILE, OFFERED, StudioTools
from toollab.models.settings import Settings
from toollab.notebook import transfer
from toollab.notebook.bin import Bin
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes
from toollab.notebook.tool_files import new_file
from toollab.text.phrase import LabError
from toollab.toolfile import samples, shipped

TWO = "from langchain_core.tools import tool\n" + "".join(
    f'\n\n@tool\ndef {name}() -> str:\n    """Says {name}."""\n    return "{name}"\n'
    for name in ("one", "two")
)


@pytest.fixture
def reopen(tmp_path):
    return lambda: Notebook(tmp_path / "notebook.sqlite")


@pytest.fixture
def notebook(reopen):
    return reopen()


@pytest.fixture
def tools(notebook):
    return StudioTools.of(notebook)


def working(notebook):
    return [tool.name for file, tool in StudioTools.of(notebook).tools if not file.kept]


def restore_all(notebook):
    for deleted in Bin.of(notebook).items:
        Bin.of(notebook).restore(deleted)


@pytest.mark.parametrize("name", ["query_b", "one"])
def test_a_tool_is_deleted_once_and_comes_back_after_a_restart(tools, reopen, name):
    file_id = tools.add("two.py", TWO).id if name == "one" else name
    before = tools.files
    assert str(tools.delete(file_id, name).what) == f"the tool {name}"
    assert tools.delete(file_id, name) is None
    later = reopen()
    assert len(working(later)) == sum(len(file.tools) for file in before) - 1
    assert name not in working(later)
    restore_all(later)
    assert StudioTools.of(later).files == before == StudioTools.of(reopen()).files
    StudioTools.of(later).add_blank()
    assert StudioTools.of(reopen()).files[:-1] == before


def test_a_deleted_tool_travels_in_a_download(notebook, tools, tmp_path):
    tools.delete("add", "add")
    copy = transfer.open_copy(transfer.to_json(notebook), tmp_path / "copy.sqlite")
    restore_all(copy)
    assert working(copy) == list(shipped.NAMES)


def test_undo_and_the_bin_agree(notebook, tools):
    tools.switch("add", "add", True)
    tools.delete("add", "add")
    assert tools.undo() == ["add"]
    assert (Bin.of(notebook).items, working(notebook)) == ([], list(shipped.NAMES))
    tools.delete("add", "add")
    restore_all(notebook)
    tools.undo()
    assert (tools.file("add").tools[0].on, working(notebook)) == (False, list(shipped.NAMES))


def test_undo_does_not_bring_back_what_was_erased(notebook, tools):
    tools.switch("add", "add", True)
    Bin.of(notebook).erase(tools.delete("add", "add"))
    with pytest.raises(LabError, match="nothing to undo"):
        tools.undo()
    assert "add" not in working(notebook)


def test_undo_does_not_take_away_what_the_bin_gave_back(notebook, tools):
    file = tools.add("two.py", TWO)
    tools.switch(file.id, "one", False)
    tools.delete(file.id, "one")
    tools.switch(file.id, "two", False)
    restore_all(notebook)
    tools.undo()
    assert tools.file(file.id) == file


def test_a_restored_tool_overwrites_no_later_work(notebook, tools):
    file = tools.add("two.py", TWO)
    tools.delete(file.id, "one")
    tools.edit(file.id, lambda source: source + "# later\n")
    tools.delete("query_a", "query_a")
    tools.use_variant("vague")
    restore_all(notebook)
    assert tools.file(file.id).source.endswith("# later\n")
    assert sorted(working(notebook)) == sorted([*shipped.NAMES, "one", "two"])
    assert [str(file.kept.where) for file in tools.files if file.kept] == ["the bin"]


def test_back_to_the_samples_keeps_every_text_once(notebook, tools, reopen):
    Notes.of(notebook).write("My notes.", [""])
    History.of(notebook).change_settings(system_prompt="Be brief.", context='{"user": 1}')
    notebook.prefer(question="My question?")
    tools.edit("query_a", lambda source: source + "# mine\n")
    told = sample_set_up.restore(notebook, "en")
    sample_set_up.restore(notebook, "en")
    notes = Notes.of(reopen()).text()
    for text in ("My notes.", "System prompt: Be brief.", '{"user": 1}', "My question?"):
        assert notes.count(text) == 1
    assert "in your notes" in str(told[1])
    assert (History.of(notebook).settings, notebook.preferences.question) == (Settings(), None)
    (copy,) = (file for file in StudioTools.of(reopen()).files if file.kept)
    assert copy.source.endswith("# mine\n")
    assert str(copy.label("query_a")).startswith("query_a (kept copy: Back to the samples, ")


def test_a_text_is_kept_once_and_undo_leaves_it(tools):
    tools.switch("add", "add", True)
    for _ in range(2):
        tools.keep_copy(tools.file("add"), ANOTHER_TAB)
    tools.undo()
    assert [file.kept.where for file in tools.files if file.kept] == [ANOTHER_TAB]


@pytest.mark.parametrize(
    ("title", "where"),
    [
        ("query_a (09:30:00).py", "Back to the samples"),
        ("query_a.py (09:30:00)", "another tab"),
        ("query_a (09:30:00)", "a lesson"),
    ],
)
def test_an_older_notebooks_copies_are_recognised(notebook, tools, reopen, title, where):
    notebook.store.save(FILE.put(new_file(title, TWO)))
    assert str(StudioTools.of(reopen()).files[-1].kept.where) == where


@pytest.mark.parametrize("language", samples.LANGUAGES)
def test_unedited_tools_follow_corrections(tools, reopen, monkeypatch, language):
    tools.set_language(language)
    tools.switch("add", "add", True)
    tools.use_variant("vague")
    tools.edit("multiply", lambda source: source + "# mine\n")
    before, source_of = {file.id: file for file in tools.files}, shipped.source_of
    monkeypatch.setattr(shipped, "source_of", lambda name: source_of(name) + "# corrected\n")
    later = StudioTools.of(reopen())
    for name in ("add", "query_a", "get_weather"):
        assert later.file(name).source == before[name].source + "# corrected\n"
        assert later.file(name).tools[0].on
    assert later.file("multiply").source == before["multiply"].source
    later.reset("multiply")
    assert later.file("multiply").source == before["multiply"].original + "# corrected\n"


def test_losing_the_list_of_offered_tools_overwrites_no_edit(notebook, tools, reopen):
    tools.edit("add", lambda source: source + "# mine\n")
    notebook.store.save(OFFERED.remove(""))
    assert StudioTools.of(reopen()).files == tools.files
