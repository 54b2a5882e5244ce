"""Ties a browser tab to its person and its notebook, and shows who is signed in."""

from pathlib import Path

import streamlit as st

from toollab.features.classroom.views import hosting
from toollab.ui.language import t
from toollab.ui.session import notebook

_HERE = Path(__file__)
_HTML = '<p class="tl-signed-in"><span></span><a href="/sign-out"></a></p>'
_CSS, _JS = (_HERE.with_suffix(ending).read_text("utf-8") for ending in (".css", ".js"))


def mark() -> None:
    student = hosting.student()
    name = student.nickname if student else t("the presenter")
    data = {
        "person": student.id if student else hosting.OWNER,
        "notebook": notebook().id,
        "signedIn": t("Signed in as {name}", name=name) if hosting.room() else "",
        "signOut": t("Sign out"),
        "stopped": t(
            "This tab has stopped, because {name} is no longer signed in on this browser.",
            name=name,
        ),
        "advice": t(
            "If this tab is yours, keep it open and sign in again in another. It will carry on, "
            "and save anything that you had still to save."
        ),
        "signIn": t("Sign in, in a new tab"),
        "leave": t("Leave it, and go to the start"),
    }
    component = st.components.v2.component(
        "tab", html=_HTML, css=_CSS, js=_JS, isolate_styles=False
    )
    component(key="this-tab", data=data)
