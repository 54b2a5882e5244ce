"""Bad Wi-Fi on loopback: a TCP proxy that delays, limits, counts and drops."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import Self

BYTES_PER_SECOND = 1_000_000 / 8  # each way, shared by all connections
ROUND_TRIP_SECONDS = 0.3

Chunks = asyncio.Queue[tuple[float, bytes]]  # each with the time at which it arrives


class SlowLink:
    def __init__(self, server_port: int) -> None:
        self.is_slow = self.is_down = False
        self.downloaded = 0
        self._server_port = server_port
        self._busy_until = {"up": 0.0, "down": 0.0}
        self._writers: list[asyncio.StreamWriter] = []
        self._ready, self._closing = threading.Event(), asyncio.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def drop(self) -> None:
        """Cut every connection, and refuse new ones while `is_down`."""
        self.is_down = True
        self._loop.call_soon_threadsafe(self._cut)

    def _cut(self) -> None:
        while self._writers:
            self._writers.pop().transport.abort()

    async def _serve(self) -> None:
        self._loop = asyncio.get_running_loop()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port: int = server.sockets[0].getsockname()[1]
        self._ready.set()
        await self._closing.wait()
        server.close()
        self._cut()

    async def _connect(self, browser: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        self._writers.append(back)
        if self.is_down:
            self._cut()
            return
        with suppress(OSError, asyncio.CancelledError):
            server, onward = await asyncio.open_connection("127.0.0.1", self._server_port)
            self._writers.append(onward)
            up, down = Chunks(), Chunks()
            await asyncio.gather(
                self._read(browser, up, "up"),
                self._read(server, down, "down"),
                _deliver(up, onward),
                _deliver(down, back),
            )

    async def _read(self, reader: asyncio.StreamReader, chunks: Chunks, way: str) -> None:
        with suppress(OSError):
            while data := await reader.read(16_384):
                self.downloaded += len(data) if way == "down" else 0
                chunks.put_nowait((self._arrival(len(data), way), data))
        chunks.put_nowait((0, b""))

    def _arrival(self, size: int, way: str) -> float:
        if not self.is_slow:
            return 0
        start = max(self._busy_until[way], time.monotonic())
        self._busy_until[way] = start + size / BYTES_PER_SECOND
        return self._busy_until[way] + ROUND_TRIP_SECONDS / 2


async def _deliver(chunks: Chunks, writer: asyncio.StreamWriter) -> None:
    while True:
        arrival, data = await chunks.get()
        await asyncio.sleep(max(0, arrival - time.monotonic()))
        if not data or writer.is_closing():
            return writer.close()
        writer.write(data)
