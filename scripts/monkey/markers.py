"""Whether any text was lost. The monkey adds unique markers to fields, and never types over one.

Each must stay in a notebook's file: where it was typed, in a kept copy, or in the bin. A run or a
result that quotes it does not count. Only the presses in EXCUSES may remove one.
"""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

MARKER = re.compile(r"mq\d{5}z")
RECORDS = re.compile(r"(bin-\w+/)?(piece|run|summary|experiment|result-.*)")

# A press, as "/page key icon", and the places, as "notebook/kind", that it may remove text from.
EXCUSES = {
    r"/studio \S* (undo|restart_alt)": r".*/file",  # Undo and Reset
    r"\S+ (once-)?variant-(clear|vague|swapped) ": r".*/file",  # ready-made docstrings
    r"/notebook (once-)?delete-kept-\S+ ": r".*/notes",  # a kept note, confirmed
    r"/notebook (once-)?erase-\S+ ": r".*/bin-.*",  # emptying the bin, confirmed
    r"/notebook (?:once-)?confirm-(\S+) ": r"\1/.*",  # deleting that notebook, confirmed
}
EXCUSED_CHECKS = 3  # a press can take effect a little late


@dataclass
class Marker:
    typed_into: str
    places: set[str] = field(default_factory=set)  # where it was last seen
    excused_for: int = 0  # checks


class Markers:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.watched: dict[str, Marker] = {}
        self.typed = self.excused = 0

    def new(self, typed_into: str) -> str:
        self.typed += 1
        self.watched[text := f"mq{self.typed:05}z"] = Marker(typed_into)
        return text

    def excuse(self, presses: Iterable[str]) -> None:
        """A marker that was typed just before the press has no place yet, and is excused too."""
        for press in presses:
            for pattern, places in EXCUSES.items():
                if match := re.fullmatch(pattern, press):
                    for marker in self.watched.values():
                        if all(re.fullmatch(match.expand(places), p) for p in marker.places):
                            marker.excused_for = EXCUSED_CHECKS

    def excuse_unsaved(self) -> None:
        for marker in self.watched.values():
            if not marker.places:
                marker.excused_for = EXCUSED_CHECKS

    def missing(self) -> list[str]:
        """Those that are not saved now, and have no excuse."""
        saved = self.saved()
        return [text for text, m in self.watched.items() if text not in saved and not m.excused_for]

    def take_lost(self) -> dict[str, Marker]:
        """Each lost marker is given once."""
        saved, lost = self.saved(), {}
        for text, marker in list(self.watched.items()):
            if text in saved:
                marker.places, marker.excused_for = saved[text], max(marker.excused_for - 1, 0)
            elif self.watched.pop(text).excused_for:
                self.excused += 1
            else:
                lost[text] = marker
        return lost

    def saved(self) -> dict[str, set[str]]:
        """The places of each marker, read from the files and not from the server's memory."""
        places = defaultdict(set)
        for path in [*self._home.glob("notebook.sqlite"), *self._home.glob("notebooks/*.sqlite")]:
            for kind, body in _rows(path):
                for text in MARKER.findall(body) if not RECORDS.fullmatch(kind) else []:
                    places[text].add(f"{path.stem}/{kind}")
        return places


def without_markers(download: bytes) -> bytes:
    """For an uploaded copy, which must not hide a loss. Pieces stay, since their id is a hash."""
    return "\n".join(
        line if line.startswith('{"kind": "piece"') else MARKER.sub("copied", line)
        for line in download.decode().split("\n")
    ).encode()


def _rows(path: Path) -> list[tuple[str, str]]:
    query = "SELECT kind, body FROM documents WHERE kind != 'piece' AND body GLOB '*mq[0-9]*'"
    with (
        suppress(sqlite3.OperationalError),  # it is just being made, or deleted
        closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=60, uri=True)) as database,
    ):
        return database.execute(query).fetchall()
    return []
