"""The Delete button, and the notice after it that says what went and offers Undo."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from toollab.notebook.bin import Bin, Deleted
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import callback, notebook, show_refusal


def button(place: str, thing_id: str, delete: Callable[[], Deleted | None], **look: Any) -> None:
    """Its key names the thing on screen, so a late second click cannot delete the next one."""

    def delete_and_remember() -> None:
        if deleted := delete():
            st.session_state[f"deleted-{place}"] = deleted

    st.button(
        t("Delete"),
        icon=":material/delete:",
        key=f"once-delete-{place}-{thing_id}",
        on_click=callback(f"deleting-{place}", delete_and_remember),
        **look,
    )


def notice(place: str, restore: Callable[[Deleted], object] | None = None) -> None:
    """Shown for as long as this tab's last deletion at `place` is in the bin."""
    slot, the_bin = st.empty(), Bin.of(notebook())  # always takes its slot, so no field shifts
    deleted: Deleted | None = st.session_state.get(f"deleted-{place}")
    if deleted and the_bin.holds(deleted):
        with slot.container(horizontal=True, vertical_alignment="center", wrap=False):
            text = t("Deleted {what}. It is in the bin, on the Notebook page.", what=deleted.what)
            markup.draw(markup.notice(text, "info"))
            undo = callback(f"deleting-{place}", lambda: (restore or the_bin.restore)(deleted))
            st.button(t("Undo"), key=f"undo-{deleted.id}", on_click=undo)
            close = partial(st.session_state.pop, f"deleted-{place}", None)
            st.button(t("Close"), type="tertiary", key=f"once-close-{place}", on_click=close)
    show_refusal(f"deleting-{place}")
