"""`toollab schema` and `toollab call`: tools with no model."""

import argparse

from toollab.cli import UsageError
from toollab.cli.access import world_for
from toollab.cli.inputs import as_usage_error, read_file, read_tools, shipped_tools, wait_for_python
from toollab.cli.terminal import note, print_json, report, say
from toollab.runs import direct_call
from toollab.toolfile import shipped
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.source import parse


def schema(options: argparse.Namespace) -> int:
    file = read_file(options.file)
    for key, found in file.schemas.items():
        others = [each for each in file.schemas.values() if each is not found]
        for finding in lint(file.text, key, found, others) if key in parse(file.text).tools else ():
            note(f"{options.file}: {found['function']['name']}: {finding.reason} {finding.fix}")
    print_json(list(file.schemas.values()))
    return 0


def call(options: argparse.Namespace) -> int:
    with as_usage_error():
        arguments = direct_call.read_arguments(options.arguments)
        direct_call.read_context(options.context)
    environment = world_for(options)
    wait_for_python()
    tools = (
        read_tools(options.tools, environment)
        if options.tools
        else shipped_tools([options.tool] if options.tool in shipped.NAMES else shipped.NAMES)
    )
    if options.tool not in (names := [tool.name for tool in tools]):
        raise UsageError(
            "No tool is called {name}. Choose from: {names}",
            name=options.tool,
            names=", ".join(names),
        )
    outcome = direct_call.call_tool(tools, options.tool, arguments, environment, options.context)
    report(outcome.job)
    say(str(outcome.result.content))
    return 0 if outcome.result.status == "success" else 1
