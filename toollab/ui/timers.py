"""Parts of a page that redraw themselves every so often."""

import functools
from collections.abc import Callable
from typing import ParamSpec

import streamlit as st

from toollab.ui.streamlit_internals import current_fragment, rerun_fragments

_P = ParamSpec("_P")


def every(seconds: float) -> Callable[[Callable[_P, None]], Callable[_P, None]]:
    """`st.fragment(run_every=seconds)`, whose reruns `is_tick` can tell from the visitor's."""

    def decorate(draw: Callable[_P, None]) -> Callable[_P, None]:
        @functools.wraps(draw)
        def noted(*args: _P.args, **kwargs: _P.kwargs) -> None:
            st.session_state.setdefault("timers", set()).add(current_fragment())
            draw(*args, **kwargs)

        return st.fragment(noted, run_every=seconds)

    return decorate


def is_tick() -> bool:
    running = rerun_fragments()
    return bool(running) and running <= st.session_state.get("timers", set())
