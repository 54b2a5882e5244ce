"""Works out the built-in model's odds in the background, for the latest text only.

That also makes the model read the prompt, so that Ask has little left to do.
"""

import threading
from dataclasses import dataclass
from typing import Any

from toollab.models.builtin.chat import BuiltInModel
from toollab.models.builtin.reply import Odds
from toollab.models.recorded import recorded_odds, recording_key
from toollab.models.settings import Settings
from toollab.models.worker import Worker
from toollab.notebook.notebook import Notebook, Part
from toollab.text.phrase import LabError, Phrase

GHOSTS = 2
QUIET_SECONDS = 0.2


@dataclass(frozen=True)
class OddsRequest:
    question: str
    tools: list[dict[str, Any]]
    system_prompt: str

    @property
    def key(self) -> str:
        return recording_key(self.question, self.tools, Settings(system_prompt=self.system_prompt))

    def recorded(self) -> Odds | None:
        return recorded_odds(self.key)


class LiveOdds(Part):
    def __init__(self, _: Notebook | None = None) -> None:
        self._lock = threading.Lock()
        self._worker = Worker()
        self._wanted: OddsRequest | None = None
        self._answered: OddsRequest | None = None
        self.series: list[Odds] = []  # the latest, then its ghosts
        self.error: Phrase | None = None

    def is_about(self, request: OddsRequest) -> bool:
        return request == self._answered

    def follow(self, request: OddsRequest) -> None:
        """Returns at once. Work on any other request is dropped."""
        with self._lock:
            was_pushed_aside = self._worker.stop_requested.is_set() and not self.is_about(request)
            if request == self._wanted and not was_pushed_aside:
                return
            self._worker.stop()
            self._wanted = request
            if not self.is_about(request):
                self._worker.start(lambda stop: self._work(request, stop))

    def show(self, request: OddsRequest, odds: Odds) -> None:
        """For odds that are known already, from a recording."""
        with self._lock:
            if request != self._answered:
                self.series = [odds, *self.series[:GHOSTS]]
            self._wanted = self._answered = request
            self.error = None

    def _work(self, request: OddsRequest, stop: threading.Event) -> None:
        if stop.wait(QUIET_SECONDS):
            return
        odds, error = None, None
        try:
            model = BuiltInModel(stop_requested=stop)
            odds = model.odds(request.question, request.tools, request.system_prompt)
        except LabError as failure:
            error = failure.phrase
        with self._lock:
            if not stop.is_set():
                self._answered, self.error = request, error
                self.series = [odds, *self.series[:GHOSTS]] if odds else []
