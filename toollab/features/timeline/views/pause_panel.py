"""What a paused run is waiting for, and the controls that answer it."""

import streamlit as st

from toollab.features.data.views import hosts_view
from toollab.features.timeline.views import reply_form
from toollab.runs.direct_call import read_arguments
from toollab.runs.pauses import Pause
from toollab.runs.stepping import Decision
from toollab.ui import markup, messages
from toollab.ui.language import t
from toollab.ui.session import attempt, show_refusal
from toollab.ui.streamlit_internals import Container


def show(pause: Pause) -> None:
    """Every key holds the pause's id, so that a late click cannot answer the next one."""
    panel = {
        "approval": _approval,
        "call": _call,
        "reply": reply_form.show,
        "question": _question,
        "host": _host,
    }[pause.kind]
    with st.container(border=True, key="pause"):
        panel(pause)
        show_refusal("pause")
    if pause.answered.is_set():
        st.rerun()


def _approval(pause: Pause) -> None:
    action = pause.subject
    details = markup.block(f"{action.name} {action.understood}\n{action.content}".rstrip())
    markup.draw(
        markup.notice(
            t("This call has a side effect. Nothing happens until you decide."), "warning", details
        )
    )
    _yes_or_no(pause, t("Approve"))


def _host(pause: Pause) -> None:
    markup.draw(hosts_view.question(pause.subject))
    _yes_or_no(pause, t("Allow this host"))


def _yes_or_no(pause: Pause, yes: str) -> None:
    with st.container(horizontal=True):
        st.button(yes, type="primary", key=f"yes-{pause.id}", on_click=pause.answer, args=(True,))
        st.button(t("Deny"), key=f"no-{pause.id}", on_click=pause.answer, args=(False,))


def _call(pause: Pause) -> None:
    call = pause.subject
    asked = " " + markup.code(messages.signature(call))
    markup.draw(
        markup.notice(
            t("Nothing has been executed yet. The model only asked for:"), "warning", asked
        )
    )
    with st.form(f"call-{pause.id}", border=False), _row():
        arguments = st.text_input(
            t("Arguments, which you may change"),
            reply_form.as_text(call["args"]),
            key=f"arguments-{pause.id}",
        )
        if st.form_submit_button(t("Run it"), type="primary"):
            attempt("pause", lambda: pause.answer(Decision("run", read_arguments(arguments))))
        if st.form_submit_button(t("Deny")):
            pause.answer(Decision("deny"))
    with st.form(f"result-{pause.id}", border=False), _row():
        result = st.text_input(t("Or type the result yourself"), key=f"typed-{pause.id}")
        if st.form_submit_button(t("Use my result")):
            pause.answer(Decision("type", result=result))


def _row() -> Container:
    return st.container(horizontal=True, vertical_alignment="bottom")


def _question(pause: Pause) -> None:
    markup.draw(markup.notice(t("The model asks you:"), "warning", markup.paragraph(pause.subject)))
    with st.form(f"question-{pause.id}", border=False):
        reply = st.text_input(t("Your reply"), key=f"typed-{pause.id}")
        if st.form_submit_button(t("Reply"), type="primary"):
            pause.answer(reply)
