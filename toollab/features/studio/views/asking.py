"""Asking, waiting and stopping: the same on every page."""

import time
from collections.abc import Callable

import streamlit as st

from toollab.features.model_setup.views import builtin_setup
from toollab.features.studio import sample_set_up
from toollab.features.studio.questions import Way, ask
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import ask_without_tools
from toollab.features.timeline.views import pause_panel
from toollab.features.timeline.views.refusals import show_refusal_of
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History
from toollab.runs.pauses import Pause
from toollab.runs.record import Run
from toollab.text.phrase import LabError
from toollab.toolfile import samples
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.live_text import live_text
from toollab.ui.session import attempt, callback, notebook, pop_refusal
from toollab.ui.streamlit_internals import Container

POLL_SECONDS = 0.5  # each look takes processor time from the built-in model


def current_question() -> str:
    saved = notebook().preferences.question
    offered = samples.questions(language())
    return offered[0] if saved is None else samples.in_language(saved, language())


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


def submit(question: str, follows: Run | None = None, way: Way = "usual") -> None:
    """Start a run and show it, or say why it cannot start."""
    try:
        ask(notebook(), question, follows, way)
    except NeedsModel as refusal:
        builtin_setup.offer(say(refusal.phrase))
        st.button(
            t("Or be the model yourself"),
            icon=":material/face:",
            type="tertiary",
            on_click=lambda: st.session_state.update(volunteered=True),
        )
        if not follows:
            st.button(
                t("Back to the samples"),
                icon=":material/replay:",
                type="tertiary",
                on_click=_back_to_samples,
            )
    except LabError as refusal:
        show_refusal_of(refusal)
    else:
        if follows:
            attempt("asking", lambda: notebook().prefer(follow_up=""))
        if way != "usual":
            st.switch_page("pages/timeline.py")
        st.rerun()


def volunteered() -> bool:
    """Whether the student has just taken up the offer to be the model."""
    return bool(st.session_state.pop("volunteered", False))


def without_tools_button(run: Run, refusal_place: Container) -> None:
    if run.tools and run.status != "running" and st.button(t("Without tools")):
        try:
            ask_without_tools(notebook(), run)
        except LabError as refusal:
            with refusal_place:
                show_refusal_of(refusal)
        else:
            st.switch_page("pages/compare.py")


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
    markup.draw(markup.small(_tools_for_follow_up(run)))
    if entered or clicked:
        submit(question, follows=run)
    elif volunteered():
        submit(question, follows=run, way="be-the-model")
    builtin_setup.show_download()


def _tools_for_follow_up(run: Run) -> str:
    if not run.tools:
        return t("This run had no tools, so a follow-up gets none.")
    names = ", ".join(tool.name for tool in StudioTools.of(notebook()).switched_on)
    return t(
        "A follow-up gets the Studio's settings and tools as they are now: {names}",
        names=names or t("(none)"),
    )


def show_progress(only: str | None = None, draw: Callable[[Run], object] | None = None) -> bool:
    """Whether a run is going. `only` is a run's id, for a page that shows several.

    Each new step redraws the whole page, unless `draw` is there to show it.
    """
    slot, history = st.container(), History.of(notebook())
    if refusal := pop_refusal("asking"):
        markup.draw(markup.notice(refusal, "error"), slot)
    if (run := history.active) and only in (None, run.id):
        pause = history.pauses.waiting
        with slot:
            if pause:
                pause_panel.show(pause)
            seconds = max(POLL_SECONDS, notebook().account.pace.run_progress)
            st.fragment(_watch, run_every=seconds)(run, pause, draw)
        return True
    return False


def _watch(shown: Run, shown_pause: Pause | None, draw: Callable[[Run], object] | None) -> None:
    history = History.of(notebook())
    run, pause = history.active, history.pauses.waiting
    if run is None or run.id != shown.id or pause is not shown_pause:
        st.rerun()
    if draw is None and len(run.steps) != len(shown.steps):
        st.rerun()
    waiting = t("Waiting for the model to read and reply")
    if place := notebook().account.place_in_queue(history.pauses.stop_requested):
        waiting = t(
            "You are number {number} in the queue: about {seconds} s",
            number=place.number,
            seconds=round(place.seconds),
        )
    if written := notebook().account.answer_so_far(history.pauses.stop_requested).lstrip():
        waiting = t("The model is writing")
    if run.unanswered:
        waiting = t("Running {name}", name=run.unanswered[0]["name"])
    status = t("Waiting for you") if pause else f"{waiting} · {time.time() - run.started:.0f} s"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        markup.draw(markup.div("tl-waiting", markup.small(status)))
        stop = callback("asking", lambda: history.stop(shown.id))
        st.button(t("Stop"), icon=":material/stop:", on_click=stop)
    if draw:
        draw(run)
    if written:
        markup.draw(markup.message("ai", markup.paragraph(written), t("being written")))


def show_what_was_kept() -> None:
    """After Back to the samples."""
    slot = st.empty()  # always there, or the fields below would shift and lose the cursor
    if told := st.session_state.pop("back-to-samples", None):
        markup.draw(markup.notice(" ".join(map(say, told)), "info"), slot)


def _back_to_samples() -> None:
    def restore() -> None:
        st.session_state["back-to-samples"] = sample_set_up.restore(notebook(), language())

    attempt("page", restore)
    st.rerun()
