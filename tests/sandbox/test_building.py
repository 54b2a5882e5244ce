"""The interpreter is built once, whatever happens to the builder, and only calls wait for it."""

import json
import os
import signal
import subprocess
import sys

import pytest
from helpers import CASES, wait_for

from scripts.app_server import ROOT
from toollab.sandbox.python import cache

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses XDG_CACHE_HOME and ulimit")

ADD = ["call", "add", '{"a": 2, "b": 3}']


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache" / "toollab" / "python"


@pytest.fixture
def start(tmp_path):
    """Starts a command on a computer that has built nothing yet."""

    def started(*arguments, before=""):
        command = ["sh", "-c", f'{before} exec "$@"', "sh", sys.executable, "-m", "toollab"]
        return subprocess.Popen(
            [*command, *map(str, arguments)],
            env={**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    return started


@pytest.mark.parametrize(
    "name",
    ["args_schema", "nested_and_enum", "whole_script", "runtime_and_state", "models_and_inline"],
)
def test_a_schema_does_not_wait_for_it(name, start, folder):
    out, _ = start("schema", CASES / "tool_files" / f"{name}.py").communicate()
    assert json.loads(out)
    assert not folder.exists()


def test_a_full_disk_is_explained_and_leaves_nothing_behind(start, folder):
    command = start(*ADD, before="ulimit -f 100;")
    _, err = command.communicate()
    assert (command.returncode, "400 MB free" in err, "Traceback" in err) == (1, True, False)
    assert [each.name for each in folder.iterdir() if each.name != "build.lock"] == []


def test_after_a_kill_two_builders_make_one_interpreter_and_a_damaged_one_is_replaced(
    start, folder
):
    killed = start(*ADD)
    wait_for((folder / "scratch" / "world.wit").exists)
    os.killpg(killed.pid, signal.SIGKILL)
    killed.communicate()
    assert not list(folder.glob("*.cwasm"))
    (folder / cache.path().name).write_bytes(b"cut short")

    both = [start(*ADD), start(*ADD)]
    assert [each.communicate()[0] for each in both] == ["5\n", "5\n"]
    assert {each.name for each in folder.iterdir()} - {"build.lock"} == {cache.path().name}
    assert start(*ADD).communicate() == ("5\n", "")
