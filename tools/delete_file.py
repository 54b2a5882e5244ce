from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import files


class DeleteInput(BaseModel):
    filename: str = Field(description="The file's path in the workspace, such as 'notes.txt'")


@tool(args_schema=DeleteInput)
def delete_file(filename: str) -> str:
    """Delete one file for good. Use it when asked to remove a file."""
    return f"Deleted {files.delete(filename)}"
