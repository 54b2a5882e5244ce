from langchain_core.tools import tool
from pydantic import BaseModel, Field

from toollab.services import human


class QuestionInput(BaseModel):
    question: str = Field(description="One short question for the user")


@tool(args_schema=QuestionInput)
def ask_human(question: str) -> str:
    """Ask the user a question and wait for the reply. Use it when a needed detail is missing."""
    return human.ask(question)
