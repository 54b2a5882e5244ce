"""Runs one tool call. A failure goes back to the model as a message that it can act on."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage

from toollab.features.takehome.runtime.injection import InjectedTool
from toollab.loop import Call, execute

from .my_tools import TOOLS, environment
from .settings import CONTEXT


def run_call(call: Call, messages: Sequence[BaseMessage] = (), number: int = 0) -> ToolMessage:
    tools: dict[str, Any] = {tool.name: InjectedTool(tool, messages, CONTEXT) for tool in TOOLS}
    with environment():
        result = execute(call, tools, number)
    if result.status == "error":  # the services name a page of ToolLab's
        result.content = result.text.replace("on the Data page", "in .env")
    return result
