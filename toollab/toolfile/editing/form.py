"""A tool as the Studio's form shows it. It is read from the text, so a broken tool has one too."""

import ast
import functools
import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError
from toollab.toolfile.editing import splice
from toollab.toolfile.editing.args_section import parsed_docstring
from toollab.toolfile.editing.places import ParameterPlace, Places
from toollab.toolfile.expressions import CannotRead
from toollab.toolfile.loading import try_loading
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
        hint = self.type.lower()
        return bool(re.search(r"int|float|decimal", hint)) and "list" not in hint


@dataclass(frozen=True)
class Form:
    name: str
    description: str
    parameters: list[Parameter]


@functools.lru_cache(maxsize=512)
def read_form(text: str, variable: str) -> Form:
    places, computed = Places(source := parse(text), variable), list[ast.expr]()
    reader = Reader(source)

    def read(node: ast.expr) -> Any:
        has_names = any(isinstance(part, ast.Name) for part in ast.walk(node))
        if places.definition.is_at_top or not has_names:
            with suppress(LabError, CannotRead), reader.at(places.statement):
                return reader.value(node)
        computed.append(node)
        return source.segment(node)

    form = _form(places, read)
    if not computed:
        return form
    with jobs.job():
        loaded = try_loading(source, ToolEnvironment(), computed)
    if isinstance(loaded, LabError):  # the schema beside the form reports it
        return form
    return _form(places, lambda node: loaded.value_of(node, read(node)))


def _form(places: Places, read: Callable[[ast.expr], Any]) -> Form:
    source, docstring = places.source, parsed_docstring(places)

    def value(node: ast.expr | None) -> Any:
        return read(node) if node else None

    def parameter(place: ParameterPlace) -> Parameter:
        choices = value(place.literal.slice) if place.literal else ()
        choices = choices if isinstance(choices, tuple | list) else [choices]
        in_args = docstring.parameter(place.name) if docstring else None  # it wins over a Field
        return Parameter(
            name=place.name,
            description=_as_typed(value(place.description)) if in_args is None else in_args,
            type=source.segment(place.type) if place.type else "",
            required=place.default is None and place.option("default_factory") is None,
            default=_as_typed(value(place.default)),
            choices=list(map(_as_typed, choices)),
            minimum=_as_typed(value(place.option("ge"))),
            maximum=_as_typed(value(place.option("le"))),
        )

    if written := places.option("description"):
        description = _as_typed(value(written))
    elif docstring:
        description = docstring.description
    else:
        description = splice.read_docstring(source, places.documented) if places.documented else ""
    own_name = places.function.name if places.function else places.variable
    name = _as_typed(value(places.name)) if places.name else own_name
    return Form(name, description, list(map(parameter, places.parameters.values())))


def _as_typed(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(getattr(value, "value", value))
