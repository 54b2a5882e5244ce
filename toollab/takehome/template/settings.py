"""Your run settings, as they were in ToolLab. The key belongs in .env, never here."""

SYSTEM_PROMPT = ""
TEMPERATURE = 0  # None, for a model that refuses a temperature
MAX_ROUNDS = 5  # a model can keep calling for ever, so the loop needs a limit
TIMEOUT_SECONDS = 120
QUESTION = ""  # asked when you give none
