from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import files


class ReadInput(BaseModel):
    filename: str = Field(description="The file's path in the workspace, such as 'notes.txt'")


@tool(args_schema=ReadInput)
def read_file(filename: str) -> str:
    """Read a text file. Use it when asked what a file says."""
    return files.read(filename)
