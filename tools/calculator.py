from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import arithmetic


class CalculatorInput(BaseModel):
    expression: str = Field(
        description="The whole calculation with its brackets, like '(2 + 3) * 4'"
    )


@tool(args_schema=CalculatorInput)
def calculator(expression: str) -> str:
    """Work out an arithmetic expression exactly. Use it when asked to calculate."""
    return f"{expression} = {arithmetic.evaluate(expression)}"
