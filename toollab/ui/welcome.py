"""The first page's picture of one tool call, and what the tour holds."""

from markupsafe import escape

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
