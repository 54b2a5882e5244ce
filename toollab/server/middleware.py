"""Adds security headers, and fits Streamlit's scripts to a classroom's Wi-Fi."""

import asyncio
import gzip
import json

from cachetools import LRUCache
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from toollab.features.classroom.views import hosting
from toollab.ui.streamlit_internals import HOST_CONFIG_PATH, NO_ERROR_DIALOGS, SCRIPT_FOLDERS

POLICY = (
    b"style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data: blob:; "
    b"media-src 'self'; frame-ancestors 'self'"
)


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"content-security-policy", POLICY)]
            await send(message)

        await self._app(scope, receive, send_with_policy)


ENDINGS = (".js", ".css")
CACHED_FILES = 500


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._files: LRUCache[str, Response] = LRUCache(CACHED_FILES)
        self._compressing = asyncio.Lock()  # a whole room asks for the same file at once

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (_wants_script(scope) and hosting.room()):
            await self._app(scope, receive, send)
            return
        file = self._files.get(scope["path"]) or await self._compress(scope)
        headers = list(file.raw_headers)  # the middleware outside may add to them
        await send({"type": "http.response.start", "status": file.status_code, "headers": headers})
        await send({"type": "http.response.body", "body": file.body})

    async def _compress(self, scope: Scope) -> Response:
        async with self._compressing:
            if cached := self._files.get(scope["path"]):
                return cached
            status, headers, body = await whole_reply(self._app, scope)
            headers["content-encoding"] = "gzip"
            headers.add_vary_header("Accept-Encoding")
            file = Response(await run_in_threadpool(gzip.compress, body, 6), status, headers)
            is_missing = "html" in headers.get("content-type", "")  # Streamlit sends its page
            if status == 200 and not is_missing:
                self._files[scope["path"]] = file
            return file


def _wants_script(scope: Scope) -> bool:
    if scope.get("method") != "GET":
        return False
    is_script = scope["path"].startswith(SCRIPT_FOLDERS) and scope["path"].endswith(ENDINGS)
    return bool(is_script) and "gzip" in Headers(scope=scope).get("accept-encoding", "")


async def whole_reply(app: ASGIApp, scope: Scope) -> tuple[int, MutableHeaders, bytes]:
    """The app's answer to a GET: never partial, compressed or "not modified"."""
    messages: list[Message] = []

    async def keep(message: Message) -> None:
        messages.append(message)

    host = [(name, value) for name, value in scope["headers"] if name == b"host"]
    never_leaves = asyncio.Queue[Message]().get
    await app({**scope, "headers": host, "extensions": {}}, never_leaves, keep)
    start, *parts = messages
    headers = MutableHeaders(raw=list(start["headers"]))
    del headers["content-length"], headers["accept-ranges"], headers["etag"]
    return start["status"], headers, b"".join(part.get("body", b"") for part in parts)


class NoErrorDialog:
    """The dialog takes the keyboard away in the middle of a word."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self._app
        is_config = scope.get("method") == "GET" and scope["path"] == HOST_CONFIG_PATH
        if is_config and hosting.room():
            status, headers, body = await whole_reply(self._app, scope)
            if status == 200:
                body = json.dumps(json.loads(body) | NO_ERROR_DIALOGS).encode()
            handler = Response(body, status, headers)
        await handler(scope, receive, send)
