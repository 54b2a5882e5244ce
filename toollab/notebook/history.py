"""The saved runs, and the one in progress."""

import threading
from collections.abc import Iterator, Mapping
from typing import Any, Self

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.models.settings import Settings
from toollab.models.worker import Worker
from toollab.notebook.documents import Document, Key
from toollab.notebook.notebook import Notebook, Part
from toollab.notebook.run_checks import check_run, check_settings
from toollab.runs.pauses import Pauses
from toollab.runs.record import Run, Status
from toollab.runs.recorder import closed
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.conversation import Conversation

KEPT_CONVERSATIONS = 3


class Summary(BaseModel, frozen=True):
    """Enough to list a run without reading it."""

    id: str
    number: int
    started: float
    question: str
    status: Status
    called: list[str]

    @classmethod
    def of(cls, run: Run, number: int) -> Self:
        kept = run.model_dump(include={"id", "started", "question", "status"})
        return cls(**kept, number=number, called=run.called)


def _is_of_its_run(_: Key, summary: Summary, documents: Mapping[Key, Any]) -> bool:
    fitting = Summary.of(documents["run", summary.id], summary.number)
    return summary == fitting and 0 < summary.number < 10**9


SETTINGS = Document("settings", Settings, check=check_settings)
RUN = Document(
    "run",
    Run,
    lambda run: run.id,
    group="history",
    refers_to=lambda run: [("summary", run.id)],
    check=check_run,
)
SUMMARY = Document(
    "summary",
    Summary,
    lambda summary: summary.id,
    group="history",
    refers_to=lambda summary: [("run", summary.id)],
    fits=_is_of_its_run,
)


class History(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store = store = notebook.store
        self._lock = threading.RLock()
        summaries = store.read_all(SUMMARY)
        self._summaries = {s.id: s for s in sorted(summaries, key=lambda s: s.number)}
        self._recent: LRUCache[str, Run] = LRUCache(16)
        # What the tools of the latest runs remember, for a follow-up. Each holds some memory.
        self._conversations: LRUCache[str, Conversation] = LRUCache(KEPT_CONVERSATIONS)
        self._worker = Worker()
        self.pauses = Pauses()  # of the active run
        self.active: Run | None = None
        self.settings = store.read(SETTINGS, Settings())
        self._interrupted: dict[str, Run] = {}
        for summary in self.summaries:
            if summary.status == "running":
                run = _stopped(self.get(summary.id), phrase("The app was closed during this run."))
                self._interrupted[run.id] = run
                self._summaries[run.id] = Summary.of(run, summary.number)

    @property
    def summaries(self) -> list[Summary]:
        """Newest first."""
        with self._lock:
            return list(reversed(self._summaries.values()))

    def summary(self, run_id: str) -> Summary | None:
        return self._summaries.get(run_id)

    def get(self, run_id: str) -> Run:
        with self._lock:
            if run_id in self._interrupted:
                return self._interrupted[run_id]
            if run_id not in self._recent:
                if (saved := self._store.read(RUN, None, run_id)) is None:
                    raise LabError("That run has been deleted.")
                self._recent[run_id] = saved
            return self._recent[run_id]

    def before(self, run: Run) -> Summary | None:
        """The run worth comparing with: a fork's original, or the last of the same question."""
        if run.forked_from:
            return self.summary(run.forked_from)
        earlier = (s for s in self.summaries if s.number < self._summaries[run.id].number)
        return next((s for s in earlier if s.question == run.question), None)

    def conversation_after(self, run: Run | None) -> Conversation:
        """For a question that follows up `run`, or else for a new one."""
        with self._lock:
            kept = self._conversations.get(run.id) if run else None
        return kept or Conversation(has_lost_past=bool(run and run.has_results))

    def keep_conversation(self, run: Run, conversation: Conversation, follows: Run | None) -> None:
        """It moves on with the follow-up, so a second one to the same run cannot have it."""
        with self._lock:
            self._conversations.pop(follows.id if follows else "", None)
            self._conversations[run.id] = conversation

    def forget_conversations(self) -> None:
        with self._lock:
            self._conversations.clear()

    def change_settings(self, **changes: object) -> None:
        settings = self.settings.model_copy(update=changes)
        self._store.save(SETTINGS.put(settings))
        self.settings = settings

    def reset_settings(self) -> None:
        self.change_settings(**Settings().model_dump())

    def start(self, run: Run, progress: Iterator[Run], pauses: Pauses) -> None:
        with self._lock:
            if self.active:
                raise LabError("A question is still running. Wait for it, or press Stop.")
            self.save(run)
            self.active, self.pauses = run, pauses
            self._worker.start(lambda stop: self._follow(progress, stop), pauses.stop_requested)

    def stop(self) -> None:
        with self._lock:
            if self.active:
                self.pauses.stop()
                stopped, self.active = self.active, None
                self.save(_stopped(stopped, phrase("You stopped this run.")))

    def save(self, run: Run) -> None:
        with self._lock:
            known = self._summaries.get(run.id)
            latest = next(reversed(self._summaries.values()), None)
            summary = Summary.of(run, known.number if known else latest.number + 1 if latest else 1)
            self._summaries[run.id], self._recent[run.id] = summary, run
            self._store.save(RUN.put(run), SUMMARY.put(summary))

    def _follow(self, progress: Iterator[Run], stop_requested: threading.Event) -> None:
        for run in progress:
            with self._lock:
                if stop_requested.is_set():
                    return
                try:
                    self.save(run)
                except LabError as error:  # the disk is full: keep the run on screen, and say so
                    failed = {"status": "error", "notice": error.phrase}
                    self._recent[run.id], self.active = run.model_copy(update=failed), None
                    return
                self.active = run if run.status == "running" else None


def _stopped(run: Run, notice: Phrase) -> Run:
    return closed(run.model_copy(update={"status": "stopped", "notice": notice}))
