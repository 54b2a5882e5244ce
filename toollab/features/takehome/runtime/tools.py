"""Makes a LangChain tool of anything that `bind_tools` takes, keeping its schema."""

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
    if isinstance(value, BaseTool):
        return value
    if isinstance(value, type) and issubclass(value, BaseTool):
        return value()
    schema = convert_to_openai_tool(value)["function"]
    body = _body((names or {}).get(schema["name"]) if isinstance(value, dict) else value, schema)
    return DescribedTool(
        name=schema["name"],
        description=schema.get("description", ""),
        args_schema=schema["parameters"],
        func=lambda **arguments: body.invoke(arguments),
        body=body,
    )


def _body(value: Any, schema: dict[str, Any]) -> BaseTool:
    name = schema["name"]
    if isinstance(value, BaseTool):
        return value
    if isinstance(value, type):  # a class has no code to run: its checked arguments are the result
        is_model = issubclass(value, BaseModel)
        make = getattr(value, "model_construct", value)
        return StructuredTool(
            name=name,
            args_schema=value if is_model else {"type": "object"},
            func=lambda **arguments: repr(make(**arguments)),
        )
    if callable(value):
        return tool(value, description=value.__doc__ or name)  # type: ignore[no-any-return]

    def refuse(**_: object) -> None:
        raise NameError(f"This tool is only a schema. Define a function called {name}.")

    return StructuredTool(name=name, args_schema={"type": "object"}, func=refuse)
