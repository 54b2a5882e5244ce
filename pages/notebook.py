import streamlit as st

from toollab.ui import markup, notebook_view, take_home
from toollab.ui.language import t

notebook_view.show()
st.html(markup.subheading(t("Take your tools home")))
take_home.show()
