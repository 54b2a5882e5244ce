"""The in-memory environment that the services act on, and the person who approves their effects."""

import functools
import os
from contextlib import AbstractContextManager

from toollab.features.takehome.runtime.terminal import reply_to
from toollab.sandbox.environment import Action, ToolEnvironment, inside


def environment() -> AbstractContextManager[ToolEnvironment]:
    return inside(_made_once())


@functools.cache
def _made_once() -> ToolEnvironment:
    made = ToolEnvironment(approve=_approve, ask_human=lambda question: reply_to(f"{question!r} "))
    names = os.getenv("LIVE_SERVICES", "").split(",")
    made.live.switched_on = frozenset(name.strip() for name in names)
    made.live.read_variable = lambda name: os.getenv(name, "").strip()
    return made


def _approve(action: Action) -> bool:
    # !r, because the model wrote these, and its text must not steer the terminal.
    content = f" with {action.content!r}" if action.content else ""
    reply = reply_to(f"Allow {action.name} on {action.understood!r}{content}? [y/N] ")
    return (reply or "").strip().lower() in ("y", "yes", "是")
