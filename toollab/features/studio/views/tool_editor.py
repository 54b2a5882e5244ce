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
from toollab.ui.parts import TABS, pick
from toollab.ui.session import notebook, show_refusal


def show(find: Find, place: str = "", starts_in_code: bool = False) -> None:
    """`place` tells a lesson's editors apart. The Studio's has none, and remembers its view."""
    _editor(find, place, starts_in_code, _listed(find()))


@st.fragment
def _editor(find: Find, place: str, starts_in_code: bool, listed: list[tuple[str, str]]) -> None:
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
    needs_code = not _has_form(tool) or code_view.has_unsaved(tool.file.id)
    in_code = st.session_state.get(f"in-code{place}", usual) or needs_code
    editing, schema = st.columns([3, 2] if in_code else [5, 6], gap="medium")
    with editing:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            markup.draw(markup.heading(1, t("Describe the tool")))
            views = {False: t("Form"), True: t("Code")}
            look = {**TABS, "disabled": not _has_form(tool)}
            key = f"view{place}"
            pick(st.segmented_control, t("View"), views, key, in_code, use_code, "editor", **look)
        if in_code:
            code_view.show(tool, use_code)  # or mending a broken file would close the editor
        else:
            tool_form.show(tool, f"schema{place}")
        show_refusal("editor")
        below_form = st.container()
    with schema:
        variables_view.show_missing(find() or tool)
        schema_view.show(find, below_form, f"schema{place}")
    if _listed(find()) != listed:
        st.rerun()  # the tool bar shows the names too
    try_tool.show(find, place)  # inside this fragment, so that it follows the parameters


def _listed(tool: OpenTool | None) -> list[tuple[str, str]]:
    return [(entry.variable, entry.name) for entry in tool.file.tools] if tool else []


def _has_form(tool: OpenTool) -> bool:
    try:
        return tool.variable in parse(tool.file.source).tools
    except LabError:
        return False
