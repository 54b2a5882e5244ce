"""Whether a reply's calls are the expected ones. Nothing is executed."""

import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal, InvalidOperation
from typing import Any

from pydantic import BaseModel


class Call(BaseModel, frozen=True, extra="forbid"):
    name: str
    args: Any = {}  # text, if a model sent broken JSON


Matches = Callable[[Call, Call, dict[str, Any]], bool]  # expected, made, the tool's parameters


def passes(
    expected: Sequence[Call],
    made: Sequence[Call],
    tools: Sequence[dict[str, Any]],
    matches: Matches,
) -> bool:
    """Whether each expected call has a call of its own, in any order, with none left over."""
    if len(expected) != len(made) or not all(isinstance(call.args, dict) for call in made):
        return False
    parameters = {t["function"]["name"]: t["function"].get("parameters", {}) for t in tools}
    fitting = [
        [
            number
            for number, call in enumerate(made)
            if call.name == wanted.name and matches(wanted, call, parameters.get(call.name, {}))
        ]
        for wanted in expected
    ]
    taken: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        for call in fitting[wanted]:
            if call not in tried:
                tried.add(call)
                if call not in taken or place(taken[call], tried):  # its owner can take another
                    taken[call] = wanted
                    return True
        return False

    return all(place(wanted, set()) for wanted in range(len(expected)))


def has_arguments(expected: Call, made: Call, parameters: dict[str, Any]) -> bool:
    """Whether a call has the arguments that the set lists. One left out counts as its default."""
    fields = parameters.get("properties", {})
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    return _same(expected.args, {**defaults, **made.args})


def _same(expected: object, value: object) -> bool:
    match expected:
        case {"any_of": list(accepted)}:
            return any(_same(one, value) for one in accepted)
        case dict():
            return isinstance(value, dict) and all(
                _same(wanted, value.get(name)) for name, wanted in expected.items()
            )
        case list():
            same_length = isinstance(value, list) and len(value) == len(expected)
            return (
                same_length
                and isinstance(value, list)
                and all(map(_same, expected, value, strict=True))
            )
        case str():
            return isinstance(value, str | int | float) and _plain(expected) == _plain(str(value))
        case bool() | None:
            return value is expected
    try:
        return Decimal(str(expected)) == Decimal(str(value))  # pydantic would take "3" for 3
    except InvalidOperation:
        return False


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
