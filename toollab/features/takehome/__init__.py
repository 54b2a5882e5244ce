"""The take-home project: a student's tools, ready to run on plain LangChain."""
