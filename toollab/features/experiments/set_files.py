"""Question sets as files: CSV and JSON, and Excel to import."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from toollab.features.experiments import tables
from toollab.features.experiments.questions import QuestionSet, Row, check_count
from toollab.text import textfiles, workbooks
from toollab.text.phrase import LabError, Phrase, phrase

MAX_BYTES = 10_000_000
VERSION = 1
_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)  # left on by a chat assistant
_STARTS_AS_JSON = re.compile(r"\s*(\{|\[\s*[][{]|/[/*])")


class _Expected(BaseModel, extra="forbid"):
    name: str = Field(pattern=r"^[\w.-]+$")
    args: dict[str, Any] = {}


class _ListedQuestion(BaseModel, extra="allow"):
    question: str
    expected: list[_Expected]


class _SetFile(BaseModel):
    version: int = VERSION
    title: str = ""
    questions: list[_ListedQuestion]


@dataclass(frozen=True)
class Imported:
    questions: QuestionSet
    notes: list[Phrase]  # what was guessed or left out


def read(data: bytes, title: str) -> Imported:
    """Reads a JSON, CSV or Excel file. A row may still need mending: `cases()` says so."""
    textfiles.check_size(data, MAX_BYTES)
    if workbooks.is_workbook(data):
        rows, notes = tables.from_sheets(workbooks.read(data))
    else:
        text, guesses = textfiles.decode_or_guess(data, MAX_BYTES)
        text = _FENCE.sub("", text)
        if _STARTS_AS_JSON.match(text):
            title, (rows, notes) = _from_json(text, title)
        else:
            rows, notes = tables.from_csv(text)
        notes = [*guesses, *notes]
    check_count(len(rows))
    return Imported(QuestionSet(title=title, rows=rows), notes)


def to_csv(questions: QuestionSet) -> bytes:
    rows = [(row.question, row.tool, row.arguments) for row in questions.rows]
    return textfiles.to_csv([list(tables.HEADINGS), *rows])


def to_json(questions: QuestionSet) -> bytes:
    entries = [case.model_dump(exclude={"id"}) for case in questions.cases()]
    file = {"version": VERSION, "title": questions.title, "questions": entries}
    return json.dumps(file, ensure_ascii=False, indent=2).encode()


def _from_json(text: str, title: str) -> tuple[str, tables.Table]:
    found = textfiles.parse_json(text)
    if isinstance(found, dict) and found.get("version", VERSION) != VERSION:
        raise LabError("This file is from a newer ToolLab. Update ToolLab to open it.")
    try:
        file = _SetFile.model_validate({"questions": found} if isinstance(found, list) else found)
    except ValidationError as error:
        raise LabError(
            "This is not a question set: {reason}", reason=textfiles.first_fault(error)
        ) from None
    check_count(len(file.questions))
    rows = [Row.of(entry.question, map(dict, entry.expected)) for entry in file.questions]
    ignored = dict.fromkeys(name for entry in file.questions for name in entry.model_extra or {})
    note = phrase("These fields were ignored: {names}.", names=", ".join(ignored))
    return file.title or title, (rows, [note] if ignored else [])
