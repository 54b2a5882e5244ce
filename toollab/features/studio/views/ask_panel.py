"""The Studio's third column: the question, and what the model did with it."""

import streamlit as st
from markupsafe import Markup

from toollab.features.model_setup.views import builtin_setup
from toollab.features.studio.views import asking, odds_view, run_settings
from toollab.features.timeline import comparing
from toollab.features.timeline.views import run_picker
from toollab.models.builtin import server
from toollab.notebook.history import History
from toollab.runs.record import Run
from toollab.toolfile import samples
from toollab.ui import artifact_chart, markup, messages
from toollab.ui.language import language, say, t
from toollab.ui.parts import model_badge
from toollab.ui.session import callback, notebook, show_refusal


def show() -> None:
    markup.draw(markup.heading(3, t("Ask the model")))
    _question()
    asking.show_what_was_kept()
    odds_view.show()
    is_running = asking.show_progress(draw=lambda run: markup.draw(_transcript(run)))
    history = History.of(notebook())
    if not (summaries := history.summaries):
        model_badge()
    elif not is_running:
        _latest(history.get(summaries[0].id))
    if not notebook().preferences.uses_endpoint:
        server.warm_up()


@st.fragment
def _question() -> None:
    _field()
    question, entered = asking.current_question(), st.session_state.pop("entered", False)
    with st.container(horizontal=True):
        clicked = st.button(t("Ask"), type="primary", icon=":material/send:")
        st.menu_button(
            t("Samples"),
            samples.questions(language()),
            key="sample",
            on_click=callback("sample", _use_sample),
        )
        run_settings.show()
    show_refusal("sample")
    with st.container(horizontal=True):
        live = st.button(
            t("Step live"),
            icon=":material/pause_circle:",
            type="tertiary",
            help=t("Ask, and stop at each tool request."),
        )
        playing = st.button(
            t("Be the model"),
            icon=":material/face:",
            type="tertiary",
            help=t("Write the tool calls and the answer yourself."),
        )
    if playing or asking.volunteered():
        asking.submit(question, way="be-the-model")
    elif entered or clicked or live:
        asking.submit(question, way="step-live" if live else "usual")
    builtin_setup.show_download()


def _use_sample() -> None:
    notebook().prefer(question=st.session_state["sample"])


@st.fragment
def _field() -> None:
    """A fragment of its own, so that a keystroke redraws none of the buttons."""
    _, entered = asking.question_field(t("Question"), asking.current_question(), "question")
    if entered:
        st.session_state["entered"] = True
        st.rerun()


def _transcript(run: Run) -> Markup:
    return messages.transcript(run, t("Latest run"))


def _latest(run: Run) -> None:
    html, history = _transcript(run), History.of(notebook())
    earlier = history.before(run)
    if earlier and (change := comparing.change_of_choice(history.get(earlier.id), run)):
        html += markup.notice(say(change), "info")
    markup.draw(html)
    for index, step in enumerate(run.steps):
        artifact_chart.show(step, f"latest-{index}")
    with st.container(horizontal=True):
        run_picker.link_to_timeline(run)
        run_picker.link_to_comparison(run)
