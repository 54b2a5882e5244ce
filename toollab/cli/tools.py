"""The commands that try tools out: `toollab schema`, `toollab call` and `toollab ask`."""

import argparse
import json
import threading
from dataclasses import replace

from toollab.cli import UsageError, inputs
from toollab.cli.terminal import confirm, note, print_json, read_reply, report, say
from toollab.models.builtin import weights
from toollab.models.limits import check_depth
from toollab.models.settings import Settings, check_lengths
from toollab.runs import direct_call, recorder
from toollab.runs.record import Run, SavedStep
from toollab.sandbox.environment import Action
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError, Phrase
from toollab.toolfile import shipped
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.source import parse


def schema(options: argparse.Namespace) -> int:
    text, schemas = inputs.read_file(options.file)
    for key, found in schemas.items():
        others = [each for each in schemas.values() if each is not found]
        for finding in lint(text, key, found, others) if key in parse(text).tools else ():
            note(f"{options.file}: {found['function']['name']}: {finding.reason} {finding.fix}")
    print_json(list(schemas.values()))
    return 0


def call(options: argparse.Namespace) -> int:
    with inputs.as_usage_error():
        check_depth(options.arguments)
        arguments = direct_call.read_arguments(options.arguments)
        _check_context(options.context)
    environment = inputs.tool_environment(options)
    inputs.wait_for_python()
    wanted = [options.tool] if options.tool in shipped.NAMES else shipped.NAMES
    if options.tools:
        tools = inputs.read_tools(options.tools, environment)
    else:
        tools = inputs.shipped_tools(wanted)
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


def ask(options: argparse.Namespace) -> int:
    run = Run(
        question=options.question,
        source="endpoint" if options.base_url else "built-in",
        model_name=options.model or weights.MODEL_NAME,
        settings=Settings(context=options.context),
    )
    try:
        environment = inputs.tool_environment(options)
        environment = replace(environment, approve=_ask_at_terminal, ask_human=read_reply)
        tools = inputs.offered_tools(options, environment)
        with inputs.as_usage_error():
            recorder.check_request(run.question, tools, run.settings.tool_choice)
            _check_context(options.context)
        cache.build_in_background()
        model = inputs.chat_model(options, threading.Event())
        inputs.wait_for_python()
        for latest in recorder.record(run, model, tools, environment):
            if not options.json and len(latest.steps) > len(run.steps):
                report(latest.steps[-1])
                say(_describe(latest.steps[-1], latest))
            run = latest
    except LabError as error:
        run = run.model_copy(update={"status": "error", "notice": error.phrase})
        raise
    finally:
        notice = str(run.notice) if run.notice else None
        if options.json and run.status != "running":
            print_json({"status": run.status, "notice": notice, "messages": run.messages})
    if notice and not options.json:
        say(f"[{run.status}] {notice}")
    return 0 if run.status == "answered" else 1


def _check_context(context: str) -> None:
    check_lengths(Settings(context=context))
    check_depth(context)
    direct_call.read_context(context)


def _ask_at_terminal(action: Action) -> bool:
    note(f"The model asks for {action.name} on {action.understood}\n{action.content}".rstrip())
    return confirm("Allow it?")


def _describe(step: SavedStep, run: Run) -> str:
    if step.type == "human":
        return f"HumanMessage\n  {step.text}"
    if step.type == "tool":
        return f"ToolMessage [{step.data['tool_call_id']}, {step.data['status']}]\n  {step.text}"
    lines = [step.text] if step.text else []
    for asked in step.calls:
        arguments = json.dumps(asked["args"], ensure_ascii=False)
        lines.append(f"calls {asked['name']} {arguments} [{asked['id']}]")
    for repair in step.data["response_metadata"].get("repairs", []):
        lines.append(f"({Phrase.from_json(repair)})")
    heading = f"AIMessage [{run.source}: {run.model_name}, {step.seconds:.1f} s]"
    return "\n  ".join([heading, *lines])
