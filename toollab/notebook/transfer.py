"""A notebook as one JSON file, to hand round or take to another computer."""

import functools
import importlib
import json
from collections import Counter
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json as compact

from toollab.notebook.account import Account
from toollab.notebook.documents import Document, Key, declared, require
from toollab.notebook.notebook import Notebook
from toollab.notebook.store import FORMAT_VERSION, Store, erase
from toollab.text import textfiles
from toollab.text.phrase import LabError

FORMAT = "toollab-notebook"
MAX_BYTES = 50_000_000
_LINE = '{{"kind": {}, "id": {}, "body": {}}}'


class _Listed(BaseModel, extra="forbid"):
    kind: str
    id: str
    body: Any


class _NotebookFile(BaseModel, extra="forbid", strict=True):
    format: str
    version: int = Field(ge=2)  # format 1 had no file
    documents: list[_Listed]


def to_json(notebook: Notebook, with_history: bool = True, with_course: bool = True) -> bytes:
    """One document a line. A file too large to be opened again is never made."""
    saved = {
        key: document.from_json(body)
        for key, body in notebook.store.everything().items()
        if not (document := _document(key)).is_personal
        and (with_course or document.group != "course")
    }
    wanted = [key for key in saved if with_history or _document(key).group != "history"]
    for key in () if with_history else wanted:  # the list grows by what its members refer to
        wanted += [
            k for k in _document(key).refers_to(saved[key]) if k in saved and k not in wanted
        ]
    lines = ",\n".join(
        _LINE.format(
            *(json.dumps(part, ensure_ascii=False) for part in key), _shared(key, saved[key])
        )
        for key in sorted(wanted)
    )
    text = f'{{"format": "{FORMAT}", "version": {FORMAT_VERSION}, "documents": [\n{lines}\n]}}\n'
    if len(data := text.encode()) > MAX_BYTES:
        raise LabError("The file is too large: the limit is {mb} MB.", mb=MAX_BYTES // 1_000_000)
    return data


def fits_in_a_file(notebook: Notebook) -> bool:
    count, size = notebook.store.size()
    return size + (count + 2) * (len(_LINE) + 2) <= MAX_BYTES


def open_copy(data: bytes, path: Path, account: Account | None = None) -> Notebook:
    """Make a new notebook at `path` from a file that anyone may have written."""
    documents = _checked(_read(data))
    if path.exists():
        raise LabError("{path} already exists. Nothing was replaced.", path=path)
    unfinished = path.with_suffix(".unfinished")
    erase(unfinished)
    try:
        store = Store(unfinished)
        try:
            store.save(*((key, _shared(key, body)) for key, body in documents.items()))
        finally:
            store.close()
        unfinished.rename(path)
    finally:
        erase(unfinished)
    return Notebook(path, account)


def _read(data: bytes) -> dict[Key, str]:
    found = textfiles.parse_json(textfiles.decode(data, MAX_BYTES))
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise LabError("This is not a ToolLab notebook. Download one on the Notebook page.")
    if isinstance(found.get("version"), int) and found["version"] > FORMAT_VERSION:
        raise LabError(
            "A newer ToolLab saved this file, in format {version}. Update ToolLab to open it.",
            version=found["version"],
        )
    try:
        listed = _NotebookFile.model_validate(found).documents
    except ValidationError as error:
        raise _damaged(("JSON", ""), textfiles.first_fault(error)) from None
    documents = {}
    for one in listed:
        if (key := (one.kind, one.id)) in documents:
            raise _damaged(key, LabError("It is in the file twice."))
        if not _document(key).is_personal:
            documents[key] = json.dumps(one.body)
    return documents


def _checked(texts: dict[Key, str]) -> dict[Key, Any]:
    """The documents as the app itself would have saved them."""
    for kind, count in Counter(kind for kind, _ in texts).items():
        if count > (_document((kind, "")).max_count or count):
            raise _damaged((kind, ""), LabError("There are too many of these."))
    bodies = {key: _checked_body(key, text) for key, text in texts.items()}
    for key, body in bodies.items():
        if absent := [each for each in _document(key).refers_to(body) if each not in bodies]:
            raise _damaged(absent[0], LabError("A part of it is missing."))
        if not _document(key).fits(key, body, bodies):
            raise _damaged(key, LabError("It does not fit the rest of the file."))
    return bodies


def _checked_body(key: Key, text: str) -> Any:
    document = _document(key)
    try:
        body = document.from_json(text, extra="forbid")
        require(key[1] == document.id_of(body), "id")
        corrected = document.check(body)
        # NaN, for one, is saved as null.
        return document.from_json(document.to_json(body if corrected is None else corrected))
    except ValidationError as error:
        raise _damaged(key, textfiles.first_fault(error)[:300]) from None
    except LabError as error:
        raise _damaged(key, error) from None
    except Exception as error:  # LangChain, SQLite and bashkit each refuse in their own way
        raise _damaged(key, f"{type(error).__name__}: {error}"[:300]) from None


def _shared(key: Key, body: Any) -> str:
    return compact(_document(key).without_personal(body)).decode()


def _document(key: Key) -> Document[Any]:
    _import_declarations()
    if (document := declared(key[0])) is None:
        raise _damaged(key, LabError("ToolLab keeps nothing of this kind."))
    return document


@functools.cache
def _import_declarations() -> None:
    """A kind is declared in this package, or in the saved.py of its feature."""
    package = Path(__file__).parents[1]
    for file in [*package.glob("notebook/*.py"), *package.glob("features/*/saved.py")]:
        importlib.import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))


def _damaged(key: Key, reason: object) -> LabError:
    place = " ".join(part[:60] for part in key).strip()
    return LabError(
        "The notebook file is damaged, at {place}. {reason}", place=place, reason=reason
    )
