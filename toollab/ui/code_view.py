"""The code view of a tool: the same text that the form edits."""

import uuid
from dataclasses import dataclass, field

import streamlit as st
from code_editor import code_editor

from toollab.notebook.files import ToolFile
from toollab.toolfile.source import SourceError
from toollab.ui.session import attempt, keep_other_tabs_version, notebook

DEBOUNCE_MILLISECONDS = 100


@dataclass
class _Editor:
    """Sending text back to the editor loses keystrokes, so an outside change makes a new one."""

    opened_with: str
    saved: str
    last_event: str = ""
    key: str = field(default_factory=lambda: f"code-{uuid.uuid4().hex}")


def show(file: ToolFile) -> None:
    slot = f"editor-{file.id}"
    editor: _Editor | None = st.session_state.get(slot)
    event = st.session_state.get(editor.key) if editor else None
    if editor and event and event["id"] not in ("", editor.last_event):
        if attempt("editor", _save, file, editor, event["text"]):
            file = notebook().workbench.file(file.id)
    elif editor is None or editor.key not in st.session_state or editor.saved != file.source:
        editor = st.session_state[slot] = _Editor(file.source, file.source)
    problems = {file.problem(tool.variable) for tool in file.tools} | {file.problem("")}
    marks = [
        {"row": p.line - 1, "type": "error", "text": str(p)}
        for p in problems
        if isinstance(p, SourceError)
    ]
    code_editor(
        editor.opened_with,
        key=editor.key,
        height=[18, 24],
        response_mode=["debounce", "blur"],
        options={"wrap": True, "showLineNumbers": True, "enableLiveAutocompletion": False},
        props={
            "showGutter": True,
            "scrollMargin": [0, 0],
            "fontSize": 13,
            "annotations": marks,
            "debounceChangePeriod": DEBOUNCE_MILLISECONDS,
        },
    )


def _save(file: ToolFile, editor: _Editor, text: str) -> None:
    bench = notebook().workbench
    if text != editor.saved:
        if file.source != editor.saved:
            keep_other_tabs_version(file.id)
        bench.edit(file.id, lambda _: text, typing_in=editor.key)
    editor.saved, editor.last_event = text, st.session_state[editor.key]["id"]
    notebook().prefer(editing_code=True)  # or mending a broken file would close the editor
