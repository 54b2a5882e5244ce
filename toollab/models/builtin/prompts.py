"""Turns a conversation and tool schemas into the plain text that the model continues.

The adapter was trained on exactly this text. After changing it, train the adapter again.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolCall, ToolMessage

from toollab.models.builtin import calls, schemas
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


@dataclass
class Step:
    """One tool call, and what came back."""

    name: str
    arguments: object  # A dict, or the text of broken JSON.
    result: str = ""
    failed: bool = False


@dataclass
class Turn:
    """One message from the user, and all that followed it."""

    question: str
    rounds: list[list[Step]] = field(default_factory=list)
    answer: str = ""

    @property
    def steps(self) -> list[Step]:
        return [step for steps in self.rounds for step in steps]

    def has_settled(self, call: ToolCall) -> bool:
        """Whether making this call again can tell nothing new. A failure gets a second try."""
        same = [s for s in self.steps if (s.name, s.arguments) == (call["name"], call["args"])]
        return len(same) > 1 or any(not step.failed for step in same)


@dataclass
class PromptHistory:
    """LangChain's flat list of messages, grouped the way the prompts need it."""

    instructions: str
    turns: list[Turn]

    @classmethod
    def of(cls, messages: Sequence[BaseMessage]) -> PromptHistory:
        instructions = [message.text for message in messages if isinstance(message, SystemMessage)]
        turns = [Turn("")]  # For whatever comes before the first question.
        steps: dict[str | None, Step] = {}
        for message in messages:
            if isinstance(message, AIMessage):
                steps |= _record_reply(message, turns[-1])
            elif isinstance(message, ToolMessage):
                _record_result(message, steps.get(message.tool_call_id), turns[-1])
            elif not isinstance(message, SystemMessage):
                turns.append(Turn(message.text))
        if len(turns) > 1 and turns[0] == Turn(""):
            del turns[0]
        return cls("\n".join(instructions).strip(), turns)


def _record_reply(message: AIMessage, turn: Turn) -> dict[str | None, Step]:
    steps = [(call["id"], Step(call["name"], call["args"])) for call in message.tool_calls]
    steps += [
        (bad["id"], Step(bad["name"] or "", bad["args"])) for bad in message.invalid_tool_calls
    ]
    if steps:
        turn.rounds.append([step for _, step in steps])
    else:
        turn.answer = message.text
    return dict(steps)


def _record_result(message: ToolMessage, step: Step | None, turn: Turn) -> None:
    if step is None:  # The call was left out of the messages, but its result still counts.
        step = Step(message.name or "tool", {})
        turn.rounds.append([step])
    step.result = message.text
    step.failed = message.status == "error"


def tool_list(conversation: PromptHistory, functions: list[Function]) -> str:
    """The start that all prompts with these tools and instructions share."""
    described = (schemas.describe({**one, "name": _shown(one["name"])}) for one in functions)
    return _message("system", _paragraphs(*described, conversation.instructions))


def with_tools(conversation: PromptHistory, functions: list[Function]) -> str:
    """The prompt that a tool's name or NO_CALL follows. A run's later prompts start with it."""
    text = tool_list(conversation, functions)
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
    """The prompt for an answer from memory, which the model refuses with tools in sight."""
    is_chinese = _CHINESE.search(conversation.turns[-1].question)
    usual = _HELPFUL_IN_CHINESE if is_chinese else _HELPFUL
    text = _message("system", conversation.instructions or usual)
    for turn in conversation.turns:
        text += _message("user", _paragraphs(turn.question, *map(_outcome, turn.steps)))
        if turn.answer:
            text += _message("assistant", turn.answer)
    return text + ASSISTANT


def defused(text: str) -> str:
    """Puts a space into control tokens, so that <|im_end|> cannot end a message or forge one."""
    return _CONTROL_TOKEN.sub("< ", text)


def _shown(name: str) -> str:
    """A tool's name in the prompt. One called none_left would take every "none" for itself."""
    return f"N{name[1:]}" if name.startswith("none") else name


def _outcome(step: Step) -> str:
    if step.failed:
        return f"Error: {step.result.removeprefix('Error: ')}"
    return f"Result: {step.result}"


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def _message(role: str, text: str) -> str:
    return f"<|im_start|>{role}\n{defused(text)}{END}\n"
