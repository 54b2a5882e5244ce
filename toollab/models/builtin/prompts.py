"""Turns a conversation and tool schemas into the plain text that the model continues."""

import re
from typing import Any

from toollab.models.builtin import calls, examples
from toollab.models.builtin.calls import to_json
from toollab.models.builtin.conversation import Conversation, Step, Turn
from toollab.models.builtin.engine import Prompt
from toollab.models.builtin.server import Slot

Function = dict[str, Any]  # The "function" part of a tool's schema.

_CALLING = """\
You are an expert at choosing functions. Read the user's message and call the functions whose \
descriptions fit it.

You have these tools:
<tools>{tools}</tools>

Write the calls in this format:
<tool_call>[{{"name": "tool_name", "arguments": {{"parameter": "value"}}}}, ...]</tool_call>"""
_CALLING_AGAIN = "Use this to make the next call, if one is still needed."

_ASSISTANT = "<|im_start|>assistant\n"
_CHINESE = re.compile("[\u4e00-\u9fff]")
# Finds the "<" of each of the tokenizer's control tokens.
_CONTROL_TOKEN = re.compile(
    r"<(?=(\|(endoftext|im_start|im_end)\||repo_?name|file_sep|filename|gh_stars"
    r"|issue_(start|comment|closed)|jupyter_(start|text|code|output|script)|empty_output)>)"
)


def is_tool_needed(conversation: Conversation, functions: list[Function]) -> Prompt:
    """Goes on with " tool" if so. Each description is shown as a message that needs a tool."""
    *earlier, latest = conversation.turns
    text = _paragraphs(conversation.instructions, examples.KINDS_OF_MESSAGE)
    text += "".join(_sorted(one.get("description") or one["name"], "tool") for one in functions)
    text += examples.LAST_KIND
    text += "".join(_sorted(turn.question, "tool" if turn.steps else "chat") for turn in earlier)
    return Prompt(_defused(f"{text}Message: {latest.question}\nKind:"), Slot.TOOL_NEEDED)


def is_work_left(turn: Turn) -> Prompt:
    """Goes on with " nothing" if the results so far are enough."""
    text = f"{examples.WORK_LEFT}Message: {turn.question}\n{_results(turn)}\nLeft to do:"
    return Prompt(_defused(text), Slot.WORK_LEFT)


def for_calling(conversation: Conversation, functions: list[Function]) -> Prompt:
    system = _CALLING.format(tools=to_json([_flattened(one) for one in functions]))
    text = _message("system", _paragraphs(system, conversation.instructions))
    for turn in conversation.turns:
        text += _message("user", turn.question)
        for steps in turn.rounds:
            text += _message("assistant", calls.write(steps))
            results = "\n".join(f"{step.name} returned: {_outcome(step)}" for step in steps)
            text += _message("user", _paragraphs(results, _CALLING_AGAIN))
        if turn.answer:
            text += _message("assistant", turn.answer)
    return Prompt(text + _ASSISTANT, Slot.CALL)


def for_answering(conversation: Conversation) -> Prompt:
    """Lists no tools: with them in sight, the model calls one or refuses."""
    latest = conversation.turns[-1]
    wording = examples.CHINESE if _CHINESE.search(latest.question) else examples.ENGLISH
    slot = Slot.ANSWER_FROM_RESULTS if latest.steps else Slot.DIRECT_ANSWER
    if latest.steps:
        text = _message("system", examples.WITH_RESULTS) + _dialogue(wording.examples, wording)
        if conversation.instructions:  # After the examples, which do not obey them.
            text += _message("system", conversation.instructions)
    else:
        text = _message("system", conversation.instructions or wording.without_results)
    return Prompt(text + _dialogue(conversation.turns, wording) + _ASSISTANT, slot)


def _dialogue(turns: list[Turn], wording: examples.Wording) -> str:
    text = ""
    for turn in turns:
        results = f"{wording.results_heading}\n{_results(turn)}" if turn.steps else ""
        text += _message("user", _paragraphs(turn.question, results))
        if turn.answer:
            text += _message("assistant", turn.answer)
    return text


def _results(turn: Turn) -> str:
    return "\n".join(f"{_as_python(step)} -> {_outcome(step)}" for step in turn.steps)


def _flattened(function: Function) -> Function:
    """The schema without its "properties" level, which the model would copy into its calls."""
    schema = dict(function.get("parameters") or {})
    schema.pop("type", None)
    required = schema.pop("required", [])
    parameters = {
        name: field if name in required or "default" in field else {**field, "optional": True}
        for name, field in schema.pop("properties", {}).items()
    }
    rest = {"about_parameters": schema} if schema else {}
    return {**function, "parameters": parameters, **rest}


def _as_python(step: Step) -> str:
    if not isinstance(step.arguments, dict):
        return f"{step.name}(...)"
    arguments = ", ".join(f"{name}={to_json(value)}" for name, value in step.arguments.items())
    return f"{step.name}({arguments})"


def _outcome(step: Step) -> str:
    needs_label = step.failed and not step.result.startswith("Error")
    return f"Error: {step.result}" if needs_label else step.result


def _sorted(message: str, kind: str) -> str:
    return f"Message: {message}\nKind: {kind}\n\n"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _message(role: str, text: str) -> str:
    return f"<|im_start|>{role}\n{_defused(text)}<|im_end|>\n"


def _defused(text: str) -> str:
    """With a space in it, <|im_end|> is plain text and cannot end a message or forge one."""
    return _CONTROL_TOKEN.sub("< ", text)
