"""What the student can set about a run, apart from its tools and its model."""

from langchain_core.messages import SystemMessage
from pydantic import BaseModel

from toollab.text.phrase import LabError

MAX_PROMPT_CHARACTERS = 20_000
MAX_CONTEXT_CHARACTERS = 20_000
MAX_ROUNDS = 20
MAX_TEMPERATURE = 2.0


class Settings(BaseModel, frozen=True):
    system_prompt: str = ""
    temperature: float = 0
    tool_choice: str = "auto"  # or "none", "required", or a tool's name
    max_rounds: int = 5
    context: str = ""  # a JSON object, for tools that take a ToolRuntime or its kind

    @property
    def system_messages(self) -> list[SystemMessage]:
        return [SystemMessage(self.system_prompt)] if self.system_prompt.strip() else []

    @property
    def forced_choice(self) -> str | None:
        """The tool_choice to send. "auto" is what a model does anyway, so it is left out."""
        return None if self.tool_choice == "auto" else self.tool_choice


def check_lengths(settings: Settings) -> None:
    """For settings about to be changed or used. An old notebook may hold longer ones."""
    if len(settings.system_prompt) > MAX_PROMPT_CHARACTERS:
        raise LabError(
            "The system prompt has {count} characters, and the limit is {limit}. Shorten it.",
            count=len(settings.system_prompt),
            limit=MAX_PROMPT_CHARACTERS,
        )
    if len(settings.context) > MAX_CONTEXT_CHARACTERS:
        raise LabError(
            "The context has {count} characters, and the limit is {limit}. Shorten it.",
            count=len(settings.context),
            limit=MAX_CONTEXT_CHARACTERS,
        )
