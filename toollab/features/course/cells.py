"""The kinds of cell that a lesson is made of. docs/lessons.md shows how to write each."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toollab.features.course.actions import SLOW, CellAction, Condition, Facts
from toollab.features.course.text import Strict, Text

PartName = Literal[
    "paths",
    "commands",
    "own-guard",
    "own-tool",
    "injection",
    "calculator",
    "challenges",
    "faults",
    "take-home",
]


class Prose(Strict, frozen=True):
    kind: Literal["text"]
    text: Text


class Claims(Strict, frozen=True):
    kind: Literal["claims"]
    claims: list[str] = Field(min_length=1)


class Parts(Strict, frozen=True):
    kind: Literal["parts"]
    parts: list[PartName] = Field(min_length=1)


class Saved(Strict, frozen=True):
    """A cell with work to save. That is saved under the id, so cells can be moved or added."""

    id: str = Field(pattern=r"^[a-z0-9-]{1,40}$")
    text: Text


class WithTools(Saved, frozen=True):
    tools: list[str] = []
    show: Literal["nothing", "listing", "form", "code", "switches"] = "nothing"

    @model_validator(mode="after")
    def _has_tools_to_show(self) -> Self:
        if self.show != "nothing" and not self.tools:
            raise ValueError(f'cell {self.id} has show = "{self.show}" and no `tools`')
        return self

    @property
    def is_editable(self) -> bool:
        return self.show in ("form", "code")


class Editor(WithTools, frozen=True):
    kind: Literal["editor"]
    tools: list[str] = Field(min_length=1)
    show: Literal["listing", "form", "code"] = "form"


class Why(WithTools, frozen=True):
    kind: Literal["why"]
    tools: list[str] = Field(min_length=1)
    ask: Text


class Option(Condition, frozen=True):
    text: Text
    explain: Text


class Remark(Condition, frozen=True):
    text: Text


class Prediction(WithTools, frozen=True):
    kind: Literal["predict"]
    action: CellAction
    options: list[Option] = Field(min_length=2)
    otherwise: Text | None = None  # if a model does something that no option foresaw
    remarks: list[Remark] = []  # each is shown if it holds, whichever option came true
    steps: bool = False  # show the run in the Timeline's stepper

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        for condition in [*self.options, *self.remarks]:
            condition.require_facts_of(self.action)
        return self

    @property
    def actions(self) -> list[CellAction]:
        return [self.action]

    def first_not_ruled_out(self, facts: Facts) -> Option | None:
        """It came true if it holds. If that is not known, no later option can claim to have."""
        return next((option for option in self.options if not option.failing(facts)), None)


class ExerciseCheck(Condition, frozen=True):
    text: Text
    action: CellAction
    advice: Text | None = None  # shown if it fails


class Exercise(WithTools, frozen=True):
    kind: Literal["exercise"]
    checks: list[ExerciseCheck] = Field(min_length=1)
    hints: list[Text] = Field(min_length=1)
    solution: Text
    solved: dict[str, str] = {}  # for each tool to change, the tool that it becomes
    off: list[str] = []  # the tools that start switched off
    solved_off: list[str] = []

    @model_validator(mode="after")
    def _checks_fit(self) -> Self:
        for check in self.checks:
            check.require_facts_of(check.action)
        if len({str(action) for action in self.actions if action.kind in SLOW}) > 1:
            raise ValueError("checks that ask a model must all have the same action")
        if stray := {*self.solved, *self.off, *self.solved_off} - set(self.tools):
            raise ValueError(f"{stray.pop()} is not among this cell's tools")
        return self

    @property
    def actions(self) -> list[CellAction]:
        """The checks' actions, each once, and the one that asks a model last."""
        unique = {str(check.action): check.action for check in self.checks}
        return sorted(unique.values(), key=lambda action: action.kind in SLOW)

    @property
    def model_reads_edits(self) -> bool:
        """Whether a check gives a model the student's own text, which no recording can cover."""
        return self.is_editable and any(action.needs_model for action in self.actions)


class Question(Strict, frozen=True):
    text: Text
    options: list[Text] = []
    answer: int  # counted from 1
    explain: Text


class Quiz(Saved, frozen=True):
    kind: Literal["quiz"]
    options: list[Text] = []  # for the questions that have none of their own
    questions: list[Question] = Field(min_length=1)

    @model_validator(mode="after")
    def _answers_exist(self) -> Self:
        for number, question in enumerate(self.questions, start=1):
            if not 1 <= question.answer <= len(question.options or self.options):
                raise ValueError(f"question {number} has no option {question.answer}")
        return self


Task = Prediction | Exercise | Quiz
Cell = Annotated[Prose | Claims | Parts | Editor | Why | Task, Field(discriminator="kind")]
