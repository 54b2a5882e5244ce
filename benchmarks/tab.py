"""A browser tab without the browser: it speaks Streamlit's protocol over the websocket."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin, Subprotocol

CACHED_FOR_RUNS = 2  # Streamlit's global.maxCachedMessageAge


@dataclass(frozen=True)
class Drawn:
    element: Element
    fragment_id: str

    @property
    def widget_id(self) -> str:
        kind = self.element.WhichOneof("type")
        return str(getattr(getattr(self.element, kind), "id", "")) if kind else ""


class Tab:
    def __init__(self, port: int, cookie: str, sees: Callable[[bytes, Element], None]) -> None:
        self._host, self._cookie, self._sees = f"127.0.0.1:{port}", cookie, sees
        self._drawn: dict[tuple[int, ...], Drawn] = {}
        self._states: dict[str, WidgetState] = {}
        self._cache: dict[str, tuple[ForwardMsg, int]] = {}
        self._timers: dict[str, asyncio.Task[None]] = {}
        self._pages: dict[str, str] = {}
        self._page = ""
        self._renewed: set[object] = set()  # the paths and timers that this run has sent
        self._changed = asyncio.Event()
        self.full_runs = 0

    async def __aenter__(self) -> Self:
        self._socket = await connect(
            f"ws://{self._host}/_stcore/stream",
            origin=Origin(f"http://{self._host}"),
            subprotocols=[Subprotocol("streamlit")],
            additional_headers={"Cookie": self._cookie},
            proxy=None,
            max_size=None,
            open_timeout=60,
            ping_interval=None,
        )
        self._reader = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in (self._reader, *self._timers.values()):
            task.cancel()
        await self._socket.close()

    @property
    def drawn(self) -> list[Drawn]:
        return list(self._drawn.values())

    async def until(self, is_so: Callable[[], object], seconds: float = 60) -> None:
        async with asyncio.timeout(seconds):
            while not is_so():
                if self._reader.done():
                    raise ConnectionError("the session ended") from self._reader.exception()
                self._changed.clear()
                await self._changed.wait()

    async def visit(self, path: str) -> None:
        runs = self.full_runs
        self._page = self._pages.get(path, "")
        await self._rerun(page_name="" if self._page else path)
        await self.until(lambda: self.full_runs > runs)

    async def click(self, label: str) -> None:
        def buttons() -> list[Drawn]:
            return [drawn for drawn in self.drawn if drawn.element.button.label == label]

        await self.until(buttons)
        button = buttons()[0]
        await self._rerun(button.fragment_id, WidgetState(id=button.widget_id, trigger_value=True))

    async def set_state(self, widget: Drawn, value: object) -> None:
        """What `setStateValue` does in a component."""
        state = WidgetState(id=widget.widget_id, json_value=json.dumps(value))
        self._states[state.id] = state
        await self._rerun(widget.fragment_id)

    async def _rerun(
        self, fragment_id: str = "", *triggers: WidgetState, page_name: str = "", auto: bool = False
    ) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_script_hash, state.page_name = self._page, page_name
        state.fragment_id, state.is_auto_rerun = fragment_id, auto
        state.widget_states.widgets.extend([*self._states.values(), *triggers])
        state.cached_message_hashes.extend(self._cache)
        state.context_info.locale, state.context_info.color_scheme = "en-US", "light"
        state.context_info.url = f"http://{self._host}/"
        await self._socket.send(message.SerializeToString())

    async def _read(self) -> None:
        try:
            while True:
                data = await self._socket.recv(decode=False)
                message = self._through_cache(ForwardMsg.FromString(data))
                self._apply(message)
                self._sees(data, message.delta.new_element)
                self._changed.set()
        finally:
            self._changed.set()

    def _through_cache(self, message: ForwardMsg) -> ForwardMsg:
        if key := message.ref_hash:
            original, _ = self._cache[key]
            original.metadata.CopyFrom(message.metadata)
            self._cache[key] = original, self.full_runs
            return original
        if message.metadata.cacheable:
            self._cache[message.hash] = message, self.full_runs
        return message

    def _apply(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "delta":
                path = tuple(message.metadata.delta_path)
                self._drawn[path] = Drawn(message.delta.new_element, message.delta.fragment_id)
                self._renewed.add(path)
            case "navigation":
                self._page = message.navigation.page_script_hash
                pages = message.navigation.app_pages
                self._pages = {page.url_pathname: page.page_script_hash for page in pages}
            case "auto_rerun":
                timer = message.auto_rerun
                self._stop_timer(timer.fragment_id)
                polling = self._poll(timer.fragment_id, timer.interval)
                self._timers[timer.fragment_id] = asyncio.create_task(polling)
                self._renewed.add(timer.fragment_id)
            case "stop_auto_rerun":
                for fragment_id in message.stop_auto_rerun.fragment_ids:
                    self._stop_timer(fragment_id)
            case "script_finished":
                if message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                    self._forget_stale()
                self._renewed.clear()

    def _forget_stale(self) -> None:
        self.full_runs += 1
        self._drawn = {path: drawn for path, drawn in self._drawn.items() if path in self._renewed}
        mounted = {drawn.widget_id for drawn in self.drawn}
        self._states = {key: state for key, state in self._states.items() if key in mounted}
        oldest = self.full_runs - CACHED_FOR_RUNS
        self._cache = {key: kept for key, kept in self._cache.items() if kept[1] >= oldest}
        for fragment_id in self._timers.keys() - self._renewed:
            self._stop_timer(fragment_id)

    def _stop_timer(self, fragment_id: str) -> None:
        if timer := self._timers.pop(fragment_id, None):
            timer.cancel()

    async def _poll(self, fragment_id: str, seconds: float) -> None:
        with suppress(ConnectionClosed):  # the reader reports it
            while True:
                await asyncio.sleep(seconds)
                await self._rerun(fragment_id, auto=True)
