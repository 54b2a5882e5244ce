"""From the options that commands share to tools and a model."""

import argparse
import functools
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from toollab.cli import UsageError
from toollab.cli.terminal import DownloadBars, note
from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.sandbox.environment import ToolEnvironment
from toollab.sandbox.python import cache
from toollab.text.phrase import LabError
from toollab.toolfile import shipped, tidy
from toollab.toolfile.conversation import Conversation
from toollab.toolfile.notes import must_load, notes_on
from toollab.toolfile.schemas import Schema, needs_interpreter, no_tool_error, read_schemas
from toollab.toolfile.source import parse
from toollab.toolfile.tools import load_tools


def chat_model(
    options: argparse.Namespace, stop: threading.Event, for_scoring: bool = False
) -> BaseChatModel:
    if options.base_url:
        with as_usage_error():
            url, variable = presets.clean_url(options.base_url), options.api_key_env
            key = presets.read_variable(variable) if variable else presets.key_from_environment(url)
            if variable and not key:  # not quoted back: people put the key itself here
                raise LabError("The variable named by --api-key-env is not set, here or in .env.")
            return ModelChoice(url, options.model or "").connect(key, 0, stop, for_scoring)
    if options.model or options.api_key_env:
        raise UsageError("--model and --api-key-env need --base-url.")
    if not weights.is_installed():
        note(f"Downloading {weights.MODEL_NAME} ({weights.DOWNLOAD_BYTES / 1e9:.1f} GB), once.")
        with DownloadBars() as progress:
            weights.fetch(progress)
    return ModelChoice().connect("", 0, stop, for_scoring)


def offered_tools(
    options: argparse.Namespace, environment: ToolEnvironment | None = None
) -> list[BaseTool]:
    if options.tools:
        return read_tools(options.tools, environment)
    return shipped_tools(shipped.NAMES if options.base_url else shipped.EVERYDAY)


def shipped_tools(names: Sequence[str]) -> list[BaseTool]:
    return [tool for name in names for tool in load_tools(shipped.source_of(name))]


def read_tools(paths: list[Path], environment: ToolEnvironment | None = None) -> list[BaseTool]:
    """A tool that has an error is reported and left out. The others work."""
    conversation, tools = Conversation(), []
    for path in paths:
        file = read_file(path, environment)
        tools += load_tools(file.text, list(file.schemas), conversation)
    return tools


@dataclass(frozen=True)
class ReadFile:
    text: str
    schemas: dict[str, Schema]  # of the tools that work, by key


def read_file(path: Path, environment: ToolEnvironment | None = None) -> ReadFile:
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
    errors = {key: str(each) for key, each in found.items() if isinstance(each, LabError)}
    remarks = ["Its other statements are checked once a tool call has prepared Python."]
    if cache.is_built() or not must_load(text):
        remarks = list(map(str, notes_on(text, environment)))
    for remark in [
        *(each for each in remarks if each not in errors.values()),
        *dict.fromkeys(errors.values()),
    ]:
        note(f"{path}: {remark}")
    if not found:
        raise LabError("{path}: {reason}", path=path, reason=no_tool_error())
    if len(errors) == len(found):
        raise UsageError("{path}: none of its tools can be read.", path=path)
    schemas = {key: each for key, each in found.items() if not isinstance(each, LabError)}
    return ReadFile(text, schemas)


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
