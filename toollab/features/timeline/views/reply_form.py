"""Be the model: what a model would get, and a form for what it would write."""

import json
from typing import Any

import streamlit as st
from markupsafe import Markup

from toollab.models.student import Request
from toollab.runs.pauses import Pause
from toollab.ui import markup
from toollab.ui.language import t

MAX_CALLS = 5
BLANKS: dict[str, object] = {"integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}


def show(pause: Pause) -> None:
    request = pause.subject
    functions = [tool["function"] for tool in request.get("tools", [])]
    reading, writing = st.columns(2, gap="medium")
    markup.draw(_request(request, functions), reading)
    with writing:
        usual = int(bool(functions) and request["messages"][-1]["role"] == "user")
        label = t("How many tool calls? 0 gives the final answer.")
        count = st.number_input(label, 0, MAX_CALLS, usual, key=f"count-{pause.id}")
        chosen = _choose_tools(pause.id, functions, count)
        with st.form(f"reply-{pause.id}", border=False):
            calls = []
            for number, (name, blank) in enumerate(chosen):
                label = t("Arguments for {tool}, as JSON", tool=markup.label(name))
                calls.append((name, st.text_input(label, blank, key=f"{pause.id}-{number}-{name}")))
            label = t("Your answer to the user")
            text = "" if count else st.text_input(label, key=f"typed-{pause.id}")
            if st.form_submit_button(t("Send as the model"), type="primary"):
                pause.answer((text, calls))


def _request(request: Request, functions: list[dict[str, Any]]) -> Markup:
    html = markup.subheading(t("You are the model. This is all that you get:"))
    for message in request["messages"]:
        content = as_text(message.get("tool_calls") or message["content"])
        html += markup.div("", markup.small(message["role"]), markup.block(content))
    html += markup.small("tools") * bool(functions)
    for function in functions:
        title = f"{function['name']}: {function.get('description', '')}"
        html += markup.folded(title, markup.block(markup.pretty(function["parameters"])))
    if choice := request.get("tool_choice"):
        html += markup.block(f"tool_choice: {choice}")
    return html


def _choose_tools(key: str, functions: list[dict[str, Any]], count: int) -> list[tuple[str, str]]:
    """Each call's chosen tool, with its required arguments left blank."""
    parameters = {function["name"]: function["parameters"] for function in functions}
    chosen = []
    for number in range(1, count + 1):
        label = t("Tool for call {number}", number=number)
        name = (
            st.selectbox(label, parameters, accept_new_options=True, key=f"tool-{key}-{number}")
            or ""
        )
        schema = parameters.get(name, {})
        properties = schema.get("properties", {})
        kinds = {
            each: str(properties.get(each, {}).get("type")) for each in schema.get("required", [])
        }
        chosen.append((name, as_text({each: BLANKS.get(kind, "") for each, kind in kinds.items()})))
    return chosen


def as_text(arguments: object) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
