"""What a page needs to know about its visitor: the notebook, and the tool that is open."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import streamlit as st

from toollab.notebook.notebook import Notebook, own_notebook
from toollab.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import say, t

if TYPE_CHECKING:
    from toollab.notebook.files import ToolFile


@dataclass(frozen=True)
class OpenTool:
    file: "ToolFile"
    variable: str  # empty while the file holds no tool

    @property
    def key(self) -> str:
        return f"{self.file.id}-{self.variable}"


def notebook() -> Notebook:
    return own_notebook()


def all_tools() -> list[OpenTool]:
    return [
        OpenTool(file, variable)
        for file in notebook().workbench.files
        for variable in [tool.variable for tool in file.tools] or [""]
    ]


def open_tool() -> OpenTool | None:
    """Each tab has its own. A new tab starts on the last one opened."""
    saved = notebook().preferences
    file_id, variable = st.session_state.setdefault("open-tool", (saved.file_id, saved.variable))
    tools = all_tools()
    in_file = [tool for tool in tools if tool.file.id == file_id]
    return next(
        (tool for tool in in_file if tool.variable == variable), next(iter(in_file or tools), None)
    )


def open_in_studio(file_id: str, variable: str = "") -> None:
    st.session_state["open-tool"] = (file_id, variable)
    notebook().prefer(file_id=file_id, variable=variable)


def keep_other_tabs_version(file_id: str) -> None:
    notebook().workbench.keep_backup(file_id)
    st.toast(t("Another tab had changed this tool. Its version is kept under All tools."))


def attempt(place: str, action: Callable[..., object], *args: object) -> bool:
    """Run an action. If it is refused, `show_refusal(place)` says why."""
    try:
        action(*args)
    except LabError as error:
        st.session_state[f"refusal-{place}"] = error.phrase
        return False
    return True


def callback(place: str, action: Callable[[], object]) -> Callable[[], None]:
    def attempted() -> None:
        attempt(place, action)

    return attempted


def show_refusal(place: str) -> None:
    # Always takes its slot: a shift would remount the fields below, and they would lose the cursor.
    slot = st.empty()
    if refusal := st.session_state.pop(f"refusal-{place}", None):
        slot.html(markup.notice(say(refusal), "error"))
