"""The command line: its options and its exit codes."""

import argparse
import io
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from toollab.server.launch import start_app, start_classroom
from toollab.text.phrase import LabError

INTERRUPTED = 130
COMMANDS = {
    "schema": "tools:schema",
    "call": "tools:call",
    "ask": "tools:ask",
    "why": "why:why",
    "eval": "evaluate:evaluate",
    "model": "model:model",
    "export": "export:export",
}


class UsageError(LabError):
    """Bad usage or an unreadable file, as opposed to a tool or a run that failed."""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe would refuse Chinese
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(argv)
    port = [f"--server.port={options.port}"] if options.port else []
    try:
        if options.command is None:
            start_app(port)
            return 0
        if options.command == "classroom":
            start_classroom(port, afresh=options.new)
            return 0
        # Each is slow to import, and --help needs none of them.
        return int(pkgutil.resolve_name(f"toollab.cli.{COMMANDS[options.command]}")(options))
    except LabError as error:
        print(f"toollab: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        print(f"toollab: {type(error).__name__}: {error}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="toollab", description="Learn LLM tool calling. With no command, starts the app."
    )
    parser.add_argument("--port", type=int, help="the app's port (default: 8501)")
    commands = parser.add_subparsers(dest="command")

    schema = commands.add_parser("schema", help="print a file's tools as the model gets them")
    schema.add_argument("file", type=Path)

    call = commands.add_parser("call", help="call one tool, with no model")
    call.add_argument("tool")
    call.add_argument("arguments", metavar="JSON")
    _add_tools_option(call)
    _add_running_options(call)

    ask = commands.add_parser("ask", help="ask a model, and print the timeline")
    ask.add_argument("question")
    _add_asking_options(ask)
    _add_running_options(ask)

    why = commands.add_parser("why", help="show which words made the built-in model choose a tool")
    why.add_argument("question")
    _add_tools_option(why)
    why.add_argument("--json", action="store_true", help="print the result as JSON")

    score = commands.add_parser("eval", help="score a question set; no tool is run")
    score.add_argument("file", type=Path, help="CSV, JSON, a BFCL file or a shipped set's name")
    score.add_argument("--answers", type=Path, metavar="FILE", help="BFCL's answers to it")
    score.add_argument(
        "--pass-mark", type=_share, metavar="SHARE", help="exit 1 below this, such as 0.8 or 80%%"
    )
    score.add_argument(
        "--at-once", type=int, choices=range(1, 33), metavar="N", help="requests to an endpoint"
    )
    _add_asking_options(score)

    export = commands.add_parser("export", help="write a notebook's take-home project")
    export.add_argument("notebook", type=Path, metavar="NOTEBOOK.json")
    export.add_argument("folder", type=Path, metavar="FOLDER")

    room = commands.add_parser("classroom", help="start the app for a room, on the local network")
    room.add_argument("--port", type=int, default=argparse.SUPPRESS)
    room.add_argument(
        "--new", action="store_true", help="new codes and no students; the old room is set aside"
    )

    model = commands.add_parser("model", help="get or copy the built-in model")
    actions = model.add_subparsers(dest="action", required=True)
    actions.add_parser("fetch", help="download it; HF_ENDPOINT names a mirror")
    actions.add_parser("save", help="copy it to a file").add_argument("file", type=Path)
    actions.add_parser("load", help="install it from a file").add_argument("file", type=Path)
    return parser


def _share(text: str) -> float:
    with suppress(ValueError):
        number = float(text.rstrip("%％"))
        share = number / 100 if text.endswith(("%", "％")) or number > 1 else number
        if 0 <= share <= 1:
            return share
    raise argparse.ArgumentTypeError("give a share such as 0.8 or 80%")


def _add_asking_options(command: argparse.ArgumentParser) -> None:
    _add_tools_option(command)
    command.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible endpoint")
    command.add_argument("--model", metavar="NAME", help="the model at that endpoint")
    command.add_argument("--api-key-env", metavar="VAR", help="the variable that holds its key")
    command.add_argument("--json", action="store_true", help="print the result as JSON")


def _add_running_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--context", default="", metavar="JSON", help="what tools get through ToolRuntime"
    )
    command.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="HOST",
        help="a host that the tools' own code may reach; may be repeated",
    )
    command.add_argument(
        "--env",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a variable that the tools' os.getenv finds; may be repeated",
    )


def _add_tools_option(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--tools",
        type=Path,
        action="append",
        metavar="FILE",
        help="a tool file, or a shipped tool's name; may be repeated",
    )
