from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class QueryInput(BaseModel):
    item: str = Field(description="The product's name")


# The name gives nothing away, so the model has only the docstring to go by.
@tool(args_schema=QueryInput)
def query_b(item: str) -> str:
    """Look up the price of a product. Use it when asked how much something costs."""
    product = shop.find_product(item)
    return f"{item}: {product['price']} yuan each (sample data)"
