"""Plays back real replies of the built-in model, so that the samples work before its download."""

import functools
import gzip
import hashlib
import importlib.resources
import inspect
import json
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, messages_from_dict

from toollab.models.base import LocalChatModel
from toollab.models.settings import Settings
from toollab.text.phrase import LabError

RECORDINGS = importlib.resources.files("toollab.models") / "recordings.json.gz"
ODDS = importlib.resources.files("toollab.models") / "recorded_odds.json"  # for Why this tool?

# Tools with one schema can have different bodies, so a key can have several takes.
Take = list[dict[str, Any]]
Recordings = dict[str, list[Take]]


class NeedsModel(LabError):
    """No recording fits, and there is no real model yet."""


def recording_key(question: str, schemas: Sequence[dict[str, Any]], settings: Settings) -> str:
    """A digest of the question, tools and settings, under which a run is recorded."""
    functions = [schema["function"] for schema in schemas]
    cleaned = [f | {"description": inspect.cleandoc(f.get("description", ""))} for f in functions]
    shown = [
        question.strip(),
        cleaned,
        settings.model_dump(exclude={"max_rounds", "context"}, exclude_defaults=True),
    ]
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:16]


def first_reply_key(question: str, schemas: Sequence[dict[str, Any]], settings: Settings) -> str:
    """The key of an experiment's recording. With one reply, it cannot stand in for a whole run."""
    return f"first-{recording_key(question, schemas, settings)}"


@functools.cache
def _recordings() -> Recordings:
    recordings: Recordings = json.loads(gzip.decompress(RECORDINGS.read_bytes()))
    return recordings


def recording(key: str) -> RecordedModel:
    if key not in _recordings():
        raise NeedsModel(
            "There is no recording for this question with these tools and settings. A real model "
            "has to read them."
        )
    return RecordedModel(key=key)


@functools.cache
def _odds() -> dict[str, dict[str, float]]:
    odds: dict[str, dict[str, float]] = json.loads(ODDS.read_bytes())
    return odds


def recorded_odds(key: str) -> dict[str, float] | None:
    takes = _recordings().get(key, [])
    replies = (message for take in takes for message in take if message["type"] == "ai")
    first = next((reply["data"]["response_metadata"].get("odds") for reply in replies), None)
    return first or _odds().get(key)


class RecordedModel(LocalChatModel):
    """Plays back recorded replies. The loop and the tools really run."""

    key: str

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        takes, now = map(messages_from_dict, _recordings()[self.key]), len(messages)
        fitting = (take[now:] for take in takes if _results(take[:now]) == _results(messages))
        if not (following := next(filter(None, fitting), None)):
            raise LabError(
                "The recording ends here, because the tool returned something else when it was "
                "made. Download the built-in model or add a key to go on."
            )
        reply = following[0].model_copy(deep=True)
        assert isinstance(reply, AIMessage)
        reply.response_metadata["source"] = "recorded"
        return reply


def _results(messages: Sequence[BaseMessage]) -> list[object]:
    return [message.content for message in messages if isinstance(message, ToolMessage)]
