import streamlit as st

from toollab.ui import markup, notebook_view, take_home
from toollab.ui.language import t
from toollab.ui.session import notebook

notebook_view.show_notebooks_and_notes(notebook().name)
download, upload = st.columns(2, gap="large")
with download:
    notebook_view.show_download(notebook())
with upload:
    notebook_view.show_upload()
markup.draw(markup.subheading(t("Take your tools home")))
take_home.show()
