"""A file's tools as the model gets them: from the reader where it can, or else the interpreter."""

import ast
import functools
import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache, cached
from langchain_core.tools import BaseTool, Tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, ValidationError

from toollab.sandbox import jobs
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError
from toollab.toolfile.expressions import CannotRead
from toollab.toolfile.loading import LoadedFile, try_loading
from toollab.toolfile.reader import Reader
from toollab.toolfile.source import MAX_TOOLS, Source, SourceError, Statement, parse, refusal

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


@dataclass(frozen=True)
class Declaration:
    schema: Schema
    return_direct: bool

    @property
    def fields(self) -> dict[str, Any]:
        """The fields of a LangChain `Tool` that gives this very schema."""
        function = self.schema["function"]
        takes_one_text = list(function["parameters"].get("properties", ())) == ["__arg1"]
        return {
            "name": function["name"],
            "description": function.get("description", ""),
            "args_schema": None if takes_one_text else function["parameters"],
            "return_direct": self.return_direct,
            "func": None,
        }


def is_well_formed(schema: Schema | None) -> bool:
    try:
        _Sent.model_validate(schema)
    except ValidationError:
        return False
    return True


def read_schemas(text: str) -> dict[str, Schema | LabError]:
    """Each tool's schema as it is sent, or what stops it, by the tool's key."""
    found = declarations(text).items()
    return {key: each if isinstance(each, LabError) else each.schema for key, each in found}


def declarations(text: str) -> dict[str, Declaration | LabError]:
    if not parse(text).is_plain:
        return _by_running(text)
    return {key: each or _by_running(text)[key] for key, each in _by_reading(text).items()}


def no_tool_error() -> LabError:
    return LabError("This file holds no tool. Put @tool above a function that has a docstring.")


def needs_interpreter(text: str) -> bool:
    return not parse(text).is_plain or None in _by_reading(text).values()


def pydantic_schema(text: str, key: str) -> Schema:
    """A tool's `model_json_schema()`, which tutorials often mistake for what the model sees."""
    source = parse(text)
    made = Reader(source).tool(key) if _by_reading(text).get(key) else None
    if not isinstance(made, BaseTool):
        return dict(LoadedFile(source, ToolEnvironment()).ask(key, "pydantic_schema"))
    if isinstance(made.args_schema, type) and issubclass(made.args_schema, BaseModel):
        try:
            return made.args_schema.model_json_schema()
        except Exception as error:  # an injected argument has no JSON schema
            raise LabError("model_json_schema() fails: {reason}", reason=error) from None
    return made.args_schema if isinstance(made.args_schema, dict) else {}


def estimate_tokens(schema: Schema) -> int:
    """Counts four ASCII characters, or one Chinese character, as a token."""
    text = json.dumps(schema, ensure_ascii=False)
    ascii_length = len(text.encode("ascii", errors="ignore"))
    return round(ascii_length / 4) + len(text) - ascii_length


def excerpt(source: Source, key: str, with_set_up: bool = False) -> str:
    """One tool with everything that its declaration and its body name, as a file of its own."""
    text, previous = "", None
    needed = source.needed_by(key)
    for statement in source.reach([*needed, *_set_up(source)]) if with_set_up else needed:
        if previous:
            adjacent = statement.index == previous.index + 1
            text += source.data[previous.end : statement.start].decode() if adjacent else "\n\n"
        text, previous = text + statement.text, statement
    return text + "\n"


def _set_up(source: Source) -> Iterator[Statement]:
    """Statements such as `fill(PRICES)`, which any tool may depend on without naming them."""
    for statement in source.statements:
        node, names = statement.node, statement.names
        only_binds = names.binds and not names.stores_into and not isinstance(node, ast.For)
        is_decorated = getattr(node, "decorator_list", None) and not source.makes_tool(node)
        is_apart = statement is source.main_block or not names.uses.isdisjoint(source.tools)
        if not is_apart and not statement.is_import and (is_decorated or not only_binds):
            yield statement


@functools.lru_cache(maxsize=512)
def _by_reading(text: str) -> dict[str, Declaration | LabError | None]:
    """Reads each tool from the text. One that the reader cannot follow gives None."""
    reader = Reader(parse(text))
    found: dict[str, Declaration | LabError | None] = {}
    for key in reader.source.tools if reader.source.is_plain else ():
        try:
            found[key] = _read(reader, key)
        except LabError as error:
            found[key] = error
        except CannotRead:
            found[key] = None
    return found


def _own_text(reader: Reader, key: str) -> tuple[object, ...]:
    source = reader.source
    return key, excerpt(source, key), source.tools[key].is_for_agent, *source.set_by_functions


# Keyed by one tool's own text, so that typing in it does not rebuild its neighbours.
@cached(LRUCache(maxsize=1024), key=_own_text, lock=threading.Lock())
def _read(reader: Reader, key: str) -> Declaration:
    made = reader.tool(key)
    return_direct = isinstance(made, BaseTool) and made.return_direct
    try:
        return _checked(convert_to_openai_tool(made), return_direct)
    except CannotRead:
        raise
    except Exception as error:
        raise refusal(reader.source.line_of(key), type(error).__name__, str(error)) from None


@functools.lru_cache(maxsize=512)
def _by_running(text: str) -> dict[str, Declaration | LabError]:
    """Runs the file in a fresh environment, so that a schema depends on its text alone."""
    source = parse(text)
    with jobs.job():
        loaded = try_loading(source, ToolEnvironment())
        if isinstance(loaded, SourceError):
            return dict.fromkeys(source.tools, loaded)
        if len(loaded.keys) > MAX_TOOLS:
            raise LabError("One file can hold up to {count} tools.", count=MAX_TOOLS)
        keys = source.tools if source.is_plain else loaded.keys
        return {key: _described(loaded, key) for key in keys}


def _described(loaded: LoadedFile, key: str) -> Declaration | LabError:
    try:
        reply = loaded.ask(key, "describe")
        if '"$ref":' in json.dumps(reply):  # LangChain would expand each, without any limit
            raise ValueError("a schema may not hold $ref")
        declared = _checked(reply["schema"], bool(reply["return_direct"]))
        return _checked(convert_to_openai_tool(Tool(**declared.fields)), declared.return_direct)
    except LabError as error:
        return error
    except Exception as error:
        return refusal(loaded.source.line_of(key), type(error).__name__, str(error))


def _checked(schema: Schema, return_direct: bool) -> Declaration:
    _Sent.model_validate(schema)  # LangChain passes a dict `args_schema` on, however odd
    return Declaration(json.loads(json.dumps(schema, ensure_ascii=False).encode()), return_direct)
