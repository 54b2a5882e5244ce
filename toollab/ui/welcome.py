"""The first page's picture of one tool call, and what the tour holds."""

from html import escape

import streamlit as st

from toollab.ui import markup
from toollab.ui.language import t


def show() -> None:
    messages = [
        ("human", t("You ask"), markup.paragraph(t("What is the weather in Beijing?"))),
        ("ai", t("The model asks for a tool"), markup.code(t('get_weather(city="Beijing")'))),
        ("tool", t("Your program runs it"), markup.paragraph(t("22°C, sunny"))),
        ("ai", t("The model answers"), markup.paragraph(t("It is 22°C and sunny."))),
    ]
    things_to_try = [
        (t("One tool"), t("See a Python function, and the little that a model reads of it.")),
        (t("One edit"), t("Change a sentence of its docstring. The schema follows as you type.")),
        (t("One run"), t("Ask a real model, and step through the four messages.")),
        (t("One attack"), t("Get past a weak guard, in a pretend computer.")),
    ]
    flow = (
        f"<div><p>{escape(title)}</p>{markup.message(kind, body)}</div>"
        for kind, title, body in messages
    )
    steps = (
        f"<div>{markup.heading(number, title)}{markup.paragraph(text)}</div>"
        for number, (title, text) in enumerate(things_to_try, start=1)
    )
    example = markup.small(t("a made-up example"))
    st.html(
        f"<h2>{escape(t('One tool call is four messages'))} {example}</h2>"
        + markup.div("tl-row tl-flow", *flow)
        + f"<h2>{escape(t('The ten-minute tour'))}</h2>"
        + markup.div("tl-row", *steps)
    )
