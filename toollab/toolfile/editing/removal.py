"""Deleting one tool from a file that has others."""

import ast

from toollab.text.phrase import LabError
from toollab.toolfile.editing.splice import span_with_comma
from toollab.toolfile.source import parse


def remove_tool(text: str, key: str) -> str:
    """Deletes a tool, also from the file's lists of tools, which would otherwise fail to load."""
    source = parse(text)
    if key not in source.tools:
        raise LabError("This tool is made as the file runs. Delete it in the code.")
    found = source.tools[key]
    holder = found.holder
    is_whole = holder is found.node or getattr(holder, "value", None) is found.node
    targets = [*getattr(holder, "targets", ()), getattr(holder, "target", None)]
    names = {getattr(holder, "name", None), *(getattr(each, "id", None) for each in targets)}
    items = {
        item
        for tools in source.tool_lists
        for item in tools.elts
        if item is found.node or (is_whole and isinstance(item, ast.Name) and item.id in names)
    }
    if not is_whole and not items:
        raise LabError("This tool is made as the file runs. Delete it in the code.")
    spans = [(*span_with_comma(source, item), "") for item in items]
    if is_whole:
        start, end = source.start_of(holder), source.span(holder)[1]
        gap = len(source.data[end:]) - len(source.data[end:].lstrip(b"; \r\n"))
        spans.append((start, end + gap, "") if found.is_at_top else (start, end, "pass"))
    data = source.data
    for start, end, new in sorted(spans, reverse=True):
        data = data[:start] + new.encode() + data[end:]
    return data.decode()
