"""The package of the student's tools: a module for each file that has one switched on."""

import ast
import functools
import inspect
import keyword
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, TypeAdapter

from toollab.features.takehome import bundle
from toollab.features.takehome.commenting import commented
from toollab.features.takehome.statements import parts_of
from toollab.notebook.tool_files import ToolFile
from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.python.guest import conversion
from toollab.sandbox.python.guest.conversion import as_tool
from toollab.toolfile.loading import LoadedFile
from toollab.toolfile.schemas import Schema, read_schemas
from toollab.toolfile.source import Source, parse

# pytest would collect some of these, Windows cannot create some, and the index uses the rest.
UNFIT = re.compile(
    r"\d.*|test_.*|.*_test|conftest|con|prn|aux|nul|com\d|lpt\d"
    r"|tool|as_tool|environment|settings|skipped_on_error|toollab|vars"
)
# In ToolLab these reach a pretend computer, or nothing.
UNSANDBOXED = re.compile(
    r"open|eval|exec|io\.open|sqlite3\.connect|urllib\.request|http\.client"
    r"|os(?=\.(?!getenv|environ|path\.(join|basename|dirname|splitext)|path$))"
    r"|subprocess|pathlib|shutil|glob|tempfile|requests|httpx|socket|smtplib"
)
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
class Export:
    """What becomes of one tool file."""

    text: str
    locations: dict[str, Location]  # by key. A tool that is on and not here is left out
    unsandboxed: list[str] = field(default_factory=list)  # such as "open"
    lost_lines: list[int] = field(default_factory=list)  # of the file in the Studio
    may_fail: bool = False  # on import, for want of something on that computer
    has_untried_code: bool = False  # which its import runs


@dataclass(frozen=True)
class Module:
    name: str
    file: ToolFile
    export: Export


def modules_of(files: Iterable[ToolFile]) -> list[Module]:
    modules: list[Module] = []
    for file in files:
        if keys := tuple(tool.variable for tool in file.tools if tool.on):
            name = _module_name(file.title, keys[0], {module.name for module in modules})
            if file.shipped and file.source == file.original:  # no wait for the interpreter
                export = Export(file.source, {key: Location(place=key) for key in keys})
            else:
                export = _export(file.source, keys)
            modules.append(Module(name, file, export))
    return modules


def package(modules: list[Module]) -> dict[str, str]:
    """The files of `my_tools`. In a package, a file called json.py cannot hide Python's own."""
    files = {f"my_tools/{module.name}.py": module.export.text for module in modules}
    body = "\n\n".join(map(_registration, modules))
    services = sorted(set().union(*map(bundle.services_in, files.values())))
    has_environment = bundle.PACKAGE / "sandbox" / "environment.py" in bundle.modules_for(services)
    helpers = {
        "append(tool(": "from langchain_core.tools import tool",
        "append(as_tool(": "from toollab.sandbox.python.guest.conversion import as_tool",
        "skipped_on_error(": f"from {__package__}.runtime.terminal import skipped_on_error",
    }
    index = [
        '"""The tools that the model is offered, in this order."""\n',
        "import settings  # first, since it reads .env",
        *(f"import {service}" for service in services),
        "from toollab.features.takehome.runtime.environment import environment"
        if has_environment
        else "from contextlib import nullcontext as environment",
        *(line for use, line in helpers.items() if use in body),
        f"\nTOOLS = []\n\n{body}\n",
    ]
    return {"my_tools/__init__.py": "\n".join(index), **files}


def _registration(module: Module) -> str:
    tools = (each.expression(module.name) for each in module.export.locations.values())
    lines = [f"from . import {module.name}", *(f"TOOLS.append({tool})" for tool in tools)]
    if module.export.may_fail:
        return "\n    ".join([f'with skipped_on_error("my_tools/{module.name}.py"):', *lines])
    return "\n".join(lines)


@functools.lru_cache(maxsize=256)
def _export(text: str, keys: tuple[str, ...]) -> Export:
    source, schemas = parse(text), read_schemas(text)
    wanted = {key: schema for key in keys if isinstance(schema := schemas[key], dict)}
    with jobs.job():
        result = commented(source, keys, LoadedFile(source, ToolEnvironment()).skipped)
    with jobs.job():
        locations, loaded = _locate(result.text, wanted)
    if 0 < len(locations) < len(keys):  # what only the lost tools needed can go too
        return _export(text, tuple(locations))
    skipped = [p for p in parts_of(parse(result.text), {}) if p.node.lineno in loaded.skipped]
    unsandboxed = sorted(set(_unsandboxed(source, result.running)))
    return Export(
        result.text,
        locations,
        unsandboxed,
        result.lost_lines,
        may_fail=bool(skipped or loaded.has_read_outside or bundle.not_provided(result.text)),
        has_untried_code=any(not isinstance(p.node, ast.Import | ast.ImportFrom) for p in skipped)
        or bool(loaded.has_read_outside and unsandboxed),
    )


def _unsandboxed(source: Source, statements: list[ast.stmt]) -> Iterator[str]:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Name | ast.Attribute):
            name = source.library_name(node) or source.short_name(node) or ""
            found = UNSANDBOXED.match(name)
            if found and name[found.end() :][:1] in ("", "."):
                yield found[0]


def _module_name(title: str, variable: str, taken: set[str]) -> str:
    stem = _plain(title.removesuffix(".py")) or _plain(variable) or "tool"
    if keyword.iskeyword(stem) or UNFIT.fullmatch(stem):
        stem = f"my_{stem}_tool"
    names = [stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)


def _plain(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", text.lower()[:40]))


def _locate(text: str, schemas: dict[str, Schema]) -> tuple[dict[str, Location], LoadedFile]:
    """Loads a module in the sandbox, to find where it holds the tool of each schema, by key."""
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
    return {key: location for key, location in best.items() if location}, loaded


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
    """Lists a module's tools. Runs in the sandbox after guest/conversion.py, with its imports."""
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
