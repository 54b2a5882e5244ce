"""Prints and asks at the terminal. Results go to stdout; progress and notes go to stderr."""

import json
import re
import sys

from tqdm import tqdm

from toollab.runs.record import SavedStep
from toollab.sandbox.jobs import Job, clock_stopped
from toollab.text.phrase import Phrase

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class DownloadBars:
    """One bar for each stage of a download."""

    def __init__(self) -> None:
        self._stage: Phrase | None = None
        self._bar = tqdm(disable=True)

    def __call__(self, stage: Phrase, done: int, total: int) -> None:
        if stage != self._stage:
            self._bar.close()
            self._stage = stage
            self._bar = tqdm(desc=str(stage), total=total, unit="B", unit_scale=True, mininterval=1)
        self._bar.update(done - self._bar.n)

    def __enter__(self) -> DownloadBars:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()


def report(call: Job | SavedStep) -> None:
    """Prints what a call showed besides its result."""
    if call.printed:
        note(call.printed.rstrip("\n"))
    if call.failed_at:
        note(f"Line {call.failed_at.number}: {call.failed_at.code}")
    for remark in call.notes:
        note(str(remark))


def confirm(question: str) -> bool:
    return (read_reply(f"{question} [y/N]") or "").lower() in ("y", "yes")


def read_reply(question: str) -> str | None:
    note(question)
    if not sys.stdin.isatty():
        note("There is no terminal to answer at.")
        return None
    with clock_stopped():
        return sys.stdin.readline().strip()


def print_json(value: object) -> None:
    say(json.dumps(value, ensure_ascii=False, indent=2))


def say(text: str) -> None:
    print(_without_controls(text), flush=True)


def note(text: str) -> None:
    print(_without_controls(text), file=sys.stderr)


def _without_controls(text: str) -> str:
    """Escapes control characters, so that a tool's or a model's text cannot steer the terminal."""
    return CONTROL_CHARACTERS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
