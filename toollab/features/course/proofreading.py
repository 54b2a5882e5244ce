"""Finds the faults in a presenter's tools that would otherwise show only in front of a class."""

import re
from contextlib import suppress

from toollab.features.course.cells import Exercise, Prediction, WithTools
from toollab.features.course.lesson import Lesson
from toollab.text.phrase import LabError
from toollab.text.translation import LANGUAGES
from toollab.toolfile.schemas import needs_interpreter, read_schemas
from toollab.toolfile.source import parse


def check_tools(lesson: Lesson) -> None:
    for cell in lesson.cells:
        if isinstance(cell, WithTools):
            _check_syntax(lesson, cell)
        if isinstance(cell, Prediction | Exercise):
            _check_names(lesson, cell)


def _check_syntax(lesson: Lesson, cell: WithTools) -> None:
    """A tool that the solution replaces may start broken: mending it can be the exercise."""
    solved = cell.solved if isinstance(cell, Exercise) else {}
    for name in (solved.get(name, name) for name in cell.tools):
        try:
            parse(lesson.source(name, "en"))
        except LabError as error:
            raise LabError("In the tool {name}: {reason}", name=name, reason=error) from None


def _check_names(lesson: Lesson, cell: Prediction | Exercise) -> None:
    """A script's calls are left alone, since one may ask for a missing tool on purpose."""
    solved = cell.solved.values() if isinstance(cell, Exercise) else []
    known: set[str] = set()
    for source in (lesson.source(name, "en") for name in [*cell.tools, *solved]):
        with suppress(LabError):
            if needs_interpreter(source):
                return  # only running it would show its tools
            schemas = read_schemas(source).values()
            known |= {one["function"]["name"] for one in schemas if not isinstance(one, LabError)}
    for name in filter(None, (action.tool_name for action in cell.actions)):
        if name not in known and not _is_to_be_written(lesson, cell, name):
            raise LabError(
                "Cell {cell} uses {name}, which is not among its working tools: {names}",
                cell=cell.id,
                name=name,
                names=", ".join(sorted(known)) or "-",
            )


def _is_to_be_written(lesson: Lesson, cell: Prediction | Exercise, name: str) -> bool:
    """With no solved tool to show it, a name is one that the cell's words or code give."""
    words = [cell.text]
    if isinstance(cell, Exercise):
        if cell.solved:
            return False
        words += [cell.solution, *cell.hints]
    texts = [text[language] for text in words for language in LANGUAGES]
    texts += [lesson.source(tool, "en") for tool in cell.tools]
    whole_name = re.compile(rf"\b{re.escape(name)}\b", re.ASCII)
    return cell.is_editable and any(map(whole_name.search, texts))
