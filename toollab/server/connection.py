"""A dropped connection neither interrupts typing nor loses it."""

from pathlib import Path

import streamlit as st

from toollab.ui.language import t

_HERE = Path(__file__)
_CSS, _JS = (_HERE.with_suffix(ending).read_text("utf-8") for ending in (".css", ".js"))


def watch() -> None:
    """Say when a student is offline, and send what they typed when they are back.

    That also redraws the whole page, without which a restarted server ignores its fragments.
    """
    component = st.components.v2.component(
        "connection", html='<p role="status"></p>', css=_CSS, js=_JS
    )
    notice = t("No connection. Keep this tab open: your typing is saved when it is back.")
    component(key="connection", data=notice, on_back_change=lambda: None)
