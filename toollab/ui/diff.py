"""A text with its changes from an earlier text marked."""

import difflib
import os
import re
from html import escape

JSON_KEY = re.compile(r"^(\s*)(&quot;[\w$-]+&quot;:)")
MAX_COMPARED_LINES = 1500  # difflib's time grows with the square of this


def marked(before: str, after: str) -> str:
    old, new = before.split("\n"), after.split("\n")
    if max(len(old), len(new)) > MAX_COMPARED_LINES:
        kept = set(old)
        return "".join(_line(escape(text), "" if text in kept else "added") for text in new)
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
    return "".join(lines)


def _within(text: str, other: str) -> str:
    """Marks what lies between the start and the end that the two lines share."""
    start = len(os.path.commonprefix([text, other]))  # noqa: RUF071
    end = len(text) - len(os.path.commonprefix([text[start:][::-1], other[start:][::-1]]))  # noqa: RUF071
    return f"{escape(text[:start])}<mark>{escape(text[start:end])}</mark>{escape(text[end:])}"


def _line(html: str, change: str) -> str:
    indent = len(html) - len(html.lstrip(" "))
    html = JSON_KEY.sub(r'\1<span class="tl-key">\2</span>', html)
    tag = {"added": "ins", "removed": "del", "": "div"}[change]
    # A wrapped line keeps its indentation.
    return f'<{tag} class="tl-line" style="--indent: {indent}ch">{html}</{tag}>'
