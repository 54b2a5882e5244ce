import streamlit as st

from toollab.ui import hosting, student_view, welcome
from toollab.ui.language import t
from toollab.ui.parts import projector_switch

st.title(t("ToolLab: see how a model calls a tool"), anchor=False)
st.markdown(
    t(
        "A model never runs your code. It **reads a description** and **asks** for a call; your "
        "program decides and executes. Change one sentence of a docstring, and watch it "
        "choose differently."
    )
)
with st.container(horizontal=True):
    if st.button(t("Take the ten-minute tour"), type="primary", icon=":material/arrow_forward:"):
        st.switch_page("pages/course.py", query_params={"lesson": "00-tour"})
    if st.button(t("See the whole course"), icon=":material/school:"):
        st.switch_page("pages/course.py")
    if st.button(t("Open the Studio"), icon=":material/edit_note:"):
        st.switch_page("pages/studio.py")
if student := hosting.student():
    student_view.show_seat(student)
else:
    st.caption(
        t("No API key and no download needed to begin. Your work saves itself on this computer.")
    )
welcome.show()
projector_switch()
