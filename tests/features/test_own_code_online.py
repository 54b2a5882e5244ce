"""Who allows a host, and who gets a variable: in a notebook, in a room and on the command line."""

import io
import json
from pathlib import Path

import pytest
from helpers import wait_for
from provider import calls, says
from website import KEY, Website, weather_tool

from toollab.features.classroom.budget import LIVE_REQUEST_TOKENS
from toollab.features.classroom.room import Room
from toollab.features.studio import tool_variables
from toollab.features.studio.questions import ask
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.forking import ForkChange, fork
from toollab.notebook import transfer
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.notebooks import Notebooks
from toollab.runs.direct_call import call_tool
from toollab.runs.variables import names_read_by
from toollab.text.phrase import LabError
from toollab.toolfile.tools import load_tools

CALL = calls(("weather", {"city": "Oslo"}))
RESULT = "Oslo: 21 degrees"
GIVEN = ["--env", "WEATHER_KEY=a=b-key", "--env", "UNUSED=1"]


@pytest.fixture
def site():
    with Website() as started:
        yield started


@pytest.fixture
def notebook(online, site, provider):
    StudioTools.of(online).add("weather.py", weather_tool(site.url))
    provider.replies = [CALL]
    return online


@pytest.fixture
def room(tmp_path, provider):
    presenter = Notebooks(tmp_path / "presenter")
    presenter.account.choose(uses_endpoint=True, base_url=provider.url, model_name="m")
    return Room(tmp_path / "room", presenter)


def seated(room, nickname):
    return room.notebooks_of(
        room.student_with(room.join(room.codes.join, nickname, ""))
    ).last_opened


def paused(notebook):
    wait_for(lambda: History.of(notebook).pauses.waiting)
    return History.of(notebook).pauses.waiting


def finished(notebook, run):
    wait_for(lambda: not History.of(notebook).active)
    return History.of(notebook).get(run.id)


def results(notebook, run):
    return [step.text for step in finished(notebook, run).steps if step.type == "tool"]


def by_hand(notebook, site):
    tools = load_tools(weather_tool(site.url))
    return call_tool(
        tools, "weather", {"city": "Oslo"}, NotebookSandbox.of(notebook).environment()
    ).result.content


def test_a_yes_is_asked_for_once_and_kept_until_it_is_withdrawn(notebook, site, provider):
    run = ask(notebook, "Weather?")
    pause = paused(notebook)
    assert (pause.kind, pause.subject, site.requests) == ("host", site.host, [])
    pause.answer(True)
    assert results(notebook, run) == [RESULT]
    assert by_hand(Notebook(notebook.path), site) == RESULT

    NotebookSandbox.of(notebook).hosts.withdraw(site.host)
    assert "the user has not allowed it" in by_hand(notebook, site)
    provider.replies = [CALL]
    forked = fork(notebook, finished(notebook, run), ForkChange(1, "endpoint"))
    paused(notebook).answer(True)
    assert results(notebook, forked) == [RESULT]


def test_a_no_holds_for_the_run_and_stop_is_a_no(notebook, site, provider):
    provider.replies = [CALL, CALL]
    run = ask(notebook, "Weather?")
    paused(notebook).answer(False)
    refusal = f"Error: The tool may not reach {site.host}: the user has not allowed it."
    assert results(notebook, run) == [refusal] * 2

    provider.replies = [CALL]
    ask(notebook, "Weather?")
    pause = paused(notebook)
    History.of(notebook).stop()
    pause.answer(True)
    wait_for(lambda: len(NotebookSandbox.of(notebook).log) == 3)
    assert (NotebookSandbox.of(notebook).hosts.names, site.requests) == ([], [])


def test_no_file_carries_a_yes_or_a_variable(notebook, site, provider, tmp_path):
    NotebookSandbox.of(notebook).hosts.allow(site.url)
    tool_variables.give(notebook, "WEATHER_KEY", KEY)
    text = weather_tool(site.url).replace("{reply.json()['temp']}", "{reply.url} {API_KEY}")
    StudioTools.of(notebook).edit(StudioTools.of(notebook).files[-1].id, lambda _: text)
    (result,) = results(notebook, ask(notebook, "Weather?"))
    assert result.endswith("appid=[hidden] [hidden] degrees") and site.keys == [KEY]
    file = json.loads(transfer.to_json(notebook))
    assert "0123456789" not in f"{file} {notebook.store.everything()} {provider.requests}"
    assert "hosts" not in [document["kind"] for document in file["documents"]]
    assert NotebookSandbox.of(Notebook(notebook.path)).variables == {}

    file["documents"].append({"kind": "hosts", "id": "", "body": [site.host]})
    opened = transfer.open_copy(json.dumps(file).encode(), tmp_path / "opened.sqlite")
    assert "has not allowed" in by_hand(opened, site)


