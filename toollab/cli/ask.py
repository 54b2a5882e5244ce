"""`toollab ask`: one run, printed as it goes."""

import argparse
import json
import threading
from dataclasses import replace

from toollab.cli.access import world_for
from toollab.cli.inputs import as_usage_error, chat_model, offered_tools, wait_for_python
from toollab.cli.terminal import confirm, note, print_json, read_reply, report, say
from toollab.models.builtin import weights
from toollab.models.settings import Settings
from toollab.runs import recorder
from toollab.runs.direct_call import read_context
from toollab.runs.record import Run, SavedStep
from toollab.sandbox.environment import Action
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError, Phrase


def ask(options: argparse.Namespace) -> int:
    run = Run(
        question=options.question,
        source="endpoint" if options.base_url else "built-in",
        model_name=options.model or weights.MODEL_NAME,
        settings=Settings(context=options.context),
    )
    try:
        environment = replace(world_for(options), approve=_ask_at_terminal, ask_human=read_reply)
        tools = offered_tools(options, environment)
        with as_usage_error():
            recorder.check_request(run.question, tools, run.settings.tool_choice)
            read_context(options.context)
        cache.build_in_background()
        model = chat_model(options, threading.Event())
        wait_for_python()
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
    lines += [
        f"({Phrase.from_json(fix)})" for fix in step.data["response_metadata"].get("repairs", [])
    ]
    return "\n  ".join(
        [f"AIMessage [{run.source}: {run.model_name}, {step.seconds:.1f} s]", *lines]
    )
