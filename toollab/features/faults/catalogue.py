"""The faults. Each is a script for the model's side; the loops and the tools really run."""

from dataclasses import dataclass
from typing import Any

from toollab.text.phrase import Phrase, phrase

TOOLS = '''\
import time

from langchain_core.tools import tool


@tool
def free_seats(room: int) -> str:
    """Count the free seats in a room."""
    if room == 13:
        raise RuntimeError("the booking system is down")
    if room == 14:
        time.sleep(3600)
    if room == 15:
        return "seat, " * 20_000
    return "8 seats"
'''
Reply = dict[str, Any]


@dataclass(frozen=True)
class ScriptedFault:
    title: Phrase
    lesson: Phrase
    replies: list[Reply]
    room: int = 12
    repeats: bool = False

    @property
    def question(self) -> Phrase:
        return phrase("How many seats are free in room {room}?", room=self.room)


def _calls(*arguments: str, name: str = "free_seats", call_id: str = "call_1") -> Reply:
    function = [{"name": name, "arguments": each} for each in arguments]
    return {
        "tool_calls": [{"id": call_id, "type": "function", "function": each} for each in function]
    }


GOOD = '{"room": 12}'
RETRY = _calls(GOOD, call_id="call_2")
ANSWER = {"content": phrase("8 seats are free.")}
APOLOGY = {"content": phrase("Sorry, I could not find out.")}

FAULTS = {
    "wrong-type": ScriptedFault(
        phrase("Wrong type"),
        phrase("invoke raises on bad arguments. Send the error back, and the model can try again."),
        [_calls('{"room": "twelve"}'), RETRY, ANSWER],
    ),
    "broken-json": ScriptedFault(
        phrase("Broken JSON"),
        phrase("It lands in invalid_tool_calls. A loop that ignores those sees an empty answer."),
        [_calls('{"room": 12'), RETRY, ANSWER],
    ),
    "unknown-tool": ScriptedFault(
        phrase("Unknown tool"),
        phrase("A model can invent a name. Tell it which tools there are."),
        [_calls(GOOD, name="count_seats"), RETRY, ANSWER],
    ),
    "exception": ScriptedFault(
        phrase("Exception"),
        phrase("A failed tool is a result too. The model can explain it; a crash cannot."),
        [_calls('{"room": 13}'), APOLOGY],
        room=13,
    ),
    "timeout": ScriptedFault(
        phrase("Timeout"),
        phrase("This tool sleeps for an hour. Only the sandbox's limit frees the tutorial loop."),
        [_calls('{"room": 14}'), APOLOGY],
        room=14,
    ),
    "wrong-id": ScriptedFault(
        phrase("Wrong id"),
        phrase(
            "Two calls share one id, and a provider refuses results that it cannot pair up. "
            "ToolLab gives the second a new id before loop.py sees it."
        ),
        [_calls(GOOD, GOOD), ANSWER],
    ),
    "call-as-text": ScriptedFault(
        phrase("Call written as text"),
        phrase("Neither loop can run it. One hands it to the user; the other says what is wrong."),
        [{"content": f'<tool_call>{{"name": "free_seats", "arguments": {GOOD}}}</tool_call>'}],
    ),
    "endless": ScriptedFault(
        phrase("Endless loop"),
        phrase("Every round costs money. Always cap the steps."),
        [_calls(GOOD)],
        repeats=True,
    ),
    "oversized": ScriptedFault(
        phrase("Oversized result"),
        phrase("A huge result overflows the model's context. loop.py sends only its start."),
        [_calls('{"room": 15}'), APOLOGY],
        room=15,
    ),
}
