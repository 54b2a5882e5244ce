"""A text field that saves while the student types."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

_HERE = Path(__file__)
_component = st.components.v2.component(
    "live_text",
    html='<label><span></span><textarea rows="1" spellcheck="false"></textarea></label>',
    css=_HERE.with_suffix(".css").read_text("utf-8"),
    js=_HERE.with_suffix(".js").read_text("utf-8"),
)


@dataclass(frozen=True)
class Typed:
    text: str
    submitted: bool  # with Enter
    replaces: tuple[str, ...]  # the texts that this tab knew of


def live_text(
    label: str,
    value: str,
    key: str,
    save: Callable[[Typed], object],
    rows: int = 1,
    placeholder: str = "",
    submits: bool = False,
) -> Typed | None:
    """Draw the field. If there is new typing, pass it to `save` first, and return it."""
    edit = (st.session_state.get(key) or {}).get("edit")
    applied_id, applied_text = st.session_state.get(f"{key}-applied", (None, None))
    typed = None
    # Not a callback: a click can cut a run short, and Streamlit would not call it again.
    if edit and edit["id"] != applied_id:
        text = str(edit["text"]).encode(errors="replace").decode()
        typed = Typed(text, bool(edit["submitted"]), (edit["base"], applied_text))
        if save(typed) is not False:
            applied_id, value = edit["id"], text
            st.session_state[f"{key}-applied"] = (applied_id, text)
    shown = {"label": label, "rows": rows, "placeholder": placeholder, "submits": submits}
    _component(
        key=key, data={**shown, "value": value, "applied": applied_id}, on_edit_change=lambda: None
    )
    return typed
