"""The built-in model as a LangChain chat model."""

import threading
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.messages.ai import UsageMetadata
from pydantic import Field

from toollab.models.base import LocalChatModel, ReplyDetails
from toollab.models.builtin.engine import Engine, borrow_engine
from toollab.models.builtin.prompts import PromptHistory, Turn
from toollab.models.builtin.reply import Odds, Reply
from toollab.models.builtin.weights import MODEL_NAME
from toollab.models.model_queue import Ticket
from toollab.text.phrase import LabError


class BuiltInModel(LocalChatModel):
    temperature: float = 0
    owner: str = ""  # in a classroom, whose turn it takes
    only_calls: bool = False  # for scoring, which need not wait for an answer to be written
    stop_requested: threading.Event = Field(default_factory=threading.Event, exclude=True)

    def odds(
        self,
        question: str,
        tools: list[dict[str, Any]],
        system_prompt: str = "",
        keep: bool = False,
    ) -> Odds:
        """How likely its first call is to be of each tool. A real question pushes this aside.

        `keep` is for a tool list that will be wanted again, unlike one that is being typed.
        """
        conversation = PromptHistory(system_prompt.strip(), [Turn(question.strip())])
        with borrow_engine(Ticket(self.stop_requested, can_wait=True)) as engine:
            reply = Reply(engine, conversation, [tool["function"] for tool in tools])
            odds = reply.odds()
            if keep:
                reply.keep_tool_list()
            return odds

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        functions = [tool["function"] for tool in options.get("tools") or []]
        ticket = Ticket(self.stop_requested, self.owner)
        with borrow_engine(ticket) as engine:
            reply = Reply(engine, PromptHistory.of(messages), functions, self.temperature)
            names = list(dict.fromkeys(function["name"] for function in functions))
            message = _calls(reply, names, options.get("tool_choice") or "auto")
            if message is None:
                was_asked = bool(reply.exchanges)  # not yet, if there was no tool to choose
                message = AIMessage("") if self.only_calls and was_asked else reply.answer()
            reply.keep_tool_list()
            ticket.comes_back = bool(message.tool_calls) and not self.only_calls
        message.usage_metadata = _usage(engine)
        message.response_metadata = {**_details(reply, message), "odds": reply.first_odds}
        return message


def _calls(reply: Reply, names: list[str], tool_choice: str) -> AIMessage | None:
    if tool_choice == "none" or not names:
        return None
    if tool_choice == "auto":
        return reply.calls(names, optional=True)
    if tool_choice in names:
        return reply.calls([tool_choice], optional=False)
    if tool_choice in ("required", "any"):
        return reply.calls(names, optional=False)
    raise LabError("tool_choice is {name}, but no tool of that name is on.", name=tool_choice)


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
