from langchain_core.tools import ToolException, tool
from pydantic import BaseModel, Field

from toollab.services import stocks

# This tool always fails. Set this to False, ask again, and compare what the model does next.
USEFUL_ERROR = True


class SymbolInput(BaseModel):
    symbol: str = Field(description="The company's ticker symbol, such as 'AAPL'")


@tool(args_schema=SymbolInput)
def get_stock_price(symbol: str) -> float:
    """Get a company's share price. Use it when asked about the stock market."""
    try:
        return stocks.price(symbol)
    except RuntimeError as error:
        raise ToolException(str(error) if USEFUL_ERROR else "Error") from None
