"""Switching real services on, and their keys."""

import functools

import streamlit as st

from toollab.models import presets
from toollab.phrase import LabError
from toollab.services.live import KEY_VARIABLES
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.parts import bound
from toollab.ui.session import callback, notebook, show_error, show_refusal


def show() -> None:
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
    lab, may_switch = notebook().lab, notebook().person.may_switch_services
    is_on, save = service in lab.live.switched_on, functools.partial(lab.switch, service)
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
    live, field = notebook().lab.live, f"key-{service}"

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
