"""The hosts that a student's own code may reach: seeing, allowing and withdrawing them."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.notebook.allowed_hosts import AllowedHosts
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.hosts import warning_about
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import callback, notebook, show_refusal


def show_allowed(hosts: AllowedHosts) -> None:
    def add() -> None:
        if (typed := st.session_state["new-host"]).strip():
            hosts.allow(typed)
            st.session_state["new-host"] = ""

    with (
        st.form("add-host", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(t("Host"), key="new-host", placeholder="api.example.com")
        st.form_submit_button(t("Allow"), key="allow-typed", on_click=callback("hosts", add))
    show_refusal("hosts")
    for host in hosts.names:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(described(host))
            withdraw = callback("hosts", partial(hosts.withdraw, host))
            st.button(t("Withdraw"), key=f"withdraw-{host}", on_click=withdraw)
    if not hosts.names:
        markup.draw(markup.small(t("No host is allowed yet.")))


def offer(host: str, key: str) -> None:
    """Offers to allow a host after a call by hand, which cannot pause to ask."""
    hosts = NotebookSandbox.of(notebook()).hosts
    if host in hosts.names:
        markup.draw(
            markup.notice(t("{host} is allowed. Call the tool again.", host=host), "success")
        )
        return
    markup.draw(question(host))
    allow = callback("try", partial(hosts.allow, host))
    st.button(t("Allow this host"), type="primary", key=f"allow-{key}-{host}", on_click=allow)


def question(host: str) -> Markup:
    effect = t("This notebook's tools could then send it anything they can read, variables too.")
    details = described(host) + markup.div("tl-text", markup.small(effect))
    return markup.notice(t("The tool wants to reach this host. Allow it?"), "warning", details)


def described(host: str) -> Markup:
    warning = warning_about(host)
    return markup.div("tl-text", markup.code(host)) + (
        markup.paragraph(say(warning)) if warning else markup.EMPTY
    )
