import streamlit as st

from toollab.ui import service_cache, service_shop, service_switches
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part

PARTS: Parts = {
    "shop": (t("The sample shop"), service_shop.show),
    "live": (t("Live services"), service_switches.show),
    "cache": (t("Cached replies"), service_cache.show),
}

st.markdown(t("A tool is a thin wrapper around a service. This is where their data comes from."))
show_one_part(t("Where the data comes from"), PARTS, key="services-part")
