"""Says what a finished run's ending means, and what to try next."""

import re
from collections.abc import Sequence

from langchain_core.messages import AIMessage

from toollab.loop import End
from toollab.phrase import Phrase, phrase

CALL_AS_TEXT = re.compile(
    r'<tool_call>|<function=|"name"\s*:\s*"[^"]*"\s*,\s*"(arguments|parameters)"'
)


def diagnose(end: End, replies: Sequence[AIMessage], tool_choice: str | None) -> Phrase | None:
    if end.reason == "step_limit":
        return phrase(
            "The model was still calling tools after {rounds} rounds, so the loop stopped. Check "
            "that the results answer the question, or raise the step cap.",
            rounds=len(replies),
        )
    if end.reason == "cut_off":
        return phrase("The reply was cut off in the middle of a tool call, so nothing was run.")
    if end.reason == "return_direct":
        return phrase("The tool has return_direct=True, so its result is the final answer.")
    last = replies[-1]
    if CALL_AS_TEXT.search(last.text):
        return phrase(
            "The model wrote a tool call as plain text, so nothing was run. Check that the server "
            "has tool calling switched on, and that the model supports it."
        )
    if last.response_metadata.get("finish_reason") == "length":
        return phrase("The answer was cut off at the model's length limit.")
    if tool_choice not in (None, "none") and len(replies) == 1:
        return phrase("The endpoint ignored tool_choice: it answered without calling a tool.")
    if not last.text.strip():
        return phrase("The model's answer is empty. Ask again, or try another model.")
    return None
