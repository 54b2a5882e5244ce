"""A simulated beginner, who edits, asks and steps, and notes how long each response takes.

The pace: a key every 0.2 to 0.5 s (34 words a minute), 8 to 16 keys to an edit, 2 to 5 s of thought
before each activity and 1 to 3 s on each step. That is a question about every half minute.
"""

import asyncio
import html
import json
import random
import re
import time
import uuid
from bisect import bisect
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from itertools import accumulate, cycle, islice
from typing import Any

import httpx
from streamlit.proto.Element_pb2 import Element

from benchmarks.tab import Drawn, Tab
from scripts.app_server import Classroom

KEY_SECONDS, THINK_SECONDS, READ_SECONDS = (0.2, 0.5), (2, 5), (1, 3)
KEYS_TO_AN_EDIT = (8, 16)
WORDS = " use it when the user asks how much a product costs"
MARKER = re.compile(rb"pupil\d{3}x")


@dataclass
class Tally:
    seconds: dict[str, list[float]] = field(default_factory=lambda: {"edit": [], "step": []})
    errors: list[str] = field(default_factory=list)
    crossed: int = 0
    lost_edits: int = 0


class Student:
    def __init__(self, number: int, tally: Tally) -> None:
        self.marker = f"pupil{number:03}x"
        self.docstring = ""  # as last typed
        self._tally, self._random = tally, random.Random(number)
        self._letters = cycle(WORDS)
        self._questions = 0
        self._is_timed, self._deadline = False, 0.0
        self._awaited: list[tuple[str, str, float]] = []  # action, text that shows it, when sent

    async def join(self, room: Classroom) -> None:
        form = {"code": room.join_code, "nickname": self.marker}
        async with httpx.AsyncClient(trust_env=False, verify=False, timeout=60) as client:
            reply = await client.post(f"http://127.0.0.1:{room.port}/join", data=form)
        self._port, self._cookie = room.port, reply.headers["set-cookie"].partition(";")[0]

    def new_tab(self) -> Tab:
        self.tab = Tab(self._port, self._cookie, self._see)
        return self.tab

    async def settle_in(self) -> None:
        """Everything once, untimed and with no pauses, so that first loads are not measured."""
        await self.tab.visit("studio")
        self.docstring = f"Look up what a product costs. {self.marker}"
        for activity in (self.edit, self.ask, self.step):
            await activity()

    async def work(self, seconds: float) -> None:
        """Students start at different activities, or the room would move as one."""
        self._is_timed, self._deadline = True, time.perf_counter() + seconds
        await asyncio.sleep(self._random.uniform(0, min(THINK_SECONDS[1], seconds / 4)))
        activities = cycle((self.edit, self.ask, self.step))
        for activity in islice(activities, self._random.randrange(3), None):
            await self._pause(THINK_SECONDS)
            if time.perf_counter() > self._deadline:
                return
            await activity()

    async def edit(self) -> None:
        keys = self._random.randint(*KEYS_TO_AN_EDIT) if self._is_timed else 2
        async for typed in self._reports("Docstring", "".join(islice(self._letters, keys))):
            self.docstring += typed
            if typed.strip():  # a trailing space changes nothing in the schema
                self._await("edit", self.docstring[self.docstring.index(self.marker) :].strip())
            await self.fill("Docstring", self.docstring)
        await self.tab.until(lambda: not self._awaited)

    async def ask(self) -> None:
        self._questions += 1
        kept = f"{self.marker} asks: how many "
        question = f"{kept}of item {self._questions}?"
        async for typed in self._reports("Question", question.removeprefix(kept)):
            kept += typed
            await self.fill("Question", kept)
        await self.tab.click("Ask")
        await self.tab.until(lambda: f"Answer to {question}" in self.text_of("tl-run"))

    async def step(self) -> None:
        await self.tab.click("Step through")
        await self.tab.until(lambda: "Step " in self.text_of("tl-step"))
        # The Timeline remembers the place in a run that it has shown before.
        at_start = "Step 1 of" in self.text_of("tl-step")
        for number in (2, 3, 4) if at_start else (3, 2, 1):
            await self._pause(READ_SECONDS)
            self._await("step", f"Step {number} of")
            await self.tab.click("Next" if at_start else "Back")
            await self.tab.until(lambda: not self._awaited)
        await self._pause(READ_SECONDS)
        await self.tab.visit("studio")

    async def saved_docstring(self) -> str:
        async with self.new_tab():
            await self.tab.visit("studio")
            return str(self._field("Docstring")[1]["value"])

    async def check_saved(self) -> None:
        self._tally.lost_edits += (await self.saved_docstring()).strip() != self.docstring.strip()

    async def fill(self, label: str, text: str) -> None:
        """One report from live_text.js."""
        widget, data = self._field(label)
        edit = {"id": uuid.uuid4().hex, "text": text, "base": data["value"], "submitted": False}
        await self.tab.set_state(widget, {"edit": edit})

    async def _reports(self, label: str, letters: str) -> AsyncIterator[str]:
        """The new letters in each report, no closer together than the field's `gap` allows."""
        gap = self._field(label)[1]["gap"]
        typed_at = list(accumulate(self._random.uniform(*KEY_SECONDS) for _ in letters))
        sent, now, allowed_at = 0, 0.0, 0.0
        while sent < len(letters):
            due = max(typed_at[sent], allowed_at)
            await asyncio.sleep((due - now) * self._is_timed)
            typed = bisect(typed_at, due)
            yield letters[sent:typed]
            sent, now, allowed_at = typed, due, due + gap

    def text_of(self, css_class: str) -> str:
        bodies = (drawn.element.html.body for drawn in self.tab.drawn)
        has_class = re.compile(rf'class="[^"]*{css_class}').search  # the style sheet names it too
        return _text("".join(filter(has_class, bodies)))

    def _field(self, label: str) -> tuple[Drawn, dict[str, Any]]:
        for drawn in self.tab.drawn:
            data = json.loads(drawn.element.bidi_component.json or "{}")
            if isinstance(data, dict) and data.get("label", "").startswith(label):
                return drawn, data
        raise LookupError(f"no field called {label}")

    async def _pause(self, bounds: tuple[float, float]) -> None:
        if self._is_timed:
            await asyncio.sleep(self._random.uniform(*bounds))

    def _await(self, action: str, text: str) -> None:
        self._awaited.append((action, text, time.perf_counter()))

    def _see(self, data: bytes, element: Element) -> None:
        self._tally.crossed += bool(set(MARKER.findall(data)) - {self.marker.encode()})
        body = element.html.body
        if element.HasField("exception") or re.search(r'class="tl-notice[^"]*error', body):
            self._tally.errors.append(element.exception.message or _text(body)[-200:])
        if self._awaited and ("tl-schema" in body or "tl-step" in body):
            self._note_shown(_text(body))

    def _note_shown(self, shown: str) -> None:
        """One redraw can show several keystrokes. Each has waited since it was sent."""
        while self._awaited and self._awaited[0][1] in shown:
            action, _, sent = self._awaited.pop(0)
            if sent < self._deadline:  # after it the room empties, and responses flatter it
                self._tally.seconds[action].append(time.perf_counter() - sent)


def _text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
