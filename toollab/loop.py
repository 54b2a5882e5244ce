"""The tool-calling loop. The model only asks; this program decides and executes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    InvalidToolCall,
    ToolCall,
    ToolMessage,
)
from langchain_core.tools import BaseTool

from toollab.models.results import failure, shorten
from toollab.text.phrase import LabError

MAX_CALLS_PER_REPLY = 20


@dataclass(frozen=True)
class End:
    reason: Literal["answered", "return_direct", "cut_off", "step_limit"]


Call = ToolCall | InvalidToolCall
Execute = Callable[[Call, Mapping[str, BaseTool], int], ToolMessage]
Step = HumanMessage | AIMessage | ToolMessage | End


def execute(call: Call, tools: Mapping[str, BaseTool], number: int = 0) -> ToolMessage:
    """Run one call. A failure goes back to the model as a message that it can act on."""
    try:
        if number >= MAX_CALLS_PER_REPLY:
            raise LabError("Ask for at most {count} calls at a time.", count=MAX_CALLS_PER_REPLY)
        if call["type"] == "invalid_tool_call":
            raise LabError("The arguments are not a valid JSON object. Send them again.")
        if call["name"] not in tools:
            raise LabError("There is no such tool. Choose from: {names}", names=", ".join(tools))
        return shorten(tools[call["name"]].invoke(call))
    except Exception as error:
        return failure(call, error)


def run_loop(
    model: BaseChatModel,
    tools: Sequence[BaseTool],
    question: str,
    earlier: Sequence[BaseMessage] = (),
    tool_choice: str | None = None,
    max_rounds: int = 5,
    execute: Execute = execute,  # Step live puts the student in here
) -> Iterator[Step]:
    tools_by_name = {tool.name: tool for tool in tools}
    direct = {tool.name for tool in tools if tool.return_direct}
    asked = HumanMessage(question)
    messages = [*earlier, asked]
    yield asked

    for _ in range(max_rounds):
        # bind_tools runs nothing. It only adds the tools' schemas to the request.
        with_tools = model.bind_tools(tools, tool_choice=tool_choice) if tools else model
        reply = with_tools.invoke(messages)
        messages.append(reply)
        yield reply

        calls: list[Call] = [*reply.tool_calls, *reply.invalid_tool_calls]
        if not calls:
            yield End("answered")
            return
        if reply.response_metadata.get("finish_reason") == "length":
            yield End("cut_off")  # half a request is not safe to run
            return

        finished = True
        for number, call in enumerate(calls):
            # Every call gets exactly one ToolMessage with the same id, even if it fails.
            result = execute(call, tools_by_name, number)
            messages.append(result)
            yield result
            finished &= result.status == "success" and call["name"] in direct
        if finished:
            yield End("return_direct")
            return
        tool_choice = None  # forcing a call again would never let the model answer

    yield End("step_limit")
