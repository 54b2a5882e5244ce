from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import files


class ListInput(BaseModel):
    pattern: str = Field(default="*", description="A wildcard pattern, such as '*.txt' or 'sub/*'")


@tool(args_schema=ListInput)
def list_files(pattern: str = "*") -> str:
    """List the names in the workspace. Use it when asked which files exist."""
    return "\n".join(files.matching(pattern)) or "No file matches."
