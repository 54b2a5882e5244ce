"""Turns a conversation and tool schemas into the plain text that the model continues.

The adapter was trained on exactly this text. After changing it, train the adapter again.
"""

import re

from toollab.models.builtin import calls, schemas
from toollab.models.builtin.conversation import PromptHistory, Step
from toollab.models.builtin.schemas import Function

END = "<|im_end|>"
CALL = "Call:"
NO_CALL = f" none{END}"
ASSISTANT = "<|im_start|>assistant\n"
BEFORE_ANSWER = f"{NO_CALL}\n{ASSISTANT}"

# It keeps to the language that it is addressed in.
_HELPFUL = "You are a helpful assistant. Keep your answers short."
_HELPFUL_IN_CHINESE = "你是一个乐于助人的助手。请用中文简短地回答。"
_CHINESE = re.compile("[\u4e00-\u9fff]")
# Finds the "<" of each of the tokenizer's control tokens.
_CONTROL_TOKEN = re.compile(
    r"<(?=(\|(endoftext|im_start|im_end)\||repo_?name|file_sep|filename|gh_stars"
    r"|issue_(start|comment|closed)|jupyter_(start|text|code|output|script)|empty_output)>)"
)


def with_tools(conversation: PromptHistory, functions: list[Function]) -> str:
    """Goes on with a tool's name, or with NO_CALL. Each later prompt of a run starts with it."""
    described = (schemas.describe({**one, "name": _shown(one["name"])}) for one in functions)
    text = _message("system", _paragraphs(*described, conversation.instructions))
    for turn in conversation.turns:
        text += _message("user", turn.question)
        for step in turn.steps:
            text += f"{CALL} {defused(calls.write(_shown(step.name), step.arguments))}{END}\n"
            text += f"{defused(_outcome(step))}{END}\n"
        if turn.answer:
            text += f"{CALL}{BEFORE_ANSWER}{defused(turn.answer)}{END}\n"
    return text + CALL


def name_text(name: str) -> str:
    """What follows CALL when this tool is called."""
    return f" {defused(_shown(name))}("


def without_tools(conversation: PromptHistory) -> str:
    """For an answer from memory. With tools in sight, the model would refuse to give one."""
    is_chinese = _CHINESE.search(conversation.turns[-1].question)
    usual = _HELPFUL_IN_CHINESE if is_chinese else _HELPFUL
    text = _message("system", conversation.instructions or usual)
    for turn in conversation.turns:
        text += _message("user", _paragraphs(turn.question, *map(_outcome, turn.steps)))
        if turn.answer:
            text += _message("assistant", turn.answer)
    return text + ASSISTANT


def defused(text: str) -> str:
    """With a space in it, <|im_end|> is plain text and cannot end a message or forge one."""
    return _CONTROL_TOKEN.sub("< ", text)


def _shown(name: str) -> str:
    """A tool called none_left would take every "none" for itself."""
    return f"N{name[1:]}" if name.startswith("none") else name


def _outcome(step: Step) -> str:
    if step.failed:
        return f"Error: {step.result.removeprefix('Error: ')}"
    return f"Result: {step.result}"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _message(role: str, text: str) -> str:
    return f"<|im_start|>{role}\n{defused(text)}{END}\n"
