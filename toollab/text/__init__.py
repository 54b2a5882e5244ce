"""Sentences for people and their translations, people's files, and where ToolLab keeps its own."""
