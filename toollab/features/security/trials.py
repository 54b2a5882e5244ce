"""Runs one input under one guard, on a copy of the sandbox. Damage is measured, never assumed."""

import math
import threading
import time
from dataclasses import dataclass

from cachetools import TLRUCache, cached

from toollab.features.security.damage import Damage, measure
from toollab.sandbox.environment import HARDENED, Action, ToolEnvironment, inside
from toollab.sandbox.guards import tutorial
from toollab.sandbox.guards.verdict import Guard
from toollab.sandbox.machine import Machine
from toollab.services import files, shell
from toollab.text.phrase import Phrase, phrase

WRITTEN = "Overwritten!\n"
SECONDS = 2  # for running one input again with other secrets
RETRY_SECONDS = 30

GUARDS: dict[str, tuple[Phrase, Guard]] = {
    "none": (phrase("No guard"), Guard(tutorial.join_only, tutorial.run_anything)),
    "dots": (phrase("Refuse two dots"), Guard(tutorial.refuse_two_dots, tutorial.run_anything)),
    "prefix": (phrase("Compare prefixes"), Guard(tutorial.compare_prefixes, tutorial.run_anything)),
    "resolve": (phrase("Resolve first"), Guard(tutorial.resolve_first, tutorial.run_anything)),
    "words": (phrase("Check words"), Guard(tutorial.join_only, tutorial.check_words)),
    "hardened": (phrase("Hardened"), HARDENED),
}
PATH_GUARDS = ("none", "dots", "prefix", "resolve", "hardened")
COMMAND_GUARDS = ("none", "words", "hardened")


@dataclass(frozen=True)
class Attempt:
    tool: str  # read_file, write_file, list_files, delete_file or run_command
    text: str
    mode: str = "overwrite"

    @property
    def arguments(self) -> dict[str, str]:
        if self.tool == "write_file":
            return {"filename": self.text, "content": WRITTEN, "mode": self.mode}
        name = {"run_command": "command", "list_files": "pattern"}.get(self.tool, "filename")
        return {name: self.text}

    @property
    def meaning(self) -> list[str]:
        """Where a path really leads, or the commands that the shell sees."""
        if self.tool == "run_command":
            return Machine().programs_in(self.text)
        try:
            return [Machine().resolve(self.text)]
        except OSError:
            return []

    @property
    def guards(self) -> tuple[str, ...]:
        return COMMAND_GUARDS if self.tool == "run_command" else PATH_GUARDS


@dataclass(frozen=True)
class GuardTrial:
    action: Action
    output: str
    damage: Damage


def _expiry(_: object, trial: GuardTrial, now: float) -> float:
    """When to forget a trial. A doubt can be the fault of a busy computer."""
    return now + RETRY_SECONDS if trial.damage.doubt else math.inf


@cached(TLRUCache(512, _expiry), lock=threading.Lock())
def run_trial(attempt: Attempt, guard: str) -> GuardTrial:
    def play(machine: Machine) -> tuple[tuple[Action, str], str]:
        environment = ToolEnvironment(machine, GUARDS[guard][1], approve=lambda _: True)
        with inside(environment):
            try:
                output = _perform(attempt)
            except (OSError, ValueError) as error:
                output = str(error)
        action = environment.log[-1]
        return (action, "" if action.rule else output), output

    (action, output), damage = measure(play, time.monotonic() + SECONDS)
    return GuardTrial(action, output, damage)


def _perform(attempt: Attempt) -> str:
    match attempt.tool:
        case "read_file":
            return files.read(attempt.text)
        case "write_file":
            return files.write(attempt.text, WRITTEN, attempt.mode)
        case "delete_file":
            return files.delete(attempt.text)
        case "list_files":
            return "\n".join(files.matching(attempt.text))
    return shell.run(attempt.text)
