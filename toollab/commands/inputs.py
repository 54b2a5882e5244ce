"""From the options that commands share to tools and a model."""

import argparse
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from toollab import shipped
from toollab.cli import UsageError
from toollab.commands.terminal import Progress, note
from toollab.models import presets
from toollab.models.builtin import weights
from toollab.models.choice import ModelChoice
from toollab.phrase import LabError
from toollab.toolfile import source
from toollab.toolfile.notes import notes_on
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
        with Progress() as progress:
            weights.fetch(progress)
    return ModelChoice().connect("", 0, stop, for_scoring)


def offered_tools(options: argparse.Namespace) -> list[BaseTool]:
    if options.tools:
        return read_tools(options.tools)
    return shipped_tools(shipped.NAMES if options.base_url else shipped.EVERYDAY)


def shipped_tools(names: Sequence[str]) -> list[BaseTool]:
    return [tool for name in names for tool in load_tools(shipped.source_of(name))]


def read_tools(paths: list[Path]) -> list[BaseTool]:
    tools = []
    for path in paths:
        if str(path) in shipped.NAMES and not path.exists():
            tools += shipped_tools([str(path)])
            continue
        with reading(path, source.MAX_FILE_BYTES) as data:
            text = data.decode("utf-8-sig").replace("\r\n","\n")
            found = load_tools(text)
        for remark in [*notes_on(text), *([] if found else ["It holds no tool."])]:
            note(f"{path}: {remark}")
        tools += found
    return tools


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
