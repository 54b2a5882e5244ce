"""The notebook's own sandbox as it stands, and the audit log."""

import time

import streamlit as st
from markupsafe import Markup, escape

from toollab.sandbox.machine import fresh_tree
from toollab.sandbox.world import Action
from toollab.security.trials import damage
from toollab.ui import file_tree, markup
from toollab.ui.language import t
from toollab.ui.session import notebook
from toollab.ui.trial_view import rule_of, verdict_of


def show() -> None:
    lab = notebook().lab
    state, log = st.columns([2, 3], gap="medium")
    with state:
        st.caption(
            t(
                "Switch on read_file, run_command and the others under All tools in the "
                "Studio. They work on these files."
            )
        )
        tree = lab.machine.tree()
        emails = markup.join(markup.block(f"{e.to}\n{e.subject}\n\n{e.body}") for e in lab.outbox)
        outbox = markup.subheading(t("Outbox: nothing is really sent")) + (
            emails or markup.small(t("(empty)"))
        )
        markup.draw(file_tree.whole(tree, damage(fresh_tree(), tree, "")) + outbox)
        with st.popover(t("Reset"), icon=":material/restart_alt:"):
            st.button(t("Reset my files, shop, outbox and log"), on_click=lab.reset)
    table = markup.table(map(_row, reversed(lab.log))) if lab.log else markup.small(t("(empty)"))
    markup.draw(markup.subheading(t("Audit log")) + table, log)


def _row(action: Action) -> list[Markup]:
    return [
        markup.small(time.strftime("%H:%M:%S", time.localtime(action.at))),
        markup.code(f"{action.name} {action.target}"),
        escape(verdict_of(action)) + " " + markup.small(rule_of(action)),
    ]
