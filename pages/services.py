import streamlit as st

from toollab.ui import hosts_view, service_cache, service_shop, service_switches, variables_view
from toollab.ui.language import t
from toollab.ui.parts import Parts, show_one_part


def own_code() -> None:
    hosts, variables = st.columns(2, gap="large")
    with hosts:
        hosts_view.show()
    with variables:
        variables_view.show()


PARTS: Parts = {
    "shop": (t("The sample shop"), service_shop.show),
    "live": (t("Live services"), service_switches.show),
    "own-code": (t("Hosts and variables"), own_code),
    "cache": (t("Cached replies"), service_cache.show),
}

st.markdown(t("A tool is a thin wrapper around a service. This is where their data comes from."))
show_one_part(t("Where the data comes from"), PARTS, key="services-part")
