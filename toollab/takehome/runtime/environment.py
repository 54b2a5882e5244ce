"""The in-memory world that the services act on, and the person who approves their effects."""

import functools
import os
from contextlib import AbstractContextManager

from toollab.sandbox.world import Action, World, inside
from toollab.takehome.runtime.terminal import reply_to


def environment() -> AbstractContextManager[World]:
    return inside(_world())


@functools.cache
def _world() -> World:
    world = World(approve=_approve, ask_human=lambda question: reply_to(f"{question!r} "))
    names = os.getenv("LIVE_SERVICES", "").split(",")
    world.live.switched_on = frozenset(name.strip() for name in names)
    world.live.read_variable = lambda name: os.getenv(name, "").strip()
    return world


def _approve(action: Action) -> bool:
    # !r, because the model wrote these, and its text must not steer the terminal.
    content = f" with {action.content!r}" if action.content else ""
    reply = reply_to(f"Allow {action.name} on {action.understood!r}{content}? [y/N] ")
    return (reply or "").strip().lower() in ("y", "yes", "是")
