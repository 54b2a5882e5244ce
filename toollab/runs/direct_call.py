"""Calling a tool with no model, which is the first thing to try when it misbehaves."""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.messages import ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from toollab.loop import execute
from toollab.models.limits import check_depth
from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment, inside
from toollab.text.phrase import LabError
from toollab.toolfile.tools import SandboxedTool


@dataclass(frozen=True)
class Coercion:
    name: str
    given: str  # each as its repr
    used: str


@dataclass(frozen=True)
class DirectCall:
    result: ToolMessage
    job: jobs.Job


def call_tool(
    tools: Sequence[BaseTool],
    name: str,
    arguments: dict[str, Any],
    environment: ToolEnvironment | None = None,
    context: str = "",
) -> DirectCall:
    """Runs one call, already approved, in the given environment or else a fresh one."""
    check_depth(json.dumps(arguments, default=repr))
    approving = replace(environment or ToolEnvironment(), approve=lambda _: True)
    call = ToolCall(name=name, args=dict(arguments), id="call_by_hand", type="tool_call")
    with inside(approving), jobs.job(jobs.Job(context=read_context(context))) as job:
        return DirectCall(execute(call, {tool.name: tool for tool in tools}), job)


def coercions(tool: BaseTool, arguments: dict[str, Any]) -> list[Coercion]:
    """The arguments that pydantic changes on the way in, such as "3" to 3."""
    try:
        used = tool.coerced(arguments) if isinstance(tool, SandboxedTool) else {}
    except Exception:  # the call's own result says why
        return []
    changes = (Coercion(name, repr(arguments[name]), str(used[name])) for name in used)
    return [change for change in changes if change.given != change.used]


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
    check_depth(text)
    if not isinstance(arguments := read_json(text), dict):
        raise LabError("The arguments must be a JSON object, such as {example}", example='{"a": 1}')
    return arguments


def read_context(text: str) -> dict[str, Any]:
    try:
        return read_arguments(text)
    except LabError:
        raise LabError(
            "The context must be a JSON object, such as {example}", example='{"user_id": "u1"}'
        ) from None
