"""The hosts that a student's own code may reach: seeing, allowing and withdrawing them."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.classroom.room_hosts import RoomHosts
from toollab.hosts import warning_about
from toollab.notebook.allowed_hosts import AllowedHosts
from toollab.ui import hosting, markup
from toollab.ui.language import say, t
from toollab.ui.session import attempt, callback, notebook, show_refusal


def show() -> None:
    markup.draw(markup.subheading(t("Hosts that your code may reach")))
    if (room := hosting.room()) and notebook().person.is_student:
        st.caption(t("In a classroom, only the presenter can allow a host."))
        names = room.commons.hosts.names
        markup.draw(
            markup.join(map(_described, names)) or markup.small(t("No host is allowed yet."))
        )
        return
    st.caption(
        t(
            "Your tools can use `requests`, `httpx` and `urllib`. A run asks you before it "
            "reaches a new host. A yes holds for this notebook, and is not in a download."
        )
    )
    if room:
        st.caption(t("Hosts for the students are on the Classroom page."))
    show_allowed(notebook().lab.hosts)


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
            markup.draw(_described(host))
            withdraw = callback("hosts", partial(hosts.withdraw, host))
            st.button(t("Withdraw"), key=f"withdraw-{host}", on_click=withdraw)
    if not hosts.names:
        markup.draw(markup.small(t("No host is allowed yet.")))


def show_wanted(hosts: RoomHosts) -> None:
    wanted = hosts.wanted
    for host, count in wanted:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(
                _described(host) + markup.small(t("Students who asked: {count}", count=count))
            )
            if st.button(t("Allow for the room"), key=f"allow-{host}"):
                attempt("hosts", hosts.allow, host)
                st.rerun()  # the allowed hosts are outside this fragment
    if not wanted:
        markup.draw(markup.small(t("No student is waiting for a host.")))


def offer(host: str, key: str) -> None:
    """After a call by hand, which cannot pause to ask."""
    hosts = notebook().lab.hosts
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
    details = _described(host) + markup.div("tl-text", markup.small(effect))
    return markup.notice(t("The tool wants to reach this host. Allow it?"), "warning", details)


def _described(host: str) -> Markup:
    warning = warning_about(host)
    return markup.div("tl-text", markup.code(host)) + (
        markup.paragraph(say(warning)) if warning else markup.EMPTY
    )
