"""The least that a Streamlit app must do to match each timed action. It imports no ToolLab."""

import json

import streamlit as st

LIVE_TEXT = """
export default function ({ parentElement, setStateValue }) {
  const area = parentElement.querySelector("textarea");
  area.oninput = () => {
    clearTimeout(area.timer);
    area.timer = setTimeout(() => setStateValue("text", area.value), 50); // as in live_text.js
  };
}
"""


def start() -> None:
    st.title("A bare page")
    st.button("Open the Studio")


@st.fragment
def studio() -> None:
    field = st.components.v2.component(
        "text", html='<textarea aria-label="Docstring"></textarea>', js=LIVE_TEXT
    )
    typed = field(key="text", on_text_change=lambda: None)
    st.html(f'<pre class="tl-schema">{json.dumps({"description": typed.get("text")})}</pre>')


@st.fragment
def timeline() -> None:
    step = st.session_state.setdefault("step", 1)
    st.button("Back", on_click=lambda: st.session_state.update(step=step - 1))
    st.button("Next", on_click=lambda: st.session_state.update(step=step + 1))
    st.plotly_chart({"data": [{"x": list(range(step)), "y": list(range(step))}]}, key="chart")
    st.html(f'<p class="tl-step">Step {step} of 4</p>')


st.navigation([st.Page(start), st.Page(studio), st.Page(timeline)], position="top").run()
