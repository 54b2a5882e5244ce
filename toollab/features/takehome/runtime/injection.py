"""Calls a tool with the parameters that the model never sees filled in, as ToolLab does."""

import asyncio
import contextlib
import dataclasses
import inspect
import sys
import typing
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from langchain_core.messages import BaseMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, InjectedToolArg
from langgraph.prebuilt import InjectedState, InjectedStore, ToolRuntime
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
from pydantic import TypeAdapter

from toollab.features.takehome.runtime.tools import DescribedTool

# Both last until the program ends.
_shared_store = InMemoryStore()
_state_updates: dict[str, Any] = {}  # what tools have returned in a Command


class Context(dict[str, Any]):
    """A context of no declared type, which can be read both as a dict and as an object."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"The context has no {name!r}. Add it to the run's context.")
        return self[name]


class InjectedTool:
    """A tool together with the messages so far, the context and a store."""

    def __init__(
        self, tool: BaseTool, messages: Sequence[BaseMessage], context: dict[str, Any]
    ) -> None:
        self._tool: Any = tool.body if isinstance(tool, DescribedTool) else tool
        self._context = context
        said = [message for message in messages if not isinstance(message, SystemMessage)]
        self._state = {**context, **_state_updates, "messages": said}
        func, coroutine = (getattr(self._tool, name, None) for name in ("func", "coroutine"))
        self._function = func or coroutine or self._tool._run
        self._is_only_async = bool(coroutine and not func)

    def invoke(self, call: ToolCall) -> Any:
        store = self._store()
        runtime = Runtime(context=Context(self._context), store=store)
        # `get_runtime()` and `get_stream_writer()` look in here.
        config: RunnableConfig = {"configurable": {**self._context, "__pregel_runtime": runtime}}
        run = self._tool.arun if self._is_only_async else self._tool.run
        result = run(self._arguments(call, config, store), config=config, tool_call_id=call["id"])
        if inspect.iscoroutine(result):
            with ThreadPoolExecutor(1) as pool:  # Jupyter's own thread already has an event loop
                result = pool.submit(copy_context().run, asyncio.run, result).result()
        message = _apply(result) if isinstance(result, Command) else result
        return message.model_copy(update={"name": call["name"], "tool_call_id": call["id"]})

    def _arguments(self, call: ToolCall, config: RunnableConfig, store: BaseStore) -> Any:
        arguments = dict(call["args"])
        for name, hint in self._hints().items():
            for marker in (*typing.get_args(hint), hint):
                kind = typing.get_origin(marker) or marker
                kind = kind if isinstance(kind, type) else type(kind)
                if kind is ToolRuntime:
                    context = self._typed_context(*typing.get_args(marker)[:1])
                    arguments[name] = ToolRuntime(
                        self._state, context, config, print, call["id"], store
                    )
                elif kind is InjectedStore:
                    arguments[name] = store
                elif kind is InjectedState and not getattr(marker, "field", None):
                    arguments[name] = self._state
                elif kind in (InjectedState, InjectedToolArg):
                    arguments.pop(name, None)  # the model may not choose it
                    if (field := getattr(marker, "field", name)) in self._state:
                        arguments[name] = self._state[field]
        return arguments

    def _hints(self) -> dict[str, Any]:
        hints: dict[str, Any] = {}
        for owner in (self._function, self._tool.args_schema):
            with contextlib.suppress(NameError, TypeError):  # it has none that can be read
                hints |= typing.get_type_hints(owner, include_extras=True)
        hints.pop("return", None)
        return hints

    def _typed_context(self, declared: Any = None) -> Any:
        if dataclasses.is_dataclass(declared) or hasattr(declared, "model_fields"):
            with contextlib.suppress(ValueError):  # a tool that never reads it still works
                return TypeAdapter(declared).validate_python(self._context)
        return Context(self._context)

    def _store(self) -> BaseStore:
        """The store that the tool's own file makes, if it makes one."""
        module = sys.modules.get(getattr(self._function, "__module__", ""))
        values = vars(module).values() if module else ()
        return next((each for each in values if isinstance(each, BaseStore)), _shared_store)


def _apply(command: Command[Any]) -> ToolMessage:
    """A Command's message is the result, and the rest of its update is the state from now on."""
    if command.goto or not isinstance(command.update, dict):
        raise ValueError("Command(goto=...) needs a LangGraph graph of your own.")
    update = dict(command.update)
    messages = [each for each in update.pop("messages", []) if isinstance(each, ToolMessage)]
    if not messages:
        raise ValueError("A Command that a tool returns must have a ToolMessage in its update.")
    _state_updates.update(update)
    return messages[-1]
