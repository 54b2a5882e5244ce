from langchain_core.tools import tool
from pydantic import BaseModel, Field


class TwoNumbers(BaseModel):
    a: int = Field(description="The first number")
    b: int = Field(description="The second number")


@tool(args_schema=TwoNumbers)
def add(a: int, b: int) -> int:
    """Add two whole numbers. Use it when asked for a sum."""
    return a + b
