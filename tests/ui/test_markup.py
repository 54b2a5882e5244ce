"""Text cannot reach a page unescaped."""

import ast
import re

from markupsafe import Markup
from streamlit.testing.v1 import AppTest

from toollab.text.paths import APP_FOLDER
from toollab.ui import diff, markup

HOSTILE = "<img src=x onerror=\"alert('&lt;')\">"
SOURCES = {
    path: text
    for pattern in ("app.py", "pages/*.py", "toollab/**/*.py")
    for path in APP_FOLDER.glob(pattern)
    if re.search("streamlit|markup", text := path.read_text("utf-8"))
}


def files_with(pattern):
    return {path.name for path, text in SOURCES.items() if re.search(pattern, text)}


def test_one_function_draws_html():
    assert files_with(r"\.html\(|unsafe_allow_html") == {"markup.py"}
    assert files_with(r"from html import .*\bescape|html\.escape") == set()


def test_only_literals_are_declared_to_be_html():
    trusted = {
        ast.unparse(node.args[0]).partition("(")[0]
        for text in SOURCES.values()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Markup"
        if node.args and not isinstance(node.args[0], ast.Constant)
    }
    assert trusted == {"file.read_text", "highlight"}  # our style sheets, and pygments


def test_text_is_escaped_exactly_once():
    for html in [
        markup.notice(HOSTILE, "info"),
        markup.notice("", "info", HOSTILE),
        markup.div("", markup.code(HOSTILE)),
        markup.message("ai", markup.EMPTY, HOSTILE),
        markup.folded(HOSTILE, markup.EMPTY),
        markup.table([[HOSTILE]]),
        markup.inline(f"`{HOSTILE}`"),
        markup.heading(1, HOSTILE),
        diff.marked("", f'  "key": {HOSTILE}\n'),
    ]:
        assert isinstance(html, Markup) and "<img" not in html and HOSTILE in html.unescape()


def test_a_json_key_is_coloured():
    assert '>  <span class="tl-key">&#34;a&#34;:</span> 1<' in diff.marked('  "a": 1', '  "a": 1')


def test_drawing_escapes_what_is_not_markup():
    script = "from toollab.ui import markup; markup.draw('<b>'); markup.draw(markup.bold('<'))"
    drawn = [each.proto.body for each in AppTest.from_string(script).run(timeout=30).get("html")]
    assert drawn == ['<div class="tl-text">&lt;b&gt;</div>', "<b>&lt;</b>"]
