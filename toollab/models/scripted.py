"""A script in a model's place. It reads nothing and decides nothing, and its replies say so."""

import json
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.outputs import ChatGeneration, ChatResult

from toollab.models.base import Exchange, LocalChatModel, ReplyDetails


class ScriptedModel(LocalChatModel):
    calls: list[tuple[str, dict[str, Any]]]  # one in each reply
    closing: str

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        turn = sum(isinstance(message, AIMessage) for message in messages)
        calls = [
            ToolCall(name=name, args=arguments, id=f"call_{turn + 1}", type="tool_call")
            for name, arguments in self.calls[turn : turn + 1]
        ]
        reply = AIMessage("" if calls else self.closing, tool_calls=calls)
        request = json.dumps([{"type": m.type, "content": m.content} for m in messages])
        exchange = Exchange(
            purpose="chat", request=request, reply=json.dumps(calls or self.closing)
        )
        details = ReplyDetails(
            source="scripted", model_name="", finish_reason="stop", exchanges=[exchange]
        )
        reply.response_metadata = dict(details)
        return ChatResult(generations=[ChatGeneration(message=reply)])
