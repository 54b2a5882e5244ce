"""What the pages rely on in a run. A run keeps its messages and schemas as plain JSON."""

from typing import Any, Literal

from langchain_core.messages import messages_from_dict
from pydantic import BaseModel

from toollab.models.settings import MAX_ROUNDS, MAX_TEMPERATURE, Settings
from toollab.notebook.documents import LATEST_TIME, require, require_plain_id, require_time
from toollab.runs.record import Run, SavedStep
from toollab.runs.recorder import closed
from toollab.toolfile.schemas import Schema, is_well_formed
from toollab.toolfile.source import check_size
from toollab.toolfile.tools import ToolSource


class _Shape(BaseModel, strict=True):
    """It only checks: the JSON is kept as it came, with any further fields."""


class _SavedPhrase(_Shape):
    template: str
    values: dict[str, str | _SavedPhrase]


class _SavedExchange(_Shape):
    purpose: Literal["chat", "decide", "call", "answer"]
    request: str
    reply: str


class _Details(_Shape):
    explanation: _SavedPhrase | None = None
    intervention: _SavedPhrase | None = None
    repairs: list[_SavedPhrase] = []


class _SavedReplyDetails(_Details):
    source: str
    model_name: str
    exchanges: list[_SavedExchange] = []


class _SavedCall(_Shape):
    name: str | None
    args: dict[str, Any] | str
    id: str


class _Usage(_Shape):
    input_tokens: int
    output_tokens: int


class _Data(_Shape):
    type: str
    content: str | list[str | dict[str, Any]]
    response_metadata: _Details
    tool_calls: list[_SavedCall] = []
    invalid_tool_calls: list[_SavedCall] = []
    usage_metadata: _Usage | None = None


class _SavedReply(_Data):
    response_metadata: _SavedReplyDetails


class _SavedResult(_Data):
    name: str | None
    tool_call_id: str
    status: Literal["success", "error"]


_MESSAGES: dict[str, type[_Data]] = {"human": _Data, "ai": _SavedReply, "tool": _SavedResult}


def check_run(run: Run) -> None:
    require_plain_id(run.id)
    require_time(run.started)
    check_set_up(run.tools, run.sources, run.settings)
    check_size(run.loop_source.encode())
    require(run.steps or run.status in ("running", "stopped", "error"), "steps")
    for message in run.earlier:
        _check_message(SavedStep(message=message, seconds=0, lines=[]))
    last_line = run.loop_source.strip().count("\n") + bool(run.loop_source.strip())
    asked: set[str] = set()
    for index, step in enumerate(run.steps):
        check_step(step)
        require((step.type == "human") == (index == 0), "steps")
        require(all(1 <= line <= last_line for line in step.lines), "lines")
        require(step.type != "tool" or step.data["tool_call_id"] in asked, "tool_call_id")
        asked |= {call["id"] for call in step.calls if call["id"]}
    if run.status == "running":
        closed(run)  # as the history will


def check_step(step: SavedStep) -> None:
    _check_message(step)
    require(step.type != "ai" or step.data["response_metadata"].get("exchanges"), "exchanges")
    require(abs(step.seconds) < LATEST_TIME, "seconds")


def _check_message(step: SavedStep) -> None:
    require(step.message.keys() == {"type", "data"} and step.type in _MESSAGES, "message")
    _MESSAGES[step.type].model_validate(step.data)
    require(step.type == "ai" or not step.calls, "tool_calls")
    require(isinstance(messages_from_dict([step.message])[0].text, str), "content")


def check_set_up(tools: list[Schema], sources: list[ToolSource], settings: Settings) -> None:
    check_settings(settings)
    for source in sources:
        check_size(source.text.encode())
    require(all(map(is_well_formed, tools)), "tools")


def check_settings(settings: Settings) -> None:
    require(0 <= settings.temperature <= MAX_TEMPERATURE, "temperature")
    require(1 <= settings.max_rounds <= MAX_ROUNDS, "max_rounds")
