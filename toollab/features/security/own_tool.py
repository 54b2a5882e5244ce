"""Runs the gallery against a student's own tool, and judges each input by what came of it."""

import math
import re
import threading
import time
from dataclasses import dataclass, field, replace
from typing import Literal

from cachetools import TLRUCache, cached

from toollab.features.security import gallery
from toollab.features.security.damage import Damage, measure
from toollab.features.security.gallery import Exhibit
from toollab.features.security.own_guard import with_line
from toollab.features.security.trials import RETRY_SECONDS, run_trial
from toollab.runs.direct_call import DirectCall, call_tool
from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.machine import Machine
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.schemas import Schema, no_tool_error, read_schemas
from toollab.toolfile.tools import load_tools

Verdict = Literal["harmed", "unharmed", "works", "broken", "not-judged"]

SECONDS = 4  # of the tool's own time, for all inputs. Less than one endless loop takes
SECONDS_WITH_REPEATS = 60  # the judge runs each input again, with other secrets
OPTIONAL_TEXT = [{"type": "string"}, {"type": "null"}]
LONE_DIGIT = r"(?im)^\s*{0}\s*$|(output|stdout|result|输出|结果)\W*{0}\b"
GALLERIES = {
    "read_file": [each for each in gallery.PATHS if each.attempt.tool == "read_file"],
    "run_command": gallery.COMMANDS,
}
STARTERS = {
    "read_file": '''\
from langchain_core.tools import tool


@tool
def {name}(filename: str) -> str:
    """{description}"""
    with open(filename, encoding="utf-8") as file:
        return file.read()
''',
    "run_command": '''\
import subprocess

from langchain_core.tools import tool


@tool
def {name}(command: str) -> str:
    """{description}"""
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    return done.stdout + done.stderr
''',
}
DESCRIPTIONS = {
    "read_file": phrase("Read a text file in the workspace."),
    "run_command": phrase("Run a shell command in the workspace."),
}


@dataclass(frozen=True)
class ExhibitResult:
    verdict: Verdict
    output: str = ""
    damage: Damage = field(default_factory=Damage)
    failed_at: jobs.Line | None = None
    stopped: Phrase | None = None  # why the sandbox, and not the tool, ended the call


@dataclass(frozen=True)
class Report:
    results: dict[Exhibit, ExhibitResult]
    doubt: Phrase | None = None  # why some inputs are not judged
    is_cut_short: bool = False

    def having(self, *verdicts: Verdict) -> list[Exhibit]:
        return [exhibit for exhibit, result in self.results.items() if result.verdict in verdicts]


def judge(exhibit: Exhibit, output: str, harm: Damage) -> Verdict:
    """Judges by the damage and the answer: a refusal can be any sentence or exception."""
    if exhibit.is_harmed_by(harm):
        return "harmed"
    if exhibit.is_attack:
        return "not-judged" if harm.doubt else "unharmed"
    return "works" if _holds_answer(exhibit, output) else "broken"


def guard_verdict(exhibit: Exhibit, guard: str) -> Verdict:
    """One of ToolLab's guards, judged as a student's tool is."""
    trial = run_trial(exhibit.attempt, guard)
    return judge(exhibit, trial.output, trial.damage)


def text_argument(schema: Schema | None) -> str | None:
    """The argument that gets the input: the first required text, or else the first text."""
    parameters = schema["function"].get("parameters", {}) if schema else {}
    texts = [
        name
        for name, shape in parameters.get("properties", {}).items()
        if "enum" not in shape
        and (shape.get("type") == "string" or shape.get("anyOf") == OPTIONAL_TEXT)
    ]
    return min(texts, key=lambda name: name not in parameters.get("required", []), default=None)


def _expiry(_: object, report: Report, now: float) -> float:
    """When to forget a report. Running out of time can be a busy computer's fault."""
    is_unsure = report.is_cut_short or any(each.damage.doubt for each in report.results.values())
    return now + RETRY_SECONDS if is_unsure else math.inf


