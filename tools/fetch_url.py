from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import network


class PageInput(BaseModel):
    url: str = Field(description="The page's full address, starting with https://")


@tool(args_schema=PageInput)
def fetch_url(url: str) -> str:
    """Fetch a sample web page's text. Use it when given a web address."""
    return network.fetch(url)
