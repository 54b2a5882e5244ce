"""What surrounds every page: navigation, style, the language switch and errors."""

from pathlib import Path

import streamlit as st
from markupsafe import Markup

from toollab.sandbox.python import cache
from toollab.text.phrase import LabError
from toollab.ui import markup, stray_typing
from toollab.ui.language import NAMES, language, say, t
from toollab.ui.parts import TABS, pick
from toollab.ui.session import name_of, notebook, show_error, show_refusal
from toollab.ui.visitor import visitors_notebooks


def show_python_progress() -> None:
    slot = st.empty()  # always takes its slot, so no field shifts
    if cache.is_awaited():
        with slot.container(key="python-progress"):
            _progress()


@st.fragment(run_every=1)
def _progress() -> None:
    if not cache.is_awaited():
        st.rerun()  # what waited for it can be drawn now
    elif isinstance(failure := cache.failure(), LabError):
        markup.draw(markup.notice(say(failure.phrase), "error"))
        if st.button(t("Try again"), key="build-again"):
            cache.build_in_background()
    else:
        advice = markup.small(t("You can edit tools meanwhile. Running one waits for this."))
        more = markup.BREAK + advice + markup.tag("progress")
        markup.draw(markup.notice(say(cache.stage()), "info", more))


STYLE = markup.style(Path(__file__).with_name("style.css"))
CLICKS = markup.script(Path(__file__).with_name("clicks.js"))
LARGE_TEXT = Markup("<style>html { font-size: 20px !important; }</style>")


def show_top(pages: list[st.Page], more: list[st.Page]) -> st.Page:
    """Draws the navigation and the language switch, and gives the page that is chosen."""
    page = st.navigation({"": pages, t("More"): more}, position="top")
    st.set_page_config(page_title=f"{page.title} · ToolLab", layout="wide")
    head = STYLE + LARGE_TEXT * notebook().preferences.large_text + CLICKS
    with st.container(key="head"):
        markup.draw(head, unsafe_allow_javascript=True)
        stray_typing.collect()

    def choose(code: str) -> None:
        visitors_notebooks().account.choose(language=code)

    pick(st.segmented_control, "Language / 语言", NAMES, "language", language(), choose, **TABS)
    show_refusal("page")
    return page


def name_the_notebook() -> None:
    name, slot = name_of(notebook()), st.empty()  # always takes its slot, so no field shifts
    if len(visitors_notebooks().notebooks) > 1:
        markup.draw(
            markup.small(t("Notebook: {name}", name=name)), slot.container(key="open-notebook")
        )


def tell_of_damage() -> None:
    """Names each damaged document once in a tab."""
    told = st.session_state.setdefault("told-of-damage", set())
    if new := [damaged for damaged in notebook().store.damaged if damaged.id not in told]:
        told.update(damaged.id for damaged in new)
        names = ", ".join(markup.label(damaged.name) for damaged in new[:3])
        text = t("Damaged, and set aside: {names}. See the Notebook page.", names=names)
        st.toast(text, icon=":material/warning:", duration="long")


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
