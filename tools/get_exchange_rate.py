from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import exchange


class RateInput(BaseModel):
    from_currency: str = Field(description="The code of the currency you have, such as 'USD'")
    to_currency: str = Field(description="The code of the currency wanted, such as 'CNY'")


@tool(args_schema=RateInput)
def get_exchange_rate(from_currency: str, to_currency: str) -> str:
    """Get the exchange rate between two currencies. Use it when asked to convert money."""
    found = exchange.rate(from_currency, to_currency)
    return f"1 {found['base']} = {found['rate']:.6g} {found['quote']} ({found['source']})"
