from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import shell


class CommandInput(BaseModel):
    command: str = Field(description="A shell command, such as 'wc -l notes.txt'")


@tool(args_schema=CommandInput)
def run_command(command: str) -> str:
    """Run a read-only shell command. Use it to search or count with ls, cat, grep, find or wc."""
    return shell.run(command)
