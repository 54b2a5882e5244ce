"""Helpers that run in the take-home project, in place of ToolLab's pages and its sandbox."""
