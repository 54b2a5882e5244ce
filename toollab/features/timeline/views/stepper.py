"""Moving through a run one message at a time."""

import time
from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.features.timeline.views import fork_dialog, step_view, swimlane
from toollab.notebook.history import History
from toollab.runs.record import Run
from toollab.ui import markup, messages
from toollab.ui.language import t
from toollab.ui.parts import pick
from toollab.ui.session import notebook

PLAY_SECONDS = 2
# A clicked pill or list keeps the focus, and would take the arrow keys for itself.
RELEASE_FOCUS = Markup("""<script>
document.onpointerup = (event) => {
  const picked = event.target.closest("[role=radio], [role=option]");
  if (!picked || !document.querySelector(".tl-step")) return;
  setTimeout(() => document.activeElement.blur(), 50);
};
</script>""")


def show(run_id: str) -> None:
    _stepper(run_id)
    markup.draw(RELEASE_FOCUS, unsafe_allow_javascript=True)


@st.fragment
def _stepper(run_id: str) -> None:
    if not History.of(notebook()).summary(run_id):  # deleted in another tab
        st.rerun()
    run = History.of(notebook()).get(run_id)
    if not run.steps:
        markup.draw(markup.tag("div", messages.ending(run)))
        return
    current = _position(run)
    overview, detail = st.columns(2, gap="medium")
    with overview:
        _controls(run, current)
        swimlane.show(run, current)
        labels = [
            f":material/{markup.ICONS[step.type]}: {number} {markup.CLASS_NAMES[step.type]}"
            for number, step in enumerate(run.steps, start=1)
        ]
        steps, go_to = dict(enumerate(labels)), partial(_go_to, run)
        pick(st.pills, t("Jump to a step"), steps, "jump", current, go_to, required=True, wrap=True)
        if run.notice or run.advice:
            markup.draw(messages.ending(run))
    with detail:
        step_view.show(run, current)
    if st.session_state.get("playing"):
        _play(run)


def open_at(run_id: str, step: int) -> None:
    st.session_state[f"step-{run_id}"] = step


def _position(run: Run) -> int:
    """Until the student moves, a run seen in progress is followed. Others start at the top."""
    last = len(run.steps) - 1
    if run.status == "running":
        st.session_state["followed-run"] = run.id
    usual = last if st.session_state.get("followed-run") == run.id else 0
    return min(int(st.session_state.get(f"step-{run.id}", usual)), last)


def _go_to(run: Run, step: int) -> None:
    open_at(run.id, max(0, min(step, len(run.steps) - 1)))


def _move(run: Run, by: int) -> None:
    _go_to(run, _position(run) + by)


def _controls(run: Run, current: int) -> None:
    playing = st.session_state.get("playing")
    with st.container(horizontal=True):
        st.button(
            t("Back"),
            key="again-back",
            shortcut="Left",
            disabled=current == 0,
            on_click=_move,
            args=(run, -1),
        )
        at_end = current == len(run.steps) - 1
        st.button(
            t("Next"),
            type="primary",
            key="again-next",
            shortcut="Right",
            disabled=at_end,
            on_click=_move,
            args=(run, 1),
        )
        st.button(
            t("Pause") if playing else t("Play"),
            icon=":material/pause:" if playing else ":material/play_arrow:",
            key="play",
            on_click=_toggle_play,
            args=(run,),
        )
        fork_dialog.button(run, current)


def _toggle_play(run: Run) -> None:
    starting = not st.session_state.get("playing")
    if starting and _position(run) == len(run.steps) - 1:
        _go_to(run, 0)
    st.session_state["playing"] = time.monotonic() if starting else None


@st.fragment(run_every=PLAY_SECONDS / 4)
def _play(run: Run) -> None:
    moved_at = st.session_state.get("playing")
    if moved_at and time.monotonic() - moved_at > PLAY_SECONDS * 0.9:
        _move(run, 1)
        st.session_state["playing"] = (
            time.monotonic() if _position(run) < len(run.steps) - 1 else None
        )
        st.rerun()
