"""Does a job in the background, because a click makes Streamlit abandon the page's script."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from toollab.text.phrase import LabError

Work = Callable[[threading.Event], object]  # it should end soon after the event is set


class Worker:
    """Starts each job on a daemon thread, and tells how the latest one is doing."""

    def __init__(self) -> None:
        self.stop_requested = threading.Event()
        self._outcome: Future[object] | None = None

    @property
    def has_started(self) -> bool:
        return self._outcome is not None

    @property
    def is_running(self) -> bool:
        return self._outcome is not None and not self._outcome.done()

    @property
    def error(self) -> BaseException | None:
        outcome = self._outcome
        return outcome.exception() if outcome and outcome.done() else None

    def start(self, work: Work, stop: threading.Event | None = None) -> None:
        """Starts a job, even while an earlier one runs. Pass `stop` if a model has it already."""
        self.stop_requested, self._outcome = stop or threading.Event(), Future()
        job = (work, self.stop_requested, self._outcome)
        threading.Thread(target=_do, args=job, daemon=True).start()

    def stop(self) -> None:
        self.stop_requested.set()


def _do(work: Work, stop: threading.Event, outcome: Future[object]) -> None:
    try:
        outcome.set_result(work(stop))
    except BaseException as error:
        outcome.set_exception(error)
        if not isinstance(error, LabError):
            raise  # a bug, so its traceback belongs in the terminal
