"""Small pieces that several pages share."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.session import notebook

ZERO_WIDTH_SPACE = "\u200b"
TABS: dict[str, Any] = {"required": True, "label_visibility": "collapsed"}  # a look for `pick`

Parts = dict[str, tuple[str, Callable[[], None]]]  # each with its title, and what draws it


def pick[T, Shown](
    widget: Callable[..., object],
    label: str,
    options: Mapping[T, str],
    key: str,
    value: Shown,
    save: Callable[[T], object] | None = None,
    place: str = "page",
    **look: Any,
) -> T | Shown:
    """Draws a radio, selectbox, pills or segmented control, and gives the id that is chosen.

    With `save`, it shows `value`. Without, the tab remembers the choice, and `value` is the first.
    """
    if save is None:
        remembered = st.session_state.get(f"picked-{key}", value)
        value = remembered if remembered in options else value
        save = partial(st.session_state.__setitem__, f"picked-{key}")

    # A browser sends back the label. After a change of language, that may match no option.
    def save_if_offered(chosen: T) -> None:
        if chosen in options:
            save(chosen)

    repeats, labels = Counter[str](), {}
    for option, text in options.items():
        labels[option] = text + ZERO_WIDTH_SPACE * repeats[text]  # or both would mean the last
        repeats[text] += 1

    def label_of(option: T) -> str:
        return labels.get(option, "")

    chosen = value if value in options else None
    shown = bound(key, chosen, save_if_offered, place, "default", label_of)
    if widget.__name__ in ("radio", "selectbox"):
        places: dict[object, int] = {option: index for index, option in enumerate(options)}
        shown["index"] = places.get(shown.pop("default"))
    widget(label, list(options), format_func=label_of, **shown, **look)
    return value


def show_one_part(label: str, parts: Parts, key: str) -> None:
    """Like tabs, but only the chosen part is computed, and the choice survives a page change."""
    chosen, titles = next(iter(parts)), {name: title for name, (title, _) in parts.items()}
    if len(parts) > 1:
        chosen = pick(st.segmented_control, label, titles, key, chosen, **TABS)
    parts[chosen][1]()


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
