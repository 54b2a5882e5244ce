"""Asking, waiting and stopping: the same on every page."""

import time

import streamlit as st

from toollab.notebook.approvals import Request
from toollab.notebook.asking import NeedsModel, ask
from toollab.phrase import LabError
from toollab.runs import Run
from toollab.ui import builtin_setup, markup
from toollab.ui.language import say, t
from toollab.ui.live_text import live_text
from toollab.ui.session import attempt, notebook

POLL_SECONDS = 0.5  # each look takes processor time from the built-in model


def question_field(
    label: str, question: str, preference: str, placeholder: str = ""
) -> tuple[str, bool]:
    """The question as typed so far, and whether Enter was pressed."""
    typed = live_text(
        label,
        question,
        preference,
        lambda typed: notebook().prefer(**{preference: typed.text}),
        placeholder=placeholder,
        submits=True,
    )
    return (typed.text, typed.submitted) if typed else (question, False)


def submit(question: str, follows: Run | None = None) -> None:
    """Start a run and redraw the page, or say why it cannot start."""
    try:
        ask(notebook(), question, follows)
    except NeedsModel as refusal:
        st.html(markup.notice(say(refusal.phrase), "info"))
        builtin_setup.download_button()
        st.page_link("pages/model.py", label=t("Use an API key or a mirror"), icon=":material/key:")
        if not follows:
            st.button(
                t("Back to the samples"),
                icon=":material/replay:",
                type="tertiary",
                on_click=_back_to_samples,
            )
    except LabError as refusal:
        st.html(markup.notice(say(refusal.phrase), "error"))
    else:
        if follows:
            notebook().prefer(follow_up="")
        st.rerun()


@st.fragment
def follow_up_box(run: Run) -> None:
    if run.status != "answered":
        return
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        question, entered = question_field(
            t("Ask a follow-up. The model gets all the messages above again."),
            notebook().preferences.follow_up,
            "follow_up",
        )
        clicked = st.button(t("Ask"), icon=":material/send:")
    if entered or clicked:
        submit(question, follows=run)
    builtin_setup.show_download()


def show_progress() -> None:
    slot = st.container()
    if run := notebook().history.active:
        with slot:
            _watch(run.id, len(run.steps))


@st.fragment(run_every=POLL_SECONDS)
def _watch(run_id: str, steps_shown: int) -> None:
    history = notebook().history
    run = history.active
    if run is None or (run.id, len(run.steps)) != (run_id, steps_shown):
        st.rerun()
    if request := history.approvals.waiting:
        _approval(request)
        return
    answered = sum(step.type == "tool" for step in run.steps)
    waiting = t("Waiting for the model to read and reply")
    if answered < len(run.calls):
        waiting = t("Running {name}", name=run.calls[answered]["name"])
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(
            markup.div("tl-waiting", markup.small(f"{waiting} · {time.time() - run.started:.0f} s"))
        )
        st.button(t("Stop"), icon=":material/stop:", on_click=history.stop)


def _approval(request: Request) -> None:
    action = request.action
    details = markup.block(f"{action.name} {action.understood}\n{action.content}".rstrip())
    st.html(
        markup.notice(
            t("This call has a side effect. Nothing happens until you decide."), "warning", details
        )
    )
    with st.container(horizontal=True):
        # Keyed by the request, so that a late click cannot approve the next one.
        st.button(
            t("Approve"),
            type="primary",
            key=f"yes-{action.at}",
            on_click=request.answer,
            args=(True,),
        )
        st.button(t("Deny"), key=f"no-{action.at}", on_click=request.answer, args=(False,))
        st.button(t("Stop"), icon=":material/stop:", on_click=notebook().history.stop)


def _back_to_samples() -> None:
    if attempt("page", notebook().workbench.restore_samples):
        notebook().history.reset_settings()
        notebook().prefer(question=None)
    st.rerun()
