"""The Studio's tool files: the shipped ones and the student's own. Every change can be undone."""

import itertools
import uuid
from collections.abc import Collection

from pydantic import BaseModel, Field

from toollab.features.studio import copies, shipped_files
from toollab.notebook.bin import Bin, Deleted
from toollab.notebook.documents import Document, require_plain_id
from toollab.notebook.notebook import LANGUAGE, Notebook, Part
from toollab.notebook.tool_files import ToolFile, ToolFiles, checked, new_file
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile import samples, shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.removal import remove_tool
from toollab.toolfile.source import check_size, parse

MAX_FILES = 200


def _check_file(file: ToolFile) -> ToolFile:
    require_plain_id(file.id)
    return checked(file)


class DeletedTool(BaseModel, frozen=True):
    """A tool in the bin, with its whole file. Once out of the bin, it rejoins the files."""

    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    file: ToolFile
    variable: str
    left: str | None  # the file's text without the tool. None, if the whole file went


def _check_deleted(tool: DeletedTool) -> DeletedTool:
    require_plain_id(tool.id)
    return tool.model_copy(update={"file": _check_file(tool.file)})


DELETED_TOOL = Document("deleted-tool", DeletedTool, lambda tool: tool.id, check=_check_deleted)
# Restoring the samples can take a notebook past its usual limit.
FILE = Document("file", ToolFile, lambda file: file.id, 2 * MAX_FILES, check=_check_file)
OFFERED = Document("offered", list[str])  # the shipped tools that were ever added


