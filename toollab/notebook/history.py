"""The saved runs, and the one in progress."""

import threading
from collections.abc import Callable, Iterator
from typing import Self

from cachetools import LRUCache
from pydantic import BaseModel

from toollab.loop import MAX_CALLS_PER_REPLY
from toollab.models.settings import Settings, check_lengths
from toollab.models.worker import Worker
from toollab.notebook.bin import Bin, Deleted
from toollab.notebook.documents import Document, Key, require, require_plain_id, require_time
from toollab.notebook.notebook import Notebook, Part
from toollab.notebook.run_checks import check_run, check_settings
from toollab.runs.pauses import Pauses
from toollab.runs.record import DAMAGED, Run, Status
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


class RunInTheWay(LabError):
    """A notebook has one run at a time, and another has not ended."""

    def __init__(self, run: Summary, is_paused: bool) -> None:
        name = phrase("Run #{number} ({question})", number=run.number, question=run.question[:60])
        reason = (
            phrase("{run} is waiting for you. Finish it or stop it first.", run=name)
            if is_paused
            else phrase("{run} is still going. Wait for it, or stop it.", run=name)
        )
        super().__init__(reason.template, **reason.values)
        self.run_id = run.id


def _is_of_its_run(_: Key, summary: Summary, find: Callable[[Key], Run | None]) -> bool:
    run = find((RUN.kind, summary.id))
    return run is None or summary == Summary.of(run, summary.number)


def _check_summary(summary: Summary) -> None:
    require_plain_id(summary.id)
    require_time(summary.started)
    require(0 < summary.number < 10**9, "number")


SETTINGS = Document("settings", Settings, check=check_settings)
RUN = Document("run", Run, lambda run: run.id, is_in_pieces=True, check=check_run)
SUMMARY = Document(
    "summary", Summary, lambda summary: summary.id, check=_check_summary, fits=_is_of_its_run
)


