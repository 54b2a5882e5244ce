"""Copies of a tool file: one tool by itself, or a text that is kept when it is replaced."""

import re

from toollab.notebook.documents import LATEST_TIME
from toollab.notebook.tool_files import Kept, ToolFile, new_file
from toollab.text.phrase import Phrase, phrase
from toollab.toolfile.schemas import excerpt
from toollab.toolfile.source import parse

ANOTHER_TAB = phrase("another tab")
OLD_TITLE = re.compile(r"(?P<title>.+) \(\d\d:\d\d:\d\d\)(?P<ending>\.py)?")


def text_alone(file: ToolFile, variable: str) -> str | None:
    """One of a file's several tools, with what it needs. None, if it cannot be taken out."""
    if len(file.tools) == 1 or file.problem(variable) or not parse(file.source).is_plain:
        return None
    return excerpt(parse(file.source), variable, with_set_up=True)


def kept(file: ToolFile, where: Phrase) -> ToolFile:
    copy = new_file(file.title, file.source).switched(False)
    return copy.model_copy(update={"kept": Kept(where=where)})


def recognised(file: ToolFile) -> ToolFile:
    """Formats 1 and 2 marked a kept copy only with a time in its title."""
    found, at = OLD_TITLE.fullmatch(file.title), file.added // 10**9
    if file.kept or not found or not 0 <= at <= LATEST_TIME:
        return file
    if found["ending"]:
        where = phrase("Back to the samples")
    else:
        where = ANOTHER_TAB if found["title"].endswith(".py") else phrase("a lesson")
    return file.model_copy(update={"kept": Kept(where=where, at=at)})
