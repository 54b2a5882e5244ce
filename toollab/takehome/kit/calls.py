"""Runs one tool call. A failure goes back to the model as a message that it can act on."""

import asyncio
import functools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool, Tool

from toollab.loop import Call, execute
from toollab.takehome.kit.surroundings import surroundings


def run_call(call: Call, tools: Sequence[BaseTool], number: int = 0) -> ToolMessage:
    with surroundings():
        return execute(call, {tool.name: _blocking(tool) for tool in tools}, number)


def _blocking(tool: BaseTool) -> BaseTool:
    """LangChain refuses to `invoke` a tool that is only async."""
    if not isinstance(tool, StructuredTool | Tool) or tool.func or not tool.coroutine:
        return tool
    coroutine: Any = tool.coroutine

    @functools.wraps(coroutine)
    def wait(*args: object, **kwargs: object) -> object:
        context = copy_context()
        with ThreadPoolExecutor(1) as pool:  # Jupyter's own thread already has an event loop
            return pool.submit(
                context.run, lambda: asyncio.run(coroutine(*args, **kwargs))
            ).result()

    return tool.model_copy(update={"func": wait})
