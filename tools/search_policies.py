from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import knowledge


class PolicyInput(BaseModel):
    query: str = Field(description="A few keywords")


@tool(args_schema=PolicyInput)
def search_policies(query: str) -> str:
    """Search the shop's policies. Use it when asked about returns, shipping or warranty."""
    lines = [f"[{found['source']}] {found['excerpt']}" for found in knowledge.search(query)]
    return ("\n".join(lines) or "No policy mentions this. Try other words.") + "\n(sample data)"
