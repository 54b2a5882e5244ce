"""The lines of a file that failed when it was run, for the code editor to mark."""

from collections.abc import Iterator

import streamlit as st

from toollab.notebook.history import History
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.notebook.tool_files import ToolFile
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError
from toollab.toolfile.notes import Note, must_load, notes_on
from toollab.toolfile.source import SourceError
from toollab.ui.session import notebook


def notes_of(file: ToolFile) -> list[Note] | None:
    """None while that would have to wait for the interpreter."""
    try:
        if must_load(file.source) and not cache.is_built():
            return None
        return notes_on(file.source, NotebookSandbox.of(notebook()).environment())
    except LabError:  # the schema beside the editor reports it
        return []


def in_file(file: ToolFile) -> Iterator[SourceError]:
    for note in notes_of(file) or ():
        if note.is_error:
            yield SourceError(note.line, "{reason}", reason=note.text)
    history, by_hand = History.of(notebook()), st.session_state.get("last-call")
    steps = [step for summary in history.summaries[:1] for step in history.get(summary.id).steps]
    latest = {step.data.get("name"): step for step in [*steps, *filter(None, [by_hand])]}
    lines = file.source.split("\n")
    for step in filter(None, (latest.get(tool.name) for tool in file.tools)):
        # The mark goes as soon as its line is changed or moved.
        if (at := step.failed_at) and at.code == "".join(lines[at.number - 1 : at.number]).strip():
            yield SourceError(at.number, "{reason}", reason=step.text[:500])
