"""Fills the parameters that the model never sees, as LangGraph's ToolNode does.

The take-home project uses this file too, so it imports nothing else of the guest's.
"""

import contextlib
import dataclasses
import typing
from collections.abc import Callable, Mapping
from typing import Any

from langchain_core.messages import BaseMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, InjectedToolArg, InjectedToolCallId
from langgraph.prebuilt import InjectedState, InjectedStore, ToolRuntime
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
from pydantic import TypeAdapter

_state_updates: dict[str, Any] = {}  # what tools have returned in a Command


class Context(dict[str, Any]):
    """A context of no declared type, which tutorials read both as a dict and as an object."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"The context has no {name!r}. Add it to the run's context.")
        return self[name]


@dataclasses.dataclass
class Injection:
    """What one call is given. The two functions are called only if the tool needs them."""

    call_id: str | None
    context: dict[str, Any]
    read_messages: Callable[[], list[BaseMessage]]
    store: BaseStore | None
    borrow_store: Callable[[], BaseStore] = InMemoryStore  # if there is no `store`

    def run(self, tool: BaseTool, arguments: Any) -> Any:
        """The tool's result, or a coroutine if the tool is only async."""
        if isinstance(arguments, dict):
            arguments = dict(arguments)
            for name, hint in _hints(tool).items():
                for marker in (*typing.get_args(hint), hint):
                    if self._is_filled(arguments, name, marker):
                        break
        is_only_async = getattr(tool, "coroutine", None) and getattr(tool, "func", None) is None
        run = tool.arun if is_only_async else tool.run
        return run(arguments, config=self._config(), tool_call_id=self.call_id)

    def _is_filled(self, arguments: dict[str, Any], name: str, marker: Any) -> bool:
        kind = typing.get_origin(marker) or (marker if isinstance(marker, type) else type(marker))
        if kind is ToolRuntime:
            context = self._typed_context(*typing.get_args(marker)[:1])
            arguments[name] = ToolRuntime(
                self._state(), context, self._config(), print, self.call_id or "", self._store()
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

    def _config(self) -> RunnableConfig:
        """`get_runtime()` and `get_stream_writer()` look in here."""
        runtime = Runtime(context=Context(self.context), store=self.store)
        return {"configurable": {**self.context, "__pregel_runtime": runtime}}

    def _state(self) -> dict[str, Any]:
        return {**self.context, **_state_updates, "messages": self.read_messages()}

    def _typed_context(self, declared: Any = None) -> Any:
        if dataclasses.is_dataclass(declared) or hasattr(declared, "model_fields"):
            # A tool that never reads it still works, and one that does says why.
            with contextlib.suppress(ValueError):
                return TypeAdapter(declared).validate_python(self.context)
        return Context(self.context)

    def _store(self) -> BaseStore:
        return self.store or self.borrow_store()


def store_among(names: Mapping[str, Any]) -> BaseStore | None:
    """The store that a tool's own file makes, if it makes one."""
    return next((each for each in names.values() if issubclass(type(each), BaseStore)), None)


def function_of(tool: BaseTool) -> Any:
    return getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run


def apply(command: Command[Any]) -> ToolMessage | None:
    """Gives a Command's message, and keeps the rest of its update. None if it needs a graph."""
    if command.goto or not isinstance(command.update, dict):
        return None
    update = dict(command.update)
    messages = [each for each in update.pop("messages", []) if isinstance(each, ToolMessage)]
    if not messages:
        raise ValueError("A Command that a tool returns must have a ToolMessage in its update.")
    _state_updates.update(update)
    return messages[-1]


def _hints(tool: BaseTool) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    for owner in (function_of(tool), tool.args_schema):
        is_function = hasattr(type(owner), "__code__") or hasattr(type(owner), "__func__")
        if is_function or isinstance(owner, type):
            with contextlib.suppress(NameError):  # a type that exists only for a type checker
                hints |= typing.get_type_hints(owner, include_extras=True)
    hints.pop("return", None)
    return hints
