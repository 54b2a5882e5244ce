"""Makes a widget show a saved value, and save what the visitor chooses."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from toollab.ui.session import attempt


@dataclass
class _Widget:
    value: object  # what the browser shows, as far as the server has heard
    label_of: Callable[[Any], str]
    suffix: str = field(default_factory=lambda: secrets.token_hex(3))
    is_saving: bool = False


def bound(
    key: str,
    value: object,
    save: Callable[[Any], object],
    place: str = "page",
    passed_as: str = "value",
    label_of: Callable[[Any], str] = lambda _: "",
) -> dict[str, Any]:
    """Options for a widget. `passed_as` is its parameter for the value that it starts with.

    A browser sends every widget's value with each click. A value that the server had changed could
    come back old, and pass for a choice. So the server never changes one: it makes a new widget.
    It does so too when the value's label changes, since a browser sends back the label.
    """
    widget: _Widget = st.session_state.get(f"bound-{key}") or _Widget(value, label_of)

    def reported() -> object:
        return st.session_state.get(f"{key}-{widget.suffix}", widget.value)

    def save_choice() -> None:
        widget.is_saving = True
        if (chosen := reported()) != widget.value:
            attempt(place, save, chosen)
        widget.value, widget.is_saving = chosen, False

    if widget.is_saving:  # the next click cut that short, and Streamlit will not call it again
        try:
            save_choice()
        finally:
            widget.is_saving = False
        st.rerun()
    if not (widget.value == value == reported() and widget.label_of(value) == label_of(value)):
        widget = _Widget(value, label_of)
    widget.label_of, st.session_state[f"bound-{key}"] = label_of, widget
    return {"key": f"{key}-{widget.suffix}", "on_change": save_choice, passed_as: value}
