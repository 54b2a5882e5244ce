"""HTML for the pages. Text from a student, a model or a tool is escaped here, and stays text."""

import json
from collections.abc import Iterable
from html import escape
from typing import Literal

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


def icon(kind: str) -> str:
    return f'<span class="tl-icon" aria-hidden="true" translate="no">{ICONS[kind]}</span>'


def div(classes: str, *html: str) -> str:
    return f'<div class="{classes}">{"".join(html)}</div>'


def badge(kind: str, text: str) -> str:
    return div("tl-badge", icon(kind), small(text))


def notice(text: str, kind: Literal["error", "warning", "info", "success"], more: str = "") -> str:
    """`more` is HTML to show below the text."""
    role = "alert" if kind == "error" else "status"
    body = f'<div role="{role}">{escape(text)}{more}</div>'
    return div(f"tl-notice tl-{kind}", icon(kind), body)


def message(kind: str, body: str, remark: str = "", failed: bool = False) -> str:
    """A message's card. `body` is HTML."""
    head = div("tl-head", icon(kind), f"<b>{CLASS_NAMES[kind]}</b>", small(remark))
    tint = COLOURS["error" if failed else kind]
    return f'<div class="tl-message" style="--tint: {tint}">{head}{body}</div>'


def heading(number: int, text: str, remark: str = "") -> str:
    title = f'<span role="heading" aria-level="2">{escape(text)}</span>'
    return div("tl-heading", f"<i>{number}</i>", title, small(remark))


def task(kind: str, title: str, done: bool) -> str:
    text = f'<span role="heading" aria-level="3">{escape(title)}</span>'
    return div("tl-task", icon(kind), text, div("tl-success-mark", icon("success")) * done)


def inline(text: str) -> str:
    """Text in which `backticks` mark code."""
    parts = text.split("`")
    return "".join(code(part) if number % 2 else escape(part) for number, part in enumerate(parts))


def paragraph(text: str) -> str:
    return div("tl-text", escape(text))


def small(text: str) -> str:
    return f'<span class="tl-small">{escape(text)}</span>'


def code(text: str) -> str:
    return f"<code>{escape(text)}</code>"


def block(text: str) -> str:
    return div("tl-block", escape(text))


def folded(title: str, html: str, is_open: bool = False) -> str:
    return f"<details{' open' * is_open}><summary>{escape(title)}</summary>{html}</details>"


def table(rows: Iterable[Iterable[str]], titles: Iterable[str] = ()) -> str:
    """Each cell is HTML."""
    head = "".join(f"<th>{small(title)}</th>" for title in titles)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f'<table class="tl-log">{f"<tr>{head}</tr>" * bool(head)}{body}</table>'


def subheading(text: str) -> str:
    return f"<h4>{escape(text)}</h4>"


def pretty(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2, default=repr)


def label(text: str, longest: int = 40) -> str:
    """Widget labels are Markdown. Inside backticks, nothing in the text has a meaning."""
    return f"`{' '.join(text.replace('`', ' ').split())[:longest] or '?'}`"
