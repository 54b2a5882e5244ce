"""Stands in for the package of the student's tools."""

from langchain_core.tools import BaseTool

TOOLS: list[BaseTool] = []
