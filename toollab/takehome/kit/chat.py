"""ChatOpenAI, mended where other providers differ from OpenAI."""

from typing import Any

from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import PrivateAttr

from toollab.models.endpoint import REASONING_FIELDS, _restore
from toollab.models.repairs import repair_calls


class MendedChatOpenAI(ChatOpenAI):
    """Both methods are private in LangChain, which is why requirements.txt bounds its version."""

    _used_ids: set[str] = PrivateAttr(default_factory=set)

    def _create_chat_result(
        self, response: Any, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        reply = response if isinstance(response, dict) else response.model_dump(warnings=False)
        if not reply.get("choices"):
            return super()._create_chat_result(response, generation_info)  # raises, and says why
        message = reply["choices"][0]["message"]
        message["role"] = "assistant"
        list(repair_calls(message, self._used_ids))
        result = super()._create_chat_result(reply, generation_info)
        kept = result.generations[0].message.additional_kwargs
        kept |= {name: message[name] for name in REASONING_FIELDS if name in message}
        for call in message["tool_calls"]:
            if "extra_content" in call:
                kept.setdefault("extra_content", {})[call["id"]] = call["extra_content"]
        return result

    def _get_request_payload(self, input_: LanguageModelInput, **kwargs: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **kwargs)
        originals = self._convert_input(input_).to_messages()
        for original, sent in zip(originals, payload.get("messages", []), strict=False):
            if isinstance(original, AIMessage):
                _restore(original, sent)
        return payload
