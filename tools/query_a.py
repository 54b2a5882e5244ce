from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shop


class QueryInput(BaseModel):
    item: str = Field(description="The product's name")


# The name gives nothing away, so the model has only the docstring to go by.
@tool(args_schema=QueryInput)
def query_a(item: str) -> str:
    """Look up how many of a product are in stock. Use it when asked whether any are left."""
    product = shop.find_product(item)
    return f"{item}: {product['stock']} in stock (sample data)"
