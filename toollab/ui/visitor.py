"""Whose notebooks a page shows."""

from collections.abc import Callable

import streamlit as st

from toollab.notebook.library import Library, own_library

_find_library: Callable[[], Library] = own_library


def find_library_with(find: Callable[[], Library]) -> None:
    """Sets how a visitor's library is found. Until then, everyone is this computer's owner."""
    global _find_library
    _find_library = find


def library() -> Library:
    """Every translated sentence asks for it, so it is looked up once."""
    found: Library | None = st.session_state.get("library")
    if found is None:
        found = st.session_state["library"] = _find_library()
    return found
