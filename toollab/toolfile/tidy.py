"""Makes a tool file of what people paste or upload: a notebook, a chat reply, code from a page."""

import re
from collections.abc import Iterator

import charset_normalizer
from pydantic import BaseModel, ValidationError

from toollab.text import textfiles
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.text.textfiles import first_fault, parse_json
from toollab.toolfile.cleanups import ZERO_WIDTH, Tidied, candidates, tokens
from toollab.toolfile.source import SourceError, check_size, parse

__all__ = ["MAX_UPLOAD_BYTES", "Tidied", "read_upload", "tidy"]

# A notebook is mostly pictures and other output. Its code has a tool file's limit.
MAX_UPLOAD_BYTES = 20_000_000
MAX_LISTED = 10

ENCODING_NAMES = {"utf_16": "UTF-16", "gb18030": "GBK", "cp1252": "Windows-1252"}
NOTEBOOK = re.compile(r'\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:')
OTHER_LANGUAGE = re.compile(r"\s*%%(?!(time|timeit|capture|writefile)\b)")
GAP = rf"(?:[^\S\n]|[{ZERO_WIDTH}])*+"
FENCE = re.compile(rf"(?m)^{GAP}(?P<mark>`{{3,}}+|~{{3,}}+){GAP}(?P<language>\w*+)[^`\n]*+$")
PYTHON_TAG = re.compile(r"(?i)i?py(thon|con)?\d?")
# Tells code from a program's output, in a fence that names no language.
LOOKS_LIKE_CODE = re.compile(r"\b(def|class|import)\s|\w\s?=\s?\S|>>>")
DEFINES = re.compile(r"(?m)^[ \t]*+(async )?def \w++\(")


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str] = ""


class _JupyterNotebook(BaseModel):
    cells: list[_Cell]


def read_upload(data: bytes) -> Tidied:
    if len(data) > MAX_UPLOAD_BYTES:
        raise LabError(
            "The file is too large: the limit is {mb} MB.", mb=MAX_UPLOAD_BYTES // 1_000_000
        )
    textfiles.check_is_text(data)
    found = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "gb18030", "cp1252"]
    ).best()
    if found is None:
        raise LabError("The file is not UTF-8 text. Save it as UTF-8 and try again.")
    tidied = tidy(str(found))
    if encoding := ENCODING_NAMES.get(found.encoding):
        note = phrase("The file was read as {encoding} text.", encoding=encoding)
        return Tidied(tidied.text, [note, *tidied.notes])
    return tidied


def tidy(text: str) -> Tidied:
    """Makes valid Python of the text. It stays as it is if it is valid, or cannot be made so."""
    text = _plain_lines(text)
    if NOTEBOOK.match(text):
        return _from_notebook(text)
    check_size(text.encode(errors="replace"))
    whole = _cleaned(text)
    if _fault(whole.text) is None:
        return whole
    if blocks := dict(enumerate(_fenced_blocks(text), 1)):
        whole = _joined(blocks, phrase("The code was taken from between its ``` fences."))
    fault = _fault(whole.text)
    if fault is None:
        return whole
    if whole.notes and isinstance(fault, SourceError):
        # The usual error will name the first untidy line, which is not the one to mend.
        code = "".join(whole.text.split("\n")[fault.line - 1 : fault.line]).strip()[:120]
        note = phrase("Nothing was tidied, as this would still not be Python: {code}", code=code)
        return Tidied(text, [note])
    return Tidied(text)


def _plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _fault(text: str) -> LabError | None:
    try:
        parse(text)
    except LabError as error:
        return error
    return None


def _cleaned(text: str) -> Tidied:
    """The first reading that is valid Python, or else the likeliest."""
    if not isinstance(_fault(text), SourceError):
        return Tidied(text)
    valid = (each for each in candidates(text) if _fault(each.text) is None)
    return next(valid, None) or next(candidates(text))


def _from_notebook(text: str) -> Tidied:
    try:
        cells = _JupyterNotebook.model_validate(parse_json(text)).cells
    except ValidationError as error:
        raise LabError(
            "This Jupyter notebook cannot be read ({reason}). Save it again, or paste its code.",
            reason=first_fault(error),
        ) from None
    code = [_plain_lines("".join(cell.source)) for cell in cells if cell.cell_type == "code"]
    check_size("\n".join(code).encode())
    filled = {number: cell for number, cell in enumerate(code, 1) if cell.strip()}
    tidied = _joined(filled, phrase("The code cells were taken from the Jupyter notebook."))
    check_size(tidied.text.encode())
    return tidied


def _joined(blocks: dict[int, str], origin: Phrase) -> Tidied:
    """One file from numbered blocks. A broken one becomes comments, unless all are broken."""
    cleaned = {number: _cleaned(block) for number, block in blocks.items()}
    broken = [n for n in blocks if OTHER_LANGUAGE.match(blocks[n]) or _fault(cleaned[n].text)]
    last_notes = []
    if 0 < len(broken) < len(blocks):
        for number in broken:
            cleaned[number] = Tidied(re.sub(r"(?m)^(?=.)", "# ", blocks[number].replace("\0", "")))
        listed = ", ".join(map(str, broken[:MAX_LISTED])) + "…" * (len(broken) > MAX_LISTED)
        last_notes.append(
            phrase(
                "Code blocks that are not valid Python were turned into comments: number {listed}.",
                listed=listed,
            )
        )
    notes = dict.fromkeys(note for block in cleaned.values() for note in block.notes)
    text = "\n\n".join(block.text.strip("\n") + "\n" for block in cleaned.values())
    return Tidied(text, [origin, *notes, *last_notes])


def _fenced_blocks(text: str) -> Iterator[str]:
    """The Python in Markdown. A Markdown parser would end a block at a fence in a docstring."""
    opening, position = FENCE.match(text) or next(_fences_outside_strings(text, 0), None), 0
    while opening:
        if DEFINES.search(before := text[position : opening.start()]):
            yield before  # the selection missed its opening fence
        is_python = bool(PYTHON_TAG.fullmatch(opening["language"]))
        may_be_python = is_python or not opening["language"]
        find = _fences_outside_strings if may_be_python else FENCE.finditer
        mark = opening["mark"]
        closing = next((f for f in find(text, opening.end()) if f["mark"].startswith(mark)), None)
        block = text[opening.end() + 1 : closing.start() if closing else None]
        if is_python or (may_be_python and LOOKS_LIKE_CODE.search(block)):
            yield block
        position = closing.end() if closing else len(text)
        opening = FENCE.search(text, position)
    if position and DEFINES.search(after := text[position:]):
        yield after


def _fences_outside_strings(text: str, start: int) -> Iterator[re.Match[str]]:
    ends = (token.end() for token in tokens(text, start, mixed=True) if token["newline"])
    return filter(None, (FENCE.match(text, end) for end in ends))
