"""Calling the open tool with no model, from a form made from its schema."""

import json
from typing import Any

import streamlit as st

from toollab.features.data.views import hosts_view
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views.open_tool import Find, OpenTool
from toollab.models.repairs import decoded
from toollab.notebook.history import History
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs import direct_call
from toollab.runs.recorder import saved_step
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.translation import sentences
from toollab.toolfile.schemas import Schema
from toollab.toolfile.tools import load_tools
from toollab.ui import artifact_chart, markup, messages
from toollab.ui.language import language, t
from toollab.ui.session import attempt, notebook, show_refusal


def show(find: Find, place: str = "") -> None:
    panel = st.expander(
        t("Call it yourself, with no model"), key=f"try-tool{place}", on_change="rerun"
    )
    if not panel.open or (tool := find()) is None:
        return
    entry = tool.file.tool(tool.variable)
    with panel:
        if entry is None or entry.last_good_schema is None:
            st.caption(t("Mend the tool first."))
            return
        entering, result = st.columns(2, gap="medium")
        with entering, st.form(f"try-{tool.key}", border=False):
            arguments = _arguments(entry.last_good_schema["function"]["parameters"], tool.key)
            st.caption(t('Try a wrong type too. "3" in quotes is text, and 3 is a number.'))
            called = st.form_submit_button(t("Call the tool"))
        with result:
            if called and attempt("try", _call, tool, arguments):
                st.rerun()  # so that the editor above marks a line that failed
            shown_for, html, step = st.session_state.get(f"tried-{tool.key}", (None, "", None))
            if shown_for == (tool.file.source, language()):  # a result goes stale with its text
                markup.draw(html)
                artifact_chart.show(step, f"by-hand-{tool.key}")
            if host := st.session_state.get(f"refused-host-{tool.key}"):
                hosts_view.offer(host, tool.key)
            show_refusal("try")


def _arguments(parameters: Schema, key: str) -> dict[str, Any]:
    arguments = {}
    for name, detail in parameters.get("properties", {}).items():
        required = name in parameters.get("required", [])
        label = markup.label(f"{name}: {_type_of(detail)}") + (
            "" if required else f" {t('(optional)')}"
        )
        if "enum" in detail:
            choices = [c if isinstance(c, str) else json.dumps(c) for c in detail["enum"]]
            typed = st.selectbox(
                label,
                choices,
                None,
                accept_new_options=True,
                placeholder="",
                key=f"try-{key}-{name}",
            )
        else:
            typed = st.text_input(
                label, placeholder=str(detail.get("description", "")), key=f"try-{key}-{name}"
            )
        if typed:
            value = decoded(typed)
            is_text = "string" in _type_of(detail) and not isinstance(value, dict | list)
            arguments[name] = typed if is_text or (value is None and typed != "null") else value
    return arguments


def _type_of(detail: Schema) -> str:
    return " | ".join(str(option.get("type", "any")) for option in detail.get("anyOf", [detail]))


def _call(tool: OpenTool, arguments: dict[str, Any]) -> None:
    st.session_state.pop(f"tried-{tool.key}", None)
    refused: list[str] = []

    def refuse(host: str) -> bool:
        refused.append(host)
        return False

    (loaded,) = load_tools(tool.file.source, [tool.variable])
    environment = (
        NotebookSandbox.of(notebook()).environment(ask_host=refuse)
        if tool.tool_files is StudioTools.of(notebook())
        else ToolEnvironment(sentences=sentences(language()))
    )
    context = History.of(notebook()).settings.context
    outcome = direct_call.call_tool([loaded], loaded.name, arguments, environment, context)
    html = markup.block(f"{loaded.name}.invoke({arguments!r})")
    for change in direct_call.coercions(loaded, arguments):
        text = t(
            "pydantic turned {name} from {given} into {used}.",
            name=change.name,
            given=change.given,
            used=change.used,
        )
        html += markup.notice(text, "info")
    step = saved_step(outcome.result, outcome.job)
    st.session_state["last-call"] = step
    st.session_state[f"refused-host-{tool.key}"] = refused[0] if refused else None
    shown_for = (tool.file.source, language())
    st.session_state[f"tried-{tool.key}"] = (shown_for, html + messages.card(step), step)
