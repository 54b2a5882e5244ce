"""Finds and reads the lesson files. A presenter's are read again whenever they change."""

import functools
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from toollab.features.course.cells import Claims, Exercise, Prediction
from toollab.features.course.claims import CLAIMS
from toollab.features.course.lesson import Lesson
from toollab.features.course.proofreading import check_tools
from toollab.features.experiments import ready_made
from toollab.text import textfiles
from toollab.text.paths import data_folder
from toollab.text.phrase import LabError, Phrase, phrase

MAX_BYTES = 1_000_000
SHIPPED = Path(__file__).with_name("lessons")


@dataclass(frozen=True)
class Catalogue:
    lessons: dict[str, Lesson]
    problems: list[Phrase]


def catalogue() -> Catalogue:
    """Every lesson. A presenter's file replaces a shipped namesake, unless it is broken."""
    lessons, problems = {}, []
    for folder in (SHIPPED, data_folder() / "lessons"):
        for path in folder.glob("[!.]*.toml"):
            try:
                lesson = _read(path, path.stat().st_mtime_ns)
                lessons[lesson.id] = lesson
            except (LabError, OSError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                problems.append(
                    phrase("{name} cannot be used: {reason}", name=path.name, reason=reason)
                )
    return Catalogue(dict(sorted(lessons.items())), problems)


@functools.lru_cache(maxsize=256)
def _read(path: Path, _changed: int) -> Lesson:
    with path.open("rb") as file:
        text = textfiles.decode(file.read(MAX_BYTES + 1), MAX_BYTES)
    try:
        lesson_id = re.sub(r"\W+", "-", path.stem).lower()
        lesson = Lesson.model_validate({**tomllib.loads(text), "id": lesson_id})
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise LabError("It is not valid TOML: {reason}", reason=error) from None
    except ValidationError as error:
        fault = textfiles.first_fault(error)
        raise LabError("It is not a lesson: {reason}", reason=fault) from None
    for name, known in _references(lesson):
        if name not in known:
            raise LabError(
                "There is no {name}. Choose from: {names}", name=name, names=", ".join(known)
            )
    if path.parent != SHIPPED:  # the tests read those, and reading their tools takes time
        check_tools(lesson)
    return lesson


def _references(lesson: Lesson) -> Iterator[tuple[str, list[str]]]:
    for cell in lesson.cells:
        if isinstance(cell, Claims):
            yield from ((name, list(CLAIMS)) for name in cell.claims)
        for action in cell.actions if isinstance(cell, Prediction | Exercise) else []:
            if action.score:
                yield action.score, list(ready_made.question_sets("en"))
            if action.experiment:
                yield action.experiment, list(ready_made.designs("en"))
