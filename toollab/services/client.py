"""The one way out to a real service: its switch, its key, the cache, the timeout and retries."""

import json
import logging
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import httpx

from toollab.sandbox import jobs
from toollab.sandbox.environment import current
from toollab.sandbox.live import KEY_VARIABLES, Live
from toollab.sandbox.wording import say, t
from toollab.text.phrase import phrase

TIMEOUT_SECONDS = 6.0
RETRY_PAUSES = (0.5, 1.0)
WORTH_RETRYING = {500, 502, 503, 504}
MAX_REPLY_BYTES = 500_000
USER_AGENT = "ToolLab/0.2 (a notebook that teaches LLM tool calling) httpx"  # Wikipedia needs one
ADVICE = {
    401: phrase("Check the key on the Data page. A new key can take two hours to start working."),
    429: phrase("There were too many requests. Wait before trying again."),
    432: phrase("The plan's quota is used up."),
    433: phrase("The spending cap is reached."),
}


@dataclass(frozen=True)
class Request:
    service: str
    host: str
    path: str
    values: Mapping[str, str | int | float]

    def __str__(self) -> str:
        values = "&".join(f"{name}={value!r}" for name, value in self.values.items())
        return f"{self.host}{self.path} {values}".strip()


def fetch[T](request: Request, read: Callable[[Any], T]) -> T:
    """Gives what `read` takes from the reply's JSON. Only a reply that it could read is cached."""
    live = current().live
    if request.service not in live.switched_on:
        raise ValueError(
            t(
                "{service} is switched off. The user can switch it on, on the Data page.",
                service=request.service,
            )
        )
    cached = live.cache.reuse(str(request))
    text = cached.reply if cached else _download(live, request)
    try:
        result = read(json.loads(text))
    except LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError:
        raise OSError(
            t("{service} sent a reply in an unexpected form.", service=request.service)
        ) from None
    if not cached:
        live.cache.keep(request.service, str(request), text)
    return result


def _download(live: Live, request: Request) -> str:
    key = live.key(request.service) if request.service in KEY_VARIABLES else ""
    if request.service in KEY_VARIABLES and not key:
        raise ValueError(
            t(
                "{service} needs a key. The user can add one on the Data page.",
                service=request.service,
            )
        )
    with jobs.waiting_for_service():
        live.before_request()
        status, text = _with_retries(live, request, key)
    if key:  # a service may quote it back, and whatever leaves here is shown and saved
        text = text.replace(key, "[key]")
    if status != 200:
        parts = (
            t("{service} answered with status {status}.", service=request.service, status=status),
            _reason(text),
            say(ADVICE[status]) if status in ADVICE else "",
        )
        raise OSError(" ".join(filter(None, parts)))
    return text


def _with_retries(live: Live, request: Request, key: str) -> tuple[int, str]:
    for pause in RETRY_PAUSES:
        try:
            status, text = _send(live, request, key)
        except ConnectionError:
            pass
        else:
            if status not in WORTH_RETRYING:
                return status, text
        time.sleep(pause)
    return _send(live, request, key)


def _send(live: Live, request: Request, key: str) -> tuple[int, str]:
    options: dict[str, Any] = {"method": "GET", "params": dict(request.values)}
    headers = {"User-Agent": USER_AGENT}
    if request.service == "Tavily":
        options = {"method": "POST", "json": request.values}
        headers["Authorization"] = f"Bearer {key}"
    elif key:
        options["params"]["appid"] = key
    url = live.address_of(request.host) + request.path
    try:
        with httpx.stream(url=url, headers=headers, timeout=TIMEOUT_SECONDS, **options) as response:
            return response.status_code, _body(response, request.service)
    # httpx's own messages can hold the address, and with it the key.
    except httpx.TimeoutException:
        raise ConnectionError(
            t("{service} did not answer in time.", service=request.service)
        ) from None
    except httpx.HTTPError:
        raise ConnectionError(
            t("{service} could not be reached.", service=request.service)
        ) from None


def _body(response: httpx.Response, service: str) -> str:
    """Reads a reply within a deadline of its own, since httpx times only each read."""
    body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise OSError(t("{service} sent a reply that is too large.", service=service))
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
    return body.decode(errors="replace")


def _reason(text: str) -> str:
    try:
        reply = json.loads(text)
    except ValueError, RecursionError:  # an HTML page, for one
        return ""
    match reply:
        case {"reason": str(why)} | {"message": str(why)} | {"detail": {"error": str(why)}}:
            return t("It said: {reason}.", reason=repr(why[:200]))
    return ""


def _hide_key(record: logging.LogRecord) -> bool:
    if "appid=" in (message := record.getMessage()):
        record.msg, record.args = re.sub(r"appid=[^&\s]+", "appid=[key]", message), ()
    return True


# httpx logs every address, and OpenWeather takes its key in the address.
logging.getLogger("httpx").addFilter(_hide_key)
