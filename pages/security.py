from collections.abc import Callable

import streamlit as st

from toollab.security import gallery
from toollab.ui import (
    calculator_view,
    challenge_view,
    guard_grid,
    injection_view,
    own_guard_view,
    sandbox_view,
    trial_view,
)
from toollab.ui.language import t

PARTS: dict[str, tuple[str, Callable[[], None]]] = {
    "paths": (t("Paths"), lambda: trial_view.show(gallery.PATHS)),
    "commands": (t("Commands"), lambda: trial_view.show(gallery.COMMANDS)),
    "grid": (t("All at once"), guard_grid.show),
    "own-guard": (t("Write your own guard"), own_guard_view.show),
    "injection": (t("Prompt injection"), injection_view.show),
    "calculator": (t("Calculator"), calculator_view.show),
    "challenges": (t("Challenges"), challenge_view.show),
    "sandbox": (t("Sandbox and log"), sandbox_view.show),
}

st.markdown(
    t(
        "A model can ask for anything, so your program needs guards. Attack some here: it all "
        "happens in a pretend computer, in memory."
    )
)
part = st.segmented_control(
    t("Security"),
    PARTS,
    default="paths",
    format_func=lambda name: PARTS[name][0],
    required=True,
    key="security-part",
    persist_state="session",
    label_visibility="collapsed",
)
PARTS[part][1]()
