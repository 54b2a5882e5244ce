"""Says on every page that the interpreter is still being built, which tool calls wait for."""

import streamlit as st

from toollab.phrase import LabError
from toollab.sandbox.python import cache
from toollab.ui import markup, timers
from toollab.ui.language import say, t


def show() -> None:
    slot = st.empty()  # always takes its slot, so no field shifts
    if cache.is_awaited():
        with slot.container(key="python-progress"):
            _progress()


@timers.every(1)
def _progress() -> None:
    if not cache.is_awaited():
        st.rerun()  # what waited for it can be drawn now
    elif isinstance(failure := cache.failure(), LabError):
        markup.draw(markup.notice(say(failure.phrase), "error"))
        if st.button(t("Try again"), key="build-again"):
            cache.build_in_background()
    else:
        advice = markup.small(t("You can edit tools meanwhile. Running one waits for this."))
        more = markup.BREAK + advice + markup.tag("progress")
        markup.draw(markup.notice(say(cache.stage()), "info", more))
