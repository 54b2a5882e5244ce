from typing import Literal

from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class ReportInput(BaseModel):
    group_by: Literal["product", "month", "city"] = Field(
        default="product", description="What to add up the sales by"
    )


@tool(args_schema=ReportInput, response_format="content_and_artifact")
def sales_report(group_by: str = "product") -> tuple[str, object]:
    """Total the shop's sales and chart them. Use it when asked about revenue or best sellers."""
    sales = {shop.label(name): yuan for name, yuan in shop.sales(group_by).items()}
    group, best = shop.label(group_by), max(sales, key=lambda name: sales[name])
    content = f"Sales total {sum(sales.values()):g} yuan. "
    content += f"The top {group} is {best}, with {sales[best]:g} yuan. (sample data)"
    artifact = {
        "title": f"Sales by {group}, in yuan (sample data)",
        "labels": list(sales.keys()),
        "values": list(sales.values()),
    }
    # The model reads only the content. The artifact is for your program, which plots it.
    return content, artifact
