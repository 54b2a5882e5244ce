"""The `Args:` section of a docstring, read and written the way that LangChain parses it.

LangChain cuts the docstring at each pair of line breaks. Where the student's own blank line would
move or end the section, it is written with spaces in it, so that half-typed text does no harm.
"""

import re
from dataclasses import dataclass

from toollab.text.phrase import LabError
from toollab.toolfile.editing import splice
from toollab.toolfile.editing.places import Places

HEADING = re.compile(r"(?m)^([ \t]*)Args:")
ENTRY = re.compile(r"[ \t]*(\w+)(?: ?\(.*?\))? *[:：] ?")
INDENT = "    "


def parsed_docstring(places: Places) -> Docstring | None:
    """The tool's docstring, if its parameters' descriptions come from there."""
    if places.function and places.parses_docstring and not places.option("args_schema"):
        return Docstring.of(splice.read_docstring(places.source, places.function))
    return None


@dataclass(frozen=True)
class Docstring:
    description: str
    section: list[str]  # its lines, from "Args:" on; empty if there is none
    rest: str  # Returns: and the like, with the blank line before it

    @classmethod
    def of(cls, text: str) -> Docstring:
        if not (heading := HEADING.search(text)):
            return cls(text, [], "")
        description = text[: heading.start()].removesuffix("\n").removesuffix("\n")
        if _ends_blank(description):
            description = description.removesuffix(" ")
        lines = (line.removeprefix(heading[1]) for line in text[heading.start() :].split("\n"))
        section, gap, rest = "\n".join(lines).partition("\n\n")
        return cls(description, section.removesuffix("\n").split("\n"), gap + rest)

    def __str__(self) -> str:
        if not self.section:
            return self.description
        padding = " " if _ends_blank(self.description) else ""
        return f"{self.description}{padding}\n\n" + "\n".join(self.section) + self.rest

    def with_description(self, description: str) -> Docstring:
        if HEADING.search(description):
            raise LabError(
                "Leave Args: out here. Each parameter's own field writes its line of that section."
            )
        return Docstring(description, self.section, self.rest)

    def parameter(self, name: str) -> str | None:
        if (found := self._entry(name)) is None:
            return None
        entry, start, end = found
        deeper = len(self._indent + INDENT)
        more = (line[min(_depth(line), deeper) :] for line in self.section[start + 1 : end])
        return "\n".join([entry.string[entry.end() :], *more])

    def with_parameter(self, name: str, description: str) -> Docstring:
        section = self.section or ["Args:"]
        label, start, end = self._indent + name, len(section), len(section)
        if found := self._entry(name):
            entry, start, end = found
            label = entry[0].rstrip()[:-1].rstrip()  # with its (type), and without a wide colon
        first, *more = description.split("\n")
        lines = [f"{label}: {first}" if first else f"{label}:"]
        lines += [self._indent + INDENT + line for line in more]
        return Docstring(self.description, [*section[:start], *lines, *section[end:]], self.rest)

    @property
    def _indent(self) -> str:
        first = next(filter(ENTRY.match, self.section[1:]), INDENT)
        return first[: _depth(first)]

    def _entry(self, name: str) -> tuple[re.Match[str], int, int] | None:
        """A parameter's first line, with the range of its lines in the section."""
        depth = len(self._indent)
        entries = {
            index: entry
            for index, line in enumerate(self.section)
            if index and _depth(line) <= depth and (entry := ENTRY.match(line))
        }
        start = max((index for index, entry in entries.items() if entry[1] == name), default=0)
        end = min((index for index in entries if index > start), default=len(self.section))
        return (entries[start], start, end) if start else None


def _ends_blank(text: str) -> bool:
    return not text.rpartition("\n")[2].strip(" ")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
