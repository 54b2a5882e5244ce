"""An experiment: the same questions, put to several variants of one set-up."""

import time
import uuid
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field

from toollab.features.experiments.questions import Case
from toollab.models.choice import ModelChoice
from toollab.models.settings import Settings
from toollab.runs.recorder import check_tools
from toollab.text.phrase import LabError, Phrase
from toollab.toolfile.editing import edits
from toollab.toolfile.tools import ToolSource, tools_in

MAX_VARIANTS = 4
DOCSTRING = ""  # in place of a parameter's name


def new_id() -> str:
    return uuid.uuid4().hex[:12]


class ToolNames(BaseModel, frozen=True):
    tool: str
    parameters: list[str]


class VariantChange(BaseModel, frozen=True):
    """How a variant differs from the set-up that it starts from. None keeps what that has."""

    id: str = ""  # in the student's draft
    tools: list[str] | None = None  # by name, or in the draft by id: see following.py
    descriptions: dict[str, dict[str, str]] = {}  # by tool, then by parameter
    temperature: float | None = None
    model: ModelChoice | None = None
    last_seen: dict[str, ToolNames] = {}  # by tool

    def name_of(self, tool: str) -> str:
        return self.last_seen[tool].tool if tool in self.last_seen else tool


class Variant(BaseModel, frozen=True):
    label: Phrase
    sources: list[ToolSource]
    tools: list[dict[str, Any]]  # their schemas
    settings: Settings
    model: ModelChoice

    @property
    def tool_names(self) -> list[str]:
        return [tool["function"]["name"] for tool in self.tools]


class Experiment(BaseModel, frozen=True):
    id: str = Field(default_factory=new_id)
    started: float = Field(default_factory=time.time)
    title: Phrase
    cases: list[Case]
    variants: list[Variant] = Field(min_length=1, max_length=MAX_VARIANTS)
    model_labelled: bool = False

    @property
    def size(self) -> int:
        return len(self.cases) * len(self.variants)


class SetUp(BaseModel, frozen=True):
    available: Mapping[str, ToolSource]  # one tool each, by name
    tools: list[str]
    settings: Settings = Settings()
    model: ModelChoice

    def variant(self, label: Phrase, change: VariantChange) -> Variant:
        sources = [
            self._described(name, change.descriptions.get(name, {}))
            for name in (self.tools if change.tools is None else change.tools)
        ]
        tools, schemas = tools_in(sources)
        check_tools([tool.name for tool in tools], self.settings.tool_choice)
        heat = {} if change.temperature is None else {"temperature": change.temperature}
        return Variant(
            label=label,
            sources=sources,
            tools=schemas,
            settings=self.settings.model_copy(update=heat),
            model=change.model or self.model,
        )

    def _described(self, name: str, texts: Mapping[str, str]) -> ToolSource:
        if name not in self.available:
            raise LabError("The Studio has no working tool called {name}.", name=name)
        source, [variable] = self.available[name].text, self.available[name].variables
        for parameter, text in texts.items():
            if parameter == DOCSTRING:
                source = edits.set_description(source, variable, text)
            else:
                source = edits.ParameterEdits(variable, parameter).set_description(source, text)
        return ToolSource(text=source, variables=[variable])
