from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import interpreter


class CodeInput(BaseModel):
    code: str = Field(description="Python code that prints its result")


@tool(args_schema=CodeInput)
def run_python(code: str) -> str:
    """Run a short Python program. Use it when a task needs loops or text processing."""
    return interpreter.run(code)
