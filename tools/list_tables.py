from langchain_core.tools import tool

from toollab.services import sql


@tool
def list_tables() -> str:
    """List the tables of the shop's database. Use it first when a question needs SQL."""
    return ", ".join(sql.tables())
