"""What each command does. Results go to stdout; progress and notes go to stderr."""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from tqdm import tqdm

from toollab import direct_call, recorder, shipped
from toollab.cli import UsageError
from toollab.models import presets
from toollab.models.builtin import weights
from toollab.phrase import LabError, Phrase
from toollab.runs import Run, SavedStep
from toollab.sandbox import python
from toollab.sandbox.world import Action, World
from toollab.toolfile import source
from toollab.toolfile.tools import load_tools, notes_on

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def run(options: argparse.Namespace) -> int:
    return {"schema": schema, "call": call, "ask": ask, "model": model}[options.command](options)


def schema(options: argparse.Namespace) -> int:
    _print_json([convert_to_openai_tool(tool) for tool in _read_tools([options.file])])
    return 0


def call(options: argparse.Namespace) -> int:
    with _as_usage_error():
        arguments = direct_call.read_arguments(options.arguments)
    tools = (
        _read_tools(options.tools)
        if options.tools
        else _shipped_tools([options.tool] if options.tool in shipped.NAMES else shipped.NAMES)
    )
    if options.tool not in (names := [tool.name for tool in tools]):
        raise UsageError(
            "No tool is called {name}. Choose from: {names}",
            name=options.tool,
            names=", ".join(names),
        )
    outcome = direct_call.call_tool(tools, options.tool, arguments)
    if outcome.printed:
        _note(outcome.printed.rstrip("\n"))
    _say(str(outcome.result.content))
    return 0 if outcome.result.status == "success" else 1


def ask(options: argparse.Namespace) -> int:
    run = Run(
        question=options.question,
        source="endpoint" if options.base_url else "built-in",
        model_name=options.model or weights.MODEL_NAME,
    )
    try:
        tools = (
            _read_tools(options.tools)
            if options.tools
            else _shipped_tools(shipped.NAMES if options.base_url else shipped.EVERYDAY)
        )
        with _as_usage_error():
            recorder.check_request(run.question, tools, run.settings.tool_choice)
        for latest in recorder.record(
            run, _chat_model(options), tools, World(approve=_ask_at_terminal, ask_human=_read_reply)
        ):
            if not options.json and len(latest.steps) > len(run.steps):
                _say(_describe(latest.steps[-1], latest))
            run = latest
    except LabError as error:
        run = run.model_copy(update={"status": "error", "notice": error.phrase})
        raise
    finally:
        notice = str(run.notice) if run.notice else None
        if options.json and run.status != "running":
            _print_json({"status": run.status, "notice": notice, "messages": run.messages})
    if notice and not options.json:
        _say(f"[{run.status}] {notice}")
    return 0 if run.status == "answered" else 1


def model(options: argparse.Namespace) -> int:
    with _Progress() as progress:
        if options.action == "fetch":
            weights.fetch(progress)
        elif options.action == "save":
            weights.save(options.file, progress)
        else:
            if not options.file.exists():
                raise UsageError("There is no file {path}.", path=options.file)
            weights.load(options.file, progress)
    _say(str(options.file if options.action == "save" else weights.model_path()))
    return 0


def _chat_model(options: argparse.Namespace) -> BaseChatModel:
    if options.base_url:
        from toollab.models import endpoint  # a second to import

        with _as_usage_error():
            url, variable = presets.clean_url(options.base_url), options.api_key_env
            key = presets.read_variable(variable) if variable else presets.key_from_environment(url)
            if variable and not key:  # not quoted back: people put the key itself here
                raise LabError("The variable named by --api-key-env is not set, here or in .env.")
            return endpoint.connect(url, options.model or "", key)
    if options.model or options.api_key_env:
        raise UsageError("--model and --api-key-env need --base-url.")
    from toollab.models.builtin.chat import BuiltInModel

    if not weights.is_installed():
        _note(f"Downloading {weights.MODEL_NAME} ({weights.DOWNLOAD_BYTES / 1e9:.1f} GB), once.")
        with _Progress() as progress:
            weights.fetch(progress)
    return BuiltInModel()


def _ask_at_terminal(action: Action) -> bool:
    _note(f"The model asks for {action.name} on {action.understood}\n{action.content}".rstrip())
    return (_read_reply("Allow it? [y/N]") or "").lower() in ("y", "yes")


def _read_reply(question: str) -> str | None:
    _note(question)
    if not sys.stdin.isatty():
        _note("There is no terminal to answer at.")
        return None
    with python.clock_stopped():
        return sys.stdin.readline().strip()


def _shipped_tools(names: Sequence[str]) -> list[BaseTool]:
    return [tool for name in names for tool in load_tools(shipped.source_of(name))]


def _read_tools(paths: list[Path]) -> list[BaseTool]:
    tools = []
    for path in paths:
        if str(path) in shipped.NAMES and not path.exists():
            tools += _shipped_tools([str(path)])
            continue
        try:
            with path.open("rb") as file:
                text = source.decode(file.read(source.MAX_FILE_BYTES + 1))
            found = load_tools(text)
        except OSError as error:
            raise UsageError("{path}: {reason}", path=path, reason=error.strerror) from None
        except LabError as error:
            raise UsageError("{path}: {reason}", path=path, reason=error) from None
        for note in [*notes_on(text), *([] if found else ["It holds no tool."])]:
            _note(f"{path}: {note}")
        tools += found
    return tools


def _describe(step: SavedStep, run: Run) -> str:
    if step.type == "human":
        return f"HumanMessage\n  {step.text}"
    if step.type == "tool":
        return f"ToolMessage [{step.data['tool_call_id']}, {step.data['status']}]\n  {step.text}"
    lines = [step.text] if step.text else []
    for asked in step.calls:
        arguments = json.dumps(asked["args"], ensure_ascii=False)
        lines.append(f"calls {asked['name']} {arguments} [{asked['id']}]")
    lines += [f"({Phrase(**fix)})" for fix in step.data["response_metadata"].get("repairs", [])]
    return "\n  ".join(
        [f"AIMessage [{run.source}: {run.model_name}, {step.seconds:.1f} s]", *lines]
    )


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except LabError as error:
        raise UsageError(error.phrase.template, **error.phrase.values) from None


class _Progress:
    """One bar for each stage of a download."""

    def __init__(self) -> None:
        self._stage: Phrase | None = None
        self._bar = tqdm(disable=True)

    def __call__(self, stage: Phrase, done: int, total: int) -> None:
        if stage != self._stage:
            self._bar.close()
            self._stage = stage
            self._bar = tqdm(desc=str(stage), total=total, unit="B", unit_scale=True, mininterval=1)
        self._bar.update(done - self._bar.n)

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()


def _print_json(value: object) -> None:
    _say(json.dumps(value, ensure_ascii=False, indent=2))


def _say(text: str) -> None:
    print(_without_controls(text), flush=True)


def _note(text: str) -> None:
    print(_without_controls(text), file=sys.stderr)


def _without_controls(text: str) -> str:
    """A tool's or a model's text must not steer the terminal."""
    return CONTROL_CHARACTERS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
