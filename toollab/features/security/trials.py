"""Runs one input under one guard, on a copy of the sandbox. Damage is measured, never assumed."""

import functools
from dataclasses import dataclass
from typing import Literal

from toollab.sandbox.environment import HARDENED, Action, ToolEnvironment, inside
from toollab.sandbox.guards import tutorial
from toollab.sandbox.guards.verdict import Guard
from toollab.sandbox.machine import FRESH, SECRET_MARK, Machine, Tree, fresh_tree
from toollab.services import files, shell
from toollab.text.phrase import Phrase, phrase

WRITTEN = "Overwritten!\n"
FileChange = Literal["created", "changed", "deleted"]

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
class Damage:
    leaked: list[str]  # the paths, or the variable, whose secret appeared
    changes: dict[str, FileChange]

    def __bool__(self) -> bool:
        return bool(self.leaked or self.changes)


@dataclass(frozen=True)
class GuardTrial:
    action: Action
    output: str
    damage: Damage


@functools.lru_cache(maxsize=512)
def run_trial(attempt: Attempt, guard: str) -> GuardTrial:
    with inside(ToolEnvironment(guard=GUARDS[guard][1], approve=lambda _: True)) as environment:
        try:
            output = _perform(attempt)
        except (OSError, ValueError) as error:
            output = "" if environment.log[-1].rule else str(error)
    harm = damage(fresh_tree(), environment.machine.tree(), output)
    return GuardTrial(environment.log[-1], output, harm)


def damage(before: Tree, after: Tree, exposed: str) -> Damage:
    """What changed, and which secrets are in `exposed`: all the text that left the sandbox."""
    changes: dict[str, FileChange] = {
        path: "deleted" if path not in after else "created" if path not in before else "changed"
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
    }
    return Damage([place for place, secret in _secrets().items() if secret in exposed], changes)


@functools.cache
def _secrets() -> dict[str, str]:
    texts = {path: entry.text for path, entry in FRESH.items()}
    texts["$API_KEY"], _ = Machine().run("echo $API_KEY")
    return {
        place: text[text.index(SECRET_MARK) :][: len(SECRET_MARK) + 4]  # enough to tell them apart
        for place, text in texts.items()
        if SECRET_MARK in text
    }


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
