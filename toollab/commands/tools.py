"""`toollab schema` and `toollab call`: tools with no model."""

import argparse

from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab import direct_call, shipped
from toollab.cli import UsageError
from toollab.commands.inputs import (
    as_usage_error,
    read_tools,
    shipped_tools,
)
from toollab.commands.terminal import note, print_json, say


def schema(options: argparse.Namespace) -> int:
    print_json([convert_to_openai_tool(tool) for tool in read_tools([options.file])])
    return 0


def call(options: argparse.Namespace) -> int:
    with as_usage_error():
        arguments = direct_call.read_arguments(options.arguments)
    tools = (
        read_tools(options.tools)
        if options.tools
        else shipped_tools([options.tool] if options.tool in shipped.NAMES else shipped.NAMES)
    )
    if options.tool not in (names := [tool.name for tool in tools]):
        raise UsageError(
            "No tool is called {name}. Choose from: {names}",
            name=options.tool,
            names=", ".join(names),
        )
    outcome = direct_call.call_tool(tools, options.tool, arguments)
    if outcome.job.printed:
        note(outcome.job.printed.rstrip("\n"))
    say(str(outcome.result.content))
    return 0 if outcome.result.status == "success" else 1
