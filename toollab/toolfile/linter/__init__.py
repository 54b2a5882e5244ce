"""Notices what makes a model misuse a tool, or LangChain misread it."""
