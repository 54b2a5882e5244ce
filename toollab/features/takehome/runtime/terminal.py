"""What the project prints, and what it asks the person who runs it."""

import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager


def say(text: str) -> None:
    """Prints text. A tool's or a model's control characters must not steer the terminal."""
    escaped = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda c: f"\\u{ord(c[0]):04x}", text)
    print(escaped, flush=True)


def reply_to(prompt: str) -> str | None:
    """None if nobody is at a terminal or a notebook."""
    if "ipykernel" not in sys.modules and not (sys.stdin and sys.stdin.isatty()):
        return None
    try:
        return input(prompt)
    except EOFError, NotImplementedError:  # the second is a notebook that runs unattended
        return None


@contextmanager
def skipped_on_error(file: str) -> Iterator[None]:
    """Reports a tool file that cannot be imported, so that the other files' tools still work."""
    try:
        yield
    except (Exception, SystemExit) as error:
        reason = traceback.format_exception_only(error)[-1].strip()
        print(f"{file} failed, so its tools are left out. {reason}", file=sys.stderr)
