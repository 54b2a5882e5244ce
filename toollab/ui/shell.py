"""What surrounds every page: navigation, style, the language switch and errors."""

from pathlib import Path

import streamlit as st
from markupsafe import Markup

from toollab.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import NAMES, language, t
from toollab.ui.session import name_of, notebook, show_error
from toollab.ui.visitor import library

STYLE = markup.style(Path(__file__).with_name("style.css"))
LARGE_TEXT = Markup("<style>html { font-size: 20px !important; }</style>")


def show_top(pages: list[st.Page], more: list[st.Page]) -> st.Page:
    """Draws the navigation and the language switch, and gives the page that is chosen."""
    page = st.navigation({"": pages, t("More"): more}, position="top")
    st.set_page_config(page_title=f"{page.title} · ToolLab", layout="wide")
    markup.draw(STYLE + LARGE_TEXT * notebook().preferences.large_text)
    st.session_state["language"] = language()
    st.segmented_control(
        "Language / 语言",
        NAMES,
        format_func=NAMES.__getitem__,
        required=True,
        key="language",
        on_change=lambda: library().person.choose(language=st.session_state["language"]),
        label_visibility="collapsed",
    )
    return page


def name_the_notebook() -> None:
    name, slot = name_of(notebook()), st.empty()  # always takes its slot, so no field shifts
    if len(library().notebooks) > 1:
        markup.draw(
            markup.small(t("Notebook: {name}", name=name)), slot.container(key="open-notebook")
        )


def on_error(error: Exception) -> bool:
    if isinstance(error, LabError):
        show_error(error)
    else:
        text = t(
            "Something went wrong ({kind}). Your work is saved: refresh the page.",
            kind=type(error).__name__,
        )
        markup.draw(markup.notice(text, "error"))
    return True
