"""A script in a model's place. It reads nothing and decides nothing, and its replies say so."""

from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall

from toollab.models.base import LocalChatModel, written_by


class ScriptedModel(LocalChatModel):
    calls: list[tuple[str, dict[str, Any]]]  # one in each reply
    closing: str

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        turn = sum(isinstance(message, AIMessage) for message in messages)
        calls = [
            ToolCall(name=name, args=arguments, id=f"call_{turn + 1}", type="tool_call")
            for name, arguments in self.calls[turn : turn + 1]
        ]
        reply = AIMessage("" if calls else self.closing, tool_calls=calls)
        request = [{"type": message.type, "content": message.content} for message in messages]
        reply.response_metadata = dict(written_by("scripted", request, reply))
        return reply
