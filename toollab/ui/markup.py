"""HTML for the pages. A `Markup` is HTML, and a `str` is text, which is escaped and stays text.

`+`, `join` and `Markup.format` keep the type. An f-string or `"".join` loses it, so a parameter
that means HTML takes only `Markup`, and mypy reports the slip.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import streamlit as st
from markupsafe import Markup, escape

from toollab.ui.streamlit_internals import Container

ICONS = {
    "human": "person",
    "ai": "smart_toy",
    "tool": "build",
    "error": "error",
    "warning": "warning",
    "info": "info",
    "success": "check_circle",
    "waiting": "circle",
    "predict": "psychology",
    "exercise": "fitness_center",
    "quiz": "quiz",
}
# One colour for each type of message, readable on light and on dark.
COLOURS = {"human": "#2f80ed", "ai": "#9b59e6", "tool": "#12a077", "error": "#e5484d"}
GREY = "#8a8f9c"
CLASS_NAMES = {"human": "HumanMessage", "ai": "AIMessage", "tool": "ToolMessage"}
EMPTY, BREAK = Markup(), Markup("<br>")


def draw(html: Markup, place: Container | None = None, **options: Any) -> None:
    """Puts HTML on the page. Nothing else calls `st.html`."""
    # Bare text needs a tag around it, or Streamlit would take it for the name of a file to show.
    safe = html if isinstance(html, Markup) else paragraph(html)
    (place or st).html(str(safe), **options)


def join(parts: Iterable[Markup], separator: str = "") -> Markup:
    return escape(separator).join(parts)


def tag(name: str, *children: Markup) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(name, join(children))


def div(classes: str, *children: Markup) -> Markup:
    return Markup('<div class="{}">{}</div>').format(classes, join(children))


def style(file: Path) -> Markup:
    return tag("style", Markup(file.read_text("utf-8")))


def script(file: Path) -> Markup:
    return tag("script", Markup(file.read_text("utf-8")))


def icon(kind: str) -> Markup:
    html = Markup('<span class="tl-icon" aria-hidden="true" translate="no">{}</span>')
    return html.format(ICONS[kind])


def badge(kind: str, text: str) -> Markup:
    return div("tl-badge", icon(kind), small(text))


def notice(
    text: str, kind: Literal["error", "warning", "info", "success"], more: Markup = EMPTY
) -> Markup:
    role = "alert" if kind == "error" else "status"
    body = Markup('<div role="{}">{}{}</div>').format(role, text, more)
    return div(f"tl-notice tl-{kind}", icon(kind), body)


def message(kind: str, body: Markup, remark: str = "", failed: bool = False) -> Markup:
    """A message's card."""
    head = div("tl-head", icon(kind), bold(CLASS_NAMES[kind]), small(remark))
    tint = COLOURS["error" if failed else kind]
    return Markup('<div class="tl-message" style="--tint: {}">{}</div>').format(tint, head + body)


def heading(number: int, text: str, remark: str = "") -> Markup:
    title = Markup('<i>{}</i><span role="heading" aria-level="2">{}</span>').format(number, text)
    return div("tl-heading", title, small(remark))


def task(kind: str, title: str, done: bool) -> Markup:
    text = Markup('<span role="heading" aria-level="3">{}</span>').format(title)
    return div("tl-task", icon(kind), text, div("tl-success-mark", icon("success")) * done)


def inline(text: str) -> Markup:
    """Text in which `backticks` mark code."""
    parts = text.split("`")
    return join(code(part) if number % 2 else escape(part) for number, part in enumerate(parts))


def paragraph(text: str) -> Markup:
    return div("tl-text", escape(text))


def small(text: str) -> Markup:
    return Markup('<span class="tl-small">{}</span>').format(text)


def bold(text: str) -> Markup:
    return tag("b", escape(text))


def code(text: str) -> Markup:
    return tag("code", escape(text))


def block(text: str) -> Markup:
    return div("tl-block", escape(text))


def folded(title: str, body: Markup, is_open: bool = False) -> Markup:
    html = Markup("<details{}><summary>{}</summary>{}</details>")
    return html.format(" open" * is_open, title, body)


def table(rows: Iterable[Iterable[Markup]], titles: Iterable[str] = ()) -> Markup:
    head = join(tag("th", small(title)) for title in titles)
    body = join(tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return Markup('<table class="tl-log">{}</table>').format(tag("tr", head) * bool(head) + body)


def subheading(text: str) -> Markup:
    return tag("h4", escape(text))


def pretty(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2, default=repr)


def label(text: str, longest: int = 40) -> str:
    """Widget labels are Markdown. Inside backticks, nothing in the text has a meaning."""
    return f"`{' '.join(text.replace('`', ' ').split())[:longest] or '?'}`"
