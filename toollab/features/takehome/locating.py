"""Finds out, in the sandbox, where an exported module holds each tool once it is imported."""

import ast
import inspect
import re
from dataclasses import dataclass
from typing import Any

from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, TypeAdapter

from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.python.guest import conversion
from toollab.sandbox.python.guest.conversion import as_tool
from toollab.toolfile.loading import LoadedFile
from toollab.toolfile.schemas import Schema
from toollab.toolfile.source import parse

# How the package's index makes a tool of what it finds. The plainest that fits is used.
FORMS = {
    "itself": "{module}.{place}",
    "as_tool": "as_tool({module}.{place})",
    "schema": "as_tool({module}.{place}, vars({module}))",
    "for_agent": "tool({module}.{place})",
}
PLACE = re.compile(r"[^\W\d]\w*(\[(\d+|'[\w -]*')\])?")  # the sandbox's reply becomes code


class Location(BaseModel, frozen=True):
    place: str  # a variable, or an item of one
    form: str = "itself"
    function: dict[str, Any] = {}  # the schema that this gives

    def expression(self, module: str) -> str:
        return FORMS[self.form].format(module=module, place=self.place)


@dataclass(frozen=True)
class Imported:
    locations: dict[str, Location]  # by key, for the tools that were found
    skipped_lines: set[int]
    has_read_outside: bool


def locate(text: str, schemas: dict[str, Schema]) -> Imported:
    """`schemas` are the Studio's, by key."""
    code = inspect.getsource(conversion) + inspect.getsource(_candidates)
    names = [schema["function"]["name"] for schema in schemas.values()]
    search = f"exec({code!r}, scope) or scope['_candidates'](globals(), {names!r})"
    source = parse(f"{text}\n(lambda scope: {search})({{'__name__': __name__}})\n")
    last = source.statements[-1].node
    assert isinstance(last, ast.Expr)
    loaded = LoadedFile(source, ToolEnvironment(), [last.value])
    reply = TypeAdapter(list[Location]).validate_python(loaded.value_of(last.value, []))
    found = [each for each in reply if each.form in FORMS and PLACE.fullmatch(each.place)]
    best = {key: _best(found, key, schema["function"]) for key, schema in schemas.items()}
    locations = {key: location for key, location in best.items() if location}
    return Imported(locations, set(loaded.skipped), loaded.has_read_outside)


def _best(found: list[Location], key: str, function: dict[str, Any]) -> Location | None:
    def is_same(location: Location) -> bool:
        parts = ("name", "description", "parameters")
        return all(location.function.get(part, "") == function.get(part, "") for part in parts)

    named = [each for each in found if each.function.get("name") == function["name"]]
    fitting = [*filter(is_same, named)] or [each for each in named if each.place == key]
    return min(
        fitting,
        key=lambda each: (each.form != "itself", each.place != key, "[" in each.place),
        default=None,
    )


def _candidates(variables: dict[str, Any], names: list[str]) -> list[dict[str, Any]]:
    """Runs in the sandbox, after guest/conversion.py, whose imports it uses."""
    places = dict(variables)
    for variable, value in variables.items():
        if type(value) in (list, tuple, dict):
            items = value.items() if type(value) is dict else enumerate(value)
            places |= {f"{variable}[{at!r}]": item for at, item in items if type(at) in (int, str)}
    found = []
    for place, value in places.items():
        forms: dict[str, Any] = {}
        if issubclass(type(value), BaseTool):
            forms = {"itself": as_tool}
        elif type(value) is dict and ("function" in value or "parameters" in value):
            forms = {"schema": as_tool}
        elif issubclass(type(value), type) and issubclass(value, BaseTool):
            forms = {"as_tool": as_tool}
        elif callable(value) and type(value).__name__ != "Missing":
            is_wanted = getattr(value, "__name__", None) in names
            forms = {"as_tool": as_tool, "for_agent": tool} if is_wanted else {}
        for form, make in forms.items():
            try:
                function = convert_to_openai_tool(make(value))["function"]
            except BaseException:  # it is no tool, or needs what the sandbox lacks
                continue
            found.append({"place": place, "form": form, "function": function})
    return found
