"""A form edit comes back unchanged, and alters nothing else."""

from dataclasses import replace

import pytest
from helpers import call, real_tools, schemas
from hypothesis import given
from hypothesis import strategies as st
from tool_files import TEXTS, tool_files

from toollab.text.phrase import LabError
from toollab.toolfile import shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import read_form
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.schemas import read_schemas
from toollab.toolfile.tools import load_tools

PARSED = '''from typing import Annotated
from langchain_core.tools import tool

@tool(parse_docstring=True)
def first(a: int, b: Annotated[str, "From the type."], c=1):
    """Doc.

    Args:
        a (int): A number,
            such as 3.

    Returns:
        a: Not a parameter.
    """
'''

BARE = '''"""Module docstring."""
from langchain_core.tools import tool

@tool
def first(a: int, b: str):
    """Doc."""
    return f"{a} {b}"
'''


def changed_part(before, after):
    def shared(one, other):
        return next((n for n, letter in enumerate(one) if other[n : n + 1] != letter), len(one))

    start = shared(before, after)
    end = shared(before[start:][::-1], after[start:][::-1])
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


def sent(text):
    """The description that real LangChain sends, and those of the parameters."""
    function = schemas(real_tools(text))[0]["function"]
    properties = function["parameters"]["properties"]
    return function["description"], {name: p.get("description") for name, p in properties.items()}


@given(tool_files())
def test_a_docstring_of_several_lines_gains_no_indent(before):
    typed = "One.\nTwo.\n\n  Deeper."
    after = edits.set_description(before, "first", typed)
    assert sent(after)[0] == read_schemas(after)["first"]["function"]["description"] == typed


def test_a_parsed_docstring_is_shown_in_its_parts():
    form = read_form(PARSED, "first")
    assert form.description == "Doc."
    assert [p.description for p in form.parameters] == [
        "A number,\nsuch as 3.",
        "From the type.",
        "",
    ]


def test_a_parameter_edits_its_args_line_or_gains_one():
    text = PARSED
    for name in "abc":
        text = edits.ParameterEdits("first", name).set_description(text, f"New {name}.")
    text = edits.set_description(text, "first", "One.\nTwo.")
    assert sent(text) == ("One.\nTwo.", {"a": "New a.", "b": "New b.", "c": "New c."})
    assert "a (int): New a.\n        b: New b.\n        c: New c.\n\n    Returns:\n" in text
    assert "Field" not in text


@pytest.mark.parametrize(
    "docstring",
    [
        "Doc.",
        "Doc.\n    Args:\n        a: Old.\n    ",
        "Doc.\n\n    Args:\n        a：旧的\n    ",
        "Doc.\n\n        Args:\n          a: Old.\n        ",
    ],
)
def test_a_missing_or_faulty_args_section_is_mended(docstring):
    text = BARE.replace("@tool", "@tool(parse_docstring=True)").replace("Doc.", docstring)
    text = edits.ParameterEdits("first", "a").set_description(text, "New.")
    assert sent(text) == ("Doc.", {"a": "New.", "b": None})


HALF_TYPED = st.lists(st.sampled_from(["\n", " ", "b: c", "Returns:", '"', "\\", "字"])).map(
    "".join
)


@given(st.lists(st.tuples(st.sampled_from(["", "a", "b"]), HALF_TYPED), min_size=1, max_size=4))
def test_no_typing_breaks_a_parsed_docstring(typing):
    text, shown = PARSED, {"": "Doc.", "a": "A number,\nsuch as 3.", "b": "From the type.", "c": ""}
    for name, typed in typing:
        shown[name] = typed
        if name:
            text = edits.ParameterEdits("first", name).set_description(text, typed)
        else:
            text = edits.set_description(text, "first", typed)
    form = read_form(text, "first")
    assert {"": form.description} | {p.name: p.description for p in form.parameters} == shown
    text = edits.set_description(text, "first", "Doc." + shown[""])  # LangChain needs some
    for name, description in sent(text)[1].items():
        assert (description or "").split() == shown[name].split()


def test_a_second_args_section_is_refused():
    with pytest.raises(LabError, match="Leave Args: out"):
        edits.set_description(PARSED, "first", "Doc.\n\nArgs:\n    a: Again.")


def test_with_a_schema_class_the_field_counts_although_the_docstring_is_parsed():
    options = "@tool(parse_docstring=True, description='Doc.', "
    text = shipped.source_of("get_weather").replace("@tool(", options)
    text = edits.ParameterEdits("get_weather", "city").set_description(text, "New.")
    assert "parse_docstring" in text and sent(text)[1]["city"] == "New."
