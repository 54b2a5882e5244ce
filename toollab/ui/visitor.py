"""Whose notebooks a page shows."""

from collections.abc import Callable

import streamlit as st

from toollab.notebook.notebooks import Notebooks, own_library

_find_library: Callable[[], Notebooks] = own_library


def find_library_with(find: Callable[[], Notebooks]) -> None:
    """Sets how a visitor's library is found. Until then, everyone is this computer's owner."""
    global _find_library
    _find_library = find


def library() -> Notebooks:
    """Every translated sentence asks for it, so it is looked up once."""
    found: Notebooks | None = st.session_state.get("library")
    if found is None:
        found = st.session_state["library"] = _find_library()
    return found
