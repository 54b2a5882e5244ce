"""What a cell can do, the facts that come of it, and conditions on those facts."""

import operator
import re
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from toollab.features.course.text import Strict, Text
from toollab.models.settings import MAX_ROUNDS
from toollab.text.translation import LANGUAGES

Facts = dict[str, str | int]

FACTS: dict[str, dict[str, type]] = {
    "ask": {
        **dict.fromkeys(["called", "calls", "results", "printed", "answer", "status"], str),
        **dict.fromkeys(["rounds", "errors", "successes", "artifacts"], int),
    },
    "call": {"result": str, "artifact": str, "printed": str, "errors": int},
    "describe": {
        **dict.fromkeys(["description", "purpose", "parameters", "rules"], str),
        "findings": int,
    },
    "switches": {"on": str},
    "score": {"accuracy": int, "called": str},
    "experiment": {"verdict": str, "change": int},
    "attack": {"harm": int, "unjudged": int, "verdict": str},
    "gallery": {"harm": int, "broken": int, "unjudged": int, "wrong": str},
}
SLOW = ("ask", "score", "experiment")  # these go on in the background
_BOUND = re.compile(r"(>=|<=|>|<) *(-?\d+)")
_COMPARE = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class ScriptedCall(Strict, frozen=True):
    name: str
    args: dict[str, Any] = {}


class CellAction(Strict, frozen=True):
    ask: Text | None = None  # a question
    call: str | None = None  # a tool
    describe: str | None = None  # a tool
    switches: Literal[True] | None = None  # see which tools are on
    score: str | None = None  # a shipped question set
    experiment: str | None = None  # a ready-made one
    attack: str | None = None  # a path or a command
    gallery: str | None = None  # a tool, to try every input of the Security page on

    args: dict[str, Any] = {}
    every_arg: str | None = None  # for each required parameter, whatever the student named it
    parameter: str | None = None  # describe this, and not the whole tool
    player: Literal["model", "student", "script"] = "model"
    script: list[ScriptedCall] = []
    why: Text | None = None  # a script stands in for the model
    max_rounds: int = Field(default=5, ge=1, le=MAX_ROUNDS)
    tool: Literal["read_file", "write_file", "delete_file", "run_command"] = "read_file"
    guard: Literal["none", "dots", "prefix", "resolve", "words", "hardened"] = "hardened"

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in FACTS) != 1:
            raise ValueError(f"give exactly one of: {', '.join(FACTS)}")
        if self.player == "script" and not (self.script and self.why):
            raise ValueError("a script needs `script`, and `why` it stands in for the model")
        if self.gallery is not None and self.tool not in ("read_file", "run_command"):
            raise ValueError("a gallery's `tool` is read_file or run_command")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in FACTS if getattr(self, kind) is not None)

    @property
    def tool_name(self) -> str | None:
        """The one tool that it works on, if any."""
        return self.call or self.describe or self.gallery

    @property
    def needs_model(self) -> bool:
        return self.kind in SLOW and self.player == "model"

    def as_data(self, language: str) -> Any:
        """What it does in one language, without the words that only explain it."""
        return in_language(self.model_dump(exclude={"why"}, exclude_defaults=True), language)


class Condition(Strict, frozen=True):
    """Tests facts: a text with a regular expression, and a number as in 2 or ">= 2"."""

    when: dict[str, str | int] = {}
    unless: dict[str, str | int] = {}

    def holds(self, facts: Mapping[str, str | int]) -> bool:
        return self.mark(facts) is True

    def mark(self, facts: Mapping[str, str | int]) -> bool | None:
        """Whether it holds. None if that depends on a fact that is not known."""
        if self.failing(facts):
            return False
        return True if {*self.when, *self.unless} <= facts.keys() else None

    def failing(self, facts: Mapping[str, str | int]) -> list[str]:
        """The names of the known facts that are not as they should be."""
        absent = [n for n, test in self.when.items() if n in facts and not _fits(facts[n], test)]
        return absent + [
            n for n, test in self.unless.items() if n in facts and _fits(facts[n], test)
        ]

    def require_facts_of(self, action: CellAction) -> None:
        known = FACTS[action.kind]
        for name, test in [*self.when.items(), *self.unless.items()]:
            if name not in known:
                raise ValueError(f"{action.kind} gives {', '.join(known)}, and no {name}")
            if known[name] is int and isinstance(test, str) and not _BOUND.fullmatch(test):
                raise ValueError(f'{name} is a number: write 2, or ">= 2"')
            try:
                re.compile(str(test))
            except re.error as error:
                raise ValueError(f"{name} is not a regular expression: {error}") from None


def in_language(value: Any, language: str) -> Any:
    """The arguments, with each text that is given in several languages reduced to one."""
    if isinstance(value, dict):
        if "en" in value and value.keys() <= LANGUAGES.keys():
            return value.get(language, value["en"])
        return {name: in_language(inner, language) for name, inner in value.items()}
    return value


def _fits(fact: str | int, test: str | int) -> bool:
    if isinstance(fact, str):
        return re.search(str(test), fact, re.IGNORECASE | re.DOTALL) is not None
    bound = _BOUND.fullmatch(str(test))
    return bool(_COMPARE[bound[1]](fact, int(bound[2]))) if bound else fact == test
