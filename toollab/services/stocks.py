"""A service that is always down, on purpose: it shows what a model makes of a failure."""

from toollab.services import limits


def price(symbol: str) -> float:
    raise RuntimeError(
        f"No price for {limits.text(symbol, 'symbol', 50)}: the sample stock service is down. "
        "Trying again will not help. Tell the user so, and do not guess a price."
    )
