"""From source text to real LangChain tools, and from form edits back to source text."""
