"""Says what a finished run's ending means, and what to try next."""

import re
from collections.abc import Iterator, Sequence

from langchain_core.messages import AIMessage

from toollab.loop import End
from toollab.runs.record import Run
from toollab.text.phrase import Phrase, phrase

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
        return phrase(
            "The reply was cut off in the middle of a tool call, so nothing was run. "
            "Ask for shorter arguments, or raise the server's output limit."
        )
    if end.reason == "return_direct":
        return phrase("The tool has return_direct=True, so its result is the final answer.")
    last = replies[-1]
    if last.response_metadata.get("source") == "student":
        return None  # the rest is advice about models and servers
    if CALL_AS_TEXT.search(last.text):
        return phrase(
            "The model wrote a tool call as plain text, so nothing was run. Check that the server "
            "has tool calling switched on, and that the model supports it."
        )
    if last.response_metadata.get("finish_reason") == "length":
        return phrase("The answer was cut off at the model's length limit.")
    if tool_choice and not _obeys(replies[0], tool_choice):
        return phrase(
            "The reply ignored tool_choice. Some servers do; check that yours supports it."
        )
    if not last.text.strip():
        return phrase("The model's answer is empty. Ask again, or try another model.")
    return None


def advise(run: Run) -> Iterator[Phrase]:
    """What may have gone wrong on the way, however the run ended."""
    if (
        run.status == "answered"
        and run.tools
        and not run.calls
        and not run.notice
        and not any(reply.source in ("student", "scripted") for reply in run.replies)
        and run.settings.tool_choice != "none"
    ):
        yield phrase(
            "No tool was called. If one should have been, check that it is on, and that its "
            "description says when to use it."
        )
    asked = [(call["name"], call["args"]) for call in run.calls]
    count, repeated = max(((asked.count(call), str(call[0])) for call in asked), default=(0, ""))
    if count == 2:
        yield phrase(
            "{name} was called twice with the same arguments. Check that its result clearly "
            "answers the question, or says what to change.",
            name=repeated,
        )
    elif count > 2:
        yield phrase(
            "{name} was called {count} times with the same arguments. Check that its result "
            "clearly answers the question, or says what to change.",
            name=repeated,
            count=count,
        )
    invalid = (s.data["name"] for s in run.steps if s.data["response_metadata"].get("invalid"))
    if name := next(invalid, None):
        yield phrase(
            "The arguments for {name} failed validation. Check that each Field description gives "
            "the format, with an example.",
            name=name,
        )


def _obeys(reply: AIMessage, tool_choice: str) -> bool:
    names = {call["name"] for call in reply.tool_calls} | {
        call["name"] for call in reply.invalid_tool_calls
    }
    return {"none": not names, "required": bool(names)}.get(tool_choice, names == {tool_choice})
