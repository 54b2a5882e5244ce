"""The loaded file's tools: their schemas, and calling one, both by the real LangChain."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import FunctionType
from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage, messages_from_dict
from langchain_core.tools import BaseTool, StructuredTool
from langchain_core.tools import tool as make_tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
from pydantic_core import to_jsonable_python

from . import conversion, host, injection
from .loading import Loader, finish
from .missing import Missing, unavailable


@dataclass
class Tool:
    """Anything that `bind_tools` takes: a BaseTool, a function, a class or a dict."""

    value: Any
    names: dict[str, Any]  # the module's
    is_offered: bool

    @cached_property
    def runnable(self) -> BaseTool:
        value = self.value
        if isinstance(value, dict):  # a schema written by hand, for the function of that name
            name = convert_to_openai_tool(value)["function"]["name"]
            if not callable(value := self.names.get(name)):
                raise conversion.only_a_schema(name)
        if isinstance(value, Missing):
            value()
        return conversion.runnable(value)

    def describe(self) -> dict[str, Any]:
        is_tool = conversion.is_tool_class(self.value) or isinstance(self.value, BaseTool | Missing)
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
        shared, own_store = _ConversationStore(), injection.store_among(self.names)
        given = injection.Injection(call_id, context, _read_messages, own_store, shared.borrow)
        try:
            result = finish(given.run(self.runnable, arguments))
        finally:
            shared.give_back()
        if isinstance(result, Command) and (result := injection.apply(result)) is None:
            raise unavailable("Command(goto=...)")
        if not isinstance(result, ToolMessage):
            return {"content": jsonable(result)}
        artifact = jsonable(result.artifact)
        return {"content": jsonable(result.content), "artifact": artifact, "status": result.status}


class _ConversationStore:
    """A copy of the store that the host keeps, so that all files share it."""

    _copy: InMemoryStore | None = None

    def borrow(self) -> InMemoryStore:
        if self._copy is None:
            self._copy = InMemoryStore()
            for namespace, key, value in host.ask("store.read"):
                self._copy.put(tuple(namespace), key, value)
        return self._copy

    def give_back(self) -> None:
        if self._copy:
            items = self._copy.search((), limit=1_000_000)
            host.ask("store.write", [[item.namespace, item.key, item.value] for item in items])


def _read_messages() -> list[BaseMessage]:
    return messages_from_dict(host.ask("messages"))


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
