"""False claims about LangChain, and running the snippets that show them to be false."""

import os
import subprocess
import sys
import threading
import tomllib
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from toollab.features.course.text import Text

HERE = Path(__file__).parent


class Claim(BaseModel, frozen=True, extra="forbid"):
    id: str
    claim: Text
    explanation: Text
    shows: tuple[str, ...]  # the output that refutes the claim has all of these,
    lacks: tuple[str, ...] = ()  # and none of these
    hangs: bool = False
    packages: tuple[str, ...] = ("langchain-core",)  # whose versions the outcome depends on

    @property
    def path(self) -> Path:
        """Not .py: much of the code is wrong on purpose, and linters would object."""
        return HERE / "snippets" / f"{self.id}.txt"

    @property
    def code(self) -> str:
        return self.path.read_text("utf-8")

    def is_refuted_by(self, output: str, cut_off: bool) -> bool:
        return (
            cut_off == self.hangs
            and all(text in output for text in self.shows)
            and not any(text in output for text in self.lacks)
        )


CLAIMS: dict[str, Claim] = {
    name: Claim(id=name, **fields)
    for name, fields in tomllib.loads((HERE / "claims.toml").read_text("utf-8")).items()
}


CHILD = Path(__file__).with_name("claim_child.py")
LIMIT_SECONDS = 60  # a slow laptop's first import of LangChain
HANG_SECONDS = 3
# What Python needs to start and find its packages. Keys, proxies and tracing stay behind.
INHERITED = ["PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"]
INHERITED += ["SYSTEMROOT", "APPDATA", "USERPROFILE", "TEMP", "TMP", "TMPDIR"]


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
        result = _results.get(claim.id) or run_file(
            claim.path, HANG_SECONDS if claim.hangs else LIMIT_SECONDS
        )
        if is_conclusive(claim, result):
            _results[claim.id] = result
        return result


def is_conclusive(claim: Claim, result: SnippetOutput) -> bool:
    """A busy computer says nothing about LangChain, and deserves another try."""
    if result.cut_off:
        return claim.is_refuted_by(result.output, cut_off=True)
    return not result.crashed


def run_file(path: Path, seconds: float) -> SnippetOutput:
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-u", "-X", "utf8", CHILD, path, str(seconds)],
            stdin=subprocess.DEVNULL,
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
    """An ImportError or a warning names a file, and students need not see the host's folders."""
    text = output.decode(errors="replace").replace("\r\n", "\n")
    folders = [folder for folder in [*sys.path, str(CHILD.parent)] if Path(folder).is_absolute()]
    for folder in sorted(folders, key=len, reverse=True):
        text = text.replace(folder + os.sep, "")
    return text.rstrip()