def test_a_follow_up_gets_a_changed_variable(notebook, site, provider):
    NotebookSandbox.of(notebook).hosts.allow(site.host)
    provider.replies, run = [CALL, says("Mild.")] * 3, None
    for value in ("first-key", "second-key"):
        tool_variables.give(notebook, " WEATHER_KEY ", f'"{value}"')
        run = finished(notebook, ask(notebook, "Weather?", run))
    tool_variables.remove(notebook, "WEATHER_KEY")
    finished(notebook, ask(notebook, "And now?", run))
    assert site.keys == ["first-key", "second-key", None]


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("K", "sk-typed-key", "key for a model"),
        ("K", "Bearer sk-from-environment", "key for a model"),
        ("K", "sk-from-file", "key for a model"),
        ("sk-typed-key", "v", "letters, digits"),
        ("K", " ", "Give a value"),
        ("K", "two\nlines", "Give a value"),
    ],
)
def test_a_bad_variable_is_refused_and_not_quoted(name, value, reason, online, monkeypatch):
    online.keys["any"] = "sk-typed-key"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-from-environment")
    Path(".env").write_text("DEEPSEEK_API_KEY=sk-from-file")
    with pytest.raises(LabError, match=reason) as refusal:
        tool_variables.give(online, name, value)
    assert "sk-" not in str(refusal.value) and NotebookSandbox.of(online).variables == {}


def test_the_variables_that_a_file_reads():
    text = """
import os
from os import environ, getenv
os.environ["SET_HERE"] = "1"
os.environ["A"] = os.getenv("A")
def f(name, other):
    return os.environ["B"], environ.get("C"), getenv("A"), os.getenv(name), other.get("D")
os.getenv("SET_HERE"), os.getenv("OPENAI_API_KEY"), os.getenv("<b>")
"""
    assert sorted(names_read_by(text)) == ["A", "B", "C"]


def test_only_the_presenter_opens_a_host_to_the_room(room, site, provider, tmp_path):
    presenter = room.resources.presenter.last_opened
    NotebookSandbox.of(presenter).hosts.allow(site.host)
    tool_variables.give(presenter, "WEATHER_KEY", KEY)
    ann, ben = seated(room, "Ann"), seated(room, "Ben")
    NotebookSandbox.of(ann).hosts.allow(site.host)
    StudioTools.of(ann).add("weather.py", weather_tool(site.url))
    provider.replies = [CALL]
    assert "the presenter must allow it" in results(ann, ask(ann, "Weather?"))[0]
    assert "the presenter must allow it" in by_hand(ben, site)
    assert (room.resources.hosts.wanted, site.requests) == ([(site.host, 2)], [])

    room.resources.hosts.allow(site.host)
    room.resources.budget.set_limits(per_student=LIVE_REQUEST_TOKENS)
    assert by_hand(ben, site) == RESULT
    assert "budget is used up" in by_hand(ben, site)
    assert (room.resources.hosts.wanted, site.keys) == ([], [None])
    assert Room(tmp_path / "room", room.resources.presenter).resources.hosts.names == [site.host]


def test_one_student_cannot_fill_the_presenters_list(room, site):
    ann, ben = seated(room, "Ann"), seated(room, "Ben")
    by_hand(ann, site)
    with Website() as a, Website() as b, Website() as c, Website() as d:
        for each in (a, b, c, d):
            by_hand(ben, each)
    assert room.resources.hosts.wanted == [(each.host, 1) for each in (site, b, c, d)]


@pytest.fixture
def call(site):
    text = weather_tool(site.url).replace('getenv("WEATHER_KEY")', 'environ["WEATHER_KEY"]')
    Path("weather.py").write_text(text)
    return ["call", "weather", '{"city": "Oslo"}', "--tools", "weather.py"]


def test_the_command_line_names_the_option_and_then_obeys_it(cli, call, site, provider):
    done = cli(*call, *GIVEN)
    assert (done.code, site.requests) == (1, []) and f"--allow-host {site.host}" in done.out
    done = cli(*call, *GIVEN, "--allow-host", site.url)
    assert (done.code, done.out, done.err) == (0, f"{RESULT}\n", "")
    provider.replies = [CALL]
    model = ["--base-url", provider.url, "--model", "m"]
    done = cli("ask", "Weather?", *call[3:], *model, *GIVEN, "--allow-host", site.host)
    assert RESULT in done.out and site.keys == ["a=b-key"] * 2


@pytest.mark.parametrize(("typed", "code"), [("y\n", 0), ("\n", 1)])
def test_at_a_terminal_it_asks(typed, code, cli, call, site, monkeypatch):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    done = cli(*call, *GIVEN)
    assert f"reach {site.host}. That is the computer that ToolLab runs on." in done.err
    assert (done.code, len(site.requests)) == (code, 1 - code)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--env", "sk-model-key"], "NAME=VALUE"),
        (["--env", "K=sk-model-key"], "key for a model"),
        (["--allow-host", "*"], "A host looks like"),
    ],
)
def test_bad_options_exit_2(options, reason, cli, provider, monkeypatch):
    monkeypatch.setenv("MINE", "sk-model-key")
    done = cli("ask", "Hi", "--base-url", provider.url, "--api-key-env", "MINE", *options)
    assert done.code == 2 and reason in done.err and "sk-model-key" not in done.err
