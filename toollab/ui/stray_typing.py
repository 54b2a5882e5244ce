"""Keeps what was typed into a field that left the page before the server had saved it."""

import threading

import streamlit as st
from cachetools import LRUCache

from toollab.notebook.notes import Notes
from toollab.ui.language import t
from toollab.ui.session import attempt
from toollab.ui.visitor import visitors_notebooks

REMEMBERED_EDITS = 50_000

# live_text.js calls it. Each report repeats the last ones, in case they were cut short.
_component = st.components.v2.component(
    "stray_typing",
    js="""export default function ({ setStateValue }) {
      window.reportStrayTyping = (stray) =>
        setStateValue("strays", (window.strays = [...(window.strays ?? []).slice(-20), stray]));
    }""",
)
_lock = threading.Lock()
_saved_edits = LRUCache[str, bool](REMEMBERED_EDITS)  # not in the session, which a switch clears


def mark_saved(edit_id: str) -> None:
    with _lock:
        _saved_edits[edit_id] = True


@st.fragment
def collect() -> None:
    reported = _component(key="stray-typing", on_strays_change=lambda: None).get("strays") or []
    for stray in reported:
        with _lock:
            is_new = str(stray["id"]) not in _saved_edits
        if is_new and attempt("page", _keep, str(stray["notebook"]), str(stray["text"])):
            mark_saved(str(stray["id"]))


def _keep(notebook_id: str, text: str) -> None:
    notebooks = visitors_notebooks()
    own = next((one for one in notebooks.notebooks if one.id == notebook_id), notebooks.last_opened)
    Notes.of(own).keep(text.encode(errors="replace").decode())
    st.toast(t("A field closed while you were typing in it. Your text is kept in your notes."))
