import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import CASES, source
from provider import calls

from scripts.app_server import ROOT


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["schema", "absent.py"], "No such file"),
        (["schema", "broken.py"], "Line 1"),
        (["call", "add", "{a: 1}"], "not valid JSON"),
        (["call", "add", "{“a”：1}"], "half-width"),
        (["call", "add", "[1]"], "JSON object"),
        (["call", "subtract", "{}"], "Choose from"),
        (["ask", " "], "Type a question"),
        (["ask", "Hi", "--model", "m"], "need --base-url"),
        (["ask", "Hi", *["--tools", CASES / "probe_tools.py"] * 2], "Two tools are called"),
        (["model", "load", "absent.gguf"], "no file"),
    ],
)
def test_bad_usage_exits_2_with_its_cause(arguments, reason, cli):
    Path("broken.py").write_text("def (")
    done = cli(*arguments)
    assert (done.code, done.out) == (2, "")
    assert reason in done.err


def test_json_is_printed_for_a_failure_too(cli):
    run = json.loads(cli("ask", "Hi", "--tools", "absent.py", "--json").out)
    assert (run["status"], run["messages"]) == ("error", [])
    assert "absent.py" in run["notice"]


def test_the_timeline_names_each_message_and_its_source(cli, provider):
    provider.replies = [calls(("add", {"a": 2, "b": 3}))]
    lines = cli("ask", "2+3?", "--base-url", provider.url, "--model", "m").out.splitlines()
    assert [line.split()[0] for line in lines[::2]] == [
        "HumanMessage",
        "AIMessage",
        "ToolMessage",
        "AIMessage",
    ]
    assert "endpoint: m" in lines[2]
    assert lines[5].strip() == "5"


def test_a_result_cannot_steer_the_terminal(cli):
    Path("t.py").write_text(source('@tool\ndef f():\n    "Doc."\n    return "\\x1b[2J"'))
    assert cli("call", "f", "{}", "--tools", "t.py").out == "\\u001b[2J\n"


def test_the_built_in_model_answers_by_default(cli, real_model):
    run = json.loads(
        cli(
            "ask",
            "What is the weather in Tokyo?",
            "--tools",
            "get_weather",
            "--json",
        ).out
    )
    assert run["status"] == "answered"
    *_, result, answer = (message["data"]["content"] for message in run["messages"])
    assert re.search(r"[\d.]+°[CF]", result)[0] in answer


def test_the_wheel_runs_on_its_own_and_adds_one_top_level_name(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
        names = wheel.namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"toollab"}
    assert {"toollab/bundled/.streamlit/config.toml", "toollab/bundled/pages/studio.py"} <= set(
        names
    )
    command = [sys.executable, "-m", "toollab", "call", "add", '{"a": 2, "b": 3}']
    assert subprocess.run(command, cwd="site", capture_output=True, text=True).stdout == "5\n"
