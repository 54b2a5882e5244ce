"""The built-in model as a LangChain chat model."""

import threading
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import Field

from toollab.models.base import Exchange, LocalChatModel, ReplyDetails
from toollab.models.builtin import calls, prompts
from toollab.models.builtin.engine import engine
from toollab.models.builtin.weights import MODEL_NAME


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
        names = [function["name"] for function in functions]
        choice = kwargs.get("tool_choice")
        exchanges: list[Exchange] = []
        with engine(self.stop_requested) as model:
            name = choice if choice in names else None
            offered = functions + prompts.WAYS_TO_ANSWER
            prompt = prompts.for_calling(messages, offered) + calls.UP_TO_NAME
            if (
                names
                and not name
                and choice != "none"
                and not isinstance(messages[-1], ToolMessage)
            ):
                options = {calls.name_text(one["name"]): one["name"] for one in offered}
                odds = {options[text]: p for text, p in model.odds(prompt, options).items()}
                exchanges.append(
                    Exchange(purpose="decide", request=prompt, reply=calls.to_json(odds))
                )
                if choice == "required" or sum(odds[name] for name in names) > 0.75:
                    name = max(names, key=odds.__getitem__)
            if name:
                prompt += name + calls.UP_TO_ARGUMENTS
                done = model.complete(
                    prompt, 512, temperature=self.temperature, grammar=calls.grammar(names)
                )
                good, bad = calls.read(
                    calls.UP_TO_NAME + name + calls.UP_TO_ARGUMENTS + done.text, name
                )
                message = AIMessage("", tool_calls=good, invalid_tool_calls=bad)
            else:
                prompt = prompts.for_answering(messages)
                done = model.complete(prompt, 256, temperature=self.temperature)
                message = AIMessage(done.text)
        exchanges.append(
            Exchange(purpose="call" if name else "answer", request=prompt, reply=done.text)
        )
        message.usage_metadata = {
            "input_tokens": model.longest_prompt,
            "output_tokens": model.tokens_written,
            "total_tokens": model.longest_prompt + model.tokens_written,
        }
        finish = "length" if done.cut_off else "tool_calls" if name else "stop"
        message.response_metadata = dict(
            ReplyDetails(
                source="built-in", model_name=MODEL_NAME, finish_reason=finish, exchanges=exchanges
            )
        )
        return ChatResult(generations=[ChatGeneration(message=message)])
