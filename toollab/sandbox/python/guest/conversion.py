"""Makes a LangChain tool of anything that `bind_tools` takes, keeping its schema.

The take-home project uses this file too, so it imports nothing else of the guest's.
"""

from collections.abc import Mapping
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel


class DescribedTool(StructuredTool):
    """The model reads this tool's schema, and `body` checks the arguments and runs."""

    body: BaseTool


def as_tool(value: Any, names: Mapping[str, Any] | None = None) -> BaseTool:
    """A schema written by hand runs the function in `names` that has its name."""
    if isinstance(value, BaseTool) or is_tool_class(value):
        return runnable(value)
    schema = convert_to_openai_tool(value)["function"]
    name = schema["name"]

    def refuse(**_: object) -> None:
        raise only_a_schema(name)

    code = (names or {}).get(name) if isinstance(value, dict) else value
    if isinstance(code, BaseTool) or callable(code):
        body = runnable(code)
    else:
        body = StructuredTool(name=name, args_schema={"type": "object"}, func=refuse)
    return DescribedTool(
        name=name,
        description=schema.get("description", ""),
        args_schema=schema["parameters"],
        func=lambda **arguments: body.invoke(arguments),
        body=body,
    )


def runnable(value: Any) -> BaseTool:
    """The tool that runs a BaseTool, a class or a function. Its schema may be another."""
    if isinstance(value, BaseTool):
        return value
    if is_tool_class(value):
        return value()  # type: ignore[no-any-return]
    if isinstance(value, type):  # a class has no code to run: its checked arguments are the result
        make = value.model_construct if issubclass(value, BaseModel) else value
        return StructuredTool(
            name=value.__name__,
            args_schema=value if issubclass(value, BaseModel) else {"type": "object"},
            func=lambda **arguments: repr(make(**arguments)),
        )
    return tool(value, description=value.__doc__ or value.__name__)  # type: ignore[no-any-return]


def is_tool_class(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, BaseTool)


def only_a_schema(name: str) -> NameError:
    return NameError(f"This tool is only a schema. Define a function called {name}.")
