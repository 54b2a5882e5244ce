"""Holds a student's switched-on tools against the design checklist."""

from dataclasses import dataclass, field

from toollab.course.reference import Check
from toollab.notebook.shelf import Shelf
from toollab.toolfile.lint import Finding, lint


@dataclass
class Review:
    checked: list[str] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)  # these have no schema to check
    findings: list[tuple[str, Finding]] = field(default_factory=list)  # each with its tool's name

    def failures(self, check: Check) -> list[tuple[str, Finding]]:
        return [(name, finding) for name, finding in self.findings if finding.rule in check.rules]


def review(shelf: Shelf) -> Review:
    result = Review()
    switched_on = [(file, tool) for file, tool in shelf.tools if tool.on]
    for file, tool in switched_on:
        if file.problem(tool.variable):
            result.broken.append(tool.name)
            continue
        others = [other.last_good_schema for _, other in switched_on if other is not tool]
        found = lint(file.source, tool.variable, tool.last_good_schema, list(filter(None, others)))
        result.checked.append(tool.name)
        result.findings += [(tool.name, finding) for finding in found]
    return result
