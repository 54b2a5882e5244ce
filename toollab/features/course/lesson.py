"""A lesson: its cells, and the tools that they use."""

from typing import Self

from pydantic import Field, model_validator

from toollab.features.course.cells import Cell, Exercise, Parts, Prediction, Saved, Task, WithTools
from toollab.features.course.text import Strict, Text, require_languages
from toollab.toolfile import samples, shipped


class ToolText(Strict, frozen=True):
    """Code, a shipped tool, or another of the lesson's tools; then any changes to it."""

    code: str | None = None
    shipped: str | None = None
    like: str | None = None
    replace: list[tuple[str, str]] = []


class Lesson(Strict, frozen=True):
    id: str
    title: Text
    goal: Text
    minutes: int = Field(ge=1)
    core: bool = False
    tools: dict[str, ToolText] = {}
    translations: dict[str, dict[str, str]] = {}  # of its tools' texts, by language
    chinese: dict[str, str] = {}  # another name for translations.zh
    cells: list[Cell] = Field(min_length=1)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        require_languages(self.translations)
        ids = [cell.id for cell in self.cells if isinstance(cell, Saved)]
        if twice := next((one for one in ids if ids.count(one) > 1), None):
            raise ValueError(f"two cells have the id {twice}")
        if sum(isinstance(cell, Parts) for cell in self.cells) > 1:
            raise ValueError("list all the parts in one cell")
        if sum(isinstance(cell, Prediction) and cell.steps for cell in self.cells) > 1:
            raise ValueError("only one cell can have steps = true")
        for cell in self.cells:
            solved = cell.solved.values() if isinstance(cell, Exercise) else []
            for name in [*cell.tools, *solved] if isinstance(cell, WithTools) else []:
                self._english(name)
        return self

    @property
    def tasks(self) -> list[Task]:
        return [cell for cell in self.cells if isinstance(cell, Task)]

    def source(self, name: str, language: str) -> str:
        own = (self.chinese if language == "zh" else {}) | self.translations.get(language, {})
        return samples.translate(self._english(name), language, tuple(own.items()))

    def _english(self, name: str, via: tuple[str, ...] = ()) -> str:
        if name in via or (name not in self.tools and name not in shipped.NAMES):
            raise ValueError(f"there is no tool called {name}, under [tools] or shipped")
        tool = self.tools.get(name) or ToolText(shipped=name)
        if tool.like:
            text = self._english(tool.like, (*via, name))
        elif tool.code or tool.shipped in shipped.NAMES:
            text = tool.code or shipped.source_of(str(tool.shipped))
        else:
            raise ValueError(f"tool {name} needs `code`, `like`, or a shipped tool's name")
        for old, new in tool.replace:
            if old not in text:
                raise ValueError(f"tool {name} has no {old!r} to replace")
            text = text.replace(old, new)
        return text
