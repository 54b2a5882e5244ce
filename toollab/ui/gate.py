"""In a classroom, nothing gets past here without a student's or the presenter's cookie."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from toollab.launch import OPEN_BROWSER
from toollab.phrase import LabError
from toollab.sandbox.python import cache
from toollab.ui import hosting
from toollab.ui.join_page import join_page
from toollab.ui.streamlit_internals import HEALTH_PATH

if TYPE_CHECKING:
    from toollab.classroom.room import Room

MAX_FORM_BYTES = 2_000
COOKIE_SECONDS = 180 * 24 * 3600


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    cache.build_in_background()
    if room := hosting.room():
        hosting.open_room(room, opens_browser=bool(os.environ.get(OPEN_BROWSER)))
    yield


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        room, handler = hosting.room(), self._app
        if room and scope["type"] == "websocket" and not _is_known(room, HTTPConnection(scope)):
            handler = WebSocketClose(1008)
        elif room and scope["type"] == "http" and scope["path"] != HEALTH_PATH:
            handler = await _at_the_door(room, Request(scope, receive)) or self._app
        await handler(scope, receive, send)


def _is_known(room: "Room", connection: HTTPConnection) -> bool:
    cookies = connection.cookies
    is_presenter = room.is_presenter(cookies.get(hosting.PRESENTER_COOKIE, ""))
    return is_presenter or bool(room.student_with(cookies.get(hosting.STUDENT_COOKIE, "")))


async def _at_the_door(room: "Room", request: Request) -> Response | None:
    """None lets the request through."""
    path, query = request.scope["path"], request.query_params
    if path == "/presenter" and room.is_presenter(query.get("secret", "")):
        return _signed_in(hosting.PRESENTER_COOKIE, room.codes.presenter, "/classroom")
    if path == "/join" and request.method == "POST":
        return await _join(room, request)
    if not _is_known(room, request):
        return join_page(
            request, {"code": query.get("code", "")}, status=200 if _is_page(request) else 403
        )
    if path == "/join":  # a student who scans the code again goes back to their work
        return RedirectResponse("/") if "code" in query else join_page(request, {})
    return None


def _is_page(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


async def _join(room: "Room", request: Request) -> Response:
    from toollab.classroom.door import TooManyTries

    length, origin = request.headers.get("content-length", ""), request.headers.get("origin")
    if not length.isdecimal() or int(length) > MAX_FORM_BYTES:
        return Response(status_code=413)
    if origin and urlsplit(origin).netloc != request.headers.get("host"):
        return Response(status_code=403)  # another site's form
    form = dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))
    address = request.client.host if request.client else ""
    try:
        if "recovery" in form:
            cookie = await run_in_threadpool(room.recover, form["recovery"], address)
        else:
            typed = form.get("code", ""), form.get("nickname", "")
            cookie = await run_in_threadpool(room.join, *typed, address)
    except LabError as error:
        return join_page(request, form, error, 429 if isinstance(error, TooManyTries) else 400)
    return _signed_in(hosting.STUDENT_COOKIE, cookie, "/")


def _signed_in(name: str, cookie: str, page: str) -> Response:
    response = RedirectResponse(page, 303)
    response.set_cookie(name, cookie, COOKIE_SECONDS, httponly=True, samesite="lax")
    if name != hosting.PRESENTER_COOKIE:  # the presenter has lent their browser to a student
        response.delete_cookie(hosting.PRESENTER_COOKIE)
    return response
