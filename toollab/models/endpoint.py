"""Any OpenAI-compatible endpoint: ChatOpenAI, mended where providers differ from OpenAI."""

import dataclasses
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatResult
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from pydantic import Field, SecretStr

from toollab.models import http_client, limits, waiting
from toollab.models.base import Busy, Exchange
from toollab.models.presets import is_loopback, preset_for
from toollab.models.repairs import decoded, repair_calls
from toollab.text.phrase import LabError, Phrase, phrase

LISTING_SECONDS = 15
# Thinking models refuse the next turn unless they get these back, and ChatOpenAI drops them.
REASONING_FIELDS = ("reasoning_content", "reasoning_details")
# Neither provider accepts a forced tool_choice while its model is thinking.
NO_THINKING = {
    "DeepSeek": {"thinking": {"type": "disabled"}},
    "DashScope": {"enable_thinking": False},
}


def connect(
    base_url: str,
    model: str,
    key: str,
    temperature: float = 0,
    stop_requested: threading.Event | None = None,
    client: http_client.EndpointClient | None = None,
    retries: int = 1,
    outlasts_stop: bool = False,
) -> EndpointModel:
    """Stop also ends the wait for a reply that is on its way, unless it `outlasts_stop`."""
    stop_requested = stop_requested or threading.Event()
    if not model.strip():
        raise LabError("Give the model's name.")
    preset = preset_for(base_url)
    provider = preset.name.split()[0] if preset else ""
    return EndpointModel(
        provider=provider,
        give_up=threading.Event() if outlasts_stop else stop_requested,
        base_url=base_url,
        model=model.strip(),
        temperature=temperature,
        # Left empty, this would become OPENAI_API_KEY. The HTTP client adds the real key.
        api_key=SecretStr("unused"),
        http_client=client or http_client.EndpointClient(base_url, key, stop_requested),
        openai_proxy=None,
        http_socket_options=(),
        timeout=http_client.TIMEOUT,
        max_retries=retries,
        disable_streaming=True,  # streaming can complete a cut-off call into a valid one
        use_responses_api=None if provider == "OpenAI" else False,
        output_version="v0",
    )


