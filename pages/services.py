from collections.abc import Callable

import streamlit as st

from toollab.ui import service_cache, service_shop, service_switches
from toollab.ui.language import t

PARTS: dict[str, tuple[str, Callable[[], None]]] = {
    "shop": (t("The sample shop"), service_shop.show),
    "live": (t("Live services"), service_switches.show),
    "cache": (t("Cached replies"), service_cache.show),
}

st.markdown(t("A tool is a thin wrapper around a service. This is where their data comes from."))
part = st.segmented_control(
    t("Where the data comes from"),
    PARTS,
    default="shop",
    format_func=lambda name: PARTS[name][0],
    required=True,
    key="services-part",
    persist_state="session",
    label_visibility="collapsed",
)
PARTS[part][1]()
