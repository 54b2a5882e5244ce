"""Stores repeated text once. Each request to a model repeats the tools and every earlier message.

A long field's JSON is cut into pieces, each saved under its hash. The cuts depend only on the text
beside them, so two texts share pieces wherever they agree. A list of pieces is cut in the same way,
until one id stands for all of them.
"""

import base64
import functools
import hashlib
import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from toollab.notebook.documents import Key
from toollab.text.phrase import LabError

KIND = "piece"
REPEATED_FIELDS = {"earlier", "tools", "sources", "loop_source", "system_prompt", "request"}
MAX_DOCUMENT_CHARACTERS = 64_000_000
SHORTEST_FIELD = 100  # a shorter one costs less to repeat
USUAL_PIECE = 300  # characters
USUAL_LIST, LONGEST_LIST = 4, 16  # ids

# After an object in a list, or after a line. So no cut falls inside a word.
_POSSIBLE_CUT = re.compile(r"(?<=\}[,\]])|(?<=\\n)")
_BEFORE_TOOLS = re.compile(r'(?=\\"tools\\":)')
_REFERENCE = re.compile(r'\{"\$pieces":(\[[\w",-]*\])\}')
_ID = re.compile(r"[\w-]{12}")

Read = Callable[[str], str | list[str]]  # a piece, by its id


class TooLarge(LabError):
    pass


def rows_of(key: Key, document: str) -> dict[Key, str]:
    """The document with references in place of its long fields, and the pieces that they need."""
    rows: dict[Key, str] = {}

    def reference(text: str) -> dict[str, list[str]]:
        # A request's tools are cut by themselves, since only what comes before them changes.
        sections = [_cut(part) for part in _BEFORE_TOOLS.split(text, maxsplit=1) if part]
        for _, pieces in sections:
            rows.update(pieces)
        return {"$pieces": [section_id for section_id, _ in sections]}

    def shortened(value: Any, name: str = "") -> Any:
        if name in REPEATED_FIELDS and len(text := compact(value)) > SHORTEST_FIELD:
            return reference(text)
        if isinstance(value, dict):
            if "$pieces" in value:  # a model's arguments could look like a reference
                return reference(compact(value))
            return {key: shortened(inner, key) for key, inner in value.items()}
        return list(map(shortened, value)) if isinstance(value, list) else value

    _check_length(len(document))
    rows[key] = compact(shortened(json.loads(document)))
    return rows


def join(document: str, read: Read) -> str:
    """The document exactly as it was before `rows_of`."""
    length = len(document)

    def text_of(reference: re.Match[str]) -> str:
        nonlocal length
        texts, waiting = [], _ID.findall(reference[1])[::-1]
        while waiting:
            piece = read(waiting.pop())
            _check_length(length := length + max(len(piece), 12))
            if isinstance(piece, str):
                texts.append(piece)
            else:
                waiting += reversed(piece)
        return "".join(texts)

    return _REFERENCE.sub(text_of, document)


def reader(find: Callable[[Key], str | None]) -> Read:
    """Reads each piece once, however many documents are joined with it."""

    @functools.cache
    def read(piece_id: str) -> str | list[str]:
        body = find((KIND, piece_id))
        piece = json.loads(body) if body and _id_of(body) == piece_id else None
        if not piece or not isinstance(piece, str | list):
            raise LabError("A part of it is missing.")
        return piece

    return read


def unused(rows: Mapping[Key, str]) -> list[Key]:
    """The pieces that no document needs."""
    left = {key: body for key, body in rows.items() if key[0] == KIND}
    references = (one for key in rows.keys() - left for one in _REFERENCE.findall(rows[key]))
    needed = _ID.findall("".join(references))
    for piece_id in needed:  # it grows as lists are met
        if (body := left.pop((KIND, piece_id), "")).startswith("["):
            needed += _ID.findall(body)
    return list(left)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@functools.lru_cache(32)  # the tools and their code are the same from one save to the next
def _cut(text: str) -> tuple[str, dict[Key, str]]:
    pieces: dict[Key, str] = {}

    def keep(piece: str | list[str]) -> str:
        body = compact(piece)
        pieces[KIND, piece_id := _id_of(body)] = body
        return piece_id

    ids = [keep("".join(group)) for group in _groups(_POSSIBLE_CUT.split(text), _ends_a_piece)]
    while len(ids) > 1:
        ids = [keep(group) if group[1:] else group[0] for group in _groups(ids, _ends_a_list)]
    return ids[0], pieces


def _groups(parts: list[str], ends: Callable[[list[str]], bool]) -> Iterator[list[str]]:
    group: list[str] = []
    for part in filter(None, parts):
        group.append(part)
        if len(group) == LONGEST_LIST or ends(group):
            yield group
            group = []
    if group:
        yield group


def _ends_a_piece(group: list[str]) -> bool:
    """The longer the last part, the likelier."""
    return zlib.crc32(group[-1].encode()) % USUAL_PIECE < len(group[-1])


def _ends_a_list(group: list[str]) -> bool:
    return len(group) > 1 and zlib.crc32(group[-1].encode()) % USUAL_LIST == 0


def _id_of(body: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(body.encode()).digest()[:9]).decode()


def _check_length(characters: int) -> None:
    if characters > MAX_DOCUMENT_CHARACTERS:
        raise TooLarge(
            "It is too large: the limit is {mb} MB.", mb=MAX_DOCUMENT_CHARACTERS // 1_000_000
        )
