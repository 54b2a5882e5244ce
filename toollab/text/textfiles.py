"""Reading the files that people bring, and writing ones that a spreadsheet will open."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

import charset_normalizer
from pydantic import ValidationError

from toollab.text.phrase import LabError, Phrase, phrase

# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"[\s']*[=+\-@＝＋－＠]")
_WINDOWS_ENCODINGS = {"cp1252": "Windows-1252", "gb18030": "GBK"}


def check_size(data: bytes, max_bytes: int) -> None:
    if len(data) > max_bytes:
        raise LabError("The file is too large: the limit is {mb} MB.", mb=max_bytes // 1_000_000)


def check_is_text(data: bytes) -> None:
    """Refuses the kinds of file that no choice of encoding would mend."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        raise LabError(
            "This is a zip archive or an office document, not a text file. Unpack it and choose "
            "the file inside, or export it as text."
        )
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LabError(
            "This is an old or password-protected Office file. Save a table as .xlsx or CSV, "
            "with no password."
        )


def decode(data: bytes, max_bytes: int) -> str:
    check_size(data, max_bytes)
    check_is_text(data)
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError:
        raise LabError("The file is not UTF-8 text. Save it as UTF-8 and try again.") from None


def decode_or_guess(data: bytes, max_bytes: int) -> tuple[str, list[Phrase]]:
    """Also reads Excel's plain CSV, which is in the computer's own encoding. A guess has a note."""
    check_size(data, max_bytes)
    check_is_text(data)
    try:
        return decode(data, max_bytes), []
    except LabError:
        found = charset_normalizer.from_bytes(data, cp_isolation=list(_WINDOWS_ENCODINGS)).best()
        if found is None or found.encoding not in _WINDOWS_ENCODINGS:
            raise
    note = phrase(
        "The file is not UTF-8, so it was read as {encoding}. If any letters look wrong, save it "
        "as .xlsx or “CSV UTF-8”.",
        encoding=_WINDOWS_ENCODINGS[found.encoding],
    )
    return io.StringIO(str(found), newline=None).read(), [note]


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
