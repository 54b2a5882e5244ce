"""A service that is always down, on purpose: it shows what a model makes of a failure."""

from toollab.sandbox.wording import t
from toollab.services import limits


def price(symbol: str) -> float:
    raise RuntimeError(
        t(
            "No price for {symbol}: the sample stock service is down. "
            "Trying again will not help. Tell the user so, and do not guess a price.",
            symbol=limits.text(symbol, t("symbol"), 50),
        )
    )
