"""The notebook's own sandbox as it stands, and the audit log."""

import time

import streamlit as st
from markupsafe import Markup, escape

from toollab.features.security.views import file_tree
from toollab.features.security.views.trial_view import rule_of, verdict_of
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.environment import Action
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import callback, notebook


def show() -> None:
    sandbox = NotebookSandbox.of(notebook())
    empty = markup.small(t("(empty)"))
    state, log = st.columns([2, 3], gap="medium")
    with state:
        st.caption(
            t(
                "Switch on read_file, run_command and the others under All tools in the "
                "Studio. They work on these files."
            )
        )
        emails = [markup.block(f"{e.to}\n{e.subject}\n\n{e.body}") for e in sandbox.outbox]
        files = file_tree.whole(sandbox.machine.tree())
        title = markup.subheading(t("Outbox: nothing is really sent"))
        markup.draw(files + title + (markup.join(emails) or empty))
        with st.popover(t("Reset"), icon=":material/restart_alt:"):
            reset = callback("page", sandbox.reset)
            st.button(t("Reset my files, shop, outbox and log"), on_click=reset)
    table = markup.table(map(_row, reversed(sandbox.log))) if sandbox.log else empty
    markup.draw(markup.subheading(t("Audit log")) + table, log)
    if sandbox.log_of_copies:
        title = markup.subheading(t("On throwaway copies"))
        remark = t(
            "Attacks from the Security page. None of them touched these files or this outbox."
        )
        table = markup.table(map(_row, reversed(sandbox.log_of_copies)))
        markup.draw(title + markup.small(remark) + table, log)


def _row(action: Action) -> list[Markup]:
    return [
        markup.small(time.strftime("%H:%M:%S", time.localtime(action.at))),
        markup.code(f"{action.name} {action.target}"),
        escape(verdict_of(action)) + " " + markup.small(rule_of(action)),
    ]
