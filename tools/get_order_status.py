from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class OrderInput(BaseModel):
    order_id: str = Field(description="The order's full id, such as 'ORD-2025-0042'")
    include_items: bool = Field(default=False, description="Whether to list what was ordered too")


@tool(args_schema=OrderInput)
def get_order_status(order_id: str, include_items: bool = False) -> str:
    """Look up the status of an order. Use it when asked where an order is or what is in it."""
    order = shop.find_order(order_id)
    text = f"{order['id']}: {shop.label(order['status'])}, placed on {order['placed_on']}"
    if include_items:
        for item in shop.order_items(order_id):
            name = shop.label(item["name"])
            text += f"; {item['quantity']} x {name} at {item['unit_price']} yuan"
    return f"{text} (sample data)"
