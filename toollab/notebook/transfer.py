"""A notebook as one JSON file, to hand round or take to another computer."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from toollab import textfiles
from toollab.notebook import checks
from toollab.notebook.notebook import Notebook
from toollab.notebook.person import CHOICES, Person
from toollab.notebook.store import FORMAT_VERSION, Key, Store, erase
from toollab.phrase import LabError

FORMAT = "toollab-notebook"
MAX_BYTES = 50_000_000
PERSONAL_KINDS = ("choices", "live", "hosts")
COURSE_KINDS = ("cell", "lesson-file-")
_OWN = (*CHOICES, "editor_keys")  # preferences that mean nothing on another computer
_LINE = '{{"kind": {}, "id": {}, "body": {}}}'


class _Document(BaseModel, extra="forbid"):
    kind: str
    id: str
    body: Any


class _File(BaseModel, extra="forbid", strict=True):
    format: str
    version: int = Field(ge=2)  # format 1 had no file
    documents: list[_Document]


def to_json(notebook: Notebook, with_history: bool = True, with_course: bool = True) -> bytes:
    """One document a line. A file too large to be opened again is never made."""
    documents = _impersonal(notebook.store.everything())
    if not with_course:
        documents = {k: body for k, body in documents.items() if not k[0].startswith(COURSE_KINDS)}
    if not with_history:
        documents = _without_history(documents)
    lines = ",\n".join(
        _LINE.format(*(json.dumps(part, ensure_ascii=False) for part in key), body)
        for key, body in documents.items()
    )
    text = f'{{"format": "{FORMAT}", "version": {FORMAT_VERSION}, "documents": [\n{lines}\n]}}\n'
    if len(data := text.encode()) > MAX_BYTES:
        raise LabError("The file is too large: the limit is {mb} MB.", mb=MAX_BYTES // 1_000_000)
    return data


def fits_in_a_file(notebook: Notebook) -> bool:
    count, size = notebook.store.size()
    return size + (count + 2) * (len(_LINE) + 2) <= MAX_BYTES


def open_copy(data: bytes, path: Path, person: Person | None = None) -> Notebook:
    """Make a new notebook at `path` from a file that anyone may have written."""
    documents = _impersonal(checks.checked(_read(data)))
    if path.exists():
        raise LabError("{path} already exists. Nothing was replaced.", path=path)
    unfinished = path.with_suffix(".unfinished")
    erase(unfinished)
    try:
        store = Store(unfinished)
        try:
            store.write(documents)
        finally:
            store.close()
        unfinished.rename(path)
    finally:
        erase(unfinished)
    return Notebook(path, person)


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
        listed = _File.model_validate(found).documents
    except ValidationError as error:
        raise checks.damaged(("JSON", ""), textfiles.first_fault(error)) from None
    documents = {}
    for one in listed:
        if (key := (one.kind, one.id)) in documents:
            raise checks.damaged(key, LabError("It is in the file twice."))
        if one.kind not in PERSONAL_KINDS:
            documents[key] = json.dumps(one.body)
    return documents


def _impersonal(documents: dict[Key, str]) -> dict[Key, str]:
    """A file neither gives away nor sets the language, the model, a live service or a host."""
    kept = {key: body for key, body in documents.items() if key[0] not in PERSONAL_KINDS}
    if body := kept.get(("preferences", "")):
        place = {name: value for name, value in json.loads(body).items() if name not in _OWN}
        kept["preferences", ""] = _compact(place)
    if body := kept.get(("experiment-draft", "")):
        draft = json.loads(body)
        changes = [{**change, "model": None} for change in draft["changes"]]
        kept["experiment-draft", ""] = _compact({**draft, "changes": changes})
    return kept


def _without_history(documents: dict[Key, str]) -> dict[Key, str]:
    """No experiments, and only the runs that a lesson or the Security page shows."""
    shown = checks.runs_shown(documents)
    return {
        (kind, document_id): body
        for (kind, document_id), body in documents.items()
        if (kind not in ("run", "summary") or document_id in shown)
        and kind != "experiment"
        and not kind.startswith("result-")
    }


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
