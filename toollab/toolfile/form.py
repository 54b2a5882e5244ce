"""A tool as the Studio's form shows it. It is read from the text, so a broken tool has one too."""

import ast
import functools
import json
import re
from dataclasses import dataclass
from typing import Any

from toollab.phrase import LabError
from toollab.toolfile import splice
from toollab.toolfile.args_section import parsed_docstring
from toollab.toolfile.places import ParameterPlace, Places
from toollab.toolfile.reader import Reader
from toollab.toolfile.source import parse


@dataclass(frozen=True)
class Parameter:
    name: str
    description: str
    type: str
    required: bool
    default: str  # as a person would type it; empty for None
    choices: list[str]
    minimum: str
    maximum: str

    @property
    def is_number(self) -> bool:
        return (
            bool(re.search(r"(?i)int|float|decimal", self.type)) and "list" not in self.type.lower()
        )


@dataclass(frozen=True)
class Form:
    name: str
    description: str
    parameters: list[Parameter]


@functools.lru_cache(maxsize=512)
def read_form(text: str, variable: str) -> Form:
    source = parse(text)
    places, reader = Places(source, variable), Reader(source)
    docstring = parsed_docstring(places)

    def value(node: ast.expr | None) -> Any:
        try:
            return reader.value(node, places.statement) if node else None
        except LabError:  # the schema beside the form reports it
            return source.segment(node) if node else None

    def parameter(place: ParameterPlace) -> Parameter:
        choices = value(place.literal.slice) if place.literal else ()
        in_args = docstring.parameter(place.name) if docstring else None  # it wins over a Field
        return Parameter(
            name=place.name,
            description=_as_typed(value(place.description)) if in_args is None else in_args,
            type=source.segment(place.type) if place.type else "",
            required=place.default is None and place.option("default_factory") is None,
            default=_as_typed(value(place.default)),
            choices=list(map(_as_typed, choices if isinstance(choices, tuple) else [choices])),
            minimum=_as_typed(value(place.option("ge"))),
            maximum=_as_typed(value(place.option("le"))),
        )

    if written := places.option("description"):
        description = _as_typed(value(written))
    elif docstring:
        description = docstring.description
    else:
        description = splice.read_docstring(source, places.documented) if places.documented else ""
    own_name = places.function.name if places.function else variable
    name = _as_typed(value(places.name)) if places.name else own_name
    return Form(name, description, list(map(parameter, places.parameters.values())))


def _as_typed(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(getattr(value, "value", value))
