"""Mends the slips that real endpoints make in a reply. Each repair is shown to the student."""

import json
import uuid
from collections.abc import Iterator
from typing import Any

from toollab.text.phrase import Phrase, phrase


def repair_calls(message: dict[str, Any], used_ids: set[str]) -> Iterator[Phrase]:
    """Mends `message` in place. Broken JSON stays broken: a guess could run the wrong thing."""
    calls = message.get("tool_calls") or []
    message["tool_calls"] = [call for call in calls if (call.get("function") or {}).get("name")]
    if len(message["tool_calls"]) < len(calls):
        yield phrase("Dropped a tool call that named no function.")
    for call in message["tool_calls"]:
        if not call.get("id") or call["id"] in used_ids:
            call["id"] = f"call_{uuid.uuid4().hex[:8]}"
            yield phrase(
                "A call's id was blank or already used, so it got the id {id}.", id=call["id"]
            )
        call["id"] = str(call["id"])
        used_ids.add(call["id"])
        yield from _repair_arguments(call["function"])


def _repair_arguments(function: dict[str, Any]) -> Iterator[Phrase]:
    arguments = function.get("arguments")
    if arguments is None or (isinstance(arguments, str) and arguments.strip() in ("", "null")):
        function["arguments"] = "{}"
        yield phrase("Read a call's empty arguments as an empty object.")
    elif not isinstance(arguments, str):
        function["arguments"] = json.dumps(arguments, ensure_ascii=False)
        yield phrase("A call's arguments came as an object, not as JSON text.")
    elif isinstance(inner := decoded(arguments), str) and isinstance(decoded(inner), dict):
        function["arguments"] = inner
        yield phrase("A call's arguments were encoded twice.")
    elif isinstance(inner, dict):
        function["arguments"] = json.dumps(inner)


def decoded(text: str) -> object:
    """The value of JSON text, or None. Half a UTF-16 pair cannot be stored: it becomes "?"."""
    try:
        mended = json.dumps(json.loads(text, strict=False), ensure_ascii=False).encode(
            errors="replace"
        )
        return json.loads(mended)
    except ValueError, RecursionError:
        return None
