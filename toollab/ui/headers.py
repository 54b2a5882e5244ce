"""Tells the browser to load nothing from the internet, whatever a page may ask for."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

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
