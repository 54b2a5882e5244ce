"""The tool-calling loop. The model only asks; this program decides and executes."""

import sys

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage, ToolMessage

from toollab.features.takehome.runtime.terminal import say
from toollab.loop import Call
from toollab.text.phrase import LabError

from .calls import run_call
from .model import connect
from .my_tools import TOOLS
from .settings import MAX_ROUNDS, QUESTION, SYSTEM_PROMPT


def first_messages(question: str) -> list[BaseMessage]:
    system = [SystemMessage(SYSTEM_PROMPT)] if SYSTEM_PROMPT.strip() else []
    return [*system, HumanMessage(question)]


def ask(question: str) -> str:
    # bind_tools runs nothing. It only adds the tools' schemas to each request.
    model = connect().bind_tools(TOOLS)
    messages = first_messages(question)

    for _ in range(MAX_ROUNDS):
        reply = model.invoke(messages)
        messages.append(reply)

        calls: list[Call] = [*reply.tool_calls, *reply.invalid_tool_calls]
        if not calls:
            return reply.text
        if reply.response_metadata.get("finish_reason") == "length":
            return "The reply was cut off, and half a request is not safe to run."

        results: list[ToolMessage] = []
        for number, call in enumerate(calls):
            # Every call gets exactly one ToolMessage with the same id, even if it fails.
            result = run_call(call, [*messages, *results], number)
            say(f"{call['name']}({call['args']}) -> {result.text}")
            results.append(result)
        messages += results

        direct = {tool.name for tool in TOOLS if tool.return_direct}
        if all(result.status == "success" and result.name in direct for result in results):
            return "\n".join(result.text for result in results)

    return f"Stopped after {MAX_ROUNDS} rounds with no answer."


if __name__ == "__main__":
    try:
        say(ask(" ".join(sys.argv[1:]) or QUESTION))
    except LabError as error:  # such as a refused key
        say(str(error))
        sys.exit(1)
