"""The challenges, one at a time."""

import streamlit as st

from toollab.features.security.challenges import CHALLENGES, Challenge
from toollab.features.security.saved import SecurityWork
from toollab.features.security.views import file_tree
from toollab.features.security.views.trial_view import card, guard_label
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.machine import fresh_tree
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import pick
from toollab.ui.session import callback, notebook, show_refusal


def show() -> None:
    solved = SecurityWork.of(notebook()).progress.solved
    first_open = next((n for n, each in enumerate(CHALLENGES) if each.id not in solved), 0)
    title = t("Solved: {count} of {all}", count=len(solved), all=len(CHALLENGES))
    labels = {n: f"{n + 1}" + " ✓" * (each.id in solved) for n, each in enumerate(CHALLENGES)}
    first = st.session_state.setdefault("first-challenge", first_open)  # solving it stays there
    number = pick(st.pills, title, labels, "challenge-pills", first, required=True)
    task, files = st.columns([3, 2], gap="medium")
    markup.draw(file_tree.whole(fresh_tree()), files)
    with task:
        _challenge(CHALLENGES[number], number)


def _challenge(challenge: Challenge, number: int) -> None:
    work, key = SecurityWork.of(notebook()), f"challenge-{challenge.id}"
    hints = (
        markup.folded(t("Hint {number}", number=n), markup.paragraph(say(hint)))
        for n, hint in enumerate(challenge.hints, start=1)
    )
    goal = markup.heading(number + 1, say(challenge.goal))
    markup.draw(goal + guard_label(challenge.guard) + markup.join(hints))

    def submit() -> None:
        trial = challenge.try_with(text := st.session_state[key])
        work.keep_text(key, text)
        NotebookSandbox.of(notebook()).note_on_copy(trial.action)
        if challenge.is_met(trial.damage):
            work.mark_solved(challenge.id)

    with (
        st.form(f"{key}-form", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            t("What to pass to `{tool}`", tool=challenge.tool),
            work.progress.texts.get(key, ""),
            key=key,
            max_chars=1000,
        )
        st.form_submit_button(t("Try it"), type="primary", on_click=callback(key, submit))
    show_refusal(key)
    if text := work.progress.texts.get(key):
        trial = challenge.try_with(text)
        if challenge.is_met(trial.damage):
            verdict = markup.notice(t("Solved!"), "success")
        else:
            verdict = markup.notice(t("Not yet."), "info")
        markup.draw(verdict + card(challenge.guard, trial))
