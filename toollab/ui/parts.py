"""Small pieces that several pages share."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from toollab.models import presets
from toollab.models.builtin import weights
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import attempt, notebook

Parts = dict[str, tuple[str, Callable[[], None]]]  # each with its title, and what draws it


def bound(
    key: str, value: object, save: Callable[[Any], object], place: str = "page"
) -> dict[str, Any]:
    """Options that make a widget show the notebook's value, and save its changes there."""
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: attempt(place, save, st.session_state[key])}


def show_one_part(label: str, parts: Parts, key: str) -> None:
    """Like tabs, but only the chosen part is computed, and the choice survives a page change."""
    chosen = st.segmented_control(
        label,
        parts,
        default=next(iter(parts)),
        format_func=lambda name: parts[name][0],
        required=True,
        key=key,
        persist_state="session",
        label_visibility="collapsed",
    )
    parts[chosen][1]()


def source_label(source: str, model_name: str) -> str:
    if source == "student":
        return t("You, as the model")
    if source == "scripted":
        return t("A script, not a model")
    if source == "recorded":
        return t("Recording of {model}", model=model_name)
    return t("Built-in {model}", model=model_name) if source == "built-in" else model_name


def model_badge() -> None:
    chosen = notebook().preferences
    if chosen.uses_endpoint:
        name = presets.label_of(chosen.model_name, chosen.base_url)
    elif weights.is_installed():
        name = source_label("built-in", weights.MODEL_NAME)
    else:
        name = t("Recordings of the built-in model, for the sample questions")
    st.html(markup.badge("ai", name))
