"""The command line: its options and its exit codes. The work is in commands.py."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from toollab.launch import start_app
from toollab.phrase import LabError

INTERRUPTED = 130


class UsageError(LabError):
    """Bad usage or an unreadable file, as opposed to a tool or a run that failed."""


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe would refuse Chinese
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(argv)
    if options.command is None:
        start_app([f"--server.port={options.port}"] if options.port else [])
        return 0
    try:
        from toollab import commands  # slow to import, and --help needs none of it

        return commands.run(options)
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

    ask = commands.add_parser("ask", help="ask a model, and print the timeline")
    ask.add_argument("question")
    _add_tools_option(ask)
    ask.add_argument("--base-url", metavar="URL", help="an OpenAI-compatible endpoint")
    ask.add_argument("--model", metavar="NAME", help="the model at that endpoint")
    ask.add_argument("--api-key-env", metavar="VAR", help="the variable that holds its key")
    ask.add_argument("--json", action="store_true", help="print the run as JSON")

    model = commands.add_parser("model", help="get or copy the built-in model")
    actions = model.add_subparsers(dest="action", required=True)
    actions.add_parser("fetch", help="download it; HF_ENDPOINT names a mirror")
    actions.add_parser("save", help="copy it to a file").add_argument("file", type=Path)
    actions.add_parser("load", help="install it from a file").add_argument("file", type=Path)
    return parser


def _add_tools_option(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--tools",
        type=Path,
        action="append",
        metavar="FILE",
        help="a tool file, or a shipped tool's name; may be repeated",
    )
