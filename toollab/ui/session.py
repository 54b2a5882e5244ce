"""What a page needs to know about its visitor: the notebook, and what it refused."""

from collections.abc import Callable

import streamlit as st

from toollab.notebook.notebook import Notebook, own_notebook
from toollab.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say


def notebook() -> Notebook:
    return own_notebook()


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


def show_refusal(place: str) -> None:
    # Always takes its slot: a shift would remount the fields below, and they would lose the cursor.
    slot = st.empty()
    if refusal := st.session_state.pop(f"refusal-{place}", None):
        slot.html(markup.notice(say(refusal), "error"))
