"""Turns messages and tool schemas into the plain text that the model continues."""

import re
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage

from toollab.models.builtin import calls

Function = dict[str, Any]

_CONTROL_TOKEN = re.compile(
    r"<(?=(\|(endoftext|im_start|im_end)\||repo_?name|file_sep|filename|gh_stars"
    r"|issue_(start|comment|closed)|jupyter_(start|text|code|output|script)|empty_output)>)"
)
_ASSISTANT = "<|im_start|>assistant\n"


def _own(name: str, description: str, parameter: str) -> Function:
    properties = {parameter: {"description": f"The {parameter}", "type": "string"}}
    parameters = {"properties": properties, "required": [parameter], "type": "object"}
    return {"name": name, "description": description, "parameters": parameters}


WAYS_TO_ANSWER = [
    _own(
        "answer_general_knowledge",
        "Answer a question about history, geography, science, people or words.",
        "question",
    ),
    _own("chat", "Greet, chat, give advice, or write a poem, story or joke.", "message"),
]


def _turn(role: str, text: str) -> str:
    return f"<|im_start|>{role}\n{_CONTROL_TOKEN.sub('< ', text)}<|im_end|>\n"


def _history(messages: Sequence[BaseMessage], with_calls: bool) -> str:
    turns = []
    for message in messages:
        if isinstance(message, AIMessage):
            if not message.tool_calls:
                turns.append(_turn("assistant", message.text))
            elif with_calls:
                turns.append(_turn("assistant", calls.write(message.tool_calls)))
        elif isinstance(message, ToolMessage):
            turns.append(_turn("user", f"Result: {message.text}"))
        else:
            turns.append(
                _turn("system" if isinstance(message, SystemMessage) else "user", message.text)
            )
    return "".join(turns)


def for_calling(messages: Sequence[BaseMessage], functions: list[Function]) -> str:
    system = (
        "You are an expert at choosing functions. Read the user's message and call the functions "
        f"whose descriptions fit it.\n\nYou have these tools:\n<tools>{calls.to_json([{**f, 'parameters': f['parameters'].get('properties', {})} for f in functions])}</tools>\n\n"
        'Write the calls in this format:\n<tool_call>[{"name": "tool_name", "arguments": {"parameter": "value"}}, ...]</tool_call>'
    )
    return _turn("system", system) + _history(messages, True) + _ASSISTANT


def for_answering(messages: Sequence[BaseMessage]) -> str:
    return _turn("system", "You are a helpful assistant.") + _history(messages, False) + _ASSISTANT
