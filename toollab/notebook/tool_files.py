"""The saved tool files of the Studio, or of one lesson cell."""

import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Mapping
from typing import Self

from pydantic import BaseModel, Field

from toollab.notebook.bin import Deleted
from toollab.notebook.documents import Document, Key, Write, require, require_time, require_unique
from toollab.notebook.store import Store
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.linter.lint import Finding, lint
from toollab.toolfile.schemas import Schema, is_well_formed, no_tool_error, read_schemas
from toollab.toolfile.source import MAX_TOOLS, check_size
from toollab.toolfile.tools import ToolSource


class ToolEntry(BaseModel, frozen=True):
    variable: str
    original_variable: str  # what it was called before any edit
    on: bool = True
    last_good_schema: Schema | None = None

    @property
    def name(self) -> str:
        return (
            str(self.last_good_schema["function"]["name"])
            if self.last_good_schema
            else self.variable
        )


class Kept(BaseModel, frozen=True):
    """Where and when a copy was made of text that was about to be replaced."""

    where: Phrase
    at: float = Field(default_factory=time.time)

    @property
    def label(self) -> Phrase:
        when = time.strftime("%m-%d %H:%M:%S", time.localtime(self.at))
        return phrase("{where}, {when}", where=self.where, when=when)


class ToolFile(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    added: int = Field(default_factory=time.time_ns)
    title: str
    source: str = ""
    original: str
    shipped: str | None = None  # its name in tools/
    kept: Kept | None = None
    tools: list[ToolEntry] = []

    def label(self, name: str) -> Phrase:
        """What a list shows for the tool of this name. A kept copy says where it came from."""
        if self.kept is None:
            return Phrase("{name}", {"name": name})
        return phrase("{name} (kept copy: {origin})", name=name, origin=self.kept.label)

    def with_source(self, source: str) -> Self:
        """While the text is half-typed, the tools stay as they last were."""
        try:
            schemas = read_schemas(source)
        except LabError:
            schemas = {}
        known = {tool.variable: tool for tool in self.tools}
        vanished = [tool for tool in self.tools if tool.variable not in schemas]
        tools = []
        for variable, schema in schemas.items():
            fresh = ToolEntry(variable=variable, original_variable=variable)
            entry = known.get(variable) or (vanished.pop(0) if vanished else fresh)  # renamed?
            good = entry.last_good_schema if isinstance(schema, LabError) else schema
            tools.append(entry.model_copy(update={"variable": variable, "last_good_schema": good}))
        return self.model_copy(update={"source": source, "tools": tools or self.tools})

    def switched(self, on: bool, variable: str | None = None) -> Self:
        tools = [
            tool.model_copy(update={"on": on}) if variable in (None, tool.variable) else tool
            for tool in self.tools
        ]
        return self.model_copy(update={"tools": tools})

    def tool(self, variable: str) -> ToolEntry | None:
        return next((tool for tool in self.tools if tool.variable == variable), None)

    def problem(self, variable: str) -> LabError | None:
        try:
            found = read_schemas(self.source).get(variable)
        except LabError as error:
            return error
        if found is None:
            return no_tool_error()
        return found if isinstance(found, LabError) else None

    def original_schema(self, tool: ToolEntry) -> Schema | None:
        try:
            found = read_schemas(self.original).get(tool.original_variable)
        except LabError:
            return None
        return None if isinstance(found, LabError) else found


def new_file(title: str, source: str, shipped: str | None = None) -> ToolFile:
    return ToolFile(title=title, original=source, shipped=shipped).with_source(source)


def checked(file: ToolFile) -> ToolFile:
    check_size(file.source.encode())
    check_size(file.original.encode())
    if file.kept:
        require_time(file.kept.at)
    require(len(file.tools) <= MAX_TOOLS, "tools")
    require_unique((tool.variable for tool in file.tools), "variable")
    tools = [
        tool
        if is_well_formed(tool.last_good_schema)
        else tool.model_copy(update={"last_good_schema": None})
        for tool in file.tools
    ]
    # The schemas are read anew, so that no file can show one and send another.
    return file.model_copy(update={"tools": tools}).with_source(file.source)


UNDO_STEPS = 200
TYPING_PAUSE_SECONDS = 2  # keystrokes closer than this are undone together

Changes = dict[str, ToolFile | None]  # by id; None deletes


class ToolFiles:
    def __init__(self, store: Store, document: Document[ToolFile]) -> None:
        self._store, self._document = store, document
        self._postponed: dict[Key, str | None] = {}
        self._lock = threading.RLock()
        self._files = {f.id: f for f in store.read_all(document)}
        self._undo: deque[Changes | Deleted] = deque(maxlen=UNDO_STEPS)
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

    def _apply(self, changes: Mapping[str, ToolFile], typing_in: str = "") -> None:
        before: Changes = {file_id: self._files.get(file_id) for file_id in changes}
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

    def _save(
        self, changes: Mapping[str, ToolFile | None], *also: Write, is_postponed: bool = False
    ) -> None:
        """What only reading brings about is postponed, and saved with the student's next change."""
        own = (self._document.put(f) if f else self._document.remove(k) for k, f in changes.items())
        documents = {**self._postponed, **dict([*own, *also])}
        if not is_postponed:
            self._store.save(*documents.items())
        self._postponed = documents if is_postponed else {}
        self._files = {key: file for key, file in {**self._files, **changes}.items() if file}
