"""A cell's own tools: to read, to edit as in the Studio, or to switch on and off."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.features.course.studying import CellAttempt
from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views import tool_editor
from toollab.features.studio.views.open_tool import OpenTool, open_in_studio, tools_on
from toollab.features.studio.views.tool_bar import name_of
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import t
from toollab.ui.parts import TABS, pick
from toollab.ui.session import callback, notebook, show_refusal


def show(cell_attempt: CellAttempt) -> None:
    if cell_attempt.cell.is_editable:
        _editor(cell_attempt)
    elif cell_attempt.cell.show == "switches":
        _switches(cell_attempt)
    elif cell_attempt.cell.show == "listing":
        for file in cell_attempt.tool_files.files:
            st.code(file.source, wrap_lines=True)
    elif cell_attempt.cell.tools:
        lines = (
            markup.div("", markup.code(name_of(tool)) + " " + _description(tool))
            for tool in tools_on(cell_attempt.tool_files)
        )
        markup.draw(markup.folded(t("The tools on offer"), markup.join(lines)))


def _editor(cell_attempt: CellAttempt) -> None:
    place = f"-{cell_attempt.key}"

    labels = [markup.label(name_of(tool)) for tool in tools_on(cell_attempt.tool_files)]
    chosen = 0

    def find() -> OpenTool:
        tools = tools_on(cell_attempt.tool_files)
        return tools[min(chosen, len(tools) - 1)]

    with st.container(horizontal=True, vertical_alignment="center"):
        if len(labels) > 1:
            chosen = pick(st.pills, t("Tool"), dict(enumerate(labels)), f"tool{place}", 0, **TABS)
        st.space("stretch")
        st.button(
            t("Copy to the Studio"),
            icon=":material/content_copy:",
            type="tertiary",
            key=f"once-copy{place}",
            on_click=callback(place, lambda: _copy_to_studio(find())),
        )
        st.button(
            t("Start again"),
            icon=":material/restart_alt:",
            type="tertiary",
            key=f"restart{place}",
            help=t("What you wrote is kept in the Studio, under All tools."),
            on_click=callback(place, cell_attempt.start_again),
        )
    show_refusal(place)
    drawn_with: list[object] = []

    def find_and_follow() -> OpenTool:
        """Typing redraws only the editor, so an edit that outdates a result redraws the page."""
        if drawn_with and drawn_with != [_out_of_date(cell_attempt)]:
            st.rerun()
        return find()

    tool_editor.show(find_and_follow, place, starts_in_code=cell_attempt.cell.show == "code")
    drawn_with.append(_out_of_date(cell_attempt))


def _out_of_date(cell_attempt: CellAttempt) -> list[bool]:
    return list(map(cell_attempt.is_out_of_date, cell_attempt.actions))


def _copy_to_studio(tool: OpenTool) -> None:
    open_in_studio(StudioTools.of(notebook()).add(f"{name_of(tool)}.py", tool.file.source).id)
    st.toast(t("It is in the Studio now, switched on."))


def _switches(cell_attempt: CellAttempt) -> None:
    for file, entry in cell_attempt.tool_files.tools:
        tool = OpenTool(cell_attempt.tool_files, file, entry.variable)
        switch = partial(cell_attempt.tool_files.switch, file.id, entry.variable)
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.toggle(
                markup.label(entry.name), width=230, **bound(f"on-{tool.key}", entry.on, switch)
            )
            markup.draw(_description(tool))


def _description(tool: OpenTool) -> Markup:
    entry = tool.file.tool(tool.variable)
    schema = entry.last_good_schema if entry else None
    return markup.small(schema["function"].get("description", "") if schema else "")
