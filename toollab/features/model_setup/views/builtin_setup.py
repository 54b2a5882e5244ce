"""Getting the built-in model: from the hub, from a mirror, or from a USB stick."""

import streamlit as st

from toollab.models.builtin import download, weights
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import bound
from toollab.ui.session import notebook
from toollab.ui.timers import every


def show() -> None:
    markup.draw(markup.subheading(t("The built-in model")))
    st.markdown(
        t(
            "{model} is a small, real model that runs on this computer, free and offline. It makes "
            "mistakes, and seeing them is part of the lesson.",
            model=weights.MODEL_NAME,
        )
    )
    if notebook().preferences.uses_endpoint:
        st.button(
            t("Use the built-in model"), on_click=lambda: notebook().prefer(uses_endpoint=False)
        )
    if weights.is_installed():
        markup.draw(markup.notice(t("It is installed and ready."), "success"))
        st.caption(t("To share it on a USB stick, run `toollab model save FILE`."))
        return
    st.text_input(
        t("Mirror, if you cannot reach huggingface.co (optional)"),
        placeholder="https://hf-mirror.com",
        **bound(
            "mirror",
            notebook().preferences.mirror,
            lambda url: notebook().prefer(mirror=url.strip()),
        ),
    )
    download_button()
    st.caption(
        t(
            "It takes {size} GB of disk once it is converted.",
            size=f"{weights.MODEL_BYTES / 1e9:.1f}",
        )
    )
    show_download()
    with st.expander(t("I have the file on a USB stick")), st.form("usb", border=False):
        path = st.text_input(t("Path of the file or its folder"), placeholder="E:\\")
        if st.form_submit_button(t("Check and install it")) and path.strip():
            download.start_load(path)
            st.rerun()


def offer(reason: str, key: str = "") -> None:
    """For something that no recording covers."""
    markup.draw(markup.notice(reason, "info"))
    if not notebook().account.may_choose_model:
        st.caption(t("In a classroom, the presenter chooses the model."))
        return
    download_button(key)
    st.page_link("pages/model.py", label=t("Use an API key or a mirror"), icon=":material/key:")


def download_button(key: str = "") -> None:
    status = download.status()
    st.button(
        t("Download the model ({size} GB)", size=f"{weights.DOWNLOAD_BYTES / 1e9:.1f}"),
        type="primary",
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


@every(0.5)
def _progress() -> None:
    status = download.status()
    if status is None or not status.running:
        st.rerun()
    share = min(status.done / max(status.total, 1), 1)
    st.progress(share, f"{say(status.stage)} · {share:.0%}")
    st.caption(t("It goes on in the background, so you can keep working."))
    st.button(t("Stop the download"), on_click=download.cancel)
