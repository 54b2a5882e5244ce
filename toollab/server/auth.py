"""Signs people in to a classroom. Nothing is served without a student's or presenter's cookie."""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlsplit

from markupsafe import escape
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from toollab.features.classroom.views import hosting
from toollab.sandbox.python import cache
from toollab.server.launch import OPEN_BROWSER
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.text.translation import browser_language, into
from toollab.ui.streamlit_internals import HEALTH_PATH

STYLE = """
:root { color-scheme: light dark; font: 18px/1.5 system-ui, sans-serif; }
main { max-width: 22rem; margin: 8vh auto; padding: 0 1rem; }
label { display: block; margin-top: 0.8rem; }
input, button { box-sizing: border-box; width: 100%; padding: 0.5rem; font: inherit; }
input, button { border-radius: 0.5rem; }
input { border: 1px solid gray; }
button { margin-top: 1rem; border: 0; background: #4f46e5; color: white; cursor: pointer; }
details { margin-top: 2rem; }
[role=alert] { padding: 0.5rem 0.8rem; border-radius: 0.5rem; background: #e5484d22; }
"""


def join_page(
    request: Request, typed: Mapping[str, str], error: LabError | None = None, status: int = 200
) -> HTMLResponse:
    language = browser_language(request.headers.get("accept-language", ""))

    def say(sentence: Phrase) -> str:
        return escape(into(language, sentence))

    def field(name: str, label: Phrase, longest: int) -> str:
        value = escape(typed.get(name, "")[:longest])
        options = f'maxlength="{longest}" required autocomplete="off" spellcheck="false"'
        return f'<label>{say(label)}<input name="{name}" value="{value}" {options}></label>'

    def form(button: Phrase, *fields: str) -> str:
        inside = f"{''.join(fields)}<button>{say(button)}</button>"
        return f'<form method="post" action="/join">{inside}</form>'

    joining = form(
        phrase("Join"),
        field("code", phrase("Join code, from the presenter's screen"), 20),
        field("nickname", phrase("A nickname that the presenter will know you by"), 24),
    )
    returning = form(phrase("Get my work back"), field("recovery", phrase("Recovery code"), 30))
    alert = f'<p role="alert">{say(error.phrase)}</p>' if error else ""
    html = (
        f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>ToolLab</title>'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style>'
        f"<main><h1>ToolLab</h1>{alert}{joining}<details{' open' * ('recovery' in typed)}>"
        f"<summary>{say(phrase('I joined before, on another browser'))}</summary>{returning}"
        "</details></main></html>"
    )
    return HTMLResponse(html, status, {"cache-control": "no-store"})


if TYPE_CHECKING:
    from toollab.features.classroom.room import Room

MAX_FORM_BYTES = 2_000
COOKIE_SECONDS = 180 * 24 * 3600


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    cache.build_in_background()
    if room := hosting.room():
        hosting.open_room(room, opens_browser=bool(os.environ.get(OPEN_BROWSER)))
    yield


class SignIn:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        room, handler = hosting.room(), self._app
        if room and scope["type"] == "websocket" and not _is_known(room, HTTPConnection(scope)):
            handler = WebSocketClose(1008)
        elif room and scope["type"] == "http" and scope["path"] != HEALTH_PATH:
            handler = await _sign_in_response(room, Request(scope, receive)) or self._app
        await handler(scope, receive, send)


def _is_known(room: "Room", connection: HTTPConnection) -> bool:
    cookies = connection.cookies
    is_presenter = room.is_presenter(cookies.get(hosting.PRESENTER_COOKIE, ""))
    return is_presenter or bool(room.student_with(cookies.get(hosting.STUDENT_COOKIE, "")))


async def _sign_in_response(room: "Room", request: Request) -> Response | None:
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
    from toollab.features.classroom.join_codes import TooManyTries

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
