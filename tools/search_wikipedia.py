from typing import Literal

from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import search


class WikipediaInput(BaseModel):
    query: str = Field(description="A few keywords")
    language: Literal["en", "zh"] = Field(default="en", description="The language of the keywords")


@tool(args_schema=WikipediaInput)
def search_wikipedia(query: str, language: str = "en") -> str:
    """Search Wikipedia. Use it when asked for facts about people, places, science or history."""
    hits = search.wikipedia(query, language)
    lines = [f"{hit['title']} ({hit['url']}): {hit['excerpt']}" for hit in hits]
    return "\n".join(lines) or "Nothing was found. Try other words."
