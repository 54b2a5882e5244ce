"""What ToolLab relies on inside Streamlit. After an upgrade, these say what has changed."""

import functools
import re
from pathlib import Path

import httpx
import streamlit as st
from streamlit.testing.v1 import AppTest

from toollab.text.paths import APP_FOLDER
from toollab.ui import streamlit_internals as internals

OURS = [
    path
    for pattern in ("app.py", "pages/*.py", "toollab/**/*")
    for path in APP_FOLDER.glob(pattern)
    if path.suffix in (".py", ".css", ".js")
]


@functools.cache
def frontend():
    scripts = (Path(st.__file__).parent / "static").rglob("*.js")
    return "".join(path.read_text("utf-8") for path in scripts)


def run(script):
    page = AppTest.from_function(script, default_timeout=30).run()
    assert not page.exception, page.exception[0].message
    return page


def test_one_file_touches_them():
    inside = re.compile(r"(from|import) streamlit\.|\bst\.(_|runtime)|_stcore")
    touching = {path.name for path in OURS if inside.search(path.read_text("utf-8"))}
    assert touching == {"streamlit_internals.py"}


def test_a_container_has_its_type():
    assert isinstance(st.empty(), internals.Container)


def test_a_component_still_needs_its_key_mended():
    def script():
        import pytest
        import streamlit as st

        from toollab.ui.streamlit_internals import component_key

        field = st.components.v2.component("field", html="<p></p>")
        field(key=component_key("a__b"))
        with pytest.raises(Exception, match="`__`"):
            field(key="a__b")

    run(script)


def test_a_chart_is_sent_without_plotly_checking_it():
    def script():
        from toollab.ui.charts import chart

        state = chart([{"unknown_to_plotly": 1}], {}, "chart", on_select="rerun")
        assert state["selection"]["point_indices"] == []

    assert "unknown_to_plotly" in run(script).get("plotly_chart")[0].proto.spec


def test_the_frontend_has_the_names_that_our_styles_and_scripts_use():
    sources = "".join(path.read_text("utf-8") for path in OURS)
    names = set(re.findall(r"data-testid=\W?(\w+)", sources))
    assert "stMain" in names
    used = {*names, "st-key-", *internals.NO_ERROR_DIALOGS}
    assert not [name for name in used if name not in frontend()]


def test_the_server_has_the_addresses_that_our_middleware_knows(app):
    with httpx.Client(base_url=app.url, trust_env=False) as client:
        assert client.get(internals.HEALTH_PATH).text == "ok"
        assert "allowedOrigins" in client.get(internals.HOST_CONFIG_PATH).json()
        scripts = re.findall(r'src="\.?(/[^"]+\.js)"', client.get("/").text)
    assert scripts and all(script.startswith(internals.SCRIPT_FOLDERS) for script in scripts)
