import streamlit as st

from toollab.features.classroom.views import hosting, student_view
from toollab.features.model_setup.views import builtin_setup, endpoint_setup
from toollab.ui.language import t
from toollab.ui.parts import model_badge

with st.container(horizontal=True, vertical_alignment="center"):
    st.subheader(t("Who answers your questions?"), anchor=False, width="content")
    model_badge()
if (room := hosting.room()) and (student := hosting.student()):
    student_view.show_model(room, student)
    st.stop()
built_in, endpoint = st.columns(2, gap="medium", border=True)
with built_in:
    builtin_setup.show()
with endpoint:
    endpoint_setup.show()
