"""The student in the model's place. They get only what a model gets."""

import uuid
from collections.abc import Callable
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.messages.tool import invalid_tool_call, tool_call

from toollab.models.base import LocalChatModel, written_by
from toollab.models.limits import check_calls
from toollab.models.repairs import decoded
from toollab.text.phrase import LabError

Request = dict[str, Any]  # messages, tools and tool_choice, as an endpoint would get them
Written = tuple[str, list[tuple[str, str]]]  # a text, and each call's name and JSON arguments


class StudentModel(LocalChatModel):
    write: Callable[[Request], Written | None]

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        request = {"messages": convert_to_openai_messages(messages)}
        request |= {name: options[name] for name in ("tools", "tool_choice") if options.get(name)}
        if (written := self.write(request)) is None:
            raise LabError("Stopped.")
        return students_reply(written, request)


def students_reply(written: Written, request: Request) -> AIMessage:
    """What the student wrote, as a message. Broken JSON stays broken, as from any model."""
    text, calls = written
    check_calls([typed for _, typed in calls])
    reply = AIMessage(text)
    for name, typed in calls:
        arguments, call_id = decoded(typed.strip() or "{}"), f"call_{uuid.uuid4().hex[:8]}"
        if isinstance(arguments, dict):
            reply.tool_calls.append(tool_call(name=name, args=arguments, id=call_id))
        else:
            reply.invalid_tool_calls.append(invalid_tool_call(name=name, args=typed, id=call_id))
    reply.response_metadata = dict(written_by("student", request, reply))
    return reply
