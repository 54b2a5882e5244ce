"""Files of the Berkeley Function Calling Leaderboard, and its rules for a right call."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from toollab.features.experiments.questions import Case, check_count
from toollab.features.experiments.scoring import Call
from toollab.features.experiments.set_files import MAX_BYTES
from toollab.text import textfiles
from toollab.text.phrase import LabError

_TYPES = {"dict": "object", "float": "number", "tuple": "array", "any": "string"}
_MAY_BE_LEFT_OUT = ""


class BfclCase(Case, frozen=True):
    """A case with its own tools. Each expected argument is a list of accepted values."""

    tools: list[dict[str, Any]]
    system_prompt: str


class _Message(BaseModel):
    role: str = Field(pattern="^(system|user)$")
    content: str


class _BfclFunction(BaseModel):
    name: str
    description: str = ""
    parameters: dict[str, Any] = {}


class _BfclQuestion(BaseModel):
    id: str
    question: list[list[_Message]] = Field(min_length=1, max_length=1)  # a single turn
    function: list[_BfclFunction]


class _Answer(BaseModel):
    id: str
    ground_truth: list[dict[str, dict[str, list[Any]]]]


def is_bfcl(data: bytes) -> bool:
    try:
        first_line = textfiles.decode(data, MAX_BYTES).lstrip().partition("\n")[0]
        entry = textfiles.parse_json(first_line)
    except LabError:
        return False
    return isinstance(entry, dict) and bool(entry.keys() & {"function", "ground_truth"})


def read(data: bytes, answers: dict[str, list[Call]] | None = None) -> list[BfclCase]:
    cases = []
    for entry in _lines(data, _BfclQuestion):
        expected = (answers or {}).get(entry.id, [] if "irrelevance" in entry.id else None)
        if answers is not None and expected is None:
            raise LabError("The answers have no entry for {id}.", id=entry.id)
        said = {
            role: "\n\n".join(m.content for m in entry.question[0] if m.role == role)
            for role in ("system", "user")
        }
        tools = [{"type": "function", "function": _function(one)} for one in entry.function]
        cases.append(
            BfclCase(
                id=entry.id,
                question=said["user"],
                system_prompt=said["system"],
                tools=tools,
                expected=expected,
            )
        )
    check_count(len(cases))
    return cases


def read_answers(data: bytes) -> dict[str, list[Call]]:
    return {
        answer.id: [
            Call(name=_name(name), args=accepted)
            for call in answer.ground_truth
            for name, accepted in call.items()
        ]
        for answer in _lines(data, _Answer)
    }


def matches(expected: Call, made: Call, parameters: dict[str, Any]) -> bool:
    fields = parameters.get("properties", {})
    return (
        set(parameters.get("required", [])) <= made.args.keys() <= fields.keys()
        and not any(
            fields[name].get("type") == "integer" and isinstance(value, float)
            for name, value in made.args.items()
        )
        and _same(expected.args, made.args)
    )


def _same(expected: object, value: object) -> bool:
    if isinstance(expected, dict):
        if not isinstance(value, dict) or not value.keys() <= expected.keys():
            return False
        return all(
            any(_same(one, value[name]) for one in _listed(accepted))
            if name in value
            else _MAY_BE_LEFT_OUT in _listed(accepted)
            for name, accepted in expected.items()
        )
    if isinstance(expected, list) and isinstance(value, list):
        return len(value) == len(expected) and all(map(_same, expected, value, strict=True))
    if isinstance(expected, str) and isinstance(value, str):
        return _plain(expected) == _plain(value)
    return expected == value and isinstance(expected, bool) == isinstance(value, bool)


def _listed(accepted: object) -> list[object]:
    return accepted if isinstance(accepted, list) else [accepted]


def _plain(text: str) -> str:
    return re.sub(r"[ ,./\-_*^]", "", text).lower().replace("'", '"')


def _lines[Line: BaseModel](data: bytes, kind: type[Line]) -> Iterator[Line]:
    for number, line in enumerate(textfiles.decode(data, MAX_BYTES).split("\n"), start=1):
        try:
            yield from [kind.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            raise LabError(
                "Line {line} is not in BFCL's form: {reason}",
                line=number,
                reason=textfiles.first_fault(error),
            ) from None


def _name(dotted: str) -> str:
    return dotted.replace(".", "_")


def _function(function: _BfclFunction) -> dict[str, Any]:
    parameters = _as_json_schema({"type": "dict", "properties": {}, **function.parameters})
    return {**dict(function), "name": _name(function.name), "parameters": parameters}


def _as_json_schema(schema: object) -> dict[str, Any]:
    mapped = dict(schema) if isinstance(schema, dict) else {}
    mapped.pop("optional", None)  # BFCL's own remark, which `required` already makes
    if isinstance(kind := mapped.get("type"), str):
        mapped["type"] = _TYPES.get(kind, kind)
    if "items" in mapped:
        mapped["items"] = _as_json_schema(mapped["items"])
    if isinstance(fields := mapped.get("properties"), dict):
        mapped["properties"] = {name: _as_json_schema(field) for name, field in fields.items()}
    return mapped
