"""Small pieces that several pages share."""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st

from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import attempt, notebook
from toollab.ui.timers import is_tick

Parts = dict[str, tuple[str, Callable[[], None]]]  # each with its title, and what draws it


def bound(
    key: str, value: object, save: Callable[[Any], object], place: str = "page"
) -> dict[str, Any]:
    """Options that make a widget show the notebook's value, and save its changes there."""
    st.session_state[key] = value

    def on_change() -> None:
        if not is_tick():  # which can carry a value that the browser has not yet seen replaced
            attempt(place, save, st.session_state[key])

    return {"key": key, "on_change": on_change}


def show_one_part(label: str, parts: Parts, key: str) -> None:
    """Like tabs, but only the chosen part is computed, and the choice survives a page change."""
    if len(parts) == 1:
        return next(iter(parts.values()))[1]()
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
    return parts[chosen][1]()


def source_label(source: str, model_name: str) -> str:
    if source == "student":
        return t("You, as the model")
    if source == "scripted":
        return t("A script, not a model")
    if source == "recorded":
        return t("Recording of {model}", model=model_name)
    return t("Built-in {model}", model=model_name) if source == "built-in" else model_name


def model_name(choice: ModelChoice) -> str:
    if choice.base_url or weights.is_installed():
        return source_label(choice.source, choice.label)
    return t("Recordings of the built-in model, for the sample questions")


def model_badge() -> None:
    markup.draw(markup.badge("ai", model_name(notebook().preferences.model)))


def projector_switch() -> None:
    large = bound(
        "large-text", notebook().preferences.large_text, lambda on: notebook().prefer(large_text=on)
    )
    st.toggle(t("Projector mode: large text"), **large)


def file_name(title: str) -> str:
    return re.sub(r"[^\w-]+", "-", title).strip("-")[:60] or "toollab"
