"""The in-memory world that the services act on, and the person who approves their effects."""

import functools
import os
import sys
from contextlib import AbstractContextManager

from toollab.sandbox.world import Action, World, inside


def surroundings() -> AbstractContextManager[World]:
    return inside(_world())


@functools.cache
def _world() -> World:
    world = World(approve=_approve, ask_human=lambda question: _reply_to(f"{question!r} "))
    if hasattr(world, "live"):  # only if a tool has a live service to use
        names = os.getenv("LIVE_SERVICES", "").split(",")
        world.live.switched_on = frozenset(name.strip() for name in names)
        world.live.read_variable = lambda name: os.getenv(name, "").strip()
    return world


def _approve(action: Action) -> bool:
    # !r, because the model wrote these, and its text must not steer the terminal.
    content = f" with {action.content!r}" if action.content else ""
    reply = _reply_to(f"Allow {action.name} on {action.understood!r}{content}? [y/N] ")
    return (reply or "").strip().lower() in ("y", "yes", "是")


def _reply_to(prompt: str) -> str | None:
    """None if nobody is at a terminal or a notebook."""
    if "ipykernel" not in sys.modules and not (sys.stdin and sys.stdin.isatty()):
        return None
    try:
        return input(prompt)
    except (EOFError, NotImplementedError):  # the second is a notebook that runs unattended
        return None
