"""Question sets as CSV and JSON files."""

import csv
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from toollab.features.experiments.questions import QuestionSet, Row, check_count
from toollab.text import textfiles
from toollab.text.phrase import LabError

MAX_BYTES = 10_000_000
VERSION = 1
SEPARATORS = ",;\t|，；"
ROWS_ABOVE_HEADINGS = 20
HEADINGS = {
    "question": ("question", "questions", "问题"),
    "tool": ("tool", "tools", "expected tool", "expected tools", "工具", "预期工具"),
    "arguments": ("arguments", "args", "expected arguments", "参数", "预期参数"),
}
_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)  # left on by a chat assistant
_STARTS_AS_JSON = re.compile(r"\s*(\{|\[\s*[][{]|/[/*])")


class _Expected(BaseModel, extra="forbid"):
    name: str = Field(pattern=r"^[\w.-]+$")
    args: dict[str, Any] = {}


class _ListedQuestion(BaseModel):
    question: str
    expected: list[_Expected]


class _SetFile(BaseModel):
    version: int = VERSION
    title: str = ""
    questions: list[_ListedQuestion]


def read(data: bytes, title: str) -> QuestionSet:
    """Reads a JSON or CSV file. A row may still need mending: `cases()` says so."""
    text = _FENCE.sub("", textfiles.decode(data, MAX_BYTES))
    if _STARTS_AS_JSON.match(text):
        return _from_json(text, title)
    rows = list(_csv_rows(text))
    check_count(len(rows))
    return QuestionSet(title=title, rows=rows)


def to_csv(questions: QuestionSet) -> bytes:
    rows = [(row.question, row.tool, row.arguments) for row in questions.rows]
    return textfiles.to_csv([list(HEADINGS), *rows])


def to_json(questions: QuestionSet) -> bytes:
    entries = [case.model_dump(exclude={"id"}) for case in questions.cases()]
    file = {"version": VERSION, "title": questions.title, "questions": entries}
    return json.dumps(file, ensure_ascii=False, indent=2).encode()


def _from_json(text: str, title: str) -> QuestionSet:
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
    return QuestionSet(title=file.title or title, rows=rows)


def _csv_rows(text: str) -> Iterator[Row]:
    separator, headings_at, columns, width = _find_headings(text)
    # Unless it is strict, one quote left open would swallow every row below it.
    lines = (re.sub('(?<=") +$', "", line) for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in itertools.islice(reader, headings_at + 1, None):
            if "".join(cells[width:]).strip():
                raise LabError(
                    "Line {line} has more cells than there are headings. Put double quotes "
                    "around a cell that holds “{separator}”.",
                    line=reader.line_num,
                    separator=separator,
                )
            cells += [""] * width
            row = Row(**{name: textfiles.from_cell(cells[at]) for name, at in columns.items()})
            if not row.is_blank and _columns(cells) != columns:  # headings can be repeated
                yield row
    except csv.Error as error:
        raise LabError(
            "Line {line} is not valid CSV: {reason}", line=reader.line_num, reason=error
        ) from None


def _find_headings(text: str) -> tuple[str, int, dict[str, int], int]:
    top = text[:20_000].splitlines()[:ROWS_ABOVE_HEADINGS]
    for separator in SEPARATORS:
        for number, cells in enumerate(csv.reader(top, delimiter=separator, skipinitialspace=True)):
            if {"question", "tool"} <= (columns := _columns(cells)).keys():
                return separator, number, columns, len(cells)
    raise LabError(
        "No row has the headings “question” and “tool”. Export a set to see what one looks like."
    )


def _columns(cells: list[str]) -> dict[str, int]:
    plain = [unicodedata.normalize("NFKC", c).casefold().replace("_", " ").strip() for c in cells]
    found = ((name, at) for at, c in enumerate(plain) for name in HEADINGS if c in HEADINGS[name])
    return dict(reversed(list(found)))
