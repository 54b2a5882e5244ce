"""The loaded file's tools: their schemas, and calling one, both by the real LangChain."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from types import FunctionType
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langchain_core.tools import tool as make_tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.types import Command
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from . import injection
from .loading import Loader, finish
from .missing import Missing, unavailable


@dataclass
class Tool:
    """Anything that `bind_tools` takes: a BaseTool, a function, a class or a dict."""

    value: Any
    names: dict[str, Any]  # the module's
    is_offered: bool

    def __post_init__(self) -> None:
        self._runnable: BaseTool | None = None

    @property
    def runnable(self) -> BaseTool:
        self._runnable = self._runnable or self._make_runnable(self.value)
        return self._runnable

    def describe(self) -> dict[str, Any]:
        is_tool = _is_tool_class(self.value) or isinstance(self.value, BaseTool | Missing)
        schema = convert_to_openai_tool(self.runnable if is_tool else self.value)
        if is_tool and hasattr(self.runnable.args_schema, "__pydantic_validator__"):
            self.runnable.args_schema.__pydantic_validator__.title  # type: ignore[union-attr]  # noqa: B018
        direct = is_tool and self.runnable.return_direct
        return {"schema": json.loads(json.dumps(schema)), "return_direct": direct}

    def pydantic_schema(self) -> Any:
        schema = self.runnable.args_schema
        return schema.model_json_schema() if hasattr(schema, "model_fields") else schema or {}  # type: ignore[union-attr]

    def coerced(self, arguments: dict[str, Any]) -> dict[str, str]:
        """Each argument as pydantic would hand it to the function."""
        model: Any = self.runnable.args_schema
        used = dict(model.model_validate(arguments))
        return {name: repr(used[name]) for name in arguments if name in used}

    def call(self, arguments: Any, call_id: str | None, context: dict[str, Any]) -> dict[str, Any]:
        tool, given = self.runnable, injection.Injection(call_id or "", context, self.names)
        filled = given.arguments(tool, arguments) if isinstance(arguments, dict) else arguments
        run: Any = tool.arun if _is_only_async(tool) else tool.run
        try:
            result = finish(run(filled, config=given.config, tool_call_id=call_id))
        finally:
            given.give_back()
        if isinstance(result, Command):
            result = _apply(result)
        if not isinstance(result, ToolMessage):
            return {"content": jsonable(result)}
        artifact = jsonable(result.artifact)
        return {"content": jsonable(result.content), "artifact": artifact, "status": result.status}

    def _make_runnable(self, value: Any) -> BaseTool:
        if isinstance(value, Missing):
            value()
        if isinstance(value, BaseTool):
            return value
        if _is_tool_class(value):
            return value()  # type: ignore[no-any-return]
        if isinstance(value, dict):  # a schema written by hand, for the function of that name
            name = convert_to_openai_tool(value)["function"]["name"]
            if not callable(self.names.get(name)):
                raise NameError(f"This tool is only a schema. Define a function called {name}.")
            return self._make_runnable(self.names[name])
        if isinstance(value, type):  # it has no body: the checked arguments are its result
            schema = value if issubclass(value, BaseModel) else {"type": "object"}
            return StructuredTool(
                name=value.__name__, args_schema=schema, func=lambda **kw: repr(_filled(value, kw))
            )
        return make_tool(value, description=value.__doc__ or value.__name__)  # type: ignore[no-any-return]


def warm_up() -> None:
    """What every first call would work out is worked out once, for the snapshot."""

    def example(text: str, count: int = 1) -> None:
        """Do nothing."""

    made = make_tool(example)
    convert_to_openai_tool(made)
    for model in (StructuredTool, ToolMessage):
        model.__pydantic_validator__.args  # type: ignore[union-attr]  # noqa: B018


def tools_of(loader: Loader, for_agent: list[str], list_names: str) -> dict[str, Tool]:
    """By key. A definition that ran several times, as in a loop, gives key, key#2 and so on."""
    found = {id(value): (key, value) for key, value in loader.kept if key[0] != "="}
    for key, value in _unlisted(loader.names, list_names):
        found.setdefault(id(value), (key, value))
    tools, counts = {}, Counter[str]()
    offered = {id(value) for _, value in _without_replaced(list(found.values()), loader.names)}
    for key, value in found.values():
        counts[key] += 1
        is_wrapped = key in for_agent and type(value) is FunctionType and value.__doc__
        own_key = key if counts[key] == 1 else f"{key}#{counts[key]}"
        made = make_tool(value) if is_wrapped else value
        tools[own_key] = Tool(made, loader.names, id(value) in offered)
    return tools


def _unlisted(names: dict[str, Any], list_names: str) -> Iterator[tuple[str, Any]]:
    """Tools made in a way that the host did not see in the text."""
    for name, value in list(names.items()):
        if issubclass(type(value), BaseTool):
            yield name, value
    for name, value in list(names.items()):
        if type(value) in (list, tuple) and re.fullmatch(list_names, name):
            for index, item in enumerate(value):
                is_schema = type(item) is dict and ("function" in item or "parameters" in item)
                if type(item) is not Missing and (is_schema or _name(item)):
                    yield f"{name}[{index}]", item


def _without_replaced(found: list[tuple[str, Any]], names: dict[str, Any]) -> list[tuple[str, Any]]:
    """A tool's own class is not a second tool, nor is one wrapped in another of its name."""
    named = set(map(id, names.values()))
    has_instance = {id(type(value)) for _, value in found}
    found = [(key, value) for key, value in found if id(value) not in has_instance]
    last = {_name(value): value for _, value in sorted(found, key=_is_made)}
    return [
        (key, value)
        for key, value in found
        if not _name(value)
        or last[_name(value)] is value
        or (id(value) in named and _is_made((key, value)))
    ]


def _is_made(entry: tuple[str, Any]) -> bool:
    return issubclass(type(entry[1]), BaseTool)


def _name(value: Any) -> str | None:
    if type(value) is Missing:
        return None
    name = value.name if isinstance(value, BaseTool) else getattr(value, "__name__", None)
    return name if isinstance(name, str) else None


def _is_tool_class(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, BaseTool)


def _is_only_async(tool: BaseTool) -> bool:
    return bool(getattr(tool, "coroutine", None)) and getattr(tool, "func", None) is None


def _filled(kind: Any, values: dict[str, Any]) -> Any:
    return kind.model_construct(**values) if issubclass(kind, BaseModel) else kind(**values)


def _apply(command: Command[Any]) -> ToolMessage:
    """A Command's message is the result, and the rest of its update is the state from now on."""
    if command.goto or not isinstance(command.update, dict):
        raise unavailable("Command(goto=...)")
    update = dict(command.update)
    messages = [each for each in update.pop("messages", []) if isinstance(each, ToolMessage)]
    if not messages:
        raise ValueError("A Command that a tool returns must have a ToolMessage in its update.")
    injection.state_updates.update(update)
    return messages[-1]


def jsonable(value: object) -> Any:
    """An artifact can be any Python value."""
    if isinstance(value, dict):
        return {str(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return list(map(jsonable, value))
    if isinstance(value, int) and value.bit_length() > 10_000:  # Python refuses to print it
        return hex(value)
    if type(value) is float:
        return value
    return to_jsonable_python(value, bytes_mode="base64", fallback=repr)
