"""What a page needs to know about its visitor: their notebooks, and what was refused."""

from collections.abc import Callable, Collection

import streamlit as st

from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.visitor import visitors_notebooks

NOTEBOOK_HEADER = "toollab-notebook"  # from a tab that connects again: see server/tab.js


def notebook() -> Notebook:
    """Each tab keeps its own, even through a restart. A new tab starts on the last one opened.

    If another tab deletes it, the page stops: falling back on a different one would save the
    text on this tab's screen there.
    """
    if (notebook_id := st.session_state.get("notebook")) is None:
        before_restart = st.context.headers.get(NOTEBOOK_HEADER)
        notebook_id = before_restart or visitors_notebooks().last_opened.id
        st.session_state["notebook"] = notebook_id
    try:
        return visitors_notebooks().get(notebook_id)
    except LabError as error:
        show_error(error)
        st.stop()


def switch_to(other: Notebook) -> None:
    """Everything that the tab remembered was about the notebook that it leaves."""
    visitors_notebooks().open(other.id)
    st.session_state.clear()
    st.session_state["notebook"] = other.id


def name_of(one: Notebook) -> str:
    return one.name or t("My notebook")


def keep_if_lost(saved: str, text: str, replaces: Collection[str | None]) -> None:
    if Notes.of(notebook()).keep_if_lost(saved, text, replaces):
        st.toast(t("Another tab had changed this. Its version is kept in your notes."))


def show_error(error: LabError) -> None:
    markup.draw(markup.notice(say(error.phrase), "error"))


def attempt(place: str, action: Callable[..., object], *args: object) -> bool:
    """Run an action. If it is refused, `show_refusal(place)` says why."""
    try:
        action(*args)
    except LabError as error:
        st.session_state[f"refusal-{place}"] = error.phrase
        return False
    return True


def callback(place: str, action: Callable[[], object]) -> Callable[[], None]:
    def attempted() -> None:
        attempt(place, action)

    return attempted


def pop_refusal(place: str) -> str:
    refusal = st.session_state.pop(f"refusal-{place}", None)
    return say(refusal) if refusal else ""


def show_refusal(place: str) -> None:
    # Always takes its slot: a shift would remount the fields below, and they would lose the cursor.
    slot = st.empty()
    if refusal := pop_refusal(place):
        markup.draw(markup.notice(refusal, "error"), slot)
