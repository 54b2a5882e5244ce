"""A text with its changes from an earlier text marked."""

import difflib
import itertools
import operator
import re

from markupsafe import Markup, escape

from toollab.ui import markup

JSON_KEY = re.compile(r"\s*(&#34;[\w$-]+&#34;:)")
MAX_COMPARED_LINES = 1500  # difflib's time grows with the square of this


def marked(before: str, after: str) -> Markup:
    old, new = before.split("\n"), after.split("\n")
    if max(len(old), len(new)) > MAX_COMPARED_LINES:
        kept = set(old)
        return markup.join(_line(escape(text), "" if text in kept else "added") for text in new)
    lines = []
    for action, i, j, k, m in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action == "equal":
            lines += [_line(escape(text), "") for text in new[k:m]]
        elif j - i == m - k:
            for was, now in zip(old[i:j], new[k:m], strict=True):
                lines += [_line(_within(was, now), "removed"), _line(_within(now, was), "added")]
        else:
            lines += [_line(escape(text), "removed") for text in old[i:j]]
            lines += [_line(escape(text), "added") for text in new[k:m]]
    return markup.join(lines)


def _within(text: str, other: str) -> Markup:
    """Marks what lies between the start and the end that the two lines share."""
    start = _shared_length(text, other)
    end = len(text) - _shared_length(text[start:][::-1], other[start:][::-1])
    return Markup("{}<mark>{}</mark>{}").format(text[:start], text[start:end], text[end:])


def _shared_length(text: str, other: str) -> int:
    return sum(itertools.takewhile(bool, map(operator.eq, text, other, strict=False)))


def _line(html: Markup, change: str) -> Markup:
    indent = len(html) - len(html.lstrip(" "))
    if key := JSON_KEY.match(html):
        start, end = key.span(1)
        coloured = Markup('<span class="tl-key">{}</span>').format(html[start:end])
        html = html[:start] + coloured + html[end:]
    tag = {"added": "ins", "removed": "del", "": "div"}[change]
    # A wrapped line keeps its indentation.
    return Markup('<{0} class="tl-line" style="--indent: {1}ch">{2}</{0}>').format(
        tag, indent, html
    )
