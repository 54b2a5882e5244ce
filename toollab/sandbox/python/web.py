"""Real HTTP requests for a student's own code, to the hosts that the user has allowed."""

import time
import zlib

import httpx

from toollab.phrase import LabError
from toollab.sandbox import jobs
from toollab.sandbox.world import Action, World

TIMEOUT_SECONDS = 10.0
MAX_REPLY_BYTES = 2_000_000
# The client sets these for the request that it really makes, and the reply comes back decoded.
OWN_HEADERS = {"host", "content-length", "transfer-encoding", "connection", "accept-encoding"}
OWN_HEADERS |= {"content-encoding", "upgrade", "proxy-authorization"}


def host_of(url: httpx.URL) -> str:
    """What the user says yes to: the name in ASCII, with the port unless it is the usual one."""
    return url.netloc.decode("ascii").lower()


def request(
    world: World,
    method: str,
    address: str,
    headers: dict[str, str],
    body: str,
    timeout: float | None,
) -> list[object]:
    """Follows no redirect. Gives the status, the reason, the headers and the body."""
    try:
        url = httpx.URL(address).copy_with(userinfo=b"")
    except httpx.InvalidURL:
        raise ConnectionError("The address is not valid.") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ConnectionError("The address must start with http:// or https://.")
    host = host_of(url)
    # The rest of the address is not logged, since it may hold a key.
    action = Action(f"request ({method[:10]})", host, verdict="denied", understood=host)
    try:
        if not world.allows_host(host):
            raise LabError("The tool may not reach {host}: the user has not allowed it.", host=host)
        action.verdict = "failed"
        with jobs.waiting_for_service():
            world.live.before_request()
            seconds = min(timeout or TIMEOUT_SECONDS, TIMEOUT_SECONDS)
            reply = _send(method, url, headers, body.encode("latin-1"), seconds)
        action.verdict = "allowed"
    finally:
        world.record(action)
    return reply


def _send(
    method: str, url: httpx.URL, headers: dict[str, str], body: bytes, seconds: float
) -> list[object]:
    sent = {name: text.encode("latin-1") for name, text in headers.items() if _is_passed_on(name)}
    sent["Accept-Encoding"] = b"identity"
    try:
        with httpx.stream(method, url, headers=sent, content=body, timeout=seconds) as response:  # type: ignore[arg-type]
            content = _body(response, time.monotonic() + TIMEOUT_SECONDS)
    # httpx's own messages can hold the address, and with it a key.
    except httpx.TimeoutException:
        raise TimeoutError(f"{host_of(url)} did not answer in time.") from None
    except (httpx.HTTPError, zlib.error):
        raise ConnectionError(f"{host_of(url)} could not be reached.") from None
    pairs = [[part.decode("latin-1") for part in pair] for pair in response.headers.raw]
    kept = [pair for pair in pairs if _is_passed_on(pair[0])]
    length = ["Content-Length", str(len(content))]
    return [
        response.status_code,
        response.reason_phrase,
        [*kept, length],
        content.decode("latin-1"),
    ]


def _is_passed_on(header: str) -> bool:
    return header.lower() not in OWN_HEADERS


def _body(response: httpx.Response, deadline: float) -> bytes:
    """httpx times each read, so a reply that trickles in needs a deadline of its own."""
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise LabError("A reply can be up to {mb} MB.", mb=MAX_REPLY_BYTES // 1_000_000)
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
    return bytes(body)
