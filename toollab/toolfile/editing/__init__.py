"""The form's view of a tool, and its edits to the source text."""
