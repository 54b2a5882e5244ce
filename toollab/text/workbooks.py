"""Reads the cells of an Excel workbook, as text."""

import io
import warnings
import zipfile
from contextlib import closing

lazy import openpyxl  # with defusedxml installed, it refuses XML entities

from toollab.text.phrase import LabError

MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS = 50_000  # of all the sheets, with the empty ones
MAX_COLUMNS = 100

Sheet = list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook.xml" in data


def read(data: bytes) -> dict[str, Sheet]:
    """The sheets by name. A formula gives the value that Excel last saved for it."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _too_large()
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return _sheets(data)
    except LabError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise LabError(
            "The workbook is damaged. Open it in Excel, and save it again or as CSV."
        ) from None


def _sheets(data: bytes) -> dict[str, Sheet]:
    sheets, rows = dict[str, Sheet](), 0
    with closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs save wrong ones
            sheets[sheet.title] = []
            for values in sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True):
                if (rows := rows + 1) > MAX_ROWS:
                    raise _too_large()
                sheets[sheet.title].append(["" if one is None else str(one) for one in values])
    return sheets


def _too_large() -> LabError:
    return LabError("The workbook is too large. Copy the rows that you need into a new one.")
