"""The saved record of one question: everything that the Timeline shows."""

import time
import uuid
from typing import Any, Literal

from langchain_core.messages import BaseMessage, messages_from_dict
from pydantic import BaseModel, Field

from toollab.phrase import Phrase

Status = Literal["running", "answered", "step_limit", "error", "stopped"]


class Settings(BaseModel, frozen=True):
    system_prompt: str = ""
    temperature: float = 0
    tool_choice: str = "auto"  # or "none", "required", or a tool's name
    max_rounds: int = 5


class SavedStep(BaseModel):
    message: dict[str, Any]  # as message_to_dict gives it
    seconds: float
    lines: list[int]  # of loop.py
    printed: str = ""

    @property
    def type(self) -> str:
        return str(self.message["type"])

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.message["data"])

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [*self.data.get("tool_calls", []), *self.data.get("invalid_tool_calls", [])]

    @property
    def text(self) -> str:
        return str(self.as_message().text)

    def as_message(self) -> BaseMessage:
        return messages_from_dict([self.message])[0]


class Run(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    started: float = Field(default_factory=time.time)
    question: str
    source: str  # who replies: "built-in", "recorded" or "endpoint"
    model_name: str
    settings: Settings = Settings()
    tools: list[dict[str, Any]] = []  # the schemas as they were sent
    earlier: list[dict[str, Any]] = []  # the conversation that this question follows up
    steps: list[SavedStep] = []
    status: Status = "running"
    notice: Phrase | None = None
    loop_source: str = ""  # loop.py as it was then, which the steps' line numbers refer to

    @property
    def messages(self) -> list[dict[str, Any]]:
        return [*self.earlier, *(step.message for step in self.steps)]

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [call for step in self.steps for call in step.calls]
