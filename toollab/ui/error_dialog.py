"""Switches off Streamlit's "Connection error" dialog in a classroom."""

import json

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from toollab.ui import hosting
from toollab.ui.compression import whole_reply
from toollab.ui.streamlit_internals import HOST_CONFIG_PATH, NO_ERROR_DIALOGS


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
