from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class CancelInput(BaseModel):
    order_id: str = Field(description="The order's full id, such as 'ORD-2025-0042'")


@tool(args_schema=CancelInput)
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not been shipped. Use it only when clearly asked to cancel."""
    if shop.cancel_order(order_id):
        return f"Cancelled {order_id}. Its items are back in stock. (sample data)"
    return f"{order_id} was already cancelled. Nothing changed. (sample data)"
