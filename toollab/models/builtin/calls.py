"""Tool calls as the model writes them: a JSON list inside <tool_call> tags."""

import json
import uuid
from collections.abc import Iterable, Sequence

from langchain_core.messages import InvalidToolCall, ToolCall
from langchain_core.messages.tool import invalid_tool_call, tool_call

from toollab.models.builtin.conversation import Step

OPEN = "<tool_call>"
CLOSE = "</tool_call>"
UP_TO_NAME = OPEN + '[{"name": "'

# Any JSON object may be the arguments: checking them is the program's job, as with any model.
_JSON_GRAMMAR = r"""
object ::= "{" (string ": " value (", " string ": " value)*)? "}"
array  ::= "[" (value ("," " "? value)*)? "]"
value  ::= object | array | string | number | "true" | "false" | "null"
string ::= "\"" ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
number ::= "-"? ("0" | [1-9] [0-9]*) ("." [0-9]+)? ([eE] [-+]? [0-9]+)?
"""


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def write(steps: Sequence[Step]) -> str:
    entries = [{"name": step.name, "arguments": step.arguments} for step in steps]
    return OPEN + to_json(entries) + CLOSE


def name_text(name: str) -> str:
    """What follows UP_TO_NAME when this tool is called."""
    return to_json(name)[1:-1] + '",'


def up_to_arguments(name: str) -> str:
    return f'{UP_TO_NAME}{name_text(name)} "arguments":'


def grammar(names: Iterable[str]) -> str:
    """The rest of a list of calls, from the arguments of the first one."""
    choice = " | ".join(to_json(to_json(name)) for name in names)
    another = rf'", {{\"name\": " ({choice}) ", \"arguments\": " object "}}"'
    return f'root ::= " " object "}}" ({another}){{0,7}} "]"{_JSON_GRAMMAR}'


def read(text: str, first_name: str) -> tuple[list[ToolCall], list[InvalidToolCall]]:
    try:
        entries = json.loads(text.removeprefix(OPEN).removesuffix(CLOSE))
    except (ValueError, RecursionError) as error:
        return [], [invalid_tool_call(name=first_name, args=text, id=_new_id(), error=str(error))]
    calls = [tool_call(name=one["name"], args=one["arguments"], id=_new_id()) for one in entries]
    return calls, []


def _new_id() -> str:
    return f"call_{uuid.uuid4().hex[:12]}"
