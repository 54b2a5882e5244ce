"""How a tool's failure, or its oversized result, is put to the model."""

import dataclasses

from langchain_core.messages import InvalidToolCall, ToolCall, ToolMessage
from langchain_core.tools import ToolException
from pydantic import ValidationError

from toollab.text.phrase import LabError

MAX_RESULT_CHARACTERS = 8_000


def failure(call: ToolCall | InvalidToolCall, reason: Exception) -> ToolMessage:
    result = ToolMessage(
        f"Error: {_explain(reason)}", tool_call_id=call["id"], name=call["name"], status="error"
    )
    if isinstance(reason, LabError):  # for the page to translate; metadata is never sent
        result.response_metadata["explanation"] = dataclasses.asdict(reason.phrase)
    if isinstance(reason, ValidationError):
        result.response_metadata["invalid"] = True
    return shorten(result)


def _explain(error: Exception) -> str:
    """What went wrong, without a stack trace: the model needs only what to change."""
    if isinstance(error, ValidationError):
        faults = (
            f"{'.'.join(map(str, fault['loc'])) or 'arguments'}: {fault['msg']}"
            for fault in error.errors()
        )
        return f"Invalid arguments. {'; '.join(faults)}."
    if isinstance(error, LabError | ToolException | ValueError | OSError) and str(error):
        return str(error)
    return f"{type(error).__name__}: {error}"


def shorten(result: ToolMessage) -> ToolMessage:
    text = str(result.content)
    if len(text) > MAX_RESULT_CHARACTERS:
        omitted = len(text) - MAX_RESULT_CHARACTERS
        result.content = f"{text[:MAX_RESULT_CHARACTERS]}\n[{omitted} more characters were cut]"
    return result
