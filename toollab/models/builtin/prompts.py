"""Turns a conversation and tool schemas into the plain text that the model continues."""

import re
from typing import Any

from toollab.models.builtin import calls, examples
from toollab.models.builtin.calls import to_json
from toollab.models.builtin.conversation import Conversation, Step, Turn
from toollab.models.builtin.engine import Prompt

Function = dict[str, Any]  # The "function" part of a tool's schema.

_CALLING = """\
You are an expert at choosing functions. Read the user's message and call the functions whose \
descriptions fit it.

You have these tools:
<tools>{tools}</tools>

Write the calls in this format:
<tool_call>[{{"name": "tool_name", "arguments": {{"parameter": "value"}}}}, ...]</tool_call>"""
_CALLING_AGAIN = "Use this to make the next call, if one is still needed."
_ANSWERING = "You are a helpful assistant. Keep your answers short."
_FROM_RESULTS = "Tool results:\n{results}\n\nAnswer from these results, in a sentence: {question}"
_FROM_RESULTS_IN_CHINESE = "工具返回的结果：\n{results}\n\n请根据结果，用一句中文回答：{question}"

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
    return Prompt(_defused(f"{text}Message: {latest.question}\nKind:"), slot=0)


def is_work_left(turn: Turn) -> Prompt:
    """Goes on with " nothing" if the results so far are enough."""
    steps = "".join(f"{_as_python(step)} -> {_outcome(step)}\n" for step in turn.steps)
    text = f"{examples.WORK_LEFT}Message: {turn.question}\n{steps}Left to do:"
    return Prompt(_defused(text), slot=1)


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
    return Prompt(text + _ASSISTANT, slot=2)


def for_answering(conversation: Conversation) -> Prompt:
    """Lists no tools: with them in sight, the model calls one or refuses."""
    text = _message("system", conversation.instructions or _ANSWERING)
    for turn in conversation.turns:
        text += _message("user", _with_results(turn) if turn.steps else turn.question)
        if turn.answer:
            text += _message("assistant", turn.answer)
    return Prompt(text + _ASSISTANT, slot=3)


def _with_results(turn: Turn) -> str:
    # The model answers in the language that it was last addressed in.
    template = _FROM_RESULTS_IN_CHINESE if _CHINESE.search(turn.question) else _FROM_RESULTS
    results = "\n".join(f"{_as_python(step)} -> {_outcome(step)}" for step in turn.steps)
    return template.format(results=results, question=turn.question)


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
