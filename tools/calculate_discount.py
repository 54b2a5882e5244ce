from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class DiscountInput(BaseModel):
    original_price: float = Field(ge=0, description="The price before the discount")
    discount_rate: float = Field(gt=0, le=1, description="The share that is paid: 30% off is 0.7")


@tool(args_schema=DiscountInput)
def calculate_discount(original_price: float, discount_rate: float) -> str:
    """Work out the price after a discount. Use it when asked what is left to pay."""
    to_pay = shop.discounted(original_price, discount_rate)
    return f"Pay {to_pay:.2f}, saving {original_price - to_pay:.2f}"
