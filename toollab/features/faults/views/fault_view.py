"""Break it: one scripted fault, and what each loop makes of it."""

import inspect

import streamlit as st
from markupsafe import Markup

from toollab.features.faults import tutorial_loop
from toollab.features.faults.catalogue import FAULTS, TOOLS
from toollab.runs.record import SavedStep
from toollab.ui import markup, messages
from toollab.ui.language import say, t

SHOWN_STEPS = 6


def show() -> None:
    titles = {name: say(fault.title) for name, fault in FAULTS.items()}
    name = st.pills(
        t("Pick a fault. The model's side is a script; both loops and the tool really run."),
        titles,
        default=next(iter(titles)),
        format_func=titles.__getitem__,
        required=True,
    )
    with st.spinner(t("Running both loops")):
        from toollab.features.faults.compare_loops import run_both  # a second to import

        both = run_both(name, say)
    markup.draw(markup.paragraph(say(FAULTS[name].lesson)))
    tutorial, ours = st.columns(2, gap="medium")
    if both.tutorial_crash:
        ending = markup.notice(
            t("It crashed, and the user gets no answer."),
            "error",
            markup.block(both.tutorial_crash[:400]),
        )
    else:
        ending = markup.notice(
            t("It ended, and hands this to the user as the answer:"),
            "warning",
            markup.block(repr(both.tutorial_steps[-1].text)),
        )
    markup.draw(
        markup.subheading(t("The usual tutorial loop")) + _steps(both.tutorial_steps) + ending,
        tutorial,
    )
    markup.draw(
        markup.subheading(t("ToolLab's loop.py"))
        + _steps(both.ours.steps)
        + messages.ending(both.ours),
        ours,
    )
    with tutorial.expander(t("Its code, and the tool")):
        st.code(f"{inspect.getsource(tutorial_loop.run_loop)}\n\n{TOOLS}")


def _steps(steps: list[SavedStep]) -> Markup:
    cards = [
        messages.card(step, t("A script, not a model") * (step.type == "ai"), with_ids=True)
        for step in steps[:SHOWN_STEPS]
    ]
    more = len(steps) - SHOWN_STEPS
    return markup.div(
        "tl-run tl-brief",
        *cards,
        markup.small(t("…and {count} more messages", count=more)) * (more > 0),
    )
