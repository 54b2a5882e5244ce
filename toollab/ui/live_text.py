"""A text field that saves while the student types."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import streamlit as st

from toollab.ui import stray_typing
from toollab.ui.session import attempt, keep_if_lost, notebook, pop_refusal
from toollab.ui.streamlit_internals import component_key

_HERE = Path(__file__)
_component = st.components.v2.component(
    "live_text",
    html='<label><span></span><textarea rows="1" spellcheck="false"></textarea></label>'
    '<p role="alert"></p>',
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
    redraws: str | None = None,
) -> Typed | None:
    """Draw the field. If there is new typing, pass it to `save` first, and return it.

    `redraws` is the key of the one fragment that a keystroke needs to redraw.
    """

    # Typing that a browser sends again after a restart must not land in another notebook.
    key = component_key(f"{notebook().id}-{key}")

    def take_typing() -> Typed | None:
        edit = (st.session_state.get(key) or {}).get("edit")
        applied_id, applied_text = st.session_state.get(f"{key}-applied", (None, None))
        if not edit or edit["id"] == applied_id:
            return None
        text = str(edit["text"]).encode(errors="replace").decode()
        typed = Typed(text, bool(edit["submitted"]), (edit["base"], applied_text))
        # Refused typing stays in the field, and is tried again on each redraw.
        if not attempt(key, save, typed):
            return None
        stray_typing.mark_saved(str(edit["id"]))
        st.session_state[f"{key}-applied"] = (edit["id"], text)
        return typed

    def on_typing() -> None:
        """Saves before the page is drawn, since the new page may not have this field."""
        # Leaving the field is often a click, which redrawing only that fragment would drop.
        has_left = (st.session_state[key].get("edit") or {}).get("left")
        if (typed := take_typing()) and redraws and not has_left:
            st.rerun(redraws)
        st.session_state[f"{key}-typed"] = typed

    # Not only in the callback: a click can cut that short, and Streamlit would not call it again.
    earlier: Typed | None = st.session_state.pop(f"{key}-typed", None)
    if typed := take_typing():
        value = typed.text
    applied_id, _ = st.session_state.get(f"{key}-applied", (None, None))
    shown = {"label": label, "rows": rows, "placeholder": placeholder, "submits": submits}
    data = {**shown, "value": value, "applied": applied_id}
    data |= {"gap": notebook().account.pace.text_field, "notebook": notebook().id}
    data["refusal"] = pop_refusal(key)
    _component(key=key, data=data, on_edit_change=on_typing)
    if applied_id is None and take_typing():  # typed while the server was away
        st.rerun()
    return typed or earlier


def saved_text(
    label: str, read: Callable[[], str], write: Callable[[str], object], key: str, **look: Any
) -> None:
    """A `live_text` for a text in the notebook, which another tab may be typing in too."""

    def save(typed: Typed) -> None:
        keep_if_lost(read(), typed.text, typed.replaces)
        write(typed.text)

    live_text(label, read(), key, save, **look)
