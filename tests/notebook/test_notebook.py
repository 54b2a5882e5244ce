"""The notebook keeps everything: through undo, a language switch, Stop and a restart."""

import sqlite3

import pytest
from helpers import CASES, wait_for
from provider import calls, says

from toollab.features.security.saved import SecurityWork
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.machine import WORKSPACE
from toollab.text.phrase import LabError
from toollab.toolfile import samples, shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.tools import tools_in

KEY = "sk-made-up-0123456789"


@pytest.fixture
def reopen(tmp_path):
    return lambda: Notebook(tmp_path / "notebook.sqlite")


@pytest.fixture
def notebook(reopen):
    return reopen()


def file_of(notebook, name):
    return next(file for file, tool in StudioTools.of(notebook).tools if tool.name == name)


def describe(notebook, name, text, typing_in=""):
    change = lambda source: edits.set_description(source, name, text)  # noqa: E731
    StudioTools.of(notebook).edit(file_of(notebook, name).id, change, typing_in)


def loaded(notebook):
    return tools_in(StudioTools.of(notebook).sources())[0]


def names_on(notebook):
    return [tool.name for tool in loaded(notebook)]


def finished(notebook, question, follows=None):
    run = ask(notebook, question, follows)
    wait_for(lambda: History.of(notebook).active is None)
    return History.of(notebook).get(run.id)


def test_it_opens_with_three_tools_on(notebook):
    assert names_on(notebook) == ["query_a", "query_b", "get_weather"]


def test_every_change_is_saved_and_can_be_undone(notebook, reopen):
    studio_tools, weather = StudioTools.of(notebook), file_of(notebook, "get_weather").id
    changes = [
        lambda: describe(notebook, "get_weather", "New."),
        lambda: studio_tools.copy(weather, "get_weather"),
        lambda: studio_tools.switch(weather, "get_weather", False),
        lambda: studio_tools.reset(weather),
        lambda: studio_tools.use_variant("swapped"),
        studio_tools.add_blank,
        lambda: studio_tools.delete(weather, "get_weather"),
        studio_tools.restore_samples,
    ]
    states = []
    for change in changes:
        states.append(studio_tools.files)
        change()
        assert states[-1] != studio_tools.files == StudioTools.of(reopen()).files
    for state in reversed(states):
        studio_tools.undo()
        assert studio_tools.files == state == StudioTools.of(reopen()).files


def test_a_burst_of_typing_is_one_undo(notebook):
    for text in ("a", "ab", "abc"):
        describe(notebook, "add", text, typing_in="docstring")
    StudioTools.of(notebook).undo()
    assert file_of(notebook, "add").source == shipped.source_of("add")


def test_a_half_typed_file_keeps_its_last_good_schema_and_is_not_sent(notebook, reopen):
    before = file_of(notebook, "query_a")
    StudioTools.of(notebook).edit(before.id, lambda source: source + "def (")
    after = file_of(reopen(), "query_a")
    assert (after.tools, after.source[-5:]) == (before.tools, "def (")
    assert after.problem("query_a").line == after.source.count("\n") + 1
    with pytest.raises(LabError, match="query_a has an error"):
        ask(notebook, "Hello")


def test_a_renamed_function_stays_off_and_is_still_compared_with_its_original(notebook):
    StudioTools.of(notebook).edit(
        file_of(notebook, "add").id, lambda s: s.replace("def add", "def plus")
    )
    file = file_of(notebook, "plus")
    assert not file.tools[0].on
    assert file.original_schema(file.tools[0])["function"]["name"] == "add"


def test_one_tool_of_a_script_can_be_copied_and_deleted(notebook):
    studio_tools = StudioTools.of(notebook)
    script = studio_tools.add("script.py", (CASES / "tool_files/whole_script.py").read_text())
    studio_tools.copy(script.id, "count_shelf")
    studio_tools.delete(script.id, "count_shelf")
    *_, hours, copy = loaded(notebook)
    assert (hours.name, copy.name, copy.invoke({"shelf": "A1"})) == (
        "opening_hours",
        "count_shelf_copy",
        "3",
    )


def test_switching_language_never_touches_the_students_words(notebook):
    describe(notebook, "get_weather", "Mine.")
    edited = file_of(notebook, "get_weather").source
    StudioTools.of(notebook).set_language("zh")
    form = read_form(file_of(notebook, "get_weather").source, "get_weather")
    assert (form.description, form.parameters[1].description) == ("Mine.", "温度单位")
    StudioTools.of(notebook).set_language("en")
    assert file_of(notebook, "get_weather").source == edited


@pytest.mark.parametrize("language", samples.LANGUAGES)
def test_every_sample_has_a_recording_and_swapping_swaps_the_choice(notebook, language):
    StudioTools.of(notebook).set_language(language)
    chosen = {}
    for variant in samples.VARIANTS:
        StudioTools.of(notebook).use_variant(variant)
        runs = [finished(notebook, question) for question in samples.questions(language)]
        assert {(run.status, run.source) for run in runs} == {("answered", "recorded")}
        assert runs[0].steps[1].data["response_metadata"]["source"] == "recorded"
        chosen[variant] = [call["name"] for call in runs[0].calls]
    assert (chosen["clear"], chosen["swapped"]) == (["query_b"], ["query_a"])


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: describe(notebook, "query_a", "Mine."),
        lambda notebook: StudioTools.of(notebook).add_blank(),
        lambda notebook: History.of(notebook).change_settings(system_prompt="Be brief."),
        lambda notebook: History.of(notebook).change_settings(temperature=1.0),
    ],
)
def test_a_recording_is_only_for_what_it_was_made_with(notebook, change):
    change(notebook)
    with pytest.raises(NeedsModel):
        ask(notebook, samples.questions("en")[0])


