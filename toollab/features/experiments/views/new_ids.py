"""A button that makes something holds its id beforehand, so two presses make one thing."""

from collections.abc import Callable

import streamlit as st

from toollab.features.experiments.variants import new_id


def next_id(place: str, is_used: Callable[[str], object]) -> str:
    key = f"next-id-{place}"
    if key not in st.session_state or is_used(st.session_state[key]):
        st.session_state[key] = new_id()
    return str(st.session_state[key])
