"""The built-in model as a LangChain chat model."""

import threading
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import Field

from toollab.models.base import LocalChatModel, ReplyDetails
from toollab.models.builtin.conversation import Conversation
from toollab.models.builtin.engine import Engine, borrow_engine
from toollab.models.builtin.prompts import Function
from toollab.models.builtin.reply import Reply
from toollab.models.builtin.weights import MODEL_NAME
from toollab.phrase import LabError


class BuiltInModel(LocalChatModel):
    temperature: float = 0
    stop_requested: threading.Event = Field(default_factory=threading.Event, exclude=True)

    @property
    def _llm_type(self) -> str:
        return "toollab-built-in"

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        functions = [tool["function"] for tool in kwargs.get("tools") or []]
        with borrow_engine(self.stop_requested) as engine:
            reply = Reply(engine, Conversation.of(messages), self.temperature)
            message = _write(reply, functions, kwargs.get("tool_choice") or "auto")
        message.usage_metadata = _usage(engine)
        message.response_metadata = dict(_details(reply, message))
        return ChatResult(generations=[ChatGeneration(message=message)])


def _write(reply: Reply, functions: list[Function], tool_choice: str) -> AIMessage:
    if tool_choice == "none" or not functions:
        return reply.answer()
    if tool_choice == "auto":
        return reply.call_or_answer(functions)
    if any(function["name"] == tool_choice for function in functions):
        return reply.call_named(tool_choice, functions)
    if tool_choice in ("required", "any"):
        return reply.call_any(functions)
    raise LabError(
        "tool_choice is {name}, but no tool of that name is on.",
        name=tool_choice,
    )


def _usage(engine: Engine) -> UsageMetadata:
    # An endpoint reads one prompt for a reply. Our longest is the one to compare with that.
    read, written = engine.longest_prompt, engine.tokens_written
    return UsageMetadata(input_tokens=read, output_tokens=written, total_tokens=read + written)


def _details(reply: Reply, message: AIMessage) -> ReplyDetails:
    ending = "tool_calls" if message.tool_calls else "stop"
    return ReplyDetails(
        source="built-in",
        model_name=MODEL_NAME,
        finish_reason="length" if reply.cut_off else ending,
        exchanges=reply.exchanges,
    )
