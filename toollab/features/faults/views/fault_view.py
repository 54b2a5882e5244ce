"""Break it: one scripted fault, and what each loop makes of it."""

import inspect

import streamlit as st
from markupsafe import Markup

from toollab.features.faults import tutorial_loop
from toollab.features.faults.catalogue import FAULTS, TOOLS
from toollab.runs.record import SavedStep
from toollab.ui import markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import pick
lazy from toollab.features.faults.compare_loops import LoopComparison, run_both

SHOWN_STEPS = 6


def pick_and_run() -> LoopComparison:
    titles = {name: say(fault.title) for name, fault in FAULTS.items()}
    label = t("Pick a fault. The model's side is a script; both loops and the tool really run.")
    name = pick(st.pills, label, titles, "fault", next(iter(titles)), required=True)
    with st.spinner(t("Running both loops")):
        both = run_both(name, say)
    markup.draw(markup.paragraph(say(FAULTS[name].lesson)))
    return both


def show_tutorial_loop(both: LoopComparison) -> None:
    if both.tutorial_crash:
        crash = markup.block(both.tutorial_crash[:400])
        ending = markup.notice(t("It crashed, and the user gets no answer."), "error", crash)
    else:
        title = t("It ended, and hands this to the user as the answer:")
        ending = markup.notice(title, "warning", markup.block(repr(both.tutorial_steps[-1].text)))
    _show_loop(t("The usual tutorial loop"), both.tutorial_steps, ending)
    with st.expander(t("Its code, and the tool")):
        st.code(f"{inspect.getsource(tutorial_loop.run_loop)}\n\n{TOOLS}")


def show_our_loop(both: LoopComparison) -> None:
    _show_loop(t("ToolLab's loop.py"), both.ours.steps, messages.ending(both.ours))


def _show_loop(title: str, steps: list[SavedStep], ending: Markup) -> None:
    cards = [
        messages.card(step, t("A script, not a model") * (step.type == "ai"), with_ids=True)
        for step in steps[:SHOWN_STEPS]
    ]
    if (more := len(steps) - SHOWN_STEPS) > 0:
        cards.append(markup.small(t("…and {count} more messages", count=more)))
    markup.draw(markup.subheading(title) + markup.div("tl-run tl-brief", *cards) + ending)
