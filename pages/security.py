import streamlit as st

from toollab.features.security.views import sections
from toollab.ui.language import t
from toollab.ui.parts import show_one_part

st.markdown(
    t(
        "A model can ask for anything, so your program needs guards. Attack some here: it all "
        "happens in a pretend computer, in memory."
    )
)
show_one_part(t("Security"), sections.parts(), key="security-part")
