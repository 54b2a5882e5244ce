"""The variables that a notebook's tools read with `os.getenv`. A value never returns to a page."""

import streamlit as st

from toollab.features.studio import tool_variables
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views.open_tool import OpenTool
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs.variables import names_read_by
from toollab.sandbox.python.masking import MASK, SHORTEST
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.session import callback, notebook, show_refusal


def show() -> None:
    markup.draw(markup.subheading(t("Variables for os.getenv")))
    _explain()
    _form("variable")
    for name in (given := NotebookSandbox.of(notebook()).variables):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(markup.code(name))
            st.button(
                t("Remove"),
                key=f"remove-variable-{name}",
                on_click=tool_variables.remove,
                args=(notebook(), name),
            )
    if not given:
        markup.draw(markup.small(t("No variable is given yet.")))


def show_missing(tool: OpenTool) -> None:
    """A lesson's tools get no variables, so only the Studio offers to give one."""
    slot = st.container()  # always taken, or what follows would be drawn anew
    try:
        read = (
            names_read_by(tool.file.source) if tool.tool_files is StudioTools.of(notebook()) else ()
        )
    except LabError:  # the editor reports it
        return
    if not (
        missing := [name for name in read if name not in NotebookSandbox.of(notebook()).variables]
    ):
        return
    with slot:
        text = t("This file reads {names}, which you have not given.", names=", ".join(missing[:5]))
        markup.draw(markup.notice(text, "info"))
        with st.popover(t("Give a value"), icon=":material/key:", key="give-variable"):
            for name in missing[:5]:
                _form(f"variable-{name}", name)
            _explain()


def _explain() -> None:
    st.caption(
        t(
            "Only this notebook's tools get a value. It is never saved or shown again, and is "
            "gone when ToolLab restarts. In results, a value of {count} or more characters "
            "becomes `{mask}`.",
            count=SHORTEST,
            mask=MASK,
        )
    )


def _form(key: str, name: str = "") -> None:
    """Without a `name`, it has a field for one."""
    state, name_field, value_field = st.session_state, f"{key}:name", f"{key}:value"

    def give() -> None:
        value, state[value_field] = state.get(value_field, ""), ""  # out of the page at once
        if value or state.get(name_field):
            tool_variables.give(notebook(), name or state[name_field], value)
            state[name_field] = ""

    with st.form(key, border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        if not name:
            st.text_input(t("Variable's name"), key=name_field, placeholder="WEATHER_API_KEY")
        st.text_input(
            markup.label(name, 64) if name else t("Its value"),
            type="password",
            key=value_field,
            autocomplete="off",
        )
        st.form_submit_button(t("Give"), key=f"{key}:give", on_click=callback(key, give))
    show_refusal(key)
