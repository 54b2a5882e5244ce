import streamlit as st
from markupsafe import escape

from toollab.features.classroom.views import hosting, student_view
from toollab.ui import markup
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
    student_view.show_recovery_code(student)
else:
    st.caption(
        t("No API key and no download needed to begin. Your work saves itself on this computer.")
    )
messages = [
    ("human", t("You ask"), markup.paragraph(t("What is the weather in Beijing?"))),
    ("ai", t("The model asks for a tool"), markup.code(t('get_weather(city="Beijing")'))),
    ("tool", t("Your program runs it"), markup.paragraph(t("22°C, sunny"))),
    ("ai", t("The model answers"), markup.paragraph(t("It is 22°C and sunny."))),
]
things_to_try = [
    (t("One tool"), t("See a Python function, and the little that a model reads of it.")),
    (t("One edit"), t("Change a sentence of its docstring. The schema follows as you type.")),
    (t("One run"), t("Step through the four messages of a real model's run, live or recorded.")),
    (t("One attack"), t("Get past a weak guard, in a pretend computer.")),
]
flow = (
    markup.tag("div", markup.tag("p", escape(title)), markup.message(kind, body))
    for kind, title, body in messages
)
steps = (
    markup.tag("div", markup.heading(number, title), markup.paragraph(text))
    for number, (title, text) in enumerate(things_to_try, start=1)
)
example = markup.small(t("a made-up example"))
markup.draw(
    markup.tag("h2", t("One tool call is four messages") + " " + example)
    + markup.div("tl-row tl-flow", *flow)
    + markup.tag("h2", escape(t("The ten-minute tour")))
    + markup.div("tl-row", *steps)
)
projector_switch()
