"""Calling a tool with no model, which is the first thing to try when it misbehaves."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool
from pydantic import BaseModel

from toollab.loop import execute
from toollab.phrase import LabError
from toollab.sandbox import python
from toollab.sandbox.world import World, inside


@dataclass(frozen=True)
class Coercion:
    name: str
    given: object
    used: object


@dataclass(frozen=True)
class Outcome:
    result: ToolMessage
    printed: str


def call_tool(
    tools: Sequence[BaseTool], name: str, arguments: dict[str, Any], world: World | None = None
) -> Outcome:
    """Typing a call is its approval. With no world given, it runs in a fresh one."""
    approving = replace(world or World(), approve=lambda _: True)
    call = ToolCall(name=name, args=dict(arguments), id="call_by_hand", type="tool_call")
    with inside(approving), python.job() as job:
        return Outcome(execute(call, {tool.name: tool for tool in tools}), job.printed)


def coercions(tool: BaseTool, arguments: dict[str, Any]) -> list[Coercion]:
    """The arguments that pydantic changes on the way in, such as "3" to 3."""
    schema = tool.args_schema
    if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
        return []
    try:
        with python.job():
            used = dict(schema.model_validate(arguments))
    except Exception:  # the call's own result says why
        return []
    return [
        Coercion(name, given, used[name])
        for name, given in arguments.items()
        if name in used and repr(used[name]) != repr(given)
    ]


def read_json(text: str) -> Any:
    try:
        return json.loads(text.strip().removeprefix("\ufeff") or "{}")
    except (ValueError, RecursionError) as error:
        if text != unicodedata.normalize("NFKC", text) or "“" in text:
            raise LabError(
                "JSON needs half-width punctuation and straight quotes: {reason}", reason=error
            ) from None
        raise LabError("The arguments are not valid JSON: {reason}", reason=error) from None


def read_arguments(text: str) -> dict[str, Any]:
    if not isinstance(arguments := read_json(text), dict):
        raise LabError("The arguments must be a JSON object, such as {example}", example='{"a": 1}')
    return arguments
