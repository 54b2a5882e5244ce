import streamlit as st

from toollab.features.studio.views import asking
from toollab.features.timeline.views import comparison, run_picker
from toollab.notebook.history import History
from toollab.ui.language import t
from toollab.ui.session import notebook

if len(History.of(notebook()).summaries) < 2:
    st.info(
        t("Ask a question, change a description, and ask it again. The two runs then appear here.")
    )
    st.page_link("pages/studio.py", label=t("Open the Studio"), icon=":material/edit_note:")
    st.stop()

asking.show_progress()
comparison.show(*run_picker.choose_two_runs())
