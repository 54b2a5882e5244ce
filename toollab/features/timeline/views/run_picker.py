"""Choosing from the history of runs."""

from typing import Any

import streamlit as st

from toollab.features.timeline import comparing
from toollab.notebook.history import History
from toollab.runs.record import Run
from toollab.ui.language import say, t
from toollab.ui.parts import pick
from toollab.ui.session import notebook


def open_run() -> Run | None:
    history = History.of(notebook())
    summary = history.summary(notebook().preferences.run_id) or next(iter(history.summaries), None)
    return history.get(summary.id) if summary else None


def invite_first_run() -> None:
    st.info(t("There is no run yet. Ask a question in the Studio, then step through it here."))
    st.page_link("pages/studio.py", label=t("Open the Studio"), icon=":material/edit_note:")


def choose_open_run() -> None:
    pick(
        st.selectbox,
        t("Run"),
        _labels(),
        "open-run",
        run.id if (run := open_run()) else None,
        lambda run_id: notebook().prefer(run_id=run_id),
        label_visibility="collapsed",
    )


def link_to_timeline(run: Run, **look: Any) -> None:
    if st.button(t("Step through"), icon=":material/timeline:", **look):
        notebook().prefer(run_id=run.id)
        st.switch_page("pages/timeline.py")


def link_to_comparison(run: Run) -> None:
    if History.of(notebook()).before(run) and st.button(
        t("Compare"), icon=":material/compare_arrows:"
    ):
        notebook().prefer(run_id=run.id)
        st.switch_page("pages/compare.py")


def choose_two_runs() -> tuple[Run, Run]:
    """At first, the open run and the one before it."""
    history, labels, latest = History.of(notebook()), _labels(), open_run()
    assert latest
    earlier = history.before(latest) or next(s for s in history.summaries if s.id != latest.id)
    left, right = st.columns(2)
    before = pick(left.selectbox, t("Before"), labels, f"before-{latest.id}", earlier.id)
    after = pick(right.selectbox, t("After"), labels, f"after-{latest.id}", latest.id)
    return history.get(before), history.get(after)


def choice(called: list[str]) -> str:
    names = comparing.listed(called)
    return names if isinstance(names, str) else say(names)


def _labels() -> dict[str, str]:
    no_tool = choice([])
    endings = {
        "running": t("still going"),
        "error": t("failed"),
        "stopped": t("stopped"),
        "step_limit": t("hit the step cap"),
    }
    return {
        summary.id: f"#{summary.number}  {summary.question[:60]}  →  "
        + (endings.get(summary.status) or (choice(summary.called) if summary.called else no_tool))
        for summary in History.of(notebook()).summaries
    }
