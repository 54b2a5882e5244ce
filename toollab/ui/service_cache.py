"""What the live services answered lately, before any tool made a sentence of it."""

import time

import streamlit as st
from markupsafe import Markup

from toollab.services.live import CACHE_SECONDS, Cached
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import notebook

MAX_SHOWN_CHARACTERS = 3000


def show() -> None:
    cache = notebook().lab.live.cache
    entries = cache.entries()
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            t(
                "For {minutes} minutes, the same request gets the same reply without being sent "
                "again. Failures are not kept.",
                minutes=CACHE_SECONDS // 60,
            )
        )
        st.button(t("Empty the cache"), on_click=cache.clear, disabled=not entries)
    empty = t("Nothing is cached. Switch on a live service, and call one of its tools.")
    markup.draw(markup.join(map(_entry, reversed(entries))) or markup.notice(empty, "info"))


def _entry(cached: Cached) -> Markup:
    title = t(
        "{service} at {time}. Times reused: {count}",
        service=cached.service,
        time=time.strftime("%H:%M:%S", time.localtime(cached.at)),
        count=cached.reuses,
    )
    reply = cached.reply[:MAX_SHOWN_CHARACTERS] + "…" * (len(cached.reply) > MAX_SHOWN_CHARACTERS)
    return markup.folded(f"{title} · {cached.request}", markup.block(reply))
