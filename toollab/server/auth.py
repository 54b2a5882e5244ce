"""Signs people in to a classroom, and out. Nothing is served without a cookie."""

import asyncio
import hmac
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from urllib.parse import parse_qsl, urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from toollab.features.classroom.join_codes import TooManyTries, is_code
from toollab.features.classroom.views import hosting
from toollab.sandbox.python import cache
from toollab.server.launch import OPEN_BROWSER
from toollab.server.sign_in_pages import join_page, language_of, sign_out_page
from toollab.text.phrase import LabError
from toollab.ui.session import NOTEBOOK_HEADER
from toollab.ui.streamlit_internals import HEALTH_PATH
lazy from toollab.features.classroom.room import Room

MAX_FORM_BYTES = 2_000
COOKIE_SECONDS = 180 * 24 * 3600
COOKIES = (hosting.STUDENT_COOKIE, hosting.PRESENTER_COOKIE)


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    cache.build_in_background()
    if room := hosting.room():
        hosting.open_room(room, opens_browser=bool(os.environ.get(OPEN_BROWSER)))
    yield


class SignIn:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._tabs: dict[asyncio.Timeout, Mapping[str, str]] = {}  # how to end each; its cookies

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._serve_tab(scope, receive, send)
            return
        room = hosting.room()
        response: Response | None = None
        if scope.get("path") == "/signed-in":  # for tab.js
            person = hosting.person_with(Request(scope).cookies)
            response = PlainTextResponse(person, headers={"cache-control": "no-store"})
        elif room and scope["type"] == "http" and scope["path"] != HEALTH_PATH:
            response = await _sign_in_response(room, Request(scope, receive))
            if response and "set-cookie" in response.headers:
                self._end_signed_out_tabs()
        await (response or self._app)(scope, receive, send)

    async def _serve_tab(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A tab that connects again says whose it is, and which notebook it has: see tab.js."""
        tab = HTTPConnection(scope)
        person = hosting.person_with(tab.cookies)
        if not person or tab.query_params.get("person", person) != person:
            await WebSocketClose(1008)(scope, receive, send)
            return
        notebook = (NOTEBOOK_HEADER.encode(), tab.query_params.get("notebook", "").encode())
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as ending:
                self._tabs[ending] = tab.cookies
                try:
                    headers = [*scope["headers"], notebook]
                    await self._app({**scope, "headers": headers}, receive, send)
                finally:
                    self._tabs.pop(ending, None)

    def _end_signed_out_tabs(self) -> None:
        for ending, cookies in list(self._tabs.items()):
            if not hosting.person_with(cookies):
                del self._tabs[ending]
                ending.reschedule(0)


async def _sign_in_response(room: Room, request: Request) -> Response | None:
    """None lets the request through."""
    path, query = request.scope["path"], request.query_params
    if path in ("/join", "/sign-out") and request.method == "POST":
        return await _take_form(room, request)
    if path == "/presenter" and is_code(query.get("secret", ""), room.codes.presenter):
        return await _sign_in_presenter(room, request)
    if not hosting.person_with(request.cookies):
        return join_page(
            request, {"code": query.get("code", "")}, status=200 if _is_page(request) else 403
        )
    if path == "/join":  # a student who scans the code again goes back to their work
        return RedirectResponse("/") if "code" in query else join_page(request, {})
    if path == "/sign-out":
        return await run_in_threadpool(_ask_to_sign_out, room, request)
    return None


def _is_page(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


async def _take_form(room: Room, request: Request) -> Response:
    length, origin = request.headers.get("content-length", ""), request.headers.get("origin")
    if not length.isdecimal() or int(length) > MAX_FORM_BYTES:
        return Response(status_code=413)
    if origin and urlsplit(origin).netloc != request.headers.get("host"):
        return Response(status_code=403)  # another site's form
    form = dict(parse_qsl((await request.body()).decode(errors="replace"), keep_blank_values=True))
    act = _join if request.scope["path"] == "/join" else _sign_out
    try:
        return await run_in_threadpool(act, room, request, form)
    except LabError as error:
        return join_page(request, form, error, 429 if isinstance(error, TooManyTries) else 400)


def _join(room: Room, request: Request, form: Mapping[str, str]) -> Response:
    address = request.client.host if request.client else ""
    if "recovery" in form:
        cookie = room.recover(form["recovery"], address)
    else:
        code, nickname = form.get("code", ""), form.get("nickname", "")
        cookie = room.join(code, nickname, address, form.get("form_id", ""))
    return _change_cookies(room, request, {hosting.STUDENT_COOKIE: cookie})


async def _sign_in_presenter(room: Room, request: Request) -> Response:
    def sign_in() -> Response:
        cookie = hosting.cookie_in(request.cookies)
        if not room.is_presenter(cookie):  # each launch opens the link again
            cookie = room.sign_in_presenter()
        return _change_cookies(room, request, {hosting.PRESENTER_COOKIE: cookie}, "/classroom")

    try:
        return await run_in_threadpool(sign_in)
    except LabError as error:
        return join_page(request, {}, error, 400)


def _ask_to_sign_out(room: Room, request: Request) -> Response:
    student = room.student_with(hosting.cookie_in(request.cookies))
    notebooks = room.notebooks_of(student) if student else room.resources.presenter
    language = notebooks.account.choices.get("language") or language_of(request)
    return sign_out_page(language, student, _sign_out_token(request))


def _sign_out(room: Room, request: Request, form: Mapping[str, str]) -> Response:
    if not hosting.person_with(request.cookies):  # the second of two presses
        return RedirectResponse("/", 303)
    if not hmac.compare_digest(form.get("token", "").encode(), _sign_out_token(request).encode()):
        return RedirectResponse("/sign-out", 303)
    return _change_cookies(room, request, {})


def _sign_out_token(request: Request) -> str:
    """Another site cannot know it, and a page left open by an earlier person has another."""
    return hmac.new(hosting.cookie_in(request.cookies).encode(), b"sign out", "sha256").hexdigest()


def _change_cookies(
    room: Room, request: Request, new: Mapping[str, str], page: str = "/"
) -> Response:
    """A browser is one person's at a time, so whoever had it is signed out."""
    response = RedirectResponse(page, 303)
    for name, cookie in new.items():
        response.set_cookie(name, cookie, COOKIE_SECONDS, httponly=True, samesite="lax")
    for name in COOKIES:
        if (old := request.cookies.get(name)) and old != new.get(name):
            room.sign_out(old)
        if name not in new:
            response.delete_cookie(name)
    return response
