"""The built-in model's download button and progress, for any page that needs a model."""

from typing import Literal

import streamlit as st

from toollab.models.builtin import download, weights
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.session import notebook


def has_model() -> bool:
    return bool(notebook().preferences.model.base_url) or weights.is_installed()


def offer_early(reason: str) -> None:
    """Offers the download before it is needed, so that it can go on in the background."""
    status = download.status()
    if has_model() or not notebook().account.may_choose_model or (status and status.running):
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(reason, width="stretch")
        download_button("early", kind="secondary")


def offer(reason: str, key: str = "") -> None:
    """Offers a real model, for something that no recording covers."""
    markup.draw(markup.notice(reason, "info"))
    if not notebook().account.may_choose_model:
        st.caption(t("In a classroom, the presenter chooses the model."))
        return
    download_button(key)
    st.page_link("pages/model.py", label=t("Use an API key or a mirror"), icon=":material/key:")


def download_button(key: str = "", kind: Literal["primary", "secondary"] = "primary") -> None:
    status = download.status()
    st.button(
        t("Download the model ({size} GB)", size=f"{weights.DOWNLOAD_BYTES / 1e9:.1f}"),
        type=kind,
        icon=":material/download:",
        key=f"download-{key}",
        disabled=bool(status and status.running),
        on_click=lambda: download.start_fetch(notebook().preferences.mirror or None),
    )


def show_download() -> None:
    status = download.status() if notebook().account.may_choose_model else None
    if status and status.running:
        _progress()
    elif status and status.error and not weights.is_installed():
        markup.draw(markup.notice(say(status.error), "error"))


@st.fragment(run_every=0.5)
def _progress() -> None:
    status = download.status()
    if status is None or not status.running:
        st.rerun()
    share = min(status.done / max(status.total, 1), 1)
    st.progress(share, f"{say(status.stage)} · {share:.0%}")
    st.caption(t("It goes on in the background, so you can keep working."))
    st.button(t("Stop the download"), on_click=download.cancel)
