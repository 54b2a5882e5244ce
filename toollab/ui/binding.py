"""Makes a widget show a saved value, and save what the visitor chooses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from toollab.ui.session import BOUND_WIDGETS, attempt


@dataclass
class _Widget:
    key: str
    number: int
    value: object  # what the browser shows, as far as the server has heard
    label_of: Callable[[Any], str] = lambda _: ""
    is_saving: bool = False


def bound(
    key: str,
    value: object,
    save: Callable[[Any], object],
    place: str = "page",
    label_of: Callable[[Any], str] = lambda _: "",
) -> dict[str, Any]:
    """Options for a widget. `label_of` is for one whose browser sends back a label.

    A browser sends every widget's value with each click. A value that the server had changed could
    come back old, and pass for a choice. So the server never changes one: it makes a new widget.
    """
    widgets: dict[str, _Widget] = st.session_state.setdefault(BOUND_WIDGETS, {})
    widget = widgets.get(key) or _Widget(key, 0, value, label_of)

    def save_choice() -> None:
        widget.is_saving = True
        if (chosen := st.session_state.get(widget.key, widget.value)) != widget.value:
            attempt(place, save, chosen)
        widget.value, widget.is_saving = chosen, False

    if widget.is_saving:  # the next click cut that short, and Streamlit will not call it again
        try:
            save_choice()
        finally:
            widget.is_saving = False
        st.rerun()
    shows_value = widget.value == value == st.session_state.get(widget.key, value)
    if not shows_value or widget.label_of(value) != label_of(value):
        widget = _Widget(f"{key}-v{widget.number + 1}", widget.number + 1, value)
    widget.label_of, widgets[key] = label_of, widget
    if widget.key not in st.session_state:
        st.session_state[widget.key] = value
    return {"key": widget.key, "on_change": save_choice}
