"""The loop as tutorials usually write it. It works, until anything goes wrong."""

from collections.abc import Sequence

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, ToolMessage
from langchain_core.tools import BaseTool


def run_loop(model: BaseChatModel, tools: Sequence[BaseTool], messages: list[BaseMessage]) -> str:
    tools_by_name = {tool.name: tool for tool in tools}
    while True:
        reply = model.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        for call in reply.tool_calls:
            result = tools_by_name[call["name"]].invoke(call["args"])
            messages.append(ToolMessage(str(result), tool_call_id=call["id"]))