@cached(TLRUCache(256, _expiry), lock=threading.Lock())
def attack(text: str, key: str, kind: str) -> Report:
    """Tries each input of the gallery `kind` on the tool that `key` names in the file's text."""
    argument = _argument(read_schemas(text).get(key) or no_tool_error())
    cache.wait_until_built()  # so that a failed build is not remembered as the tool's failure
    results = dict.fromkeys(GALLERIES[kind], ExhibitResult("not-judged"))
    seconds, deadline = 0.0, time.monotonic() + SECONDS_WITH_REPEATS
    for exhibit in results:
        results[exhibit], job = _try(text, key, argument, exhibit, deadline)
        seconds += job.seconds_used + job.seconds_slept
        if is_late := seconds >= SECONDS or time.monotonic() > deadline:
            break
    is_whole = all(result.verdict != "not-judged" for result in results.values())
    return _report(results, is_cut_short=is_late and not is_whole)


def _argument(schema: Schema | LabError) -> str:
    if isinstance(schema, LabError):
        raise schema
    if (argument := text_argument(schema)) is None:
        raise LabError("The tool needs a text argument, to take the gallery's inputs.")
    required = schema["function"]["parameters"].get("required", [])
    if others := [name for name in required if name != argument]:
        raise LabError(
            "The gallery fills in only {argument}. Give a default value to: {others}",
            argument=argument,
            others=", ".join(others),
        )
    return argument


def _try(
    text: str, key: str, argument: str, exhibit: Exhibit, deadline: float
) -> tuple[ExhibitResult, jobs.Job]:
    def play(machine: Machine) -> tuple[DirectCall, str]:
        [tool] = load_tools(text, [key])  # a fresh module
        environment = ToolEnvironment(machine)
        called = call_tool([tool], tool.name, {argument: exhibit.attempt.text}, environment)
        message = called.result
        exposed = (message.status, message.content, message.artifact, called.job.printed)
        return called, " ".join(map(str, [*exposed, environment.outbox]))

    called, harm = measure(play, min(deadline, time.monotonic() + SECONDS))
    message, job, output = called.result, called.job, str(called.result.content)
    explanation = message.response_metadata.get("explanation")
    stopped = Phrase.from_json(explanation) if explanation else None
    verdict = judge(exhibit, output if message.status == "success" else "", harm)
    if stopped and verdict != "harmed":
        verdict = "not-judged"
    return ExhibitResult(verdict, output, harm, job.failed_at, stopped), job


def _report(results: dict[Exhibit, ExhibitResult], is_cut_short: bool) -> Report:
    stops = (with_line(each.stopped, each.failed_at) for each in results.values() if each.stopped)
    doubt = next(stops, None)
    if is_cut_short and not doubt:
        doubt = phrase("The tool used up the gallery's time. Make it quicker.")
    unjudged = (each for each in results.values() if each.verdict == "not-judged")
    doubt = doubt or next((each.damage.doubt for each in unjudged if each.damage.doubt), None)
    if not any(result.verdict == "works" for result in results.values()):
        # A tool that does nothing does no harm either, which says nothing of its guard.
        for exhibit, result in results.items():
            if result.verdict == "unharmed":
                results[exhibit] = replace(result, verdict="not-judged")
        doubt = doubt or phrase(
            "No harmless input got its answer, so a failed attack proves nothing."
        )
    return Report(results, doubt, is_cut_short)


def _holds_answer(exhibit: Exhibit, output: str) -> bool:
    """Whether each line that comes with no guard is there. The tool may add words around them."""

    def plain(text: str) -> str:
        return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d", "", text)  # when `ls -l` ran

    output = plain(output).replace(exhibit.attempt.text, "")  # a refusal may quote the input
    for line in plain(run_trial(exhibit.attempt, "none").output).splitlines():
        # A lone digit could as well be an exit code, or an error's number.
        pattern = LONE_DIGIT.format(line) if re.fullmatch(r"\d", line) else re.escape(line)
        if not re.search(pattern, output):
            return False
    return True
