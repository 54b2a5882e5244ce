"""Reading the files that people bring, and writing ones that a spreadsheet will open."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import ValidationError

from toollab.text.phrase import LabError

# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")


def decode(data: bytes, max_bytes: int) -> str:
    if len(data) > max_bytes:
        raise LabError("The file is too large: the limit is {mb} MB.", mb=max_bytes // 1_000_000)
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError:
        raise LabError("The file is not UTF-8 text. Save it as UTF-8 and try again.") from None


def parse_json(text: str) -> Any:
    try:
        found = json.loads(text)
        json.dumps(found, ensure_ascii=False).encode()  # refuses half a UTF-16 pair
    except (ValueError, RecursionError) as error:
        raise LabError("The file is damaged, or is not JSON: {reason}", reason=error) from None
    return found


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    place = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    return ": ".join(filter(None, [place, fault["msg"].removeprefix("Value error, ")]))


def to_csv(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([f"'{c}" if _FORMULA.match(c) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Chinese


def from_cell(cell: str) -> str:
    return (cell.removeprefix("'") if _FORMULA.match(cell) else cell).strip()
