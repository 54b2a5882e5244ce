"""A tool file as the notebook keeps it."""

import time
import uuid
from typing import Self

from pydantic import BaseModel, Field

from toollab.notebook.documents import require, require_unique
from toollab.phrase import LabError
from toollab.toolfile.schemas import Schema, is_well_formed, no_tool_error, read_schemas
from toollab.toolfile.source import MAX_TOOLS, check_size


class ToolEntry(BaseModel, frozen=True):
    variable: str
    original_variable: str  # what it was called before any edit
    on: bool = True
    last_good_schema: Schema | None = None

    @property
    def name(self) -> str:
        return (
            str(self.last_good_schema["function"]["name"])
            if self.last_good_schema
            else self.variable
        )


class ToolFile(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: uuid.uuid4().hex[:12])
    added: int = Field(default_factory=time.time_ns)
    title: str
    source: str = ""
    original: str
    shipped: str | None = None  # its name in tools/
    tools: list[ToolEntry] = []

    def with_source(self, source: str) -> Self:
        """While the text is half-typed, the tools stay as they last were."""
        try:
            schemas = read_schemas(source)
        except LabError:
            schemas = {}
        known = {tool.variable: tool for tool in self.tools}
        vanished = [tool for tool in self.tools if tool.variable not in schemas]
        tools = []
        for variable, schema in schemas.items():
            fresh = ToolEntry(variable=variable, original_variable=variable)
            entry = known.get(variable) or (vanished.pop(0) if vanished else fresh)  # renamed?
            good = entry.last_good_schema if isinstance(schema, LabError) else schema
            tools.append(entry.model_copy(update={"variable": variable, "last_good_schema": good}))
        return self.model_copy(update={"source": source, "tools": tools or self.tools})

    def switched(self, on: bool, variable: str | None = None) -> Self:
        tools = [
            tool.model_copy(update={"on": on}) if variable in (None, tool.variable) else tool
            for tool in self.tools
        ]
        return self.model_copy(update={"tools": tools})

    def tool(self, variable: str) -> ToolEntry | None:
        return next((tool for tool in self.tools if tool.variable == variable), None)

    def problem(self, variable: str) -> LabError | None:
        try:
            found = read_schemas(self.source).get(variable)
        except LabError as error:
            return error
        if found is None:
            return no_tool_error()
        return found if isinstance(found, LabError) else None

    def original_schema(self, tool: ToolEntry) -> Schema | None:
        try:
            found = read_schemas(self.original).get(tool.original_variable)
        except LabError:
            return None
        return None if isinstance(found, LabError) else found


def new_file(title: str, source: str, shipped: str | None = None) -> ToolFile:
    return ToolFile(title=title, original=source, shipped=shipped).with_source(source)


def checked(file: ToolFile) -> ToolFile:
    check_size(file.source.encode())
    check_size(file.original.encode())
    require(len(file.tools) <= MAX_TOOLS, "tools")
    require_unique((tool.variable for tool in file.tools), "variable")
    tools = [
        tool
        if is_well_formed(tool.last_good_schema)
        else tool.model_copy(update={"last_good_schema": None})
        for tool in file.tools
    ]
    # The schemas are read anew, so that no file can show one and send another.
    return file.model_copy(update={"tools": tools}).with_source(file.source)
