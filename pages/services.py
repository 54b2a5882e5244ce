import streamlit as st

from toollab.features.classroom.views import hosting, student_view
from toollab.features.data.views import hosts_view, services_view
from toollab.features.studio.views import variables_view
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part
from toollab.ui.session import notebook


def live_services() -> None:
    st.caption(
        t(
            "A service that is on receives the tool's arguments over the internet. If it fails, "
            "the tool fails too: sample data never stands in for it."
        )
    )
    if hosting.room():
        st.caption(t("In a classroom, the switches in the presenter's open notebook hold for all."))
    services_view.show_switches()


def hosts() -> None:
    markup.draw(markup.subheading(t("Hosts that your code may reach")))
    if (room := hosting.room()) and hosting.student():
        student_view.show_hosts(room)
        return
    st.caption(
        t(
            "Your tools can use `requests`, `httpx` and `urllib`. A run asks you before it "
            "reaches a new host. A yes holds for this notebook, and is not in a download."
        )
    )
    if room:
        st.caption(t("Hosts for the students are on the Classroom page."))
    hosts_view.show_allowed(NotebookSandbox.of(notebook()).hosts)


def own_code() -> None:
    left, right = st.columns(2, gap="large")
    with left:
        hosts()
    with right:
        variables_view.show()


PARTS: Parts = {
    "shop": (t("The sample shop"), services_view.show_shop),
    "live": (t("Live services"), live_services),
    "own-code": (t("Hosts and variables"), own_code),
    "cache": (t("Cached replies"), services_view.show_cache),
}

st.markdown(t("A tool is a thin wrapper around a service. This is where their data comes from."))
show_one_part(t("Where the data comes from"), PARTS, key="services-part")
