"""Exchange rates: made up, or from Frankfurter when that is switched on."""

import re
from typing import TypedDict

from toollab.sandbox.environment import current
from toollab.sandbox.wording import t
from toollab.services import limits
from toollab.services.client import Request, fetch

# Each code's Chinese name, and its made-up amount for one US dollar.
SAMPLES = {
    "USD": ("美元", 1.0),
    "CNY": ("人民币", 7.2),
    "EUR": ("欧元", 0.9),
    "GBP": ("英镑", 0.8),
    "JPY": ("日元", 150.0),
    "HKD": ("港币", 7.8),
    "KRW": ("韩元", 1350.0),
    "AUD": ("澳元", 1.5),
}
OTHER_NAMES = {"RMB": "CNY"} | {name: code for code, (name, _) in SAMPLES.items()}


class Rate(TypedDict):
    base: str
    quote: str
    rate: float
    source: str


def rate(from_currency: str, to_currency: str) -> Rate:
    base, quote = _code(from_currency), _code(to_currency)
    if "Frankfurter" in current().live.switched_on:
        value, source = fetch(
            Request("Frankfurter", "api.frankfurter.dev", f"/v2/rate/{base}/{quote}", {}),
            lambda reply: (float(reply["rate"]), f"Frankfurter, {reply['date']}"),
        )
    else:
        value, source = _sample(quote) / _sample(base), t("sample data")
    return Rate(base=base, quote=quote, rate=value, source=source)


def _code(currency: str) -> str:
    name = limits.text(currency, t("currency"), 20).upper()
    code = OTHER_NAMES.get(name, name)
    if not re.fullmatch("[A-Z]{3}", code):  # it becomes part of an address
        raise ValueError(
            t("{text} is not a three-letter currency code, such as USD.", text=repr(currency))
        )
    return code


def _sample(code: str) -> float:
    if code not in SAMPLES:
        raise ValueError(
            t(
                "The sample data has no currency {code}. It has: {known}.",
                code=code,
                known=", ".join(SAMPLES),
            )
        )
    return SAMPLES[code][1]
