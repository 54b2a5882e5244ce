from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import sql


class SqlInput(BaseModel):
    query: str = Field(description="One SQLite SELECT statement")


@tool(args_schema=SqlInput)
def run_sql(query: str) -> str:
    """Run a read-only SQL query on the shop's database. Use it to count, filter or join rows."""
    result = sql.query(query)
    lines = [
        " | ".join(str(value) for value in row) for row in [result["columns"], *result["rows"]]
    ]
    more = ", and more were left out" if result["is_cut_short"] else ""
    return "\n".join(lines) + f"\n(rows: {len(result['rows'])}{more}; sample data)"
