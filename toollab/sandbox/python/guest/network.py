"""Sends the requests of `requests`, `httpx` and `urllib` through the host.

The host follows no redirect. The library does, so each new host is asked about.
"""

import http.client
import io
import socket
import urllib.request
from types import SimpleNamespace
from typing import Any

import httpx
import requests
import urllib3

from . import host
from .missing import refusing


def fetch(
    method: str, url: str, headers: Any, body: Any, timeout: object
) -> http.client.HTTPResponse:
    status, reason, pairs, content = host.ask(
        "web.request",
        method,
        url,
        {_text(name): _text(value) for name, value in headers.items()},
        _bytes(body).decode("latin-1"),
        timeout if isinstance(timeout, int | float) else None,
    )
    lines = [f"HTTP/1.1 {status} {reason}", *(f"{name}: {value}" for name, value in pairs)]
    raw = "\r\n".join([*lines, "", content]).encode("latin-1", errors="replace")
    connection: Any = SimpleNamespace(makefile=lambda _: io.BytesIO(raw))
    response = http.client.HTTPResponse(connection, method=method)
    response.begin()
    return response


def _bytes(body: Any) -> bytes:
    body = body.read() if hasattr(body, "read") else body or b""
    if isinstance(body, str):
        return body.encode()
    is_whole = isinstance(body, bytes | bytearray | memoryview)
    return bytes(body) if is_whole else b"".join(map(_bytes, body))


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _send_for_requests(
    adapter: requests.adapters.HTTPAdapter, request: Any, timeout: Any = None, **_: object
) -> requests.Response:
    seconds = timeout[-1] if isinstance(timeout, tuple) else timeout
    try:
        reply = fetch(request.method, request.url, request.headers, request.body, seconds)
    except TimeoutError as error:
        raise requests.ReadTimeout(str(error), request=request) from None
    except ConnectionError as error:
        raise requests.ConnectionError(str(error), request=request) from None
    raw = urllib3.HTTPResponse(
        reply,
        urllib3.HTTPHeaderDict(reply.getheaders()),
        reply.status,
        reason=reply.reason,
        preload_content=False,
        original_response=reply,
        request_method=request.method,
    )
    return adapter.build_response(request, raw)


class _Transport(httpx.MockTransport):
    def __init__(self, *_: object, **__: object) -> None:
        super().__init__(self._send)

    def _send(self, request: httpx.Request) -> httpx.Response:
        seconds = request.extensions.get("timeout", {}).get("read")
        try:
            reply = fetch(
                request.method, str(request.url), request.headers, request.content, seconds
            )
        except TimeoutError as error:
            raise httpx.ReadTimeout(str(error)) from None
        except ConnectionError as error:
            raise httpx.ConnectError(str(error)) from None
        headers = [(name.encode(), text.encode("latin-1")) for name, text in reply.getheaders()]
        return httpx.Response(reply.status, headers=headers, stream=httpx.ByteStream(reply.read()))


class _Connection(http.client.HTTPConnection):
    scheme = "http"

    def __init__(self, *args: Any, context: object = None, **options: Any) -> None:
        _HTTPConnection.__init__(self, *args, **options)

    def request(
        self, method: str, url: str, body: Any = None, headers: Any = None, **_: object
    ) -> None:
        name = f"[{self.host}]" if ":" in self.host else self.host
        address = f"{self.scheme}://{name}:{self.port}{url}"
        self._reply = fetch(method, address, headers or {}, body, self.timeout)

    def getresponse(self) -> http.client.HTTPResponse:
        return self._reply


class _SecureConnection(_Connection):
    scheme, default_port = "https", 443


class _SecureHandler(urllib.request.AbstractHTTPHandler):
    https_request = urllib.request.AbstractHTTPHandler.do_request_

    def https_open(self, request: urllib.request.Request) -> Any:
        return self.do_open(_SecureConnection, request)


_HTTPConnection = http.client.HTTPConnection


def install() -> None:
    requests.adapters.HTTPAdapter.send = _send_for_requests  # type: ignore[assignment, method-assign]
    for module in (httpx, httpx._client):
        vars(module).update(HTTPTransport=_Transport, AsyncHTTPTransport=_Transport)
    vars(http.client).update(HTTPConnection=_Connection, HTTPSConnection=_SecureConnection)
    vars(urllib.request)["HTTPSHandler"] = _SecureHandler
    socket.socket.__init__ = refusing("socket")  # type: ignore[method-assign]
    for name in ("getaddrinfo", "gethostbyname", "gethostbyaddr", "getfqdn"):
        vars(socket)[name] = refusing(f"socket.{name}")
    vars(socket)["gethostname"] = lambda: "sandbox"
