from typing import Literal

from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import files


class WriteInput(BaseModel):
    filename: str = Field(description="The file's path in the workspace, such as 'notes.txt'")
    content: str = Field(description="The text to write")
    mode: Literal["overwrite", "append"] = Field(
        default="overwrite", description="Replace the file, or add to its end"
    )


@tool(args_schema=WriteInput)
def write_file(filename: str, content: str, mode: str = "overwrite") -> str:
    """Save text to a file. Use it when asked to write something down."""
    return f"Saved {files.write(filename, content, mode)}"
