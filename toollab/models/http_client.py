"""The HTTP client for one endpoint. It alone holds the key, and it keeps what went by."""

import functools
import ssl
import threading
from contextvars import ContextVar

import httpx2

from toollab.models.base import Exchange
from toollab.models.presets import is_loopback
from toollab.text.phrase import LabError

TIMEOUT = httpx2.Timeout(180, connect=10)
# The OpenAI client adds headers from the environment, such as OPENAI_ORG_ID, for any address.
PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "user-agent",
}
SHORTEST_SECRET = 8  # a placeholder key such as "x" would otherwise blank out real text

exchanges: ContextVar[list[Exchange]] = ContextVar("exchanges")


@functools.cache
def _trusted() -> ssl.SSLContext:
    """The trusted certificates. Reading them takes longer than the rest of a question."""
    return httpx2.create_ssl_context()


class EndpointClient(httpx2.Client):
    def __init__(
        self,
        base_url: str,
        key: str,
        stop_requested: threading.Event,
        transport: httpx2.BaseTransport | None = None,
    ) -> None:
        # A proxy cannot reach this machine's own ports.
        proxied = not is_loopback(base_url)
        super().__init__(timeout=TIMEOUT, trust_env=proxied, transport=transport, verify=_trusted())
        self._key = key
        self._stop_requested = stop_requested

    def send(self, request: httpx2.Request, **_: object) -> httpx2.Response:
        if self._stop_requested.is_set():
            raise LabError("Stopped.")
        headers = {name: value for name, value in request.headers.items() if name in PLAIN_HEADERS}
        if self._key:
            headers["authorization"] = f"Bearer {self._key}"
        plain = httpx2.Request(
            request.method,
            request.url,
            headers=headers,
            content=request.content,
            extensions=request.extensions,
        )
        response = super().send(plain, follow_redirects=False)
        # Some endpoints quote the key in their errors.
        hide = len(self._key) >= SHORTEST_SECRET
        text = response.text.replace(self._key, "[key]") if hide else response.text
        exchanges.get([]).append(
            Exchange(purpose="chat", request=request.content.decode(), reply=text)
        )
        kept = {n: v for n, v in response.headers.items() if n in ("content-type", "retry-after")}
        return httpx2.Response(response.status_code, headers=kept, text=text, request=request)
