"""Some tool files. Every change is saved at once."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping

from toollab.notebook.documents import Document, Key, Write
from toollab.notebook.files import ToolEntry, ToolFile
from toollab.notebook.store import Store
from toollab.phrase import LabError
from toollab.runs import ToolSource
from toollab.toolfile.lint import Finding, lint
from toollab.toolfile.schemas import Schema
from toollab.toolfile.source import check_size

UNDO_STEPS = 200
TYPING_PAUSE_SECONDS = 2  # keystrokes closer than this are undone together

Changes = Mapping[str, ToolFile | None]  # by id; None deletes


class Shelf:
    def __init__(self, store: Store, document: Document[ToolFile]) -> None:
        self._store, self._document = store, document
        self._postponed: dict[Key, str | None] = {}
        self._lock = threading.RLock()
        self._files = {f.id: f for f in store.read_all(document)}
        self._undo: deque[Changes] = deque(maxlen=UNDO_STEPS)
        self._typing = ("", 0.0)

    @property
    def files(self) -> list[ToolFile]:
        return sorted(self._files.values(), key=lambda file: (file.added, file.id))

    @property
    def tools(self) -> list[tuple[ToolFile, ToolEntry]]:
        return [(file, tool) for file in self.files for tool in file.tools]

    @property
    def switched_on(self) -> list[ToolEntry]:
        return [tool for _, tool in self.tools if tool.on]

    @property
    def schemas(self) -> list[Schema]:
        """What the model is offered."""
        return [tool.last_good_schema for tool in self.switched_on if tool.last_good_schema]

    def findings(self, file: ToolFile, tool: ToolEntry) -> list[Finding]:
        """What the linter makes of one tool, among the others that are on."""
        others = [other.last_good_schema for other in self.switched_on if other is not tool]
        own = None if file.problem(tool.variable) else tool.last_good_schema
        return lint(file.source, tool.variable, own, list(filter(None, others)))

    def file(self, file_id: str) -> ToolFile:
        if file_id not in self._files:
            raise LabError("That tool has been deleted. Undo brings it back.")
        return self._files[file_id]

    def edit(self, file_id: str, change: Callable[[str], str], typing_in: str = "") -> None:
        with self._lock:
            file = self.file(file_id)
            source = change(file.source)
            check_size(source.encode(errors="replace"))
            if source != file.source:
                self._apply({file_id: file.with_source(source)}, typing_in)

    def read_again(self, file_id: str) -> None:
        """An earlier version, or a failed build, may have found fewer tools in the same text."""
        with self._lock:
            file = self.file(file_id)
            found = file.with_source(file.source)
            for tool in found.tools:
                if not file.tool(tool.variable):
                    found = found.switched(False, tool.variable)
            if found != file:
                self._save({file_id: found}, is_postponed=True)

    def switch(self, file_id: str, variable: str, on: bool) -> None:
        with self._lock:
            self._apply({file_id: self.file(file_id).switched(on, variable)})

    def reset(self, file_id: str) -> None:
        self.edit(file_id, lambda _: self.file(file_id).original)

    def sources(self) -> list[ToolSource]:
        """The code of the tools that are switched on."""
        sources = []
        for file in self.files:
            variables = [tool.variable for tool in file.tools if tool.on]
            if broken := next((v for v in variables if file.problem(v)), None):
                raise LabError("{name} has an error. Mend it, or switch it off.", name=broken)
            sources += [ToolSource(text=file.source, variables=variables)] if variables else []
        return sources

    def _apply(self, changes: Changes, typing_in: str = "") -> None:
        before = {file_id: self._files.get(file_id) for file_id in changes}
        if before == changes:
            return
        self._save(changes)
        field, typed_at = self._typing
        if (
            not typing_in
            or field != typing_in
            or time.monotonic() - typed_at > TYPING_PAUSE_SECONDS
        ):
            self._undo.append(before)
        self._typing = (typing_in, time.monotonic())

    def _save(self, changes: Changes, *also: Write, is_postponed: bool = False) -> None:
        """What only reading brings about is postponed, and saved with the student's next change."""
        own = (self._document.put(f) if f else self._document.remove(k) for k, f in changes.items())
        documents = {**self._postponed, **dict([*own, *also])}
        if not is_postponed:
            self._store.save(*documents.items())
        self._postponed = documents if is_postponed else {}
        self._files = {key: file for key, file in {**self._files, **changes}.items() if file}
