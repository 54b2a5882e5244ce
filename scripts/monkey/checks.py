"""What must hold after every action, and of a downloaded notebook."""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scripts.monkey.markers import Markers
from scripts.monkey.server import OfflineApp
from scripts.monkey.tab import Tab
from toollab.notebook import transfer
from toollab.text.phrase import LabError
from toollab.text.translation import chinese

IDLE_LOOKS = 30  # at a page that has nothing left to do, before a text counts as lost


@dataclass(frozen=True)
class Failure:
    kind: str
    detail: str


class Checks:
    def __init__(self, app: OfflineApp) -> None:
        self.markers = Markers(app.home)
        self._log, self._log_read = app.log, 0
        self._shown: set[str] = set()

    def after_action(self, tab: Tab) -> list[Failure]:
        return [*self._lost_texts(tab), *self._tracebacks(), *self._error_pages(tab)]

    def _lost_texts(self, tab: Tab) -> Iterator[Failure]:
        for _ in range(IDLE_LOOKS):
            self.markers.excuse(tab.take_pressed())
            if not self.markers.missing():
                break
            if _saying("This notebook was deleted in another tab", tab.alerts()):
                self.markers.excuse_unsaved()
            tab.page.wait_for_timeout(100)
            tab.settle()  # a slow machine makes each look longer
        for text, marker in self.markers.take_lost().items():
            seen = f"last seen in {sorted(marker.places)}" if marker.places else "never saved"
            yield Failure("lost text", f"{text}, typed into {marker.typed_into}: {seen}")

    def _tracebacks(self) -> Iterator[Failure]:
        """Streamlit logs whatever reaches `shell.on_error`, so this finds a LabError too."""
        log = self._log.read_bytes()
        new, self._log_read = log[self._log_read :].decode(errors="replace"), len(log)
        if "Traceback" in new:
            yield Failure("traceback", re.sub(r"\x1b\[[\d;]*m", "", new))  # without colours

    def _error_pages(self, tab: Tab) -> Iterator[Failure]:
        alerts = tab.alerts()
        exceptions = tab.page.get_by_test_id("stException").all_text_contents()
        errors = [*exceptions, *_saying("Something went wrong", alerts)]
        damage = _saying("Damaged, and set aside", alerts)
        for kind, texts in {"error page": errors, "damaged": damage}.items():
            yield from (Failure(kind, text) for text in texts if text not in self._shown)
        self._shown = {*errors, *damage}

    def of_download(self, data: bytes, notebook_id: str) -> Iterator[Failure]:
        for text, marker in self.markers.watched.items():
            is_in_notebook = any(place.startswith(f"{notebook_id}/") for place in marker.places)
            if is_in_notebook and text.encode() not in data:
                yield Failure("download", f"It lacks {text}, typed into {marker.typed_into}")
        with tempfile.TemporaryDirectory() as folder:
            try:
                copy = transfer.open_copy(data, Path(folder) / "copy.sqlite")
            except LabError as error:
                yield Failure("download", f"It does not open: {error}")
                return
            again, damaged = transfer.to_json(copy), copy.store.damaged
            copy.close()
        yield from (Failure("damaged", f"{one.name}: {one.reason}") for one in damaged)
        if again != data:
            lines = sorted(set(data.splitlines()) ^ set(again.splitlines()))
            yield Failure("download", f"Opened and downloaded again, it differs: {lines!s:.2000}")


def _saying(start: str, texts: list[str]) -> list[str]:
    """The texts that hold the sentence that starts so, in either language."""
    translations = (text for english, text in chinese().items() if english.startswith(start))
    starts = [start, *(text.partition("{")[0] for text in translations if text)]
    return [text for text in texts if any(one in text for one in starts)]
