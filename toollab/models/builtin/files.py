"""Careful handling of big files: checked, with progress, and never left half written."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from toollab.text.phrase import LabError

# Hears how much is done, of how much. It stops the work by raising an exception.
Report = Callable[[int, int], None]

_CHUNK_BYTES = 8 * 1024 * 1024


@dataclass(frozen=True)
class KnownFile:
    name: str
    size: int
    sha256: str

    def matches(self, path: Path, report: Report) -> bool:
        if size_of(path) != self.size:
            return False
        digest = hashlib.sha256()
        for chunk in _chunks(path, report):
            digest.update(chunk)
        return digest.hexdigest() == self.sha256


def size_of(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def copy(source: Path, target: Path, report: Report) -> None:
    with target.open("wb") as file:
        for chunk in _chunks(source, report):
            file.write(chunk)


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `target` only if all goes well."""
    draft = target.with_name(target.name + ".part")
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file)  # A USB stick is pulled out as soon as we say "done".
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def require_space(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise LabError(
            "This needs {needed} GB of free space in {folder}, and there is {free} GB. "
            "Free some space and try again.",
            needed=f"{needed / 1e9:.2f}",
            folder=folder,
            free=f"{free / 1e9:.2f}",
        )


def _chunks(path: Path, report: Report) -> Iterator[bytes]:
    total = size_of(path)
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
            report(file.tell(), total)