class History(Part):
    def __init__(self, notebook: Notebook) -> None:
        self._store, self._bin = notebook.store, Bin.of(notebook)
        self._lock = threading.RLock()
        self._summaries: dict[str, Summary] = {}
        self._recent: LRUCache[str, Run] = LRUCache(16)
        self._unsaved: dict[str, Run] = {}  # as the pages show them
        # What the tools of the latest runs remember, for a follow-up. Each holds some memory.
        self._conversations: LRUCache[str, Conversation] = LRUCache(KEPT_CONVERSATIONS)
        self._worker = Worker()
        self.pauses = Pauses()  # of the active run
        self.active: Run | None = None
        self.settings = self._store.read(SETTINGS, Settings())
        self._last_number = max((one.number for one in self._bin.read_all(SUMMARY)), default=0)
        self.reload()

    def reload(self) -> None:
        with self._lock:
            saved = {one.id: one for one in self._store.read_all(SUMMARY)} | self._summaries
            self._summaries = {one.id: one for one in sorted(saved.values(), key=_number)}
            self._last_number = max([self._last_number, *map(_number, saved.values())])
            for _, run_id in self._store.keys(RUN.kind):
                if run_id not in saved and (run := self._store.read(RUN, None, run_id)):
                    self._list(run, self._summary_of(run))  # its own was damaged
            for one in self.summaries:
                if one.status == "running" and not (self.active and self.active.id == one.id):
                    notice = phrase("The app was closed during this run.")
                    self._show_unsaved(_ended(self.get(one.id), "stopped", notice))

    @property
    def summaries(self) -> list[Summary]:
        """Newest first."""
        with self._lock:
            return list(reversed(self._summaries.values()))

    def summary(self, run_id: str) -> Summary | None:
        return self._summaries.get(run_id)

    def get(self, run_id: str) -> Run:
        with self._lock:
            if run := self._unsaved.get(run_id) or self._recent.get(run_id):
                return run
            if run := self._store.read(RUN, None, run_id):
                self._recent[run_id] = run
                return run
            if summary := self._summaries.get(run_id):
                return _stand_in(summary)
            raise LabError("That run has been deleted.")

    def before(self, run: Run) -> Summary | None:
        """The run worth comparing with: a fork's original, or the last of the same question."""
        if run.forked_from:
            return self.summary(run.forked_from)
        own = self.summary(run.id)  # another tab may have deleted it
        earlier = (s for s in self.summaries if own and s.number < own.number)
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
        if changes.keys() & {"system_prompt", "context"}:  # an old notebook may hold longer ones
            check_lengths(settings)
        self._store.save(SETTINGS.put(settings))
        self.settings = settings

    def reset_settings(self) -> None:
        self.change_settings(**Settings().model_dump())

    def start(self, run: Run, progress: Iterator[Run], pauses: Pauses) -> None:
        with self._lock:
            if self.active:
                raise RunInTheWay(self._summary_of(self.active), self.pauses.waiting is not None)
            self.save(run)
            self.active, self.pauses = run, pauses
            self._worker.start(lambda stop: self._follow(progress, stop), pauses.stop_requested)

    def stop(self, run_id: str | None = None) -> None:
        """With `run_id`, only that run: a late click must not stop the next one."""
        with self._lock:
            if self.active and run_id in (None, self.active.id):
                self.pauses.stop()
                self._end(self.active, "stopped", phrase("You stopped this run."))

    def save(self, run: Run) -> None:
        with self._lock:
            summary = self._summary_of(run)
            self._store.save(RUN.put(run), SUMMARY.put(summary))
            self._unsaved.pop(run.id, None)
            self._list(run, summary)

    def delete(self, run_id: str) -> Deleted | None:
        """Moves it to the bin. None, if it is gone already."""
        with self._lock:
            if (summary := self._summaries.get(run_id)) is None:
                return None
            self.stop(run_id)
            what = phrase(
                "run #{number} ({question})", number=summary.number, question=summary.question[:60]
            )
            deleted = self._bin.put(what, [(RUN.kind, run_id), (SUMMARY.kind, run_id)])
            for held in (self._summaries, self._recent, self._unsaved):
                held.pop(run_id, None)
            return deleted

    def _summary_of(self, run: Run) -> Summary:
        known = self._summaries.get(run.id)
        return Summary.of(run, known.number if known else self._last_number + 1)

    def _list(self, run: Run, summary: Summary) -> None:
        self._summaries[run.id], self._recent[run.id] = summary, run
        self._last_number = max(self._last_number, summary.number)

    def _show_unsaved(self, run: Run) -> None:
        self._unsaved[run.id] = run
        self._list(run, self._summary_of(run))

    def _end(self, run: Run, status: Status, notice: Phrase) -> None:
        """Ends the active run where it is. If that cannot be saved, the pages still show it."""
        run, self.active = _ended(run, status, notice), None
        try:
            self.save(run)
        except LabError:
            self._show_unsaved(run)

    def _follow(self, progress: Iterator[Run], stop_requested: threading.Event) -> None:
        for run in progress:
            with self._lock:
                if stop_requested.is_set():
                    return
                try:
                    if not _is_refusing_calls(run):
                        self.save(run)
                except LabError as error:
                    self._end(run, "error", error.phrase)
                    return
                self.active = run if run.status == "running" else None


def _number(summary: Summary) -> int:
    return summary.number


def _is_refusing_calls(run: Run) -> bool:
    """A reply's calls past the limit are all refused at once, so one save at the end will do."""
    latest = [step.type for step in run.steps[-MAX_CALLS_PER_REPLY - 1 :]]
    return set(latest) == {"tool"} and bool(run.unanswered)


def _ended(run: Run, status: Status, notice: Phrase) -> Run:
    return closed(run.model_copy(update={"status": status, "notice": notice}))


def _stand_in(summary: Summary) -> Run:
    known = summary.model_dump(include={"id", "started", "question"})
    return Run(**known, source="endpoint", model_name="?", status="error", notice=DAMAGED)
