"""A tool call as the model writes it: get_weather(city="Paris"), with JSON for each value."""

import json
import re
import uuid
from typing import Any

from langchain_core.messages import InvalidToolCall, ToolCall
from langchain_core.messages.tool import invalid_tool_call, tool_call

_UP_TO_VALUE = re.compile(r"(?:, )?(.+?)=")


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def write(name: str, arguments: object) -> str:
    if not isinstance(arguments, dict):  # broken JSON, from an earlier model
        return f"{name}(...)"
    return f"{name}({', '.join(f'{key}={to_json(value)}' for key, value in arguments.items())})"


def read(name: str, text: str) -> ToolCall | InvalidToolCall:
    """Reads a call from the `text` that follows its opening bracket."""
    call_id = f"call_{uuid.uuid4().hex[:12]}"
    try:
        return tool_call(name=name, args=read_arguments(text), id=call_id)
    except (ValueError, RecursionError) as error:
        return invalid_tool_call(name=name, args=text, id=call_id, error=str(error))


def read_arguments(text: str) -> dict[str, Any]:
    arguments, position = {}, 0
    while text[position:] != ")":
        if not (found := _UP_TO_VALUE.match(text, position)):
            raise ValueError("The call breaks off.")
        arguments[found[1]], position = json.JSONDecoder().raw_decode(text, found.end())
    return arguments