def test_going_back_to_the_samples_keeps_the_edit(notebook):
    describe(notebook, "query_a", "Mine.")
    StudioTools.of(notebook).restore_samples()
    assert finished(notebook, samples.questions("en")[0]).status == "answered"
    assert any('"""Mine."""' in file.source for file in StudioTools.of(notebook).files)


def test_a_recording_does_not_answer_from_a_result_it_never_saw(notebook):
    StudioTools.of(notebook).edit(
        file_of(notebook, "query_b").id, lambda s: s.replace("(sample data)", "!")
    )
    run = finished(notebook, samples.questions("en")[0])
    assert (run.status, run.steps[-1].type) == ("error", "tool")
    assert "recording ends here" in str(run.notice)


def test_settings_and_follow_ups_reach_the_endpoint(online, provider):
    History.of(online).change_settings(
        system_prompt="Be brief.", temperature=0.5, tool_choice="get_weather"
    )
    provider.replies = [calls(("get_weather", {"city": "Paris"})), says("Mild.")]
    finished(online, "And tomorrow?", follows=finished(online, "Paris?"))
    first, second, third = provider.requests
    assert (first["temperature"], first["tool_choice"]["function"]["name"]) == (0.5, "get_weather")
    assert "tool_choice" not in second
    assert [m["role"] for m in third["messages"]] == [
        "system",
        "user",
        "assistant",
        "tool",
        "assistant",
        "user",
    ]


def test_the_step_cap_is_a_setting(online, provider):
    History.of(online).change_settings(max_rounds=2)
    provider.replies = [calls(("get_weather", {"city": "Paris"}))] * 9
    assert (finished(online, "Go").status, len(provider.requests)) == ("step_limit", 2)


def test_each_step_knows_the_lines_that_ran(online, provider):
    provider.replies = [calls(("get_weather", {"city": "Paris"}), ("nothing", {}))]
    run = finished(online, "Go")
    ran = ["\n".join(run.loop_source.split("\n")[n - 1] for n in step.lines) for step in run.steps]
    assert ["bind_tools" in code for code in ran] == [False, True, False, False, True]
    assert [".invoke(call)" in code for code in ran] == [False, False, True, False, False]


def test_stop_ends_the_run_and_a_late_reply_runs_nothing(online, provider):
    provider.may_reply.clear()
    provider.replies = [calls(("get_weather", {"city": "Paris"}))]
    stopped = ask(online, "Go")
    wait_for(lambda: provider.requests)
    History.of(online).stop()
    provider.may_reply.set()
    wait_for(lambda: not provider.replies)
    assert finished(online, "Again").status == "answered"
    run = History.of(online).get(stopped.id)
    assert (run.status, len(run.steps), len(provider.requests)) == ("stopped", 1, 2)


def test_a_run_cut_short_by_a_restart_keeps_its_steps(online, provider, reopen):
    provider.may_reply.clear()
    started = ask(online, "Go")
    wait_for(lambda: provider.requests)
    run = History.of(reopen()).get(started.id)
    assert (run.status, run.steps[0].text) == ("stopped", "Go")


def test_any_artifact_can_be_saved(online, provider, reopen):
    StudioTools.of(online).add(
        "odd.py",
        '''
from datetime import date
from langchain_core.tools import tool
@tool(response_format="content_and_artifact")
def odd():
    """Doc."""
    return "ok", {(1, 2): {b"\\xff", 10**9999}, "when": date(2024, 1, 2), "nan": float("nan")}
''',
    )
    provider.replies = [calls(("odd", {}))]
    run = History.of(reopen()).get(finished(online, "Go").id)
    assert (run.status, run.steps[2].data["artifact"]["when"]) == ("answered", "2024-01-02")


def test_a_key_is_used_for_its_own_address_and_never_saved(online, provider, tmp_path):
    online.keys[provider.url] = KEY
    provider.replies = [says(f"Your key is {KEY}")]
    finished(online, "Go")
    online.prefer(base_url=provider.url + "/other")
    finished(online, "Go")
    assert [headers.get("authorization") for headers in provider.headers] == [f"Bearer {KEY}", None]
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.glob("notebook.*"))


def test_a_newer_or_damaged_notebook_is_refused_and_left_alone(tmp_path, reopen):
    path = tmp_path / "notebook.sqlite"
    database = sqlite3.connect(path)
    database.execute("PRAGMA user_version = 999")
    database.close()
    for content, reason in [(path.read_bytes(), "newer ToolLab"), (b"junk" * 999, "damaged")]:
        path.write_bytes(content)
        with pytest.raises(LabError, match=reason):
            reopen()
        assert path.read_bytes() == content


def test_a_notebook_of_format_1_opens_whole(tmp_path, reopen):
    database = sqlite3.connect(tmp_path / "notebook.sqlite")
    database.executescript((CASES.parent / "saved_notebooks/format-1.sql").read_text("utf-8"))
    database.close()
    notebook = reopen()
    (run,) = (History.of(notebook).get(summary.id) for summary in History.of(notebook).summaries)
    assert [step.type for step in run.steps] == ["human", "ai", "tool", "ai"]
    assert (notebook.preferences.question, History.of(notebook).settings.system_prompt) == (
        run.question,
        "简短回答。",
    )
    assert "价格" in loaded(notebook)[0].description
    assert StudioTools.of(notebook).files[-1].source == "def ("
    sandbox = NotebookSandbox.of(notebook)
    assert (
        sandbox.machine.read(f"{WORKSPACE}/mine.txt"),
        SecurityWork.of(notebook).progress.solved,
    ) == (
        "我的",
        ["climb"],
    )
