import functools
import time

import streamlit as st
from markupsafe import Markup

from toollab.features.classroom.views import hosting
from toollab.features.data.views import hosts_view, services_view
from toollab.features.studio.views import variables_view
from toollab.models import presets
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.sandbox.live import CACHE_SECONDS, KEY_VARIABLES, Cached
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part
from toollab.ui.session import callback, notebook, show_error, show_refusal

MAX_SHOWN_CHARACTERS = 3000


def live_services() -> None:
    st.caption(
        t(
            "A service that is on receives the tool's arguments over the internet. If it fails, "
            "the tool fails too: sample data never stands in for it."
        )
    )
    if hosting.room():
        st.caption(t("In a classroom, the switches in the presenter's open notebook hold for all."))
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


def cached_replies() -> None:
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


def hosts() -> None:
    markup.draw(markup.subheading(t("Hosts that your code may reach")))
    if (room := hosting.room()) and hosting.student():
        st.caption(t("In a classroom, only the presenter can allow a host."))
        allowed = markup.join(map(hosts_view.described, room.resources.hosts.names))
        markup.draw(allowed or markup.small(t("No host is allowed yet.")))
        return
    st.caption(
        t(
            "Your tools can use `requests`, `httpx` and `urllib`. A run asks you before it "
            "reaches a new host. A yes holds for this notebook, and is not in a download."
        )
    )
    if room:
        st.caption(t("Hosts for the students are on the Classroom page."))
    hosts_view.show_allowed(NotebookSandbox.of(notebook()).hosts)


def own_code() -> None:
    left, right = st.columns(2, gap="large")
    with left:
        hosts()
    with right:
        variables_view.show()


PARTS: Parts = {
    "shop": (t("The sample shop"), services_view.show_shop),
    "live": (t("Live services"), live_services),
    "own-code": (t("Hosts and variables"), own_code),
    "cache": (t("Cached replies"), cached_replies),
}

st.markdown(t("A tool is a thin wrapper around a service. This is where their data comes from."))
show_one_part(t("Where the data comes from"), PARTS, key="services-part")
