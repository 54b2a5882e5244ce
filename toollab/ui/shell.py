"""What surrounds every page: navigation, style, the language switch and errors."""

from pathlib import Path

import streamlit as st
from markupsafe import Markup

from toollab.phrase import LabError
from toollab.ui import hosting, markup, python_progress, student_view
from toollab.ui.language import NAMES, language, t
from toollab.ui.preload import import_in_background
from toollab.ui.session import name_of, notebook, show_error
from toollab.ui.visitor import library, student

STYLE = markup.style(Path(__file__).with_name("style.css"))
LARGE_TEXT = Markup("<style>html { font-size: 20px !important; }</style>")


def show(pages: list[st.Page], more: list[st.Page]) -> None:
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
    if (room := hosting.room()) and (seated := student()):
        student_view.collect_handouts(room, seated)
    _name_the_notebook()
    python_progress.show()
    if page is pages[0]:
        page.run()
        import_in_background()  # while the visitor reads the first page
    else:
        import_in_background().join()
        notebook().workbench.set_language(language())
        page.run()


def _name_the_notebook() -> None:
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
