"""Who is looking at the page: the owner of this computer, or one of a classroom's students."""

from typing import TYPE_CHECKING, cast

import streamlit as st

from toollab.notebook.library import Library, own_library
from toollab.phrase import LabError
from toollab.ui import hosting

if TYPE_CHECKING:
    from toollab.classroom.room import Student


def student() -> "Student | None":
    """None for the owner, who in a classroom is the presenter."""
    if (room := hosting.room()) is None:
        return None
    if "student" not in st.session_state:
        cookies = st.context.cookies
        found = room.student_with(cookies.get(hosting.STUDENT_COOKIE, ""))
        is_presenter = room.is_presenter(cookies.get(hosting.PRESENTER_COOKIE, ""))
        if not found and not is_presenter:
            raise LabError("You are not signed in. Refresh the page to join.")
        st.session_state["student"] = None if is_presenter else found
    known: Student | None = st.session_state["student"]
    return known


def library() -> Library:
    """Every translated sentence asks for it, so it is looked up once."""
    if (found := st.session_state.get("library")) is None:
        room, known = hosting.room(), student()
        found = st.session_state["library"] = (
            room.library_of(known) if room and known else own_library()
        )
    return cast(Library, found)
