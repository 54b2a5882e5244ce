"""A form edit comes back unchanged, and alters nothing else."""

import os
from dataclasses import replace

import pytest
from helpers import call, real_tools, schemas
from hypothesis import given
from hypothesis import strategies as st
from tool_files import TEXTS, tool_files

from toollab import shipped
from toollab.phrase import LabError
from toollab.toolfile import edits
from toollab.toolfile.form import read_form
from toollab.toolfile.lint import lint
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.tools import load_tools

BARE = '''"""Module docstring."""
from langchain_core.tools import tool

@tool
def first(a: int, b: str):
    """Doc."""
    return f"{a} {b}"
'''


def changed_part(before, after):
    start = len(os.path.commonprefix([before, after]))  # noqa: RUF071
    end = len(os.path.commonprefix([before[start:][::-1], after[start:][::-1]]))  # noqa: RUF071
    return before[start : len(before) - end]


def assert_only_first_changed(before, after):
    assert read_form(after, "second") == read_form(before, "second")
    assert read_schemas(after)["second"] == read_schemas(before)["second"]
    assert after.count("return 1  # keep") == before.count("return 1  # keep")


@given(tool_files(), TEXTS)
def test_any_docstring(before, text):
    after = edits.set_description(before, "first", text)
    assert read_form(after, "first") == replace(read_form(before, "first"), description=text)
    assert "def " not in changed_part(before, after)
    assert_only_first_changed(before, after)


@given(tool_files(), TEXTS)
def test_any_name(before, text):
    after = edits.set_name(before, "first", text)
    assert read_form(after, "first") == replace(read_form(before, "first"), name=text)
    assert_only_first_changed(before, after)


@given(tool_files(), TEXTS.filter(bool))
def test_any_field_description(before, text):
    after = edits.ParameterEdits("first", "a").set_description(before, text)
    first, *others = read_form(before, "first").parameters
    assert read_form(after, "first").parameters == [replace(first, description=text), *others]
    assert (
        schemas(real_tools(after))[0]["function"]["parameters"]["properties"]["a"]["description"]
        == text
    )
    assert_only_first_changed(before, after)


@given(tool_files(), TEXTS, st.lists(TEXTS, min_size=1, max_size=3))
def test_any_default_and_choices(before, text, choices):
    change = edits.ParameterEdits("first", "a")
    after = change.set_choices(change.set_default(change.set_type(before, "str"), text), choices)
    first, *others = read_form(after, "first").parameters
    assert (first.default, first.choices, first.required) == (text, choices, False)
    assert others == read_form(before, "first").parameters[1:]
    assert_only_first_changed(before, after)


@given(tool_files(), st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=1, max_size=4))
def test_required_in_any_order(text, clicks):
    for index, required in clicks:
        parameters = read_form(text, "first").parameters
        name = parameters[index % len(parameters)].name
        text = edits.ParameterEdits("first", name).set_required(text, required)
        sent = schemas(real_tools(text))[0]["function"]["parameters"]
        assert (name in sent.get("required", [])) == required


def test_a_range_is_enforced_and_can_be_taken_away():
    change = edits.ParameterEdits("first", "a")
    text = change.set_maximum(change.set_minimum(BARE, "１"), " 3 ")
    assert text.startswith('"""Module docstring."""\n')
    assert "less than or equal to 3" in call(text, a=4, b="x").content
    assert call(change.set_maximum(text, ""), a=4, b="x").content == "4 x"


@pytest.mark.parametrize("typed", ["many", "1,5", "1e999", "__import__('os')", "[1]"])
def test_a_bound_must_be_a_number(typed):
    with pytest.raises(LabError, match="is not a"):
        edits.ParameterEdits("first", "a").set_minimum(BARE, typed)


def test_a_default_is_changed_in_both_the_class_and_the_function():
    text = edits.ParameterEdits("get_weather", "unit").set_default(
        shipped.source_of("get_weather"), "fahrenheit"
    )
    assert lint(text, "get_weather", read_schemas(text)["get_weather"], []) == []
    assert "°F" in load_tools(text)[0].invoke({"city": "Paris"})


def test_a_tool_with_no_docstring_gets_one():
    text = edits.set_description(BARE.replace('    """Doc."""\n', ""), "first", "New.\nLines.")
    assert read_form(text, "first").description == "New.\nLines."
    assert call(text, a=1, b="x").content == "1 x"
