"""Finds the questions in a CSV file or a workbook, and says what it leaves out."""

import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from toollab.features.experiments.questions import Row
from toollab.text import textfiles
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.text.workbooks import Sheet

SEPARATORS = ",;\t|，；"
ROWS_ABOVE_HEADINGS = 20
# In lower case, without spaces or a plural's "s". Of two in one file, the earlier here is read.
HEADINGS = {
    "question": "question userquestion prompt userprompt query userquery userinput input "
    "问题 用户问题 提问 题目 用户输入 输入",
    "tool": "expectedtool expectedtoolname expectedfunction correcttool tool toolname function "
    "functionname expected 预期工具 期望工具 工具 工具名 工具名称 函数 函数名",
    "arguments": "expectedargument expectedarg expectedparameter expectedparam argument arg "
    "parameter param toolargument toolarg toolparameter toolparam toolinput kwarg "
    "预期参数 期望参数 参数 工具参数 调用参数 入参",
}

Table = tuple[list[Row], list[Phrase]]  # the rows, and a note for each thing left out


def from_csv(text: str) -> Table:
    top = text[:20_000].splitlines()[:ROWS_ABOVE_HEADINGS]
    for separator in SEPARATORS:
        start = _headings_at(csv.reader(top, delimiter=separator, skipinitialspace=True))
        if start is not None:
            return _table(_csv_cells(text, separator, start))
    raise _no_headings()


def from_sheets(sheets: dict[str, Sheet]) -> Table:
    """Reads the first sheet that has the headings."""
    for name, sheet in sheets.items():
        if (start := _headings_at(sheet[:ROWS_ABOVE_HEADINGS])) is not None:
            rows, notes = _table(iter(sheet[start:]))
            if others := [n for n in sheets if n != name and any(map(any, sheets[n]))]:
                notes.append(phrase("These sheets were ignored: {names}.", names=", ".join(others)))
            return rows, notes
    raise _no_headings()


def _table(lines: Iterator[list[str]]) -> Table:
    headings = next(lines, [])
    columns, rows, filled = _columns(headings), [], set[int]()
    if not {"question", "tool"} <= columns.keys():
        raise _no_headings()
    for cells in lines:
        cells = cells + [""] * (len(headings) - len(cells))
        if cells[: len(headings)] == headings:  # they can be repeated
            continue
        filled |= {at for at, cell in enumerate(cells) if cell.strip()}
        row = Row(**{name: textfiles.from_cell(cells[at]) for name, at in columns.items()})
        rows += [] if row.is_blank else [row]
    ignored = [headings[at].strip() or f"#{at + 1}" for at in sorted(filled - {*columns.values()})]
    note = phrase(
        "These columns were ignored: {names}. Only “question”, “tool” and “arguments” are read.",
        names=", ".join(ignored),
    )
    return rows, [note] if ignored else []


def _csv_cells(text: str, separator: str, start: int) -> Iterator[list[str]]:
    # Unless it is strict, one quote left open would swallow every row below it.
    lines = (re.sub('(?<=") +$', "", line) for line in io.StringIO(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    width = 0
    try:
        for cells in itertools.islice(reader, start, None):
            width = width or len(cells)
            if "".join(cells[width:]).strip():
                raise LabError(
                    "Line {line} has more cells than there are headings. Put double quotes "
                    "around a cell that holds “{separator}”.",
                    line=reader.line_num,
                    separator=separator,
                )
            yield cells
    except csv.Error as error:
        raise LabError(
            "Line {line} is not valid CSV: {reason}", line=reader.line_num, reason=error
        ) from None


def _headings_at(top: Iterable[list[str]]) -> int | None:
    found = (n for n, cells in enumerate(top) if {"question", "tool"} <= _columns(cells).keys())
    return next(found, None)


def _columns(cells: list[str]) -> dict[str, int]:
    plain, columns = list(map(_plain, cells)), {}
    for name, headings in HEADINGS.items():
        if found := [plain.index(heading) for heading in headings.split() if heading in plain]:
            columns[name] = found[0]
    return columns


def _plain(heading: str) -> str:
    """Makes "expectedarg" of "Expected args (JSON):"."""
    text = unicodedata.normalize("NFKC", heading[:100]).casefold().partition("(")[0]
    return re.sub(r"[\W_]", "", text).removesuffix("s")


def _no_headings() -> LabError:
    return LabError(
        "No row has the headings “question” and “tool”. Export a set to see what one looks like."
    )
