import streamlit as st

from toollab.ui import asking, comparison, run_picker
from toollab.ui.language import t
from toollab.ui.session import notebook

if len(notebook().history.summaries) < 2:
    st.info(
        t("Ask a question, change a description, and ask it again. The two runs then appear here.")
    )
    st.page_link("pages/studio.py", label=t("Open the Studio"), icon=":material/edit_note:")
    st.stop()

asking.show_progress()
comparison.show(*run_picker.choose_two_runs())
