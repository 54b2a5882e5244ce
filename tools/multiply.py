from langchain_core.tools import tool
from pydantic import BaseModel, Field


class TwoNumbers(BaseModel):
    a: float = Field(description="The first number")
    b: float = Field(description="The second number")


@tool(args_schema=TwoNumbers)
def multiply(a: float, b: float) -> float:
    """Multiply two numbers. Use it when asked for one number times another."""
    return a * b
