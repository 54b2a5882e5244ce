"""The saved record of one question: everything that the Timeline shows."""

import time
import uuid
from typing import Any, Literal

from langchain_core.messages import messages_from_dict
from pydantic import BaseModel, Field, field_validator

from toollab.models.settings import Settings
from toollab.sandbox.jobs import Line
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.tools import ToolSource

Status = Literal["running", "answered", "step_limit", "error", "stopped", "scored"]
NO_RESULT = LabError("The run ended before this call had a result.")
DAMAGED = phrase("This run is damaged, and was set aside. The Notebook page has what is left.")


class SavedStep(BaseModel):
    message: dict[str, Any]  # as message_to_dict gives it
    seconds: float
    lines: list[int]  # of loop.py
    printed: str = ""
    failed_at: Line | None = None
    notes: list[Phrase] = []

    @property
    def type(self) -> str:
        return str(self.message["type"])

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.message["data"]
        return data

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [*self.data.get("tool_calls", []), *self.data.get("invalid_tool_calls", [])]

    @property
    def source(self) -> str:
        """Who wrote a reply, as in `Run.source`. In a fork, that can change from step to step."""
        return str(self.data["response_metadata"].get("source", ""))

    @property
    def is_edited(self) -> bool:
        """Whether the student wrote this reply, or had a hand in this result."""
        return self.source == "student" or bool(self.data["response_metadata"].get("intervention"))

    @property
    def is_filled_in(self) -> bool:
        """Whether this is the error that a call gets when its run ends first."""
        explanation = self.data["response_metadata"].get("explanation")
        return bool(explanation) and Phrase.from_json(explanation) == NO_RESULT.phrase

    @property
    def text(self) -> str:
        content = self.data["content"]
        return (
            content if isinstance(content, str) else str(messages_from_dict([self.message])[0].text)
        )


def without_exchanges(message: dict[str, Any]) -> dict[str, Any]:
    match message:
        case {"data": {"response_metadata": {"exchanges": _, **details}} as data}:
            return {**message, "data": {**data, "response_metadata": details}}
    return message


class Run(BaseModel):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    started: float = Field(default_factory=time.time)
    question: str
    source: str  # who replies: "built-in", "recorded", "scripted", "student" or "endpoint"
    model_name: str
    settings: Settings = Settings()
    tools: list[dict[str, Any]] = []  # the schemas as they were sent
    sources: list[ToolSource] = []  # their code, for a fork
    forked_from: str | None = None
    earlier: list[dict[str, Any]] = []  # the conversation that this question follows up
    steps: list[SavedStep] = []
    status: Status = "running"
    notice: Phrase | None = None
    advice: list[Phrase] = []
    loop_source: str = ""  # loop.py as it was then, which the steps' line numbers refer to

    @field_validator("earlier")
    @classmethod
    def _without_exchanges(cls, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Each reply's exact request stays in the run that made it."""
        return list(map(without_exchanges, messages))

    @property
    def messages(self) -> list[dict[str, Any]]:
        return [*self.earlier, *(step.message for step in self.steps)]

    @property
    def replies(self) -> list[SavedStep]:
        return [step for step in self.steps if step.type == "ai"]

    @property
    def is_damaged(self) -> bool:
        """Then only its question is known."""
        return self.notice == DAMAGED

    @property
    def has_results(self) -> bool:
        return any(message["type"] == "tool" for message in self.messages)

    @property
    def called(self) -> list[str]:
        return [str(call["name"]) for call in self.calls]

    @property
    def unanswered(self) -> list[dict[str, Any]]:
        return self.calls[sum(step.type == "tool" for step in self.steps) :]

    def step_that_asked(self, result: SavedStep) -> int | None:
        """The index of the AIMessage whose call has this ToolMessage's id."""
        wanted = result.data.get("tool_call_id")
        asking = (
            i for i, step in enumerate(self.steps) if any(c["id"] == wanted for c in step.calls)
        )
        return next(asking, None) if wanted else None

    @property
    def calls(self) -> list[dict[str, Any]]:
        return [call for step in self.steps for call in step.calls]
