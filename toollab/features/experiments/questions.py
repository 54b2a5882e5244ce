"""A question set is a table of text, so a half-typed row can be saved. A case is a sound row."""

import itertools
import json
import re
import unicodedata
import uuid
from collections.abc import Iterable, Mapping
from typing import Any, Self

from pydantic import BaseModel, Field

from toollab.features.experiments.scoring import Call
from toollab.runs.direct_call import read_json
from toollab.runs.recorder import check_request
from toollab.text.phrase import LabError

MAX_QUESTIONS = 2_000
MAX_EXPECTED_CALLS = 20
MAX_NESTING = 30
NO_TOOL = {"", "-", "none", "no tool", "null", "无", "不调用工具"}


class Case(BaseModel, frozen=True):
    id: str
    question: str
    expected: list[Call] | None  # empty for "no tool"; None if the right answer is not known


class Row(BaseModel, frozen=True):
    question: str = ""
    tool: str = ""  # names, with commas between
    arguments: str = ""  # a JSON object, or a list with one for each name

    @classmethod
    def of(cls, question: str, calls: Iterable[Mapping[str, Any]]) -> Self:
        names, arguments = [], []
        for call in calls:
            names.append(call["name"])
            arguments.append(call.get("args") or {})
        shown = arguments[0] if len(arguments) == 1 else arguments
        text = json.dumps(shown, ensure_ascii=False) if any(arguments) else ""
        return cls(question=question, tool=", ".join(names), arguments=text)

    @property
    def is_blank(self) -> bool:
        return not (self.question + self.tool + self.arguments).strip()

    def case(self, number: int) -> Case:
        try:
            check_request(self.question, [], "auto")
            return Case(id=str(number), question=self.question.strip(), expected=self._expected())
        except LabError as error:
            raise LabError("Question {number}: {reason}", number=number, reason=error) from None

    def _expected(self) -> list[Call]:
        typed = unicodedata.normalize("NFKC", self.tool).strip()
        names = [] if typed.casefold() in NO_TOOL else re.findall(r"[^\s,;、|+]+", typed)
        given = read_json(self.arguments) or []
        arguments = given if isinstance(given, list) else [given]
        if not all(isinstance(one, dict) and _depth(one) <= MAX_NESTING for one in arguments):
            raise LabError(
                "The arguments must be a JSON object, such as {example}", example='{"a": 1}'
            )
        if len(names) == 1 and arguments:
            names *= len(arguments)
        if arguments and len(arguments) != len(names):
            raise LabError(
                "It names {tools} tools and has arguments for {arguments}. Give one JSON object "
                "for each tool, in a list.",
                tools=len(names),
                arguments=len(arguments),
            )
        if len(names) > MAX_EXPECTED_CALLS:
            raise LabError("Ask for at most {count} calls at a time.", count=MAX_EXPECTED_CALLS)
        pairs = itertools.zip_longest(names, arguments)
        return [Call(name=name, args=args or {}) for name, args in pairs]


class QuestionSet(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    title: str
    rows: list[Row] = []

    def cases(self) -> list[Case]:
        check_count(len(self.rows))
        numbered = enumerate(self.rows, start=1)
        if not (cases := [row.case(number) for number, row in numbered if not row.is_blank]):
            raise LabError("The set has no questions.")
        return cases


def check_count(questions: int) -> None:
    if questions > MAX_QUESTIONS:
        raise LabError("A set holds up to {count} questions.", count=MAX_QUESTIONS)


def expected_names(cases: Iterable[Case]) -> list[str]:
    return list(dict.fromkeys(call.name for case in cases for call in case.expected or []))


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [
        inner
        for outer in level
        if isinstance(outer, dict | list)
        for inner in (outer.values() if isinstance(outer, dict) else outer)
    ]:
        depth += 1
    return depth


def check_answerable(cases: Iterable[Case], tools: Iterable[Mapping[str, Any]]) -> None:
    """Refuses a case that the tools cannot answer, which would count as the model's mistake."""
    offered = {tool["function"]["name"]: tool["function"].get("parameters", {}) for tool in tools}
    for case in cases:
        for call in case.expected or []:
            if call.name not in offered:
                raise LabError(
                    "Question {number} expects {name}, which is not among the tools: {names}",
                    number=case.id,
                    name=call.name,
                    names=", ".join(offered) or "-",
                )
            for parameter in call.args.keys() - offered[call.name].get("properties", {}).keys():
                raise LabError(
                    "Question {number} expects the argument {parameter}, which {name} lacks.",
                    number=case.id,
                    parameter=parameter,
                    name=call.name,
                )
