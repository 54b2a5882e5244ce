"""Your run settings, as they were in ToolLab. Keys belong in .env, never here."""

from pathlib import Path
from typing import Any

from dotenv import load_dotenv

load_dotenv(Path(__file__).with_name(".env"), encoding="utf-8-sig")

SYSTEM_PROMPT = ""
TEMPERATURE = 0
MAX_ROUNDS = 5  # a model can keep calling for ever, so the loop needs a limit
CONTEXT: dict[str, Any] = {}  # for tools that take a ToolRuntime or an injected argument
QUESTION = ""  # asked when you give none
