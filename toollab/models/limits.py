"""The limits on one reply. Each is far above what a real model needs."""

import re
from collections.abc import Sequence

from toollab.text.phrase import LabError

MAX_SECONDS = 360  # for a request and its retries
MAX_MEGABYTES = 5
MAX_DEPTH = 40
MAX_CALLS = 100
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def check_depth(json_text: str) -> None:
    """Counts brackets in the text, since parsing it is what the depth would break."""
    depth = 0
    for found in _STRING_OR_BRACKET.finditer(json_text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth > MAX_DEPTH:
            raise LabError(
                "The JSON is nested more than {count} deep, so it was refused. "
                "Try again with flatter arguments.",
                count=MAX_DEPTH,
            )


def check_calls(arguments: Sequence[str]) -> None:
    """Takes the JSON arguments of each call in one reply."""
    if len(arguments) > MAX_CALLS:
        raise LabError(
            "The reply asks for {count} calls, and the limit is {limit}, so none was run. "
            "Ask for less at a time, or try another model.",
            count=len(arguments),
            limit=MAX_CALLS,
        )
    for text in arguments:
        check_depth(text)
