"""The code view of a tool: the same text that the form edits."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st
from code_editor import code_editor

from toollab.features.studio.views import error_marks
from toollab.features.studio.views.open_tool import OpenTool, keep_file_if_lost
from toollab.text.phrase import LabError
from toollab.toolfile.source import SourceError
from toollab.ui.language import say, t
from toollab.ui.session import attempt, notebook

DEBOUNCE_SECONDS = 0.1


@dataclass
class _EditorState:
    """Sending text back to the editor loses keystrokes, so an outside change makes a new one."""

    opened_with: str
    saved: str
    key: str
    last_event: str = ""


def show(tool: OpenTool, on_edit: Callable[[], object]) -> None:
    studio_tools, file_id = tool.tool_files, tool.file.id

    def save(text: str, known: str) -> None:
        file = studio_tools.file(file_id)
        keep_file_if_lost(file.source, text, [known], file)
        studio_tools.edit(file_id, lambda _: text, typing_in=f"code-{file_id}")
        on_edit()

    def faults() -> set[LabError | None]:
        file = studio_tools.file(file_id)
        problems = {file.problem(entry.variable) for entry in file.tools} | {file.problem("")}
        return problems | set(error_marks.in_file(file))

    code_box(file_id, lambda: studio_tools.file(file_id).source, save, faults)


def code_box(
    name: str,
    saved: Callable[[], str],
    save: Callable[[str, str], None],
    faults: Callable[[], set[LabError | None]] = set,
) -> None:
    """`save` gets the new text, and the text that this tab last knew of."""
    editor: _EditorState | None = st.session_state.get(f"editor-{name}")
    event = st.session_state.get(editor.key) if editor else None
    if editor and event and event["id"] not in ("", editor.last_event):
        text = str(event["text"])
        if text == editor.saved or attempt("editor", save, text, editor.saved):
            editor.saved, editor.last_event = text, event["id"]
    elif editor is None or editor.key not in st.session_state or editor.saved != saved():
        editor = st.session_state[f"editor-{name}"] = _EditorState(
            saved(), saved(), _key(name, editor)
        )
    shown = {(f.line, say(f.phrase)) for f in faults() if isinstance(f, SourceError)}
    marks = [{"row": line - 1, "type": "error", "text": text} for line, text in sorted(shown)]
    left_over = code_editor(
        editor.opened_with,
        key=editor.key,
        height=[18, 24],
        response_mode=["debounce", "blur"],
        options={
            "wrap": True,
            "showLineNumbers": True,
            "enableLiveAutocompletion": False,
            "enableKeyboardAccessibility": True,  # or Tab would indent the code, and never leave
        },
        keybindings={"commands": [{"name": "exitSession", "bindkey": ""}]},  # frees Esc for that
        props={
            "showGutter": True,
            "scrollMargin": [0, 0],
            "fontSize": 13,
            "annotations": marks,
            "debounceChangePeriod": round(
                1000 * max(DEBOUNCE_SECONDS, notebook().account.pace.code_editor)
            ),
        },
    )
    st.caption(t("By keyboard, Enter goes into the code and Esc leaves it."))
    if event is None and left_over["id"]:  # typed while the server was away
        editor.last_event = left_over["id"]
        if left_over["text"] != saved():
            attempt("editor", save, str(left_over["text"]), "")
        st.rerun()


def _key(name: str, replaced: _EditorState | None) -> str:
    """A restarted server gives an editor the key that it had, and so gets its unsent text."""
    keys = notebook().preferences.editor_keys
    if replaced or name not in keys:
        keys = {**keys, name: uuid.uuid4().hex}
        notebook().prefer(editor_keys=keys)
    return f"code-{keys[name]}"
