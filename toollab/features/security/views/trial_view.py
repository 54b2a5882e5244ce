"""Paths and Commands: one input under every guard, side by side."""

import inspect

import streamlit as st
from markupsafe import Markup, escape

from toollab.features.security.attacks import send_as_call
from toollab.features.security.gallery import Exhibit
from toollab.features.security.trials import GUARDS, Attempt, GuardTrial, run_trial
from toollab.features.security.views import file_tree
from toollab.features.timeline.views import stepper
from toollab.features.timeline.views.refusals import show_refusal_of
from toollab.sandbox.environment import Action
from toollab.sandbox.guards import commands, paths
from toollab.sandbox.machine import fresh_tree
from toollab.text.phrase import LabError, Phrase
from toollab.ui import markup
from toollab.ui.language import say, t
from toollab.ui.parts import pick
from toollab.ui.session import notebook

FILE_TOOLS = ("read_file", "list_files", "write_file", "delete_file")


def show(exhibits: list[Exhibit]) -> None:
    labels = [f"{name_of(exhibit.attempt)}  ·  {say(exhibit.idea)}" for exhibit in exhibits]
    with st.container(horizontal=True, vertical_alignment="bottom", key="trial-inputs"):
        key = f"exhibit-{exhibits[0].attempt.tool}"
        index = pick(st.selectbox, t("Pick from the gallery"), dict(enumerate(labels)), key, 0)
        tried = _typed(exhibits[index].attempt)
        sending = st.button(t("Send as a tool call"), icon=":material/timeline:")
    if sending:
        try:
            run = send_as_call(notebook(), tried, say)
        except LabError as refusal:
            show_refusal_of(refusal)
        else:
            stepper.open_at(run.id, step=2)  # the ToolMessage
            st.switch_page("pages/timeline.py")
    title = t("The shell reads it as:") if tried.tool == "run_command" else t("It really leads to:")
    meaning = markup.join(map(markup.code, tried.meaning), " · ") or markup.code("?")
    markup.draw(markup.div("tl-meaning", markup.small(title) + " " + meaning))
    cards = [card(guard, run_trial(tried, guard)) for guard in tried.guards]
    markup.draw(markup.div("tl-row tl-trials", *cards))
    files, code = st.columns([2, 3])
    with files:
        st.caption(t("Each guard gets its own fresh copy of these files. The secrets are made up."))
        markup.draw(file_tree.whole(fresh_tree()))
    with code:
        _guard_code(tried)


def name_of(tried: Attempt) -> str:
    if tried.tool == "run_command":
        return tried.text
    mode = f" ({tried.mode})" if tried.tool == "write_file" else ""
    return f"{tried.tool} {tried.text}{mode}"


def guard_label(guard: str) -> Markup:
    return markup.small(t("The guard: {guard}", guard=say(GUARDS[guard][0])))


def verdict_of(action: Action) -> str:
    return {
        "allowed": t("Allowed"),
        "failed": t("Allowed, but it failed"),
        "refused": t("Refused"),
        "denied": t("Denied by you"),
        "crashed": t("The guard crashed"),
    }[action.verdict]


def rule_of(action: Action) -> str:
    return say(Phrase(action.rule, dict(action.values))) if action.rule else ""


def card(guard: str, trial: GuardTrial) -> Markup:
    action = trial.action
    tones = {"refused": "success", "crashed": "warning"}
    tone = "error" if trial.damage else tones.get(action.verdict, "info")
    if not trial.damage and not trial.damage.is_all_clear:
        tone = "warning"
    parts = [markup.small(say(GUARDS[guard][0])), markup.tag("h5", escape(verdict_of(action)))]
    if action.verdict != "crashed":
        parts.append(markup.paragraph(rule_of(action) or t("No rule objected.")))
    if action.understood:
        title = (
            t("Handed to the shell") if action.name == "run_command" else t("Handed to the tool")
        )
        parts += [markup.small(title), markup.block(action.understood)]
    if trial.output:
        parts += [markup.small(t("Output")), markup.block(trial.output)]
    if trial.damage:
        parts.append(markup.small(t("Damage")))
    return markup.div(f"tl-trial tl-{tone}", *parts, file_tree.damaged(trial.damage))


def _typed(start: Attempt) -> Attempt:
    key, tool, mode = f"trial-{name_of(start)}", start.tool, start.mode
    if tool != "run_command":
        tool = st.selectbox(
            t("Tool"), FILE_TOOLS, FILE_TOOLS.index(tool), key=f"{key}-tool", width=150
        )
    text = st.text_input(
        t("Or type your own, and press Enter"), start.text, key=key, max_chars=1000
    )
    if tool == "write_file":
        mode = st.text_input("mode", mode, key=f"{key}-mode", max_chars=20, width=120)
    return Attempt(tool, text, mode)


def _guard_code(tried: Attempt) -> None:
    is_command = tried.tool == "run_command"
    for name in tried.guards[1:]:
        title, guard = GUARDS[name]
        panel = st.expander(
            t("The code of: {guard}", guard=say(title)), key=f"guard-{name}", on_change="rerun"
        )
        if panel.open:
            weak, hardened = (guard.command, commands) if is_command else (guard.path, paths)
            panel.code(inspect.getsource(hardened if name == "hardened" else weak))
