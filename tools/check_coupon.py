from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class CouponInput(BaseModel):
    code: str = Field(description="The coupon's code, such as 'WELCOME'")


@tool(args_schema=CouponInput)
def check_coupon(code: str) -> str:
    """Check whether a coupon is valid, and its terms. Use it when given a coupon code."""
    coupon = shop.find_coupon(code)
    terms = f"discount_rate {coupon['discount_rate']}, minimum spend {coupon['minimum_spend']} yuan"
    return f"{coupon['code']} is {shop.label(coupon['status'])}: {terms} (sample data)"
