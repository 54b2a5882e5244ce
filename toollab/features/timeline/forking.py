"""A fork goes through the ordinary loop: the kept steps are handed back, and the rest is new."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, messages_from_dict
from langchain_core.tools import BaseTool

from toollab.features.timeline.starting import Player, start_run
from toollab.loop import Call, execute
from toollab.models.base import LocalChatModel, reply_of
from toollab.models.student import Written, students_reply
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs import recorder
from toollab.runs.record import Run
from toollab.runs.stepping import typed_result
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.source import parse
from toollab.toolfile.tools import ToolSource


@dataclass(frozen=True)
class ForkChange:
    step: int
    player: Player
    message: Written | None = None  # None keeps the step, or asks again for a model's reply
    descriptions: dict[str, str] = field(default_factory=dict)  # by tool name


def fork(notebook: Notebook, original: Run, change: ForkChange) -> Run:
    sources = [_described(source, change.descriptions) for source in original.sources]
    kept = _kept_messages(original, change)
    # The kept results are not computed again, so the tools' variables know nothing of them.
    has_past = bool(original.earlier) or any(isinstance(each, ToolMessage) for each in kept)
    conversation = Conversation(has_lost_past=has_past)
    replies = [message for message in kept if isinstance(message, AIMessage)]
    results = {
        message.tool_call_id: message for message in kept if isinstance(message, ToolMessage)
    }

    def execute_unless_kept(call: Call, known: Mapping[str, BaseTool], number: int) -> ToolMessage:
        return results.get(str(call["id"])) or execute(call, known, number)

    run = start_run(
        notebook,
        kept[0].text,
        sources,
        original.settings,
        player=change.player,
        wrap_model=lambda model: _Branch(replies=replies, then=model),
        execute=execute_unless_kept,
        earlier=original.earlier,
        forked_from=original.id,
        conversation=conversation,
    )
    History.of(notebook).keep_conversation(run, conversation, None)
    return run


def descriptions_in(run: Run) -> dict[str, str]:
    forms = (read_form(source.text, key) for source in run.sources for key in _written(source))
    return {form.name: form.description for form in forms}


def _written(source: ToolSource) -> list[str]:
    """A tool that exists only once its file has run has no description to edit."""
    return [key for key in source.variables if key in parse(source.text).tools]


def _described(source: ToolSource, descriptions: Mapping[str, str]) -> ToolSource:
    text = source.text
    for variable in _written(source):
        form = read_form(text, variable)
        if descriptions.get(form.name, form.description) != form.description:
            text = edits.set_description(text, variable, descriptions[form.name])
    return ToolSource(text=text, variables=source.variables)


def _kept_messages(original: Run, change: ForkChange) -> list[BaseMessage]:
    messages = messages_from_dict([step.message for step in original.steps[: change.step + 1]])
    for message, step in zip(messages, original.steps, strict=False):
        author = {"model_name": original.model_name} if step.type == "ai" else {}
        message.response_metadata = {**author, **message.response_metadata, "kept": True}
    *before, last = messages
    if change.message is None:
        return before if isinstance(last, AIMessage) else messages
    if isinstance(last, AIMessage):
        return [*before, students_reply(change.message, {})]
    if isinstance(last, ToolMessage):
        return [*before, typed_result(last.tool_call_id, str(last.name), change.message[0])]
    recorder.check_request(change.message[0], [], "auto")
    return [last.model_copy(update={"content": change.message[0]})]


class _Branch(LocalChatModel):
    replies: list[AIMessage]
    then: BaseChatModel

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        return self.replies.pop(0) if self.replies else reply_of(self.then, messages, options)
