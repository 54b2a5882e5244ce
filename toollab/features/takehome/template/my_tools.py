"""Stands in for the package of the student's tools."""

from contextlib import nullcontext

from langchain_core.tools import BaseTool

TOOLS: list[BaseTool] = []
environment = nullcontext
