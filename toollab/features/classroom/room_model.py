"""The presenter's model as a student gets it: queued, budgeted, and shared where it can be."""

import hashlib
import json
import threading
from functools import partial
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from pydantic import InstanceOf

from toollab.features.classroom.resources import RoomResources
from toollab.models.base import Busy, LocalChatModel, reply_of
from toollab.models.choice import ModelChoice
from toollab.models.model_queue import Ticket
from toollab.runs.recorder import as_json
from toollab.toolfile.schemas import estimate_tokens

REPLY_TOKENS = 500  # set aside for a reply until its real length is known


class RoomModel(LocalChatModel):
    real: BaseChatModel
    choice: ModelChoice
    shares: tuple[str, bool] | None  # what else must be alike; None if replies are random
    student: str
    resources: InstanceOf[RoomResources]
    stop_requested: threading.Event

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        request = {"messages": convert_to_openai_messages(messages), **options}
        compute = partial(self._compute, messages, options, estimate_tokens(request))
        if self.shares is None:
            saved, reused = compute(), False
        else:
            key = hashlib.sha256(json.dumps([self.shares, request]).encode()).hexdigest()
            saved, reused = self.resources.replies.once(key, compute, self.stop_requested)
        reply = AIMessage(**json.loads(saved))
        if reused:
            reply.response_metadata["reused"] = True
        return reply

    def _compute(self, messages: list[BaseMessage], options: dict[str, Any], size: int) -> str:
        ask = partial(reply_of, self.real, messages, options)
        if not self.choice.base_url:  # the built-in model is free, and has a queue of its own
            return json.dumps(as_json(ask())["data"])
        budget, set_aside = self.resources.budget, size + REPLY_TOKENS
        with self.resources.endpoint_queue.take(Ticket(self.stop_requested, self.student)):
            budget.take(self.student, set_aside)
            cost = size  # a request that fails may still be billed for what it read
            try:
                reply = ask()
                usage = reply.usage_metadata
                cost = (usage and usage["total_tokens"]) or set_aside + len(reply.text) // 2
            except Busy:
                cost = 0
                raise
            finally:
                budget.add(self.student, cost - set_aside)
        return json.dumps(as_json(reply)["data"])
