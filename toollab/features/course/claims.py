"""False claims about LangChain, and running the snippets that show them to be false."""

import os
import subprocess
import sys
import threading
import tomllib
from dataclasses import dataclass
from pathlib import Path

from toollab.features.course.text import Strict, Text

LIMIT_SECONDS = 60  # a slow laptop's first import of LangChain
HANG_SECONDS = 3
GRACE_SECONDS = 5
# What Python needs to start and find its packages. Keys, proxies and tracing stay behind.
INHERITED = ["PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"]
INHERITED += ["SYSTEMROOT", "APPDATA", "USERPROFILE", "TEMP", "TMP", "TMPDIR"]
# Runs the snippet on its standard input, and prints an uncaught error without its traceback.
# The timer is in case the app ends before it can stop the child. It fires even during 9**9**9.
CHILD = """\
import faulthandler, sys
faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
try:
    exec(sys.stdin.read(), {"__name__": "__main__"})
except Exception as error:
    print(f"{type(error).__name__}: {error}")
"""


class Claim(Strict, frozen=True):
    id: str
    claim: Text
    code: str
    explanation: Text
    shows: tuple[str, ...]  # the output that refutes the claim has all of these,
    lacks: tuple[str, ...] = ()  # and none of these
    hangs: bool = False
    packages: tuple[str, ...] = ("langchain-core",)  # whose versions the outcome depends on

    def is_refuted_by(self, output: str, cut_off: bool) -> bool:
        return (
            cut_off == self.hangs
            and all(text in output for text in self.shows)
            and not any(text in output for text in self.lacks)
        )


_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
CLAIMS = {name: Claim(id=name, **fields) for name, fields in _TABLES.items()}


@dataclass(frozen=True)
class SnippetOutput:
    output: str
    cut_off: bool = False
    crashed: bool = False  # Python itself, not the snippet


_results: dict[str, SnippetOutput] = {}
_one_at_a_time = threading.Lock()


def run(claim: Claim) -> SnippetOutput:
    if known := _results.get(claim.id):
        return known
    with _one_at_a_time:
        seconds = HANG_SECONDS if claim.hangs else LIMIT_SECONDS
        result = _results.get(claim.id) or run_code(claim.code, seconds)
        if is_conclusive(claim, result):
            _results[claim.id] = result
        return result


def is_conclusive(claim: Claim, result: SnippetOutput) -> bool:
    """Whether the run says anything about the claim. On a busy computer it may not."""
    if result.cut_off:
        return claim.is_refuted_by(result.output, cut_off=True)
    return not result.crashed


def run_code(code: str, seconds: float) -> SnippetOutput:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-u", "-X", "utf8", "-c", CHILD, str(seconds + GRACE_SECONDS)],
            input=code.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: os.environ[name] for name in INHERITED if name in os.environ},
            timeout=seconds,
        )
    except subprocess.TimeoutExpired as stopped:
        return SnippetOutput(_readable(stopped.stdout or b""), cut_off=True)
    except OSError:
        return SnippetOutput("", crashed=True)
    return SnippetOutput(_readable(done.stdout), crashed=done.returncode != 0)


def _readable(output: bytes) -> str:
    """The output without the host's folders, which an ImportError or a warning would name."""
    text = output.decode(errors="replace").replace("\r\n", "\n")
    folders = [folder for folder in sys.path if Path(folder).is_absolute()]
    for folder in sorted(folders, key=len, reverse=True):
        text = text.replace(folder + os.sep, "")
    return text.rstrip()
