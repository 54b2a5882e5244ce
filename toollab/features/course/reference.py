"""The reference page's content, and the student's tools held against its checklist."""

import functools
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from toollab.features.course.text import Strict, Text
from toollab.notebook.tool_files import ToolFiles
from toollab.toolfile.linter.lint import Finding, Rule


class ChecklistItem(Strict, frozen=True):
    text: Text
    rules: tuple[Rule, ...] = ()  # none, where only a person can judge


class Topic(Strict, frozen=True):
    title: Text
    checks: tuple[ChecklistItem, ...]


class Trouble(Strict, frozen=True):
    symptom: Text
    cause: Text
    fix: Text


class Stage(Strict, frozen=True):
    title: Text
    troubles: tuple[Trouble, ...]


class Term(Strict, frozen=True):
    name: Text
    meaning: Text


class Reference(Strict, frozen=True):
    checklist: tuple[Topic, ...]
    debugging: tuple[Stage, ...]
    glossary: tuple[Term, ...]


@functools.cache
def load() -> Reference:
    text = Path(__file__).with_suffix(".toml").read_text("utf-8")
    return Reference.model_validate(tomllib.loads(text))


def matches(query: str, *texts: Text) -> bool:
    """Whether the texts hold every word, in any language: error messages are in English."""
    everything = " ".join(each for text in texts for _, each in text).replace("`", "").casefold()
    return all(word in everything for word in query.casefold().split())


@dataclass
class Review:
    checked: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)  # these have no schema to check
    findings: list[tuple[str, Finding]] = field(default_factory=list)  # each with its tool's name

    def failures(self, check: ChecklistItem) -> list[tuple[str, Finding]]:
        return [(name, finding) for name, finding in self.findings if finding.rule in check.rules]


def review(tool_files: ToolFiles) -> Review:
    result = Review()
    for file, tool in tool_files.tools:
        if tool.on and file.problem(tool.variable):
            result.broken.append(tool.name)
        elif tool.on:
            result.checked.append(tool.name)
            result.findings += [(tool.name, finding) for finding in tool_files.findings(file, tool)]
    return result