class EndpointModel(ChatOpenAI):
    provider: str = ""
    give_up: threading.Event = Field(default_factory=threading.Event, exclude=True)

    def _generate(self, messages: list[BaseMessage], *args: Any, **kwargs: Any) -> ChatResult:
        request = partial(self._generate_leniently, messages, *args, **kwargs)
        with _explaining_failures(str(self.openai_api_base)) as exchanges:
            result, repairs = waiting.within(limits.MAX_SECONDS, self.give_up, request)
        reply = result.generations[0].message
        assert isinstance(reply, AIMessage)
        # The Responses API does not pass through _create_chat_result.
        asked = [json.dumps(call["args"]) for call in reply.tool_calls]
        limits.check_calls(asked + [call["args"] or "" for call in reply.invalid_tool_calls])
        details = reply.response_metadata
        if details.get("status") == "incomplete":  # the Responses API's word for it
            details["finish_reason"] = "length"
        details.update(source="endpoint", model_name=self.model_name, exchanges=exchanges)
        details["repairs"] = [*details.get("repairs", []), *map(dataclasses.asdict, repairs)]
        return result

    def _generate_leniently(self, *args: Any, **kwargs: Any) -> tuple[ChatResult, list[Phrase]]:
        try:
            return super()._generate(*args, **kwargs), []
        except openai.BadRequestError as error:
            if "temperature" not in str(error):
                raise
        repair = phrase(
            "This model refuses a temperature, so the request was sent again without one."
        )
        return super()._generate(*args, **kwargs, temperature=openai.omit), [repair]

    def _get_request_payload(self, input_: LanguageModelInput, **kwargs: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **kwargs)
        if "messages" in payload:
            originals = self._convert_input(input_).to_messages()
            for original, sent in zip(originals, payload["messages"], strict=True):
                if isinstance(original, AIMessage):
                    _restore(original, sent)
        if self.provider == "DashScope" and payload.get("tools"):
            payload["parallel_tool_calls"] = True
        is_forced = payload.get("tool_choice") not in (None, "auto", "none")
        if is_forced and self.provider in NO_THINKING:
            payload["extra_body"] = NO_THINKING[self.provider]
        return payload

    def _create_chat_result(
        self, response: Any, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        exchange = http_client.exchanges.get()[-1]
        request: Any = decoded(exchange["request"])
        reply: Any = decoded(exchange["reply"])
        message = reply["choices"][0]["message"]
        if reply["choices"][0].get("error"):
            raise LabError(
                "The endpoint reported an error: {reason}", reason=reply["choices"][0]["error"]
            )
        used_ids = {sent.get("tool_call_id") for sent in request["messages"]}
        repairs = list(repair_calls(message, used_ids))
        calls = message["tool_calls"]
        limits.check_calls([call["function"]["arguments"] for call in calls])
        broken = [c for c in calls if not isinstance(decoded(c["function"]["arguments"]), dict)]
        message.update(role="assistant", tool_calls=[c for c in calls if c not in broken])
        result = super()._create_chat_result(reply, generation_info)
        answer = result.generations[0].message
        assert isinstance(answer, AIMessage)
        answer.invalid_tool_calls += map(_invalid_call, broken)
        answer.additional_kwargs |= {
            name: message[name] for name in REASONING_FIELDS if name in message
        }
        if extras := {
            call["id"]: call["extra_content"] for call in calls if "extra_content" in call
        }:
            answer.additional_kwargs["extra_content"] = extras
        answer.response_metadata["repairs"] = list(map(dataclasses.asdict, repairs))
        return result


def _invalid_call(call: dict[str, Any]) -> Any:
    function = call["function"]
    named = {"id": call["id"], "name": function["name"], "args": function["arguments"]}
    return {"type": "invalid_tool_call", **named, "error": "The arguments are not a JSON object."}


def _restore(original: AIMessage, sent: dict[str, Any]) -> None:
    kept = original.additional_kwargs
    sent.update({name: kept[name] for name in REASONING_FIELDS if name in kept})
    for call in sent.get("tool_calls", []):
        if call["id"] in kept.get("extra_content", {}):
            call["extra_content"] = kept["extra_content"][call["id"]]
        if not isinstance(decoded(call["function"]["arguments"]), dict):
            call["function"]["arguments"] = "{}"  # strict providers refuse broken JSON in history


def list_models(base_url: str, key: str) -> list[str]:
    client = connect(base_url, "any", key).root_client.with_options(max_retries=0)
    with _explaining_failures(base_url):
        listed = waiting.within(LISTING_SECONDS, threading.Event(), client.models.list)
        return sorted(model.id for model in listed.data)


@tool
def read_meter(room: int) -> str:
    """Read the electricity meter of a room."""
    raise NotImplementedError("The connection test only asks for a call, and never runs it.")


def can_call_tools(model: EndpointModel) -> bool:
    """The connection test: one question that cannot be answered without the tool."""
    reply = model.bind_tools([read_meter]).invoke("What does the meter in room 12 read now?")
    return any(call["name"] == read_meter.name for call in reply.tool_calls)


@contextmanager
def _explaining_failures(base_url: str) -> Iterator[list[Exchange]]:
    """Collects the exchanges made inside it, and turns a failure into a reason and what to try."""
    exchanges: list[Exchange] = []
    http_client.exchanges.set(exchanges)
    try:
        yield exchanges
    except Exception as error:
        raise _explain(error, base_url, exchanges[-1]["reply"] if exchanges else "") from None


def _explain(error: Exception, base_url: str, reply: str) -> LabError:
    """The failure in plain words. The real reason is usually in `reply`, the last response."""
    if isinstance(error, LabError):
        return error
    if isinstance(error, openai.APITimeoutError):
        return LabError("{url} did not answer in time. Try again.", url=base_url)
    if isinstance(error, openai.APIConnectionError):
        if is_loopback(base_url):
            return LabError(
                "Nothing answers at {url}. Start Ollama, LM Studio or your own server, "
                "and check the port.",
                url=base_url,
            )
        return LabError(
            "Cannot reach {url}. Check the address, the network and any proxy.", url=base_url
        )
    status, reason = getattr(error, "status_code", 200), _reason(decoded(reply))
    if status in (401, 403):
        return LabError(
            "The endpoint refused the key ({status}): {reason} Check that the key is for this "
            "provider and region.",
            status=status,
            reason=reason or "",
        )
    if status == 404 and reason and "model" in reason.lower():
        return LabError(
            "{reason} Check the model's name (with Ollama, pull it first), and whether the base "
            "URL should end in /v1.",
            reason=reason,
        )
    if isinstance(error, openai.RateLimitError):
        busy = Busy("The endpoint is busy, or the quota is used up: {reason}", reason=reason or 429)
        seconds = error.response.headers.get("retry-after", "")
        busy.retry_after = int(seconds) if seconds.isdecimal() else None
        return busy
    if status != 404 and (reason or status >= 400):
        return LabError(
            "The endpoint reported an error: {reason}", reason=reason or f"{status} {reply[:200]}"
        )
    return LabError(
        "{url} did not answer like a chat API. Check the base URL: most end in /v1.", url=base_url
    )


def _reason(body: object) -> str | None:
    if isinstance(body, list) and body:
        return _reason(body[0])
    if isinstance(body, dict):
        return _reason(body.get("error") or body.get("message") or body.get("detail"))
    return body[:500] if isinstance(body, str) else None
