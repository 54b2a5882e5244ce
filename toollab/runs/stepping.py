"""Step live: the student stands between the model's request and its execution."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool

from toollab.loop import Call, execute
from toollab.models.results import failure, shorten
from toollab.runs.pauses import Pauses
from toollab.text.phrase import LabError, Phrase, phrase

DENIED = phrase("You denied the call, so nothing ran.")
TYPED = phrase("You typed this result. The tool did not run, and the model cannot tell.")


@dataclass(frozen=True)
class Decision:
    action: Literal["run", "deny", "type"]
    arguments: dict[str, Any] | None = None
    result: str = ""


def execute_on_request(
    pauses: Pauses, call: Call, tools: Mapping[str, BaseTool], number: int
) -> ToolMessage:
    decision: Decision | None = pauses.wait("call", call)
    if decision is None or decision.action == "deny":
        return _noted(failure(call, LabError("The user denied this call.")), DENIED)
    if decision.action == "type":
        return typed_result(str(call["id"]), str(call["name"]), decision.result)
    if decision.arguments is None or decision.arguments == call["args"]:
        return execute(call, tools, number)
    changed: Any = {
        "name": call["name"],
        "id": call["id"],
        "args": decision.arguments,
        "type": "tool_call",
    }
    note = phrase(
        "You changed the arguments to {arguments}. The model is not told.",
        arguments=decision.arguments,
    )
    return _noted(execute(changed, tools, number), note)


def typed_result(call_id: str, name: str, text: str) -> ToolMessage:
    result = shorten(ToolMessage(text, tool_call_id=call_id, name=name))
    return _noted(result, TYPED)


def _noted(result: ToolMessage, note: Phrase) -> ToolMessage:
    result.response_metadata["intervention"] = dataclasses.asdict(note)
    return result
