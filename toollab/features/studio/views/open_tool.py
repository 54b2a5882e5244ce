"""Which tool is open in the Studio."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from toollab.features.studio.copies import ANOTHER_TAB
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notes import is_lost
from toollab.notebook.tool_files import ToolFile, ToolFiles
from toollab.text.phrase import LabError
from toollab.ui.language import t
from toollab.ui.session import notebook

FIRST_TOOL = "query_b"  # the one that the first sample question uses


@dataclass(frozen=True)
class OpenTool:
    tool_files: ToolFiles  # the Studio's, or a lesson's
    file: ToolFile
    variable: str  # empty while the file holds no tool

    @property
    def key(self) -> str:
        return f"{self.file.id}-{self.variable}"


Find = Callable[[], OpenTool | None]  # asked anew on each redraw, since the text keeps changing


def tools_on(tool_files: ToolFiles) -> list[OpenTool]:
    return [
        OpenTool(tool_files, file, variable)
        for file in tool_files.files
        for variable in [tool.variable for tool in file.tools] or [""]
    ]


def open_tool() -> OpenTool | None:
    """Each tab has its own. A new tab starts on the last one opened."""
    saved = notebook().preferences
    file_id, variable = st.session_state.setdefault("open-tool", (saved.file_id, saved.variable))
    tools = tools_on(StudioTools.of(notebook()))
    in_file = [tool for tool in tools if tool.file.id == file_id]
    if not file_id:
        in_file = [tool for tool in tools if tool.file.shipped == FIRST_TOOL]
    return next(
        (tool for tool in in_file if tool.variable == variable), next(iter(in_file or tools), None)
    )


def open_in_studio(file_id: str, variable: str = "") -> None:
    st.session_state["open-tool"] = (file_id, variable)
    with suppress(LabError):  # tools can be read on a full disk too
        notebook().prefer(file_id=file_id, variable=variable)


def keep_file_if_lost(
    saved: str, text: str, replaces: Collection[str | None], file: ToolFile
) -> None:
    if is_lost(saved, text, replaces):
        StudioTools.of(notebook()).keep_copy(file, ANOTHER_TAB)
        st.toast(t("Another tab had changed this tool. Its version is kept under All tools."))
