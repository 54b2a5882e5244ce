"""A dropped connection neither interrupts typing nor loses it."""

import json
from pathlib import Path

import streamlit as st
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from toollab.ui import hosting
from toollab.ui.compression import whole_reply
from toollab.ui.language import t

_HERE = Path(__file__)
_CSS, _JS = (_HERE.with_suffix(ending).read_text("utf-8") for ending in (".css", ".js"))


def watch() -> None:
    """Say when a student is offline, and send what they typed when they are back."""
    if hosting.room():
        component = st.components.v2.component(
            "connection", html='<p role="status"></p>', css=_CSS, js=_JS
        )
        notice = t("No connection. Keep this tab open: your typing is saved when it is back.")
        component(key="connection", data=notice, on_back_change=lambda: None)


class NoErrorDialog:
    """Streamlit's "Connection error" dialog takes the keyboard away in the middle of a word."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self._app
        is_config = scope.get("method") == "GET" and scope["path"] == "/_stcore/host-config"
        if is_config and hosting.room():
            status, headers, body = await whole_reply(self._app, scope)
            if status == 200:
                body = json.dumps(json.loads(body) | {"blockErrorDialogs": True}).encode()
            handler = Response(body, status, headers)
        await handler(scope, receive, send)
