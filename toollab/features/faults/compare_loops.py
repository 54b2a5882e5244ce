"""Runs both loops against one scripted endpoint. Its requests never leave this process."""

import functools
import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx2
from langchain_core.messages import BaseMessage, HumanMessage
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from toollab.features.faults import tutorial_loop
from toollab.features.faults.catalogue import FAULTS, TOOLS, ScriptedFault
from toollab.models import endpoint, http_client
from toollab.runs import recorder
from toollab.runs.record import Run, SavedStep
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import Phrase
from toollab.toolfile.tools import load_tools

URL = "http://localhost/v1"
CONTEXT_CHARACTERS = 30_000
QUOTA_REQUESTS = 25


@dataclass(frozen=True)
class LoopComparison:
    tutorial_steps: list[SavedStep]
    tutorial_crash: str | None
    ours: Run


def run_both(name: str, say: Callable[[Phrase], str] = str) -> LoopComparison:
    """Runs both loops on one fault. `say` puts the script into the student's language."""
    question = say(FAULTS[name].question)
    transport = httpx2.MockTransport(functools.partial(_reply, FAULTS[name], say))
    plain = ChatOpenAI(
        base_url=URL,
        model="script",
        api_key=SecretStr("unused"),
        http_client=httpx2.Client(transport=transport, trust_env=False),
        openai_proxy=None,
        http_socket_options=(),
        max_retries=0,
    )
    messages: list[BaseMessage] = [HumanMessage(question)]
    crash = None
    try:
        tutorial_loop.run_loop(plain, load_tools(TOOLS), messages)
    except Exception as error:
        crash = f"{type(error).__name__}: {error}"
    steps = [
        SavedStep(message=recorder.as_json(message), seconds=0, lines=[]) for message in messages
    ]

    model = endpoint.connect(
        URL, "script", "", client=http_client.EndpointClient(URL, "", threading.Event(), transport)
    )
    started = Run(question=question, source="scripted", model_name="")
    *_, ours = recorder.record(started, model, load_tools(TOOLS), ToolEnvironment())
    # The advice is for a real model's mistakes. No description would change this script.
    return LoopComparison(steps, crash, ours.model_copy(update={"advice": []}))


def _reply(
    fault: ScriptedFault, say: Callable[[Phrase], str], request: httpx2.Request
) -> httpx2.Response:
    """The script's next reply, as strict as a real provider about ids, context length and quota."""
    messages = json.loads(request.content)["messages"]
    turn = sum(message["role"] == "assistant" for message in messages)
    ids = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    if len(set(ids)) < len(ids):
        return _refusal(400, "Each tool_call_id must be answered exactly once.")
    if len(request.content) > CONTEXT_CHARACTERS:
        return _refusal(400, "The messages are longer than the model's context.")
    if turn >= QUOTA_REQUESTS:
        return _refusal(429, f"The quota is used up, after {turn} requests.")
    reply: Any = fault.replies[0 if fault.repeats else turn]
    if fault.repeats:
        reply = {"tool_calls": [{**call, "id": f"call_{turn + 1}"} for call in reply["tool_calls"]]}
    if isinstance(reply.get("content"), Phrase):
        reply = {"content": say(reply["content"])}
    choice = {"message": {"role": "assistant", **reply}, "finish_reason": "stop"}
    return httpx2.Response(200, json={"choices": [choice]})


def _refusal(status: int, reason: str) -> httpx2.Response:
    return httpx2.Response(status, json={"error": {"message": reason}})
