"""The open tool beside its schema. Typing redraws this part of the page and no other."""

import streamlit as st

from toollab.features.studio.views import (
    code_view,
    schema_view,
    tool_form,
    try_tool,
    variables_view,
)
from toollab.features.studio.views.open_tool import Find, OpenTool
from toollab.text.phrase import LabError
from toollab.toolfile.source import parse
from toollab.ui import markup
from toollab.ui.language import t
from toollab.ui.parts import bound
from toollab.ui.session import notebook, show_refusal


@st.fragment
def show(find: Find, place: str = "", starts_in_code: bool = False) -> None:
    """`place` tells a lesson's editors apart. The Studio's has none, and remembers its view."""

    def use_code(chosen: bool = True) -> None:
        if place:
            st.session_state[f"in-code{place}"] = chosen
        else:
            notebook().prefer(editing_code=chosen)

    if (tool := find()) is None:  # deleted in another tab
        st.rerun()
    tool.tool_files.read_again(tool.file.id)
    if find() != tool:
        st.rerun()
    usual = starts_in_code if place else notebook().preferences.editing_code
    in_code = st.session_state.get(f"in-code{place}", usual) or not _has_form(tool)
    editing, schema = st.columns([3, 2] if in_code else [5, 6], gap="medium")
    with editing:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(markup.heading(1, t("Describe the tool")))
            views = {False: t("Form"), True: t("Code")}
            st.segmented_control(
                t("View"),
                views,
                format_func=views.__getitem__,
                required=True,
                disabled=not _has_form(tool),
                label_visibility="collapsed",
                **bound(f"view{place}", in_code, use_code),
            )
        if in_code:
            code_view.show(tool, use_code)  # or mending a broken file would close the editor
        else:
            tool_form.show(tool, f"schema{place}")
        show_refusal("editor")
        below_form = st.container()
    with schema:
        variables_view.show_missing(find() or tool)
        schema_view.show(find, below_form, f"schema{place}")
    if (edited := find()) is None or _listed(edited) != _listed(tool):
        st.rerun()  # the tool bar shows the names too
    try_tool.show(find, place)  # inside this fragment, so that it follows the parameters


def _listed(tool: OpenTool) -> list[tuple[str, str]]:
    return [(entry.variable, entry.name) for entry in tool.file.tools]


def _has_form(tool: OpenTool) -> bool:
    try:
        return tool.variable in parse(tool.file.source).tools
    except LabError:
        return False