class StudioTools(ToolFiles, Part):
    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook.store, FILE)
        self._notebook = notebook
        self._bin = Bin.of(notebook)
        self._bring_up_to_date()
        self._add_new_shipped_tools()
        self.reload()

    @property
    def language(self) -> str:
        return self._notebook.language

    def reload(self) -> None:
        with self._lock:
            for tool in self._store.read_all(DELETED_TOOL):
                key, _ = taken_in = DELETED_TOOL.remove(tool.id)
                if key not in self._postponed:
                    file = self._restored(tool)
                    self._save({file.id: file}, taken_in, is_postponed=True)

    def add(self, title: str, source: str) -> ToolFile:
        check_size(source.encode(errors="replace"))
        return self._add(new_file(title, source.removeprefix("\ufeff")))

    def add_blank(self) -> ToolFile:
        name = self._unused_name("my_tool")
        return self.add(f"{name}.py", samples.blank_tool(name, self.language))

    def copy(self, file_id: str, variable: str) -> ToolFile:
        file = self.file(file_id)
        if (tool := file.tool(variable)) is None or file.problem(variable):
            raise LabError("Mend the tool before you copy it.")
        name = self._unused_name(f"{tool.name}_copy")
        source = copies.text_alone(file, variable) or file.source
        copied = new_file(f"{name}.py", edits.set_name(source, variable, name))
        return self._add(copied.switched(False).switched(True, variable))

    def keep_copy(self, file: ToolFile, where: Phrase) -> None:
        """Keeps a text that is about to be replaced, once. Undo does not take it away."""
        with self._lock:
            if not any(one.kept and one.source == file.source for one in self.files):
                self._check_room()
                copy = copies.kept(file, where)
                self._save({copy.id: copy})

    def delete(self, file_id: str, variable: str) -> Deleted | None:
        """Moves a tool to the bin. None, if it is gone already."""
        with self._lock:
            file = self._files.get(file_id)
            if file is None or (file.tools and not file.tool(variable)):
                return None
            left = remove_tool(file.source, variable) if len(file.tools) > 1 else None
            rest = None if left is None else file.with_source(left)
            entry = file.tool(variable)
            what = phrase("the tool {name}", name=file.label(entry.name if entry else file.title))
            key, body = DELETED_TOOL.put(DeletedTool(file=file, variable=variable, left=left))
            change = FILE.put(rest) if rest else FILE.remove(file_id)
            deleted = self._bin.put(what, [key], *self._postponed.items(), change, (key, body))
            self._postponed, self._typing = {}, ("", 0.0)
            self._files = {k: one for k, one in {**self._files, file_id: rest}.items() if one}
            self._undo.append(deleted)
            return deleted

    def undo(self) -> list[str]:
        """Take back the last change, and say which files it brought back."""
        while True:
            with self._lock:
                if not self._undo:
                    raise LabError("There is nothing to undo.")
                step, before, self._typing = self._undo[-1], self._files, ("", 0.0)
                if not isinstance(step, Deleted):
                    # Only the bin brings back a deleted file, so that it is never in both places.
                    changes = {k: f and self._translated(f) for k, f in step.items() if k in before}
                    self._save(changes)
                    self._undo.pop()
                    if changes:
                        return [key for key, file in changes.items() if file]
                    continue
                if not self._bin.holds(step):  # restored or erased since
                    self._undo.pop()
                    continue
            self._bin.restore(step)  # outside the lock: it has every part reload
            return [key for key, file in self._files.items() if before.get(key) != file]

    def use_variant(self, variant: str) -> None:
        """Give the neutral pair its clear, vague or swapped docstrings, and switch it on."""
        with self._lock:
            changes = {}
            for name, docstring in samples.variant(variant, self.language).items():
                file = self._shipped(name)
                if not file.tools or file.tools[0].variable not in parse(file.source).tools:
                    raise LabError("Mend or reset {name} first.", name=name)
                source = edits.set_description(file.source, file.tools[0].variable, docstring)
                changes[file.id] = file.with_source(source).switched(True)
            self._apply(changes)

    def restore_samples(self) -> None:
        """The tools that the recordings were made with. Edited ones are kept, switched off."""
        with self._lock:
            changes: dict[str, ToolFile] = {f.id: f.switched(False) for f in self.files}
            for name in shipped.ON_AT_FIRST:
                file = self._shipped(name)
                if file.source not in samples.shipped_sources(name, self.language):
                    copy = copies.kept(file, phrase("Back to the samples"))
                    changes[copy.id] = copy
                fresh = shipped_files.fresh(name, self.language)
                changes[file.id] = fresh.model_copy(update={"id": file.id})
            self._apply(changes)

    def set_language(self, language: str) -> None:
        with self._lock:
            if language != self.language:
                self._notebook.language = language
                translated = {f.id: self._translated(f) for f in self.files if f.shipped}
                self._save(translated, LANGUAGE.put(language), is_postponed=True)

    def switch_toolkit(self, names: Collection[str], on: bool) -> None:
        with self._lock:
            self._apply(
                {file.id: file.switched(on) for file in self.files if file.shipped in names}
            )

    def _add(self, file: ToolFile) -> ToolFile:
        with self._lock:
            self._check_room()
            self._apply({file.id: file})
        return file

    def _check_room(self) -> None:
        if len(self._files) >= MAX_FILES:
            raise LabError("A notebook holds up to {count} tool files.", count=MAX_FILES)

    def _restored(self, tool: DeletedTool) -> ToolFile:
        """In its old place, if that is as it was left. Otherwise in a file of its own."""
        file, now = self._translated(tool.file), self._files.get(tool.file.id)
        if now and now.source == tool.left:
            self._forget_edits_since_deleting(file.id)
            tools = [now.tool(entry.variable) or entry for entry in file.tools]
            return file.model_copy(update={"tools": tools})
        has_successor = file.shipped and any(one.shipped == file.shipped for one in self.files)
        if tool.left is None and not now and not has_successor:
            return file
        entry = file.tool(tool.variable)
        if entry and (text := copies.text_alone(file, tool.variable)):
            own = new_file(f"{entry.name}.py", text).switched(False)
            own = own.switched(entry.on, tool.variable)
        else:
            own = copies.kept(file, phrase("the bin"))
        return own.model_copy(update={"id": tool.id})

    def _forget_edits_since_deleting(self, file_id: str) -> None:
        """Undoing one of them would take the restored tool away again, and not to the bin."""
        for step in reversed(self._undo):
            if not isinstance(step, Deleted):
                step.pop(file_id, None)
            elif not self._bin.holds(step):
                return

    def _translated(self, file: ToolFile) -> ToolFile:
        return shipped_files.translated(file, self.language)

    def _shipped(self, name: str) -> ToolFile:
        found = (file for file in self.files if file.shipped == name)
        return next(found, None) or shipped_files.fresh(name, self.language)

    def _bring_up_to_date(self) -> None:
        files = (shipped_files.corrected(copies.recognised(f), self.language) for f in self.files)
        self._save({f.id: f for f in files if f != self._files[f.id]}, is_postponed=True)

    def _add_new_shipped_tools(self) -> None:
        offered = {*self._store.read(OFFERED, list[str]()), *(f.shipped for f in self.files)}
        # Their ids must be the same at each start, until they are saved.
        files = {
            name: shipped_files.fresh(name, self.language).model_copy(update={"id": name})
            for name in shipped.NAMES
            if name not in offered
        }
        if files:
            self._save({**files}, OFFERED.put(list(shipped.NAMES)), is_postponed=True)

    def _unused_name(self, stem: str) -> str:
        taken = {tool.name for _, tool in self.tools}
        names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        return next(name for name in names if name not in taken)
