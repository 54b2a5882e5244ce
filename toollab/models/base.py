"""What all of ToolLab's models have in common."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypedDict

from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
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


def written_by(
    source: Literal["scripted", "student"], request: object, reply: AIMessage
) -> ReplyDetails:
    """The details of a reply that no model wrote."""
    body = json.dumps(as_sent(reply.text, [*reply.tool_calls, *reply.invalid_tool_calls]))
    exchange = Exchange(purpose="chat", request=json.dumps(request), reply=body)
    return ReplyDetails(source=source, model_name="", finish_reason="stop", exchanges=[exchange])


def as_sent(text: str, calls: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A reply in the form that an endpoint sends. LangChain's converter drops broken calls."""
    message: dict[str, Any] = {"role": "assistant", "content": text}
    for call in calls:
        given = call["args"]
        arguments = given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
        function = {"name": call["name"], "arguments": arguments}
        sent = {"id": call["id"], "type": "function", "function": function}
        message.setdefault("tool_calls", []).append(sent)
    return message


class LocalChatModel(BaseChatModel):
    """A model that ToolLab runs itself."""

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        """Writes the next message. `options` has `tools` and `tool_choice`, as for an endpoint."""
        raise NotImplementedError

    def _generate(self, messages: list[BaseMessage], *_: Any, **options: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._reply(messages, options))])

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
    """Passes a request on to another model, with the same tools and tool_choice."""
    if tools := options.get("tools"):
        return model.bind_tools(tools, tool_choice=options["tool_choice"]).invoke(messages)
    return model.invoke(messages)
