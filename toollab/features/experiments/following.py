"""Keeps a variant's wording with its tool and its parameter, whatever they are renamed to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from toollab.features.experiments.variants import DOCSTRING, ToolNames, VariantChange
from toollab.notebook.tool_files import ToolEntry, ToolFile, ToolFiles
from toollab.toolfile.editing.form import Form, read_form


@dataclass(frozen=True)
class StudioTool:
    file: ToolFile
    entry: ToolEntry

    @property
    def form(self) -> Form | None:
        """None while the tool has an error."""
        variable = self.entry.variable
        return None if self.file.problem(variable) else read_form(self.file.source, variable)

    @property
    def names(self) -> ToolNames:
        parameters = [one.name for one in form.parameters] if (form := self.form) else []
        return ToolNames(tool=self.entry.name, parameters=parameters)


Tools = Mapping[str, StudioTool]  # by an id that outlasts a rename


def tools_by_id(tool_files: ToolFiles) -> Tools:
    """One for each name. A tool that is on wins over a namesake."""
    tools: dict[str, StudioTool] = {}
    for file, entry in tool_files.tools:
        tool_id = f"{file.id}/{entry.original_variable}"
        if tool_id in tools:  # a new tool has taken the first name of a renamed one
            tool_id += f"/{entry.variable}"
        if entry.last_good_schema and (entry.on or not file.kept):
            tools[tool_id] = StudioTool(file, entry)
    on_last = sorted(tools, key=lambda tool_id: tools[tool_id].entry.on)
    winners = {tools[tool_id].entry.name: tool_id for tool_id in on_last}
    return {tool_id: tools[tool_id] for tool_id in winners.values()}


def followed(change: VariantChange, tools: Tools) -> VariantChange:
    """The change with its tools by id, and their names up to date. What is gone stays as it is."""
    by_name = {tool.entry.original_variable: tool_id for tool_id, tool in tools.items()}
    by_name |= {tool.entry.name: tool_id for tool_id, tool in tools.items()}

    def id_of(key: str) -> str:
        return key if key in tools else by_name.get(change.name_of(key), key)

    chosen = change.tools and list(dict.fromkeys(map(id_of, change.tools)))
    descriptions: dict[str, dict[str, str]] = {}
    for key, texts in change.descriptions.items():
        is_taken = id_of(key) in change.descriptions or id_of(key) in descriptions
        tool_id = key if is_taken else id_of(key)
        if tool_id in tools and key in change.last_seen:
            texts = _renamed(texts, change.last_seen[key], tools[tool_id].names)
        descriptions[tool_id] = texts
    last_seen = {key: names for key, names in change.last_seen.items() if key not in tools}
    last_seen |= {key: tools[key].names for key in [*descriptions, *(chosen or [])] if key in tools}
    return change.model_copy(
        update={"tools": chosen, "descriptions": descriptions, "last_seen": last_seen}
    )


def _renamed(texts: dict[str, str], before: ToolNames, now: ToolNames) -> dict[str, str]:
    """A parameter counts as renamed if a new one stands in its place."""
    if len(before.parameters) != len(now.parameters):
        return texts
    renames = {
        old: new
        for old, new in zip(before.parameters, now.parameters, strict=True)
        if old not in now.parameters and new not in before.parameters and new not in texts
    }
    return {renames.get(name, name): text for name, text in texts.items()}


def places_in(tools: Tools, tool_id: str) -> Collection[str]:
    """Where wording can go in this tool."""
    return [DOCSTRING, *tools[tool_id].names.parameters] if tool_id in tools else []


def by_name(change: VariantChange, tools: Tools) -> VariantChange:
    """The change as a SetUp takes it, without the wording that has nowhere to go."""
    change = followed(change, tools)
    descriptions = {
        change.name_of(key): {p: text for p, text in texts.items() if p in places_in(tools, key)}
        for key, texts in change.descriptions.items()
        if key in tools
    }
    chosen = change.tools and list(map(change.name_of, change.tools))
    return change.model_copy(update={"tools": chosen, "descriptions": descriptions})
