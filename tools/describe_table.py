from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import sql


class TableInput(BaseModel):
    table: str = Field(description="The table's name, such as 'orders'")


@tool(args_schema=TableInput)
def describe_table(table: str) -> str:
    """Show one table's columns and their types. Use it before writing a query on that table."""
    return sql.describe(table)
