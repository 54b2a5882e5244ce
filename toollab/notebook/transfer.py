"""A notebook as one JSON file, to hand round or take to another computer."""

import functools
import importlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError

from toollab.notebook import pieces
from toollab.notebook.account import Account
from toollab.notebook.damage import DAMAGED, Damaged
from toollab.notebook.documents import BIN_PREFIX, Document, Key, Write, declared, require
from toollab.notebook.notebook import Notebook
from toollab.notebook.store import FORMAT_VERSION, Store, erase
from toollab.text import keys, textfiles
from toollab.text.phrase import LabError

FORMAT = "toollab-notebook"
MAX_BYTES = 150_000_000  # well above what a full notebook makes
MAX_SWELLING = 2_000  # times the file's size, once its pieces are joined
NO_ADDRESS = "endpoint.invalid"

# A chosen model's address, a script's, and the one in an endpoint's error or a model's label.
_ADDRESS = re.compile(
    r"""(?:(?:base_url|api_base)(?:\\*["']\]?)? *[=:] *|"values":\{"url":)\\*["'](https?://[^"'\\\s]+)"""
    r'|"model_name":"[^"]* @ ([\w.-]+[.:][\w.:-]+)"',
    re.IGNORECASE,
)

Rows = Mapping[Key, str]


class _Listed(BaseModel, extra="forbid"):
    kind: str
    id: str
    body: Any


class _NotebookFile(BaseModel, extra="forbid", strict=True):
    format: str
    version: int = Field(ge=2)  # format 1 had no file
    documents: list[_Listed]


def to_json(notebook: Notebook, as_hand_out: bool = False) -> bytes:
    """Gives all of the work, one document a line, with every key blanked."""
    stored = notebook.store.everything()
    text_of = _joined(stored)
    # A key that one text gives away is blanked in all, since a tool may have printed it.
    secrets = notebook.account.keys_to_blank(stored.values())
    addresses = _addresses_in(stored) if as_hand_out else []

    def read(key: Key) -> Any:
        text = keys.blanked(text_of(key), secrets)
        for address in addresses:
            text = text.replace(address, f"https://{NO_ADDRESS}" if "/" in address else NO_ADDRESS)
        return _declaration(key).from_json(text)

    rows: dict[Key, str] = {}
    for key, text in _shareable(stored, read):
        document = _declaration(key)
        if as_hand_out and (not document.is_handed_out or key[0] != BIN_PREFIX.sub("", key[0])):
            continue
        text = keys.blanked(text, secrets) if document is DAMAGED else text
        rows |= pieces.rows_of(key, text) if document.is_in_pieces else {key: text}
    lines = ",\n".join(
        f'{{"kind": {pieces.compact(kind)}, "id": {pieces.compact(name)}, "body": {body}}}'
        for (kind, name), body in sorted(rows.items())
    )
    head = f'"format": "{FORMAT}", "version": {FORMAT_VERSION}'
    return f'{{{head}, "documents": [\n{lines}\n]}}\n'.encode()


def open_copy(data: bytes, path: Path, account: Account | None = None) -> Notebook:
    """Makes a new notebook at `path` from a file that anyone may have written."""
    documents = _checked(_read(data), len(data) * MAX_SWELLING)
    if path.exists():
        raise LabError("{path} already exists. Nothing was replaced.", path=path)
    unfinished = path.with_suffix(".unfinished")
    erase(unfinished)
    try:
        store = Store(unfinished)
        try:
            store.fill(documents)
        finally:
            store.close()
        unfinished.rename(path)
    finally:
        erase(unfinished)
    return Notebook(path, account)


def _read(data: bytes) -> Rows:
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
        raise _refusal("JSON", textfiles.first_fault(error)) from None
    rows = {}
    for one in listed:
        if (key := (one.kind, one.id)) in rows:
            raise _refusal(" ".join(key), LabError("It is in the file twice."))
        rows[key] = pieces.compact(one.body)
    return rows


def _checked(rows: Rows, most_characters: int) -> Iterator[Write]:
    """The documents as the app itself would have saved them."""
    counts, text_of = Counter(kind for kind, _ in rows), _joined(rows)

    @functools.lru_cache(8)
    def read(key: Key) -> Any:
        document = _declaration(key)
        if counts[key[0]] > (document.max_count or counts[key[0]]):
            raise LabError("There are too many of these.")
        body = document.from_json(text_of(key), extra="forbid")
        require(key[1] == document.id_of(body), "id")
        corrected = document.check(body)
        # NaN, for one, is saved as null.
        return document.from_json(document.to_json(body if corrected is None else corrected))

    def read_if_it_fits(key: Key) -> Any:
        def find(other: Key) -> Any:
            bin_prefix = key[0].removesuffix(BIN_PREFIX.sub("", key[0]))
            with suppress(Exception):  # it is set aside in its own turn
                return read((bin_prefix + other[0], other[1]))
            return None

        if not _declaration(key).fits(key, body := read(key), find):
            raise LabError("It does not fit the rest of the file.")
        return body

    for key, text in _shareable(rows, read_if_it_fits):
        if (most_characters := most_characters - len(text)) < 0:
            raise _refusal(" ".join(key), LabError("There are too many of these."))
        yield key, text


def _shareable(rows: Rows, read: Callable[[Key], Any]) -> Iterator[tuple[Key, str]]:
    """Each document, without what is personal. One that cannot be read is set aside."""
    _import_declarations()
    for key, text in rows.items():
        document = declared(key[0])
        if key[0] == pieces.KIND or (document and document.is_personal):
            continue
        try:
            body = read(key)
            yield key, _declaration(key).to_shared_json(body)
        except pieces.TooLarge as error:  # each such document would take seconds
            raise _refusal(" ".join(key), error) from None
        except Exception as error:
            with suppress(LabError):
                text = _joined(rows)(key)
            damaged = Damaged.of(key, text, error)
            yield (DAMAGED.kind, damaged.id), DAMAGED.to_json(damaged)


def _joined(rows: Rows) -> Callable[[Key], str]:
    read_piece = pieces.reader(rows.get)
    return lambda key: (
        pieces.join(rows[key], read_piece) if _declaration(key).is_in_pieces else rows[key]
    )


def _addresses_in(rows: Rows) -> list[str]:
    found = {"".join(groups) for text in rows.values() for groups in _ADDRESS.findall(text)}
    with suppress(ValueError):
        found |= {urlsplit(address).netloc for address in found}
    return sorted((one for one in found if re.search("[.:]", one)), key=len, reverse=True)


def _declaration(key: Key) -> Document[Any]:
    if (document := declared(key[0])) is None:
        raise LabError("ToolLab keeps nothing of this kind.")
    return document


@functools.cache
def _import_declarations() -> None:
    """A kind is declared in this package, or in the saved.py of its feature."""
    package = Path(__file__).parents[1]
    for file in [*package.glob("notebook/*.py"), *package.glob("features/*/saved.py")]:
        importlib.import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))


def _refusal(place: str, reason: object) -> LabError:
    return LabError(
        "The notebook file is damaged, at {place}. {reason}", place=place[:120], reason=reason
    )
