"""The HTTP client for one endpoint. It alone holds the key, and it keeps what went by."""

import functools
import ssl
import threading
from contextlib import closing
from contextvars import ContextVar

import httpx2

from toollab.models import limits, waiting
from toollab.models.base import Exchange
from toollab.models.model_queue import raise_if_stopped
from toollab.models.presets import is_loopback
from toollab.text.phrase import LabError

TIMEOUT = httpx2.Timeout(None, connect=10)  # waiting.py limits the whole
# Each request has its own connection, so that giving up on one can close it.
NO_REUSE = httpx2.Limits(max_keepalive_connections=0)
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
        super().__init__(
            timeout=TIMEOUT,
            trust_env=proxied,
            transport=transport,
            verify=_trusted(),
            limits=NO_REUSE,
        )
        self._key = key
        self._stop_requested = stop_requested

    def send(self, request: httpx2.Request, **_: object) -> httpx2.Response:
        opened = waiting.connections.get(waiting.Connections())
        raise_if_stopped(self._stop_requested)
        raise_if_stopped(opened.hung_up)
        headers = {name: value for name, value in request.headers.items() if name in PLAIN_HEADERS}
        if self._key:
            headers["authorization"] = f"Bearer {self._key}"
        plain = httpx2.Request(
            request.method,
            request.url,
            headers=headers,
            content=request.content,
            extensions={**request.extensions, "trace": opened.trace},
        )
        with closing(super().send(plain, stream=True, follow_redirects=False)) as response:
            text = _read(response)
        # Some endpoints quote the key in their errors.
        if len(self._key) >= SHORTEST_SECRET:
            text = text.replace(self._key, "[key]")
        exchanges.get([]).append(
            Exchange(purpose="chat", request=request.content.decode(), reply=text)
        )
        kept = {n: v for n, v in response.headers.items() if n in ("content-type", "retry-after")}
        return httpx2.Response(response.status_code, headers=kept, text=text, request=request)


def _read(response: httpx2.Response) -> str:
    body = bytearray()
    for piece in response.iter_bytes():  # decompressed, a little at a time
        body += piece
        if len(body) > limits.MAX_MEGABYTES * 1_000_000:
            raise LabError(
                "The endpoint's reply is over the limit of {size} MB, so it was refused. "
                "Check the base URL, or try another model.",
                size=limits.MAX_MEGABYTES,
            )
    text = body.decode(response.encoding or "utf-8", errors="replace")
    if text.lstrip("\ufeff \t\r\n").startswith(("{", "[")):  # and not an error page
        limits.check_depth(text)
    return text
