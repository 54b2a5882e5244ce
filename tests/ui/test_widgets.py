"""No widget's identity or value depends on its label, which changes with the language."""

import ast
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from toollab.ui import binding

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


@pytest.fixture
def state(monkeypatch):
    monkeypatch.setattr(binding.st, "session_state", state := {})
    return state


def report(state, options, value):
    state[options["key"]] = value
    options["on_change"]()


def test_an_old_value_that_a_browser_still_sends_is_no_choice(state):
    saved = []
    old = binding.bound("on", False, saved.append)
    new = binding.bound("on", True, saved.append)
    report(state, old, False)
    assert saved == []
    report(state, new, False)
    assert saved == [False]
    assert binding.bound("on", False, saved.append)["key"] == new["key"]


def test_a_refused_choice_leaves_the_screen(state):
    report(state, binding.bound("on", False, lambda _: None), True)
    shown = binding.bound("on", False, lambda _: None)
    assert state.get(shown["key"], shown["value"]) is False


def test_a_choice_is_saved_even_if_the_next_click_cuts_that_short(state, monkeypatch):
    def cut_short(_):
        raise InterruptedError

    saved = []
    monkeypatch.setattr(binding.st, "rerun", lambda: None)
    with pytest.raises(InterruptedError):
        report(state, binding.bound("on", False, cut_short), True)
    binding.bound("on", False, saved.append)
    assert saved == [True]


def test_a_value_that_streamlit_did_not_accept_is_not_saved(state):
    saved = []
    state[binding.bound("disabled", False, saved.append)["key"]] = True
    shown = binding.bound("disabled", False, saved.append)
    assert state.get(shown["key"], shown["value"]) is False
    assert saved == []
