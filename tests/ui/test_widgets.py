"""No widget's identity or value depends on its label, which changes with the language."""

import ast
from pathlib import Path

from streamlit.testing.v1 import AppTest

from toollab.ui import parts

ROOT = Path(__file__).parents[2]
CHOOSERS = {"radio", "selectbox", "pills", "segmented_control"}
INPUTS = CHOOSERS | {"text_input", "text_area", "number_input", "multiselect", "slider"}
INPUTS |= {"toggle", "checkbox", "file_uploader", "data_editor"}


def widgets():
    for file in [*ROOT.glob("pages/*.py"), *ROOT.glob("toollab/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in INPUTS:
                yield f"{file.name}:{node.lineno}", node.func.attr, {k.arg for k in node.keywords}


def test_every_input_has_a_key():
    assert [place for place, _, options in widgets() if not options & {"key", None}] == []


def test_options_with_labels_go_through_pick():
    labelled = [
        at for at, name, options in widgets() if name in CHOOSERS and "format_func" in options
    ]
    assert labelled == []


def test_options_with_the_same_label_are_told_apart():
    def page():
        import streamlit as st

        from toollab.ui.parts import pick

        st.text(pick(st.radio, "Set", {"a": "Mine", "b": "Mine", "c": "Mine"}, "set", "a"))

    shown = AppTest.from_function(page, default_timeout=60).run()
    assert shown.radio[0].set_value("b").run().text[0].value == "b"


def test_a_timers_rerun_keeps_a_click_and_drops_a_replaced_value(monkeypatch):
    monkeypatch.setattr(parts.st, "session_state", state := {})
    monkeypatch.setattr(parts, "is_tick", lambda: True)
    saved = []
    for shown, reported in [("form", "code"), ("code", "form"), ("form", None), ("code", "form")]:
        options = parts.bound("view", shown, saved.append)
        if reported:
            state["view"] = reported
            options["on_change"]()
    assert saved == ["code", "form"]
