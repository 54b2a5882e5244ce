"""The same loop as in main.py, with create_agent running it for you."""

import sys
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, ToolCallRequest, wrap_tool_call
from langchain_core.messages import HumanMessage, ToolMessage

from toollab.features.takehome.runtime.terminal import say
from toollab.text.phrase import LabError

from .calls import run_call
from .model import connect
from .my_tools import TOOLS
from .settings import MAX_ROUNDS, QUESTION, SYSTEM_PROMPT


@wrap_tool_call
def run_as_in_main(request: ToolCallRequest, _handler: object) -> ToolMessage:
    """Without this, nobody is asked for approval, and a tool that raises ends the program."""
    call = request.tool_call
    result = run_call(call, request.state["messages"])
    say(f"{call['name']}({call['args']}) -> {result.text}")
    return result


def ask_agent(question: str) -> str:
    middleware: list[Any] = [run_as_in_main, ModelCallLimitMiddleware(run_limit=MAX_ROUNDS)]
    agent = create_agent(
        connect(), TOOLS, system_prompt=SYSTEM_PROMPT or None, middleware=middleware
    )
    # One call at a time, so that two requests for approval cannot share a prompt.
    state = agent.invoke({"messages": [HumanMessage(question)]}, {"max_concurrency": 1})
    return str(state["messages"][-1].text)


if __name__ == "__main__":
    try:
        say(ask_agent(" ".join(sys.argv[1:]) or QUESTION))
    except LabError as error:  # such as a refused key
        say(str(error))
        sys.exit(1)
