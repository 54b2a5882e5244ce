"""What all of ToolLab's models have in common."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypedDict

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.text.phrase import LabError


class Busy(LabError):
    """The endpoint asks to be tried again later."""

    retry_after: float | None = None  # seconds, if it said


class Exchange(TypedDict):
    """One request to a model and its reply, exactly as they travelled."""

    purpose: Literal["chat", "decide", "call", "answer"]
    request: str
    reply: str


class ReplyDetails(TypedDict):
    """What every model puts in `AIMessage.response_metadata`."""

    source: Literal["built-in", "endpoint", "recorded", "scripted", "student"]
    model_name: str
    finish_reason: str  # "length" means that the reply was cut off
    exchanges: list[Exchange]


class LocalChatModel(BaseChatModel):
    """A model whose `_generate` gets `tools` and `tool_choice` as an endpoint would."""

    @property
    def _llm_type(self) -> str:
        return type(self).__name__

    def bind_tools(
        self,
        tools: Sequence[dict[str, Any] | type | Callable[..., Any] | BaseTool],
        *,
        tool_choice: str | None = None,
        **kwargs: Any,
    ) -> Runnable[LanguageModelInput, AIMessage]:
        schemas = [convert_to_openai_tool(tool) for tool in tools]
        return self.bind(tools=schemas, tool_choice=tool_choice, **kwargs)


def reply_of(
    model: BaseChatModel, messages: list[BaseMessage], options: dict[str, Any]
) -> AIMessage:
    """For a model that passes a request on, with the `options` that its `_generate` got."""
    if tools := options.get("tools"):
        return model.bind_tools(tools, tool_choice=options["tool_choice"]).invoke(messages)
    return model.invoke(messages)
