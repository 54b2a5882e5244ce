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
        if _failure():
            _link_to_other_ways()


def offer(reason: str, key: str = "") -> None:
    """Offers a real model, for something that no recording covers."""
    markup.draw(markup.notice(reason, "info"))
    if not notebook().account.may_choose_model:
        st.caption(t("In a classroom, the presenter chooses the model."))
        return
    download_button(key)
    _link_to_other_ways()


def _link_to_other_ways() -> None:
    st.page_link("pages/model.py", label=t("Use an API key or a mirror"), icon=":material/key:")


def download_button(key: str = "", kind: Literal["primary", "secondary"] = "primary") -> None:
    status = download.status()
    st.button(
        t("Download the model ({size} GB)", size=f"{weights.DOWNLOAD_BYTES / 1e9:.1f}"),
        type=kind,
        icon=":material/download:",
        key=f"download-{key}",
        disabled=bool(status and status.running),
        on_click=_start,
    )


def show_download(even_with_endpoint: bool = False) -> None:
    """Its progress, or why it failed. Whoever went on to use an endpoint is not reminded."""
    status = _status()
    if status and status.running:
        st.session_state.setdefault("download", "running")
        _progress()
        return
    if even_with_endpoint or not has_model():
        show_failure()
    # The bar floats over a lesson. If it only vanished, a failure would pass for a success.
    if st.session_state.pop("download", None) == "running" and _failure():
        text = t("Getting the model failed. The Model page says why.")
        st.toast(text, icon=":material/error:", duration="long")


def show_failure() -> None:
    if failure := _failure():
        markup.draw(markup.notice(failure, "error"))


def _status() -> download.Status | None:
    return download.status() if notebook().account.may_choose_model else None


def _failure() -> str:
    status = _status()
    if status is None or status.running or status.error is None or weights.is_installed():
        return ""
    return say(status.error)


def _start() -> None:
    st.session_state["download"] = "running"
    download.start_fetch(notebook().preferences.mirror or None)


def _stop() -> None:
    st.session_state["download"] = "stopping"
    download.cancel()


@st.fragment(run_every=0.5)
def _progress() -> None:
    status = download.status()
    if status is None or not status.running:
        st.rerun()
    share = min(status.done / max(status.total, 1), 1)
    st.progress(share, f"{say(status.stage)} · {share:.0%}")
    if st.session_state.get("download") == "stopping":
        st.caption(t("Stopping. If the server is silent, this can take half a minute."))
    else:
        st.caption(t("It goes on in the background, so you can keep working."))
        st.button(t("Stop the download"), on_click=_stop)
