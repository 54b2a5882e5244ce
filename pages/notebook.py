import streamlit as st

from toollab.ui import notebook_view, take_home

notebooks, notes = st.columns(2, gap="large")
with notes:
    notebook_view.show_notes()
with notebooks:
    notebook_view.show_notebooks()
    notebook_view.show_files()
take_home.show()
