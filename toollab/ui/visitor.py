"""Whose notebooks a page shows."""

from collections.abc import Callable

import streamlit as st

from toollab.notebook.notebooks import Notebooks, own_notebooks

_find_notebooks: Callable[[], Notebooks] = own_notebooks


def find_notebooks_with(find: Callable[[], Notebooks]) -> None:
    """Sets how a visitor's library is found. Until then, everyone is this computer's owner."""
    global _find_notebooks
    _find_notebooks = find


def visitors_notebooks() -> Notebooks:
    """Every translated sentence asks for it, so it is looked up once."""
    found: Notebooks | None = st.session_state.get("all-notebooks")
    if found is None:
        found = st.session_state["all-notebooks"] = _find_notebooks()
    return found
