"""Runs one tool call. A failure goes back to the model as a message that it can act on."""

import asyncio
import inspect
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from langchain_core.messages import BaseMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from toollab.loop import Call, execute
from toollab.sandbox.python.guest import injection
from toollab.sandbox.python.guest.conversion import DescribedTool

from .my_tools import TOOLS, environment
from .settings import CONTEXT

STORE = InMemoryStore()  # for the tools whose own file makes none


def run_call(call: Call, messages: Sequence[BaseMessage] = (), number: int = 0) -> ToolMessage:
    tools: dict[str, Any] = {tool.name: InjectedTool(tool, messages) for tool in TOOLS}
    with environment():
        result = execute(call, tools, number)
    if result.status == "error":  # the services name a page of ToolLab's
        result.content = result.text.replace("on the Data page", "in .env")
        result.content = result.text.replace("“数据”页", " .env 里")
    return result


class InjectedTool:
    """A tool that also gets what the model never sees: the messages, the context and a store."""

    def __init__(self, tool: BaseTool, messages: Sequence[BaseMessage]) -> None:
        self.tool = tool.body if isinstance(tool, DescribedTool) else tool
        self.messages = [each for each in messages if not isinstance(each, SystemMessage)]

    def invoke(self, call: ToolCall) -> Any:
        module = sys.modules.get(getattr(injection.function_of(self.tool), "__module__", ""))
        store = injection.store_among(vars(module) if module else {}) or STORE
        given = injection.Injection(call["id"], CONTEXT, lambda: self.messages, store)
        result = given.run(self.tool, call["args"])
        if inspect.iscoroutine(result):
            with ThreadPoolExecutor(1) as pool:  # Jupyter's own thread already has an event loop
                result = pool.submit(copy_context().run, asyncio.run, result).result()
        message = injection.apply(result) if isinstance(result, Command) else result
        if message is None:
            raise ValueError("Command(goto=...) needs a LangGraph graph of your own.")
        return message.model_copy(update={"name": call["name"], "tool_call_id": call["id"]})
