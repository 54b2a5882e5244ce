"""The sample shop's rows, the live services' switches and keys, and their cached replies."""

import functools
import time

import streamlit as st
from markupsafe import Markup, escape

from toollab.models import presets
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.database import Row
from toollab.sandbox.live import CACHE_SECONDS, KEY_VARIABLES, Cached
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.parts import bound
from toollab.ui.session import callback, notebook, show_error, show_refusal

MAX_SHOWN_CHARACTERS = 3000


def show_cache() -> None:
    cache = NotebookSandbox.of(notebook()).live.cache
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


def show_shop() -> None:
    sandbox = NotebookSandbox.of(notebook())
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(t("Made-up rows in a real SQLite database. Only cancel_order changes them."))
        st.button(
            t("Restore the shop's rows"),
            icon=":material/restart_alt:",
            on_click=callback("shop", sandbox.reset_shop),
        )
    show_refusal("shop")
    tables = sandbox.shop.tables()
    layout = (("products", "coupons"), ("orders",), ("order_items",))
    for column, names in zip(st.columns(len(layout), gap="large"), layout, strict=True):
        markup.draw(markup.join(_table(name, tables[name]) for name in names), column)


def _table(name: str, rows: list[Row]) -> Markup:
    cells = ([escape(value) for value in row.values()] for row in rows)
    return markup.subheading(name) + markup.table(cells, rows[0] if rows else ())


def show_switches() -> None:
    show_refusal("live")
    weather, others = st.columns(2, gap="large")
    with weather:
        markup.draw(markup.subheading(t("Weather: one source at a time")))
        _switch("Open-Meteo", t("For get_weather and get_forecast. No key is needed."))
        st.caption(t("Weather data by [Open-Meteo.com](https://open-meteo.com/), CC BY 4.0."))
        _switch("OpenWeather", t("For the same two tools. With both off, they give sample data."))
    with others:
        markup.draw(markup.subheading(t("Exchange rates and search")))
        _switch("Frankfurter", t("For get_exchange_rate, which otherwise gives sample data."))
        _switch("Wikipedia", t("For search_wikipedia. No key is needed."))
        _switch("Tavily", t("For search_web."))


def _switch(service: str, purpose: str) -> None:
    sandbox, may_switch = NotebookSandbox.of(notebook()), notebook().account.may_switch_services
    is_on, save = service in sandbox.live.switched_on, functools.partial(sandbox.switch, service)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.toggle(
            service,
            width=150,
            disabled=not may_switch,
            **bound(f"live-{service}", is_on, save, "live"),
        )
        st.caption(purpose)
    if is_on and service in KEY_VARIABLES and may_switch:
        _key_field(service)


def _key_field(service: str) -> None:
    live, field = NotebookSandbox.of(notebook()).live, f"key-{service}"

    def keep() -> None:
        typed, st.session_state[field] = st.session_state[field], ""  # out of the page at once
        live.keys[service] = presets.clean_key(typed)

    try:
        has_key = bool(live.key(service))
    except LabError as error:  # an unreadable .env
        has_key = False
        show_error(error)
    st.text_input(
        t("Key for {service}", service=service),
        type="password",
        key=field,
        autocomplete="off",
        placeholder=t("A key is set") if has_key else t("No key yet"),
        on_change=callback("live", keep),
    )
    st.caption(
        t(
            "It is forgotten when ToolLab closes. To keep it, put `{variable}=...` in `.env`.",
            variable=KEY_VARIABLES[service],
        )
    )
