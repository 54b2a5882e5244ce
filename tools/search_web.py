from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import search


class WebInput(BaseModel):
    query: str = Field(description="A few keywords")
    max_results: int = Field(default=3, ge=1, le=5, description="How many results to return")


@tool(args_schema=WebInput)
def search_web(query: str, max_results: int = 3) -> str:
    """Search the web with Tavily. Use it when asked about news or recent events."""
    hits = search.tavily(query, max_results)
    lines = [f"{hit['title']} ({hit['url']}): {hit['excerpt']}" for hit in hits]
    return "\n".join(lines) or "Nothing was found. Try other words."
