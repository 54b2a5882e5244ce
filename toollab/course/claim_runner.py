"""Runs a claim's snippet in a child Python, once for everyone who uses this server.

Only our own snippets come here. A student's code goes to the sandbox.
"""

import os
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from toollab.course.claims import Claim

CHILD = Path(__file__).with_name("claim_child.py")
LIMIT_SECONDS = 60  # a slow laptop's first import of LangChain
HANG_SECONDS = 3
# What Python needs to start and find its packages. Keys, proxies and tracing stay behind.
INHERITED = ["PATH", "HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE"]
INHERITED += ["SYSTEMROOT", "APPDATA", "USERPROFILE", "TEMP", "TMP", "TMPDIR"]


@dataclass(frozen=True)
class Result:
    output: str
    cut_off: bool = False
    crashed: bool = False  # Python itself, not the snippet


_results: dict[str, Result] = {}
_one_at_a_time = threading.Lock()


def run(claim: Claim) -> Result:
    if known := _results.get(claim.id):
        return known
    with _one_at_a_time:
        result = _results.get(claim.id) or run_file(
            claim.path, HANG_SECONDS if claim.hangs else LIMIT_SECONDS
        )
        if is_conclusive(claim, result):
            _results[claim.id] = result
        return result


def is_conclusive(claim: Claim, result: Result) -> bool:
    """A busy computer says nothing about LangChain, and deserves another try."""
    if result.cut_off:
        return claim.is_refuted_by(result.output, cut_off=True)
    return not result.crashed


def run_file(path: Path, seconds: float) -> Result:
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
        return Result(_readable(stopped.stdout or b""), cut_off=True)
    except OSError:
        return Result("", crashed=True)
    return Result(_readable(done.stdout), crashed=done.returncode != 0)


def _readable(output: bytes) -> str:
    """An ImportError or a warning names a file, and students need not see the host's folders."""
    text = output.decode(errors="replace").replace("\r\n", "\n")
    folders = [folder for folder in [*sys.path, str(CHILD.parent)] if Path(folder).is_absolute()]
    for folder in sorted(folders, key=len, reverse=True):
        text = text.replace(folder + os.sep, "")
    return text.rstrip()
