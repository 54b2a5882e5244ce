"""Which of the Studio's tools the student attacks on the Security page, and with which gallery."""

import itertools

from toollab.features.security import own_tool
from toollab.features.security.saved import SecurityWork
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import Say
from toollab.notebook.notebook import Notebook
from toollab.notebook.tool_files import ToolEntry, ToolFile


def kind(notebook: Notebook) -> str:
    saved = SecurityWork.of(notebook).progress.texts.get("own-tool-kind", "")
    return saved if saved in own_tool.GALLERIES else "read_file"


def set_kind(notebook: Notebook, name: str) -> None:
    SecurityWork.of(notebook).keep_text("own-tool-kind", name)


def chosen(notebook: Notebook) -> str | None:
    """The chosen tool's id, or None once that tool has been deleted."""
    saved = SecurityWork.of(notebook).progress.texts.get("own-tool")
    return saved if saved in candidates(notebook) else None


def choose(notebook: Notebook, tool_id: str | None) -> None:
    SecurityWork.of(notebook).keep_text("own-tool", tool_id or "")


def candidates(notebook: Notebook) -> dict[str, tuple[ToolFile, ToolEntry]]:
    """The tools that take a text, the student's own first. The chosen one stays while edited."""
    saved = SecurityWork.of(notebook).progress.texts.get("own-tool")
    tools = sorted(StudioTools.of(notebook).tools, key=lambda pair: bool(pair[0].shipped))
    return {
        _id(file, tool): (file, tool)
        for file, tool in tools
        if own_tool.text_argument(tool.last_good_schema) or _id(file, tool) == saved
    }


def add_starter(notebook: Notebook, say: Say) -> None:
    """Chooses a naive tool: an unedited one, or a new one, switched off so no model gets it."""
    studio_tools, sort = StudioTools.of(notebook), kind(notebook)
    taken = {tool.name: file for file, tool in studio_tools.tools}
    description = say(own_tool.DESCRIPTIONS[sort])
    for number in itertools.count(1):
        name = f"my_{sort}" if number == 1 else f"my_{sort}_{number}"
        source = own_tool.STARTERS[sort].format(name=name, description=description)
        if (file := taken.get(name)) is None:
            file = studio_tools.add(f"{name}.py", source)
            studio_tools.switch(file.id, name, False)
        if file.source == source:
            choose(notebook, _id(file, file.tools[0]))
            return


def _id(file: ToolFile, tool: ToolEntry) -> str:
    """An id that stays the same when the tool is renamed."""
    return f"{file.id}/{tool.original_variable}"
