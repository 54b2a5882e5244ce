"""The Studio's tool files: the shipped ones and the student's own. Every change can be undone."""

import itertools
import time
from collections.abc import Collection

from toollab.notebook.documents import Document, require, require_plain_id
from toollab.notebook.notebook import Notebook, Part
from toollab.notebook.tool_files import ToolFile, ToolFiles, checked, new_file
from toollab.text.phrase import LabError
from toollab.toolfile import samples, shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.removal import remove_tool
from toollab.toolfile.schemas import excerpt
from toollab.toolfile.source import check_size, parse

MAX_FILES = 200


def _check_file(file: ToolFile) -> ToolFile:
    require_plain_id(file.id)
    return checked(file)


# Restoring the samples can take a notebook past its usual limit.
FILE = Document("file", ToolFile, lambda file: file.id, 2 * MAX_FILES, check=_check_file)
OFFERED = Document("offered", list[str])  # the shipped tools that were ever added
LANGUAGE = Document(
    "tools-language", str, check=lambda code: require(code in samples.LANGUAGES, "language")
)


class StudioTools(ToolFiles, Part):
    def __init__(self, notebook: Notebook) -> None:
        super().__init__(notebook.store, FILE)
        self.language = self._store.read(LANGUAGE, "en")
        self._add_new_shipped_tools()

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
        parsed = parse(file.source)
        is_whole = len(file.tools) == 1 or not parsed.is_plain
        source = file.source if is_whole else excerpt(parsed, variable, with_set_up=True)
        copied = new_file(f"{name}.py", edits.set_name(source, variable, name))
        return self._add(copied.switched(False).switched(True, variable))

    def keep_backup(self, file: ToolFile) -> ToolFile:
        """Another tab has changed what this one is about to overwrite."""
        return self._add(
            new_file(f"{file.title} ({time.strftime('%H:%M:%S')})", file.source).switched(False)
        )

    def delete(self, file_id: str, variable: str) -> None:
        with self._lock:
            if len(self.file(file_id).tools) > 1:
                self.edit(file_id, lambda source: remove_tool(source, variable))
            else:
                self._apply({file_id: None})

    def undo(self) -> list[str]:
        """Take back the last change, and say which files it brought back."""
        with self._lock:
            if not self._undo:
                raise LabError("There is nothing to undo.")
            self._save(
                {key: file and self._translated(file) for key, file in self._undo[-1].items()}
            )
            self._typing = ("", 0.0)
            return [key for key, file in self._undo.pop().items() if file]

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
                    backup = new_file(f"{name} ({time.strftime('%H:%M:%S')}).py", file.source)
                    changes[backup.id] = backup.switched(False)
                changes[file.id] = (
                    self._fresh(name).model_copy(update={"id": file.id}).switched(True)
                )
            self._apply(changes)

    def set_language(self, language: str) -> None:
        with self._lock:
            if language != self.language:
                self.language = language
                translated = {f.id: self._translated(f) for f in self.files if f.shipped}
                self._save(translated, LANGUAGE.put(language), is_postponed=True)

    def switch_toolkit(self, names: Collection[str], on: bool) -> None:
        with self._lock:
            self._apply(
                {file.id: file.switched(on) for file in self.files if file.shipped in names}
            )

    def _add(self, file: ToolFile) -> ToolFile:
        with self._lock:
            if len(self._files) >= MAX_FILES:
                raise LabError("A notebook holds up to {count} tool files.", count=MAX_FILES)
            self._apply({file.id: file})
        return file

    def _translated(self, file: ToolFile) -> ToolFile:
        if not file.shipped:
            return file
        original = samples.translate(file.original, self.language)
        file = file.model_copy(update={"original": original})
        return file.with_source(samples.translate(file.source, self.language))

    def _shipped(self, name: str) -> ToolFile:
        return next((file for file in self.files if file.shipped == name), None) or self._fresh(
            name
        )

    def _fresh(self, name: str) -> ToolFile:
        file = new_file(
            f"{name}.py", samples.translate(shipped.source_of(name), self.language), name
        )
        in_order = file.model_copy(update={"added": shipped.NAMES.index(name)})
        return in_order.switched(name in shipped.ON_AT_FIRST)

    def _add_new_shipped_tools(self) -> None:
        offered = self._store.read(OFFERED, list[str]())
        # Their ids must be the same at each start, until they are saved.
        files = {
            name: self._fresh(name).model_copy(update={"id": name})
            for name in shipped.NAMES
            if name not in offered
        }
        if files:
            self._save({**files}, OFFERED.put(list(shipped.NAMES)), is_postponed=True)

    def _unused_name(self, stem: str) -> str:
        taken = {tool.name for _, tool in self.tools}
        names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
        return next(name for name in names if name not in taken)
