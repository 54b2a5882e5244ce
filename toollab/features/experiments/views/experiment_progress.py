"""Starting, watching, stopping and resuming an experiment."""

import streamlit as st

from toollab.features.experiments import experimenting
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import Experiment
from toollab.features.model_setup.views import builtin_setup
from toollab.models.recorded import NeedsModel
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import notebook, show_error
from toollab.ui.timers import every

POLL_SECONDS = 1


def start_button(label: str, experiment: Experiment, key: str = "start") -> None:
    is_busy = Experiments.of(notebook()).active is not None
    if st.button(label, type="primary", icon=":material/play_arrow:", disabled=is_busy, key=key):
        try:
            experimenting.start(notebook(), experiment)
        except NeedsModel as refusal:
            builtin_setup.offer(say(refusal.phrase), key)
        except LabError as refusal:
            show_error(refusal)
        else:
            st.rerun()
    if key == "start":
        builtin_setup.show_download()


def show(experiment: Experiment) -> None:
    experiments = Experiments.of(notebook())
    done = experiments.replies(experiment)
    if experiments.active and experiments.active.id == experiment.id:
        _watch(experiment, len(experiments.results(experiment)), done)
    elif done < experiment.size:
        if failure := experiments.failures.get(experiment.id):
            markup.draw(markup.notice(say(failure), "error"))
        label = t("Resume: {count} calls left", count=experiment.size - done)
        start_button(label, experiment, f"resume-{experiment.id}")


@every(POLL_SECONDS)
def _watch(experiment: Experiment, arrived: int, done: int) -> None:
    experiments = Experiments.of(notebook())
    now = (len(experiments.results(experiment)), experiments.replies(experiment))
    if not experiments.active or now != (arrived, done):
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        text = t("{done} of {count} replies", done=done, count=experiment.size)
        st.progress(done / experiment.size, text)
        st.button(
            t("Stop"), icon=":material/stop:", key="stop-experiment", on_click=experiments.stop
        )
