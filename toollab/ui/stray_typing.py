"""Keeps what was typed into a field that left the page before the server had saved it."""

import threading
from pathlib import Path

import streamlit as st
from cachetools import LRUCache

from toollab.notebook.notes import Notes
from toollab.ui.language import t
from toollab.ui.session import attempt
from toollab.ui.visitor import visitors_notebooks

REMEMBERED_EDITS = 50_000

_component = st.components.v2.component(
    "stray_typing", js=Path(__file__).with_suffix(".js").read_text("utf-8")
)
_lock = threading.Lock()
_saved_edits = LRUCache[str, bool](REMEMBERED_EDITS)  # not in the session, which a switch clears


def mark_saved(edit_id: str) -> None:
    with _lock:
        _saved_edits[edit_id] = True


@st.fragment
def collect() -> None:
    report, saved_ids = (st.session_state.get("stray-typing") or {}).get("report") or {}, []
    for stray in report.get("strays", []):
        with _lock:
            is_saved = str(stray["id"]) in _saved_edits
        if is_saved or attempt("page", _keep, str(stray["notebook"]), str(stray["text"])):
            mark_saved(str(stray["id"]))
            saved_ids.append(stray["id"])
    _component(key="stray-typing", data=saved_ids, on_report_change=lambda: None)


def _keep(notebook_id: str, text: str) -> None:
    notebooks = visitors_notebooks()
    own = next((one for one in notebooks.notebooks if one.id == notebook_id), notebooks.last_opened)
    Notes.of(own).keep(text.encode(errors="replace").decode())
    st.toast(t("A field closed while you were typing in it. Your text is kept in your notes."))
