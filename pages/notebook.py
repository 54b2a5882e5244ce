import streamlit as st

from toollab.features.notebooks.views import bin_view, notebook_view
from toollab.features.takehome.views import take_home
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import notebook

notebook_view.show_notebooks_and_notes(notebook().name)
bin_view.show_damaged(notebook())
download, upload = st.columns(2, gap="large")
with download:
    notebook_view.show_download(notebook())
with upload:
    notebook_view.show_upload()
home, deleted = st.columns(2, gap="large")
with home:
    markup.draw(markup.subheading(t("Take your tools home")))
    take_home.show()
with deleted:
    bin_view.show_bin(notebook())
