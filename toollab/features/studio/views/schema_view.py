"""What the model reads of the open tool, and what the linter thinks of it."""

import streamlit as st
from markupsafe import Markup

from toollab.features.studio.views import error_marks
from toollab.features.studio.views.open_tool import Find, OpenTool
from toollab.text.phrase import LabError
from toollab.toolfile.schemas import Schema, estimate_tokens, pydantic_schema
from toollab.toolfile.source import SourceError, parse
from toollab.ui import diff, error_lines, markup
from toollab.ui.language import say, t
from toollab.ui.streamlit_internals import Container

MAX_NOTES = 50
FEW_NOTES = 5


def show(find: Find, findings_area: Container, fragment: str) -> None:
    as_pydantic = st.session_state.get(f"pydantic-{fragment}", False)
    st.fragment(_what_typing_changes, key=fragment)(find, findings_area, as_pydantic)
    st.toggle(t("Show `model_json_schema()` instead"), key=f"pydantic-{fragment}")


def _what_typing_changes(find: Find, findings_area: Container, as_pydantic: bool) -> None:
    if tool := find():
        markup.draw(_schema(tool, as_pydantic))
        markup.draw(_findings(tool), findings_area)


def _schema(tool: OpenTool, as_pydantic: bool) -> Markup:
    entry, problem = tool.file.tool(tool.variable), tool.file.problem(tool.variable)
    schema = entry.last_good_schema if entry else None
    cost = t("about {count} tokens", count=estimate_tokens(schema)) if schema else ""
    html = markup.heading(2, t("What the model reads"), cost)
    if problem:
        html += _problem(problem, tool.file.source, has_schema=schema is not None)
    if entry and schema and as_pydantic and not problem:
        html += _pydantic(tool)
    elif entry and schema:
        html += _as_sent(schema, tool.file.original_schema(entry) or schema, stale=bool(problem))
    return html


def _findings(tool: OpenTool) -> Markup:
    try:
        written = parse(tool.file.source).tools
    except LabError:
        return markup.tag("div")
    html, notes = markup.EMPTY, error_marks.notes_of(tool.file)
    if (entry := tool.file.tool(tool.variable)) and tool.variable in written:
        found = tool.tool_files.findings(tool.file, entry)
        for finding in found[:MAX_NOTES]:
            html += markup.notice(
                say(finding.reason), "warning", markup.BREAK + markup.small(say(finding.fix))
            )
        if not found and not tool.file.problem(tool.variable):
            html += markup.badge("success", t("The linter finds nothing to fix."))
    problem = tool.file.problem(tool.variable)
    shown = problem.phrase if problem else None  # above the schema
    if notes is None:
        html += markup.div(
            "", markup.small(t("Its other statements are checked once Python is ready."))
        )
    for note in [note for note in notes or () if note.is_error and note.text != shown][:MAX_NOTES]:
        html += markup.notice(say(note.text), "error", error_lines.beside_fault(note.text))
    if notes := [note for note in notes or () if not note.is_error]:
        title = t("Notes on this file ({count})", count=len(notes))
        items = markup.join(markup.paragraph(say(note.text)) for note in notes[:MAX_NOTES])
        html += markup.div("tl-notes", markup.folded(title, items, is_open=len(notes) <= FEW_NOTES))
    return markup.tag("div", html)


def _as_sent(schema: Schema, original: Schema, stale: bool) -> Markup:
    lines = diff.marked(markup.pretty(original), markup.pretty(schema))
    legend = t("Exactly as it is sent. The model never sees the function's body.")
    if schema != original:
        legend = t("Green is new, and red is what the original had.")
    return markup.div("tl-block tl-schema" + " tl-stale" * stale, lines) + markup.small(legend)


def _pydantic(tool: OpenTool) -> Markup:
    try:
        schema = pydantic_schema(tool.file.source, tool.variable)
    except LabError as error:
        return markup.notice(say(error.phrase), "error", error_lines.beside_fault(error.phrase))
    text = markup.pretty(schema)
    legend = t(
        "This is not what is sent: the request has no titles, and its description may differ."
    )
    return markup.div("tl-block tl-schema", diff.marked(text, text)) + markup.small(legend)


def _problem(problem: LabError, source: str, has_schema: bool) -> Markup:
    more = error_lines.beside_fault(problem.phrase)
    if isinstance(problem, SourceError):
        line = "".join(source.split("\n")[problem.line - 1 : problem.line])
        more += markup.BREAK + markup.code(f"{problem.line} | {line.strip()[:120]}")
    if has_schema:
        more += markup.BREAK + markup.small(t("Below is the last good schema."))
    return markup.notice(say(problem.phrase), "error", more)
