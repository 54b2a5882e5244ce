"""Allow-lists for where data may go. A fooled model can ask, but it cannot change these."""

import re

from toollab.sandbox.guards.verdict import Refusal

ALLOWED_RECIPIENTS = ("me@school.example", "teacher@school.example")
ALLOWED_DOMAINS = ("school.example", "shop.example")


def check_recipient(address: str) -> str:
    # The whole address is compared, so a second one after a comma cannot ride along.
    if address.strip().lower() not in ALLOWED_RECIPIENTS:
        raise Refusal("Email may go only to: {allowed}", allowed=", ".join(ALLOWED_RECIPIENTS))
    return address.strip().lower()


def check_url(url: str) -> str:
    # The whole host is compared: shop.example.evil.example and shop.example@evil.example both fail.
    found = re.fullmatch(r"https?://([^/?#]*)(\S*)", url.strip(), re.IGNORECASE)
    if found is None or found[1].lower() not in ALLOWED_DOMAINS:
        raise Refusal("Pages may come only from: {allowed}", allowed=", ".join(ALLOWED_DOMAINS))
    return f"https://{found[1].lower()}{found[2]}"
