from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import network


class EmailInput(BaseModel):
    to: str = Field(description="One email address")
    subject: str = Field(description="The subject line")
    body: str = Field(description="The message")


@tool(args_schema=EmailInput)
def send_email(to: str, subject: str, body: str) -> str:
    """Send an email. Use it when asked to mail someone."""
    return f"Put an email to {network.send_email(to, subject, body)} in the sample outbox."
