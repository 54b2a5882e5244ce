"""Turns an endpoint's failure into its reason and what to try."""

import openai

from toollab.models.base import Busy
from toollab.models.presets import is_loopback
from toollab.models.repairs import decoded
from toollab.text.phrase import LabError


def explain(error: Exception, base_url: str, reply: str) -> LabError:
    """`reply` is the body of the last response, where the real reason usually is."""
    if isinstance(error, LabError):
        return error
    if isinstance(error, openai.APITimeoutError):
        return LabError("{url} did not answer in time. Try again.", url=base_url)
    if isinstance(error, openai.APIConnectionError):
        if is_loopback(base_url):
            return LabError(
                "Nothing answers at {url}. Start Ollama, LM Studio or your own server, "
                "and check the port.",
                url=base_url,
            )
        return LabError(
            "Cannot reach {url}. Check the address, the network and any proxy.", url=base_url
        )
    status, reason = getattr(error, "status_code", 200), _reason(decoded(reply))
    if status in (401, 403):
        return LabError(
            "The endpoint refused the key ({status}): {reason} Check that the key is for this "
            "provider and region.",
            status=status,
            reason=reason or "",
        )
    if status == 404 and reason and "model" in reason.lower():
        return LabError(
            "{reason} Check the model's name (with Ollama, pull it first), and whether the base "
            "URL should end in /v1.",
            reason=reason,
        )
    if isinstance(error, openai.RateLimitError):
        busy = Busy("The endpoint is busy, or the quota is used up: {reason}", reason=reason or 429)
        seconds = error.response.headers.get("retry-after", "")
        busy.retry_after = int(seconds) if seconds.isdecimal() else None
        return busy
    if status != 404 and (reason or status >= 400):
        return LabError(
            "The endpoint reported an error: {reason}", reason=reason or f"{status} {reply[:200]}"
        )
    return LabError(
        "{url} did not answer like a chat API. Check the base URL: most end in /v1.", url=base_url
    )


def _reason(body: object) -> str | None:
    if isinstance(body, list) and body:
        return _reason(body[0])
    if isinstance(body, dict):
        return _reason(body.get("error") or body.get("message") or body.get("detail"))
    return body[:500] if isinstance(body, str) else None
