"""The code view of a tool: the same text that the form edits."""

import inspect
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import streamlit as st
from code_editor import _component_func, code_editor

from toollab.features.studio.views import error_marks
from toollab.features.studio.views.open_tool import OpenTool, keep_file_if_lost
from toollab.text.phrase import LabError
from toollab.toolfile.source import SourceError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import attempt, notebook

DEBOUNCE_SECONDS = 0.1
WAIT_FOR_TYPING = markup.script(Path(__file__).with_suffix(".js"))
# `code_editor` takes no `on_change`, so its component is called directly, with its defaults.
DEFAULTS = {name: one.default for name, one in inspect.signature(code_editor).parameters.items()}


@dataclass
class _EditorState:
    """An editor reads its text only when it appears, so an outside change makes a new one."""

    key: str
    saved: str  # the saved text, as this editor last knew it
    unsaved: str | None = None  # typing that was refused. It is tried again on each redraw
    last_event: str = ""

    @property
    def text(self) -> str:
        return self.saved if self.unsaved is None else self.unsaved


def has_unsaved(name: str) -> bool:
    editor: _EditorState | None = st.session_state.get(f"editor-{name}")
    return editor is not None and editor.unsaved is not None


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

    def take_typing() -> None:
        if (editor := st.session_state.get(f"editor-{name}")) is None:
            return
        event = st.session_state.get(editor.key)
        if event and event["id"] not in ("", editor.last_event):
            editor.last_event, editor.unsaved = event["id"], str(event["text"])
        if editor.text == editor.saved or attempt("editor", save, editor.text, editor.saved):
            editor.saved, editor.unsaved = editor.text, None

    take_typing()  # not only in the callback, which a click can cut short
    editor = st.session_state[f"editor-{name}"] = _showing(name, saved())
    is_new = editor.key not in st.session_state
    shown = {(f.line, say(f.phrase)) for f in faults() if isinstance(f, SourceError)}
    marks = [{"row": line - 1, "type": "error", "text": text} for line, text in sorted(shown)]
    left_over = _draw(
        code=editor.text,  # the latest, since the browser may build the frame again at any time
        key=editor.key,
        on_change=take_typing,  # so typing is saved before the click that followed it acts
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
    hint = markup.small(t("By keyboard, Enter goes into the code and Esc leaves it."))
    markup.draw(hint + WAIT_FOR_TYPING, unsafe_allow_javascript=True)
    if is_new and left_over["id"] not in ("", editor.last_event):  # typed while the server was away
        editor.last_event, text = left_over["id"], str(left_over["text"])
        if text != saved():
            st.session_state[f"editor-{name}"] = _EditorState(_new_key(name), "", text)
        st.rerun()


def _draw(**options: Any) -> Any:
    return _component_func(**(DEFAULTS | options), default={"id": "", "text": ""})


def _showing(name: str, saved: str) -> _EditorState:
    """An editor that shows the saved text, or else the typing that could not be saved."""
    editor: _EditorState | None = st.session_state.get(f"editor-{name}")
    if editor is None:
        return _EditorState(_last_key(name), saved)
    if editor.unsaved is not None or editor.saved == saved:
        return editor
    is_on_screen = editor.key in st.session_state
    return _EditorState(_new_key(name), saved) if is_on_screen else replace(editor, saved=saved)


def _last_key(name: str) -> str:
    """A restarted server gives an editor the key that it had, and so gets its unsent text."""
    first = uuid.uuid5(uuid.NAMESPACE_URL, f"{notebook().path.as_posix()}/{name}").hex
    return f"code-{notebook().preferences.editor_keys.get(name, first)}"


def _new_key(name: str) -> str:
    key = uuid.uuid4().hex
    with suppress(LabError):  # the editor must work on a full disk too
        notebook().prefer(editor_keys={**notebook().preferences.editor_keys, name: key})
    return f"code-{key}"
