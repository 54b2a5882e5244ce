"""Why a run could not start, and the way out if another run is in its way."""

import streamlit as st

from toollab.notebook.history import History, RunInTheWay
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import attempt, notebook, show_error


def show_refusal_of(error: LabError) -> None:
    if not isinstance(error, RunInTheWay):
        show_error(error)
        return
    markup.draw(markup.notice(say(error.phrase), "warning"))
    # Callbacks, since a refusal is drawn only once: the click's own redraw has no such buttons.
    with st.container(horizontal=True):
        st.button(
            t("Go to that run"),
            icon=":material/timeline:",
            key=f"go-to-{error.run_id}",
            on_click=_go_to,
            args=(error.run_id,),
        )
        st.button(
            t("Stop that run"),
            icon=":material/stop:",
            key=f"stop-other-{error.run_id}",
            on_click=_stop,
            args=(error.run_id,),
        )


def _go_to(run_id: str) -> None:
    attempt("page", lambda: notebook().prefer(run_id=run_id))
    st.switch_page("pages/timeline.py")


def _stop(run_id: str) -> None:
    History.of(notebook()).stop(run_id)
    st.toast(t("That run has ended. Try again."))
