"""Holds a student's switched-on tools against the design checklist."""

from dataclasses import dataclass, field

from toollab.course.reference import Check
from toollab.notebook.shelf import Shelf
from toollab.toolfile.lint import Finding


@dataclass
class Review:
    checked: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)  # these have no schema to check
    findings: list[tuple[str, Finding]] = field(default_factory=list)  # each with its tool's name

    def failures(self, check: Check) -> list[tuple[str, Finding]]:
        return [(name, finding) for name, finding in self.findings if finding.rule in check.rules]


def review(shelf: Shelf) -> Review:
    result = Review()
    for file, tool in shelf.tools:
        if tool.on and file.problem(tool.variable):
            result.broken.append(tool.name)
        elif tool.on:
            result.checked.append(tool.name)
            result.findings += [(tool.name, finding) for finding in shelf.findings(file, tool)]
    return result
