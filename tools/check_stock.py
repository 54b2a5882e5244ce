from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class StockInput(BaseModel):
    product: str | None = Field(
        default=None, description="One product's name. Leave it out to list them all"
    )


@tool(args_schema=StockInput)
def check_stock(product: str | None = None) -> str:
    """List the shop's inventory with prices. Use it when asked what is available to buy."""
    found = [shop.find_product(product)] if product else shop.products()
    lines = [
        f"{shop.label(row['name'])}: {row['stock']} in stock, {row['price']} yuan each"
        for row in found
    ]
    return "; ".join(lines) + " (sample data)"
