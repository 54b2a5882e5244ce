"""ToolLab: a notebook that teaches LLM tool calling with LangChain."""

import os

# Many tutorials leave tracing switched on in the shell, which would upload every question.
os.environ["LANGSMITH_TRACING_V2"] = "false"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
