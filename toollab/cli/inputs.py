"""From the options that commands share to a model, tools, and the environment that they run in."""

import argparse
import functools
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from toollab.cli import UsageError
from toollab.cli.terminal import DownloadBars, confirm, note
from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.runs.variables import clean_variable
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.hosts import clean_host, warning_about
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError
from toollab.toolfile import shipped, tidy
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.notes import must_load, notes_on
from toollab.toolfile.schemas import Schema, needs_interpreter, no_tool_error, read_schemas
from toollab.toolfile.source import parse
from toollab.toolfile.tools import load_tools
lazy from toollab.models import endpoint


def chat_model(
    options: argparse.Namespace, stop: threading.Event, for_scoring: bool = False
) -> BaseChatModel:
    if options.base_url:
        with as_usage_error():
            url, variable = presets.clean_url(options.base_url), options.api_key_env
            key = presets.read_variable(variable) if variable else presets.key_from_environment(url)
            if variable and not key:  # not quoted back: people put the key itself here
                raise LabError("The variable named by --api-key-env is not set, here or in .env.")
            retries = 0 if for_scoring else 1  # scoring does its own
            return endpoint.connect(url, options.model or "", key, 0, stop, retries=retries)
    if options.model or options.api_key_env:
        raise UsageError("--model and --api-key-env need --base-url.")
    fetch_built_in_model()
    return ModelChoice().connect("", 0, stop, for_scoring)


def fetch_built_in_model() -> None:
    if not weights.is_installed():
        note(f"Downloading {weights.MODEL_NAME} ({weights.DOWNLOAD_BYTES / 1e9:.1f} GB), once.")
        with DownloadBars() as progress:
            weights.fetch(progress)


def tool_environment(options: argparse.Namespace) -> ToolEnvironment:
    if not all("=" in pair for pair in options.env):
        raise UsageError("--env needs NAME=VALUE.")
    with as_usage_error():
        answers = dict.fromkeys(map(clean_host, options.allow_host), True)
        keys = _model_keys(options) if options.env else []
        pairs = (pair.partition("=") for pair in options.env)
        variables = dict(clean_variable(name, value, keys) for name, _, value in pairs)

    def allows_host(host: str) -> bool:
        if host not in answers and sys.stdin.isatty():
            note(f"The tool wants to reach {host}. {warning_about(host) or ''}".rstrip())
            answers[host] = confirm("Allow this host?")
        if not answers.get(host):
            raise LabError(
                "The tool may not reach {host}. To allow it, add --allow-host {host}", host=host
            )
        return True

    return ToolEnvironment(variables=variables, allows_host=allows_host)


def _model_keys(options: argparse.Namespace) -> list[str]:
    named = getattr(options, "api_key_env", None)
    return [*presets.keys_in_environment(), presets.read_variable(named) if named else ""]


def offered_tools(
    options: argparse.Namespace, environment: ToolEnvironment | None = None
) -> list[BaseTool]:
    if options.tools:
        return read_tools(options.tools, environment)
    return shipped_tools(shipped.NAMES if options.base_url else shipped.EVERYDAY)


def shipped_tools(names: Sequence[str]) -> list[BaseTool]:
    return [tool for name in names for tool in load_tools(shipped.source_of(name))]


def read_tools(paths: list[Path], environment: ToolEnvironment | None = None) -> list[BaseTool]:
    """Loads the files' tools. One that has an error is reported and left out."""
    conversation, tools = Conversation(), []
    for path in paths:
        text, schemas = read_file(path, environment)
        tools += load_tools(text, list(schemas), conversation)
    return tools


def read_file(
    path: Path, environment: ToolEnvironment | None = None
) -> tuple[str, dict[str, Schema]]:
    """A tool file's text, and by key the schemas of its tools that work."""
    if str(path) in shipped.NAMES and not path.exists():
        text = shipped.source_of(str(path))
    else:
        with reading(path, tidy.MAX_UPLOAD_BYTES) as data:
            tidied = tidy.read_upload(data)
            for change in tidied.notes:
                note(f"{path}: {change}")
            text = parse(tidied.text).text
    if needs_interpreter(text):
        wait_for_python()
    found = read_schemas(text)
    errors = [str(each) for each in found.values() if isinstance(each, LabError)]
    remarks = ["Its other statements are checked once a tool call has prepared Python."]
    if cache.is_built() or not must_load(text):
        remarks = list(map(str, notes_on(text, environment)))
    for remark in [each for each in remarks if each not in errors] + list(dict.fromkeys(errors)):
        note(f"{path}: {remark}")
    if not found:
        raise LabError("{path}: {reason}", path=path, reason=no_tool_error())
    if len(errors) == len(found):
        raise UsageError("{path}: none of its tools can be read.", path=path)
    return text, {key: each for key, each in found.items() if not isinstance(each, LabError)}


def wait_for_python() -> None:
    cache.wait_until_built(functools.cache(lambda stage: note(str(stage))))


@contextmanager
def reading(path: Path, limit: int) -> Iterator[bytes]:
    """Gives one byte more than `limit`, for the reader to refuse. Errors name the file."""
    try:
        with path.open("rb") as file:
            yield file.read(limit + 1)
    except OSError as error:
        raise UsageError("{path}: {reason}", path=path, reason=error.strerror) from None
    except LabError as error:
        raise UsageError("{path}: {reason}", path=path, reason=error) from None


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except LabError as error:
        raise UsageError(error.phrase.template, **error.phrase.values) from None
