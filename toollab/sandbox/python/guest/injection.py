"""Fills the parameters that the model never sees, as LangGraph's ToolNode does."""

import dataclasses
import typing
from typing import Any

from langchain_core.messages import messages_from_dict
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, InjectedToolArg, InjectedToolCallId
from langgraph.prebuilt import InjectedState, InjectedStore, ToolRuntime
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from pydantic import TypeAdapter

from . import host

state_updates: dict[str, Any] = {}  # what tools have returned in a Command


class Context(dict[str, Any]):
    """A context of no declared type, which tutorials read both as a dict and as an object."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"The context has no {name!r}. Add it to the run's context.")
        return self[name]


class Injection:
    """What one call is given. The conversation's store is the host's, so that files share it."""

    def __init__(self, call_id: str, context: dict[str, Any], names: dict[str, Any]) -> None:
        self._call_id, self._context = call_id, context
        self._own_store = next((v for v in names.values() if issubclass(type(v), BaseStore)), None)
        self._borrowed: InMemoryStore | None = None

    @property
    def config(self) -> RunnableConfig:
        """`get_runtime()` and `get_stream_writer()` look in here."""
        runtime = Runtime(context=Context(self._context), store=self._own_store)
        return {"configurable": {**self._context, "__pregel_runtime": runtime}}

    def arguments(self, tool: BaseTool, given: dict[str, Any]) -> dict[str, Any]:
        arguments = dict(given)
        for name, hint in _hints(tool).items():
            for marker in (*typing.get_args(hint), hint):
                if self._is_filled(arguments, name, marker):
                    break
        return arguments

    def give_back(self) -> None:
        if self._borrowed:
            items = self._borrowed.search((), limit=1_000_000)
            host.ask("store.write", [[item.namespace, item.key, item.value] for item in items])

    def _is_filled(self, arguments: dict[str, Any], name: str, marker: Any) -> bool:
        kind = typing.get_origin(marker) or (marker if isinstance(marker, type) else type(marker))
        if kind is ToolRuntime:
            context = self._typed_context(*typing.get_args(marker)[:1])
            arguments[name] = ToolRuntime(
                self._state(), context, self.config, print, self._call_id, self._store()
            )
        elif kind is InjectedStore:
            arguments[name] = self._store()
        elif kind is InjectedState and not getattr(marker, "field", None):
            arguments[name] = self._state()
        elif kind in (InjectedState, InjectedToolArg):
            known, field = self._state(), getattr(marker, "field", name)
            arguments.pop(name, None)  # the model may not choose it
            arguments.update({name: known[field]} if field in known else {})
        else:
            return kind is InjectedToolCallId
        return True

    def _state(self) -> dict[str, Any]:
        messages = messages_from_dict(host.ask("messages"))
        return {**self._context, **state_updates, "messages": messages}

    def _typed_context(self, declared: Any = None) -> Any:
        if not (dataclasses.is_dataclass(declared) or hasattr(declared, "model_fields")):
            return Context(self._context)
        try:
            return TypeAdapter(declared).validate_python(self._context)
        except ValueError:  # a tool that never reads it still works, and one that does says why
            return Context(self._context)

    def _store(self) -> BaseStore:
        if self._own_store is None and self._borrowed is None:
            self._borrowed = InMemoryStore()
            for namespace, key, value in host.ask("store.read"):
                self._borrowed.put(tuple(namespace), key, value)
        return typing.cast(BaseStore, self._own_store or self._borrowed)


def _hints(tool: BaseTool) -> dict[str, Any]:
    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run
    hints: dict[str, Any] = {}
    for owner in (function, tool.args_schema):
        if (
            isinstance(owner, type)
            or hasattr(type(owner), "__code__")
            or hasattr(type(owner), "__func__")
        ):
            try:
                hints |= typing.get_type_hints(owner, include_extras=True)
            except NameError:  # a type that exists only for a type checker
                continue
    hints.pop("return", None)
    return hints
