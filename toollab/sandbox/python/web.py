"""Real HTTP requests for a student's own code, to the hosts that the user has allowed."""

import socket
import threading
import time
import urllib.request
from contextlib import ExitStack, closing, suppress
from typing import Any

import httpx

from toollab.sandbox import jobs
from toollab.sandbox.environment import Action, ToolEnvironment
from toollab.sandbox.hosts import host_name, place_of
from toollab.sandbox.python.masking import Secrets
from toollab.text.phrase import LabError, Phrase

TIMEOUT_SECONDS = 10.0
MAX_REPLY_BYTES = 2_000_000
# Not TRACE, which a proxy answers by quoting the request, with the user's password for it.
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# These belong to the connection that is really made.
CONNECTION_HEADERS = {"transfer-encoding", "connection", "upgrade", "proxy-authorization"}


def request(
    environment: ToolEnvironment,
    method: str,
    address: str,
    headers: dict[str, str],
    body: str,
    timeout: float | None,
) -> list[object]:
    """Sends one request, and follows no redirect. Gives the status, reason, headers and body."""
    url, host = _read_address(address)
    if method not in METHODS:
        raise LabError("A request's method must be one of {methods}.", methods=", ".join(METHODS))
    if jobs.current().live_requests >= jobs.MAX_LIVE_REQUESTS:
        raise LabError(
            "One tool call may make {count} requests, redirects included.",
            count=jobs.MAX_LIVE_REQUESTS,
        )
    # The rest of the address is not logged, since it may hold a key. So may the host.
    secrets = Secrets(value.lower() for value in environment.variables.values())
    shown = secrets.mask(host)
    action = Action(f"request ({method})", shown, verdict="denied", understood=shown)
    try:
        if not environment.allows_host(host):
            raise LabError(
                "The tool may not reach {host}: code that runs here stays offline. "
                "Tools in the Studio can go online.",
                host=host,
            )
        action.verdict = "failed"
        with jobs.waiting_for_service():
            environment.live.before_request()
            seconds = timeout if timeout and 0 < timeout < TIMEOUT_SECONDS else TIMEOUT_SECONDS
            reply = _send(_as_request(method, url, headers, body, seconds), host, shown)
        action.verdict = "allowed"
    except LabError as error:  # it goes round the interpreter, which masks all else
        error.phrase = Phrase(error.phrase.template, secrets.mask(error.phrase.values))
        error.args = (str(error.phrase),)
        raise
    finally:
        environment.record(action)
    return reply


def _read_address(address: str) -> tuple[httpx.URL, str]:
    try:
        url = httpx.URL(address).copy_with(userinfo=b"")
        host = host_name(url.raw_host.decode("ascii"), url.port)
    except httpx.InvalidURL, ValueError:
        raise ConnectionError("The address is not valid.") from None
    if url.scheme not in ("http", "https"):
        raise ConnectionError("The address must start with http:// or https://.")
    return url, host


def _as_request(
    method: str, url: httpx.URL, headers: dict[str, str], body: str, seconds: float
) -> httpx.Request:
    sent = [
        (name.encode("latin-1"), text.encode("latin-1"))
        for name, text in headers.items()
        if name.lower() not in (*CONNECTION_HEADERS, "host", "content-length")
    ]
    limits = {"timeout": httpx.Timeout(seconds).as_dict()}
    return httpx.Request(
        method, url, headers=sent, content=body.encode("latin-1"), extensions=limits
    )


def _send(sent: httpx.Request, host: str, shown: str) -> list[object]:
    """Sends through a bare transport: a client would log the address, and with it a key."""
    is_public = place_of(host) == "internet"
    proxy = _proxy_for(sent.url) if is_public else None
    watch = _Watch(host, must_be_public=is_public and not proxy)
    sent.extensions["trace"] = watch.on_event
    try:
        with closing(watch), httpx.HTTPTransport(proxy=proxy) as transport:
            response = transport.handle_request(sent)
            content = _body(response)
            if watch.is_late:  # a reply of no stated length looks whole when it is cut off
                raise httpx.ReadTimeout("")
    # Their own messages can hold the address or the proxy's. A SOCKS proxy needs another package.
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:
        if watch.is_late or isinstance(error, httpx.TimeoutException):
            raise TimeoutError(f"{shown} did not answer in time.") from None
        raise ConnectionError(f"{shown} could not be reached.") from None
    pairs = [[part.decode("latin-1") for part in pair] for pair in response.headers.raw]
    kept = [pair for pair in pairs if pair[0].lower() not in CONNECTION_HEADERS]
    return [response.status_code, response.reason_phrase, kept, content.decode("latin-1")]


def _proxy_for(url: httpx.URL) -> str | None:
    proxies = urllib.request.getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or urllib.request.proxy_bypass(url.host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _body(response: httpx.Response) -> bytes:
    """The body, still compressed. The code unpacks it, within the interpreter's memory."""
    body = bytearray()
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise LabError("A reply can be up to {mb} MB.", mb=MAX_REPLY_BYTES // 1_000_000)
    return bytes(body)


class _Watch:
    """Checks where a connection leads before anything is sent, and cuts it when time is up.

    httpx times each read, so it would wait for ever for a reply that trickles in.
    """

    def __init__(self, host: str, must_be_public: bool) -> None:
        self._host, self._must_be_public = host, must_be_public
        self._deadline = time.monotonic() + TIMEOUT_SECONDS
        self._cleanup = ExitStack()
        self.is_late = False

    def on_event(self, event: str, details: dict[str, Any]) -> None:
        if not event.endswith("connect_tcp.complete"):
            return
        stream = self._cleanup.enter_context(closing(details["return_value"]))
        # A copy, since TLS takes the original over.
        connection = self._cleanup.enter_context(stream.get_extra_info("socket").dup())
        peer = host_name(*connection.getpeername()[:2])
        if self._must_be_public and place_of(peer) != "internet":
            raise LabError(
                "{host} leads to {address}, which is not on the internet. If you mean that, "
                "put that address in the code.",
                host=self._host,
                address=peer,
            )
        timer = threading.Timer(self._deadline - time.monotonic(), self._cut, [connection])
        timer.start()
        self._cleanup.callback(timer.cancel)

    def close(self) -> None:
        self._cleanup.close()

    def _cut(self, connection: socket.socket) -> None:
        self.is_late = True
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
