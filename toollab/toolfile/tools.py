"""What the rest of ToolLab asks of a tool file: its tools, their schemas, and notes on it."""

import ast
import functools
import json
import threading
from collections.abc import Iterable, Iterator
from typing import Any

from cachetools import LRUCache, cached
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, ValidationError

from toollab.phrase import LabError, Phrase, phrase
from toollab.runs import ToolSource
from toollab.toolfile import known
from toollab.toolfile.names import Function
from toollab.toolfile.reader import Reader, refusal
from toollab.toolfile.source import Source, parse

Schema = dict[str, Any]


class _Parameters(BaseModel, strict=True):
    properties: dict[str, dict[str, Any]] = {}
    required: list[str] = []


class _Function(BaseModel, strict=True):
    name: str
    description: str = ""
    parameters: _Parameters


class _Sent(BaseModel, strict=True):
    function: _Function


def is_well_formed(schema: Schema | None) -> bool:
    try:
        _Sent.model_validate(schema)
    except ValidationError:
        return False
    return True


def load_tools(text: str, variables: list[str] | None = None) -> list[BaseTool]:
    """The file's tools, or those named. They share one sandbox, as they would share a module."""
    reader = Reader(parse(text))
    chosen = reader.source.tools if variables is None else variables
    return [_checked_tool(reader, variable)[0] for variable in chosen]


def tools_in(sources: Iterable[ToolSource]) -> tuple[list[BaseTool], list[Schema]]:
    """The tools of several files, and their schemas."""
    found = []
    for source in sources:
        reader = Reader(parse(source.text))
        found += [_checked_tool(reader, variable) for variable in source.variables]
    return [tool for tool, _ in found], [schema for _, schema in found]


@functools.lru_cache(maxsize=512)
def read_schemas(text: str) -> dict[str, Schema | LabError]:
    """Each tool's schema as it is sent, or what stops it, by variable name."""
    reader = Reader(parse(text))
    found: dict[str, Schema | LabError] = {}
    for variable in reader.source.tools:
        try:
            found[variable] = _schema(reader, variable)
        except LabError as error:
            found[variable] = error
    return found


def pydantic_schema(tool: BaseTool) -> Schema:
    """`model_json_schema()`, which tutorials often mistake for what the model sees."""
    schema = tool.args_schema
    if isinstance(schema, type) and issubclass(schema, BaseModel):
        try:
            return schema.model_json_schema()
        except Exception as error:  # an injected argument has no JSON schema
            raise LabError("model_json_schema() fails: {reason}", reason=error) from None
    return schema if isinstance(schema, dict) else {}


def estimate_tokens(schema: Schema) -> int:
    """A rule of thumb: four ASCII characters, or one Chinese character, make a token."""
    text = json.dumps(schema, ensure_ascii=False)
    ascii_length = len(text.encode("ascii", errors="ignore"))
    return round(ascii_length / 4) + len(text) - ascii_length


def excerpt(source: Source, variable: str) -> str:
    """One tool with everything that it needs, as a file of its own."""
    text, previous = "", None
    for statement in source.reach(source.writers(variable)):
        if previous:
            adjacent = statement.index == previous.index + 1
            text += source.data[previous.end : statement.start].decode() if adjacent else "\n\n"
        text, previous = text + statement.text, statement
    return text + "\n"


def notes_on(text: str) -> Iterator[Phrase]:
    """Where ToolLab treats the file differently from `python file.py`."""
    source = parse(text)
    used = set(source.reach([s for name in source.tools for s in source.writers(name)]))
    for statement in source.statements:
        node, imports = statement.node, dict(known.imports_in(statement.node))
        for name, dotted in imports.items():
            if module := known.moved_to(dotted):
                yield phrase(
                    "Line {line}: today's LangChain has no {old}. Import {name} from {module}.",
                    line=node.lineno, old=dotted, name=name, module=module,
                )  # fmt: skip
        if imports or statement in source.tools.values() or _is_text(node):
            continue
        if inner := next((n for n in ast.walk(node) if source.makes_tool(n)), None):
            assert isinstance(inner, Function | ast.Call)
            yield phrase(
                "Line {line}: this tool is left out. A tool needs a name of its own at the top "
                "level of the file.",
                line=inner.lineno,
            )
        elif statement not in used:
            first_line = statement.text.partition("\n")[0][:70]
            yield phrase("Line {line} is not run: {code}", line=node.lineno, code=first_line)


# Keyed by one tool's own text, so that typing in it does not rebuild its neighbours.
@cached(
    LRUCache(maxsize=1024),
    key=lambda reader, variable: (variable, excerpt(reader.source, variable)),
    lock=threading.Lock(),
)
def _schema(reader: Reader, variable: str) -> Schema:
    return _checked_tool(reader, variable)[1]


def _checked_tool(reader: Reader, variable: str) -> tuple[BaseTool, Schema]:
    tool = reader.tool(variable)
    try:
        schema = convert_to_openai_tool(tool)
        _Sent.model_validate(schema)  # LangChain passes a dict `args_schema` on, however odd
        return tool, json.loads(json.dumps(schema, ensure_ascii=False).encode())
    except Exception as error:
        raise refusal(reader.source.tools[variable], error) from None


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
