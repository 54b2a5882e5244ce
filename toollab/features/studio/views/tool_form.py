"""The form view of a tool: its words first, and everything else a click away."""

import functools
from collections.abc import Callable
from typing import Any, Literal

import streamlit as st

from toollab.features.studio.saved import StudioTools
from toollab.features.studio.views.open_tool import OpenTool, keep_file_if_lost
from toollab.toolfile import samples
from toollab.toolfile.editing import edits
from toollab.toolfile.editing.form import Form, Parameter, read_form
from toollab.ui import markup
from toollab.ui.binding import bound
from toollab.ui.language import language, t
from toollab.ui.live_text import Typed, live_text
from toollab.ui.session import callback, notebook

TYPES = ["str", "int", "float", "bool", "list[str]", "list[int]", "dict"]

Edit = Callable[[str, Any], str]  # from a file's text and a new value to the new text


def show(tool: OpenTool, schema_fragment: str) -> None:
    form = read_form(tool.file.source, tool.variable)
    variant = _variant_in(tool, form)
    typed = _text_field(
        tool,
        "docstring",
        t("Docstring: what the tool does, and when to use it"),
        lambda form: form.description,
        lambda source, text: edits.set_description(source, tool.variable, text),
        redraws=None if variant else schema_fragment,  # the first keystroke deselects the variant
        rows=3,
    )
    if tool.file.shipped in samples.PAIR:
        _variants(None if typed else variant)
    for index, parameter in enumerate(form.parameters):
        _text_field(
            tool,
            f"field-{parameter.name}",
            t("Field description of {name}", name=parameter.name),
            functools.partial(_description_of, index),
            edits.ParameterEdits(tool.variable, parameter.name).set_description,
            redraws=schema_fragment,
        )
    more = st.expander(
        t("Name, types, defaults and limits"), key=f"more-{schema_fragment}", on_change="rerun"
    )
    if more.open:
        with more:
            _details(tool, form)


def _description_of(index: int, form: Form) -> str:
    return form.parameters[index].description


def _text_field(
    tool: OpenTool,
    name: str,
    label: str,
    read: Callable[[Form], str],
    edit: Edit,
    redraws: str | None = None,
    rows: int = 1,
) -> Typed | None:
    studio_tools, key = tool.tool_files, f"{tool.key}-{name}"

    def saved() -> str:
        return read(read_form(studio_tools.file(tool.file.id).source, tool.variable))

    def save(typed: Typed) -> None:
        keep_file_if_lost(saved(), typed.text, typed.replaces, studio_tools.file(tool.file.id))
        studio_tools.edit(tool.file.id, lambda source: edit(source, typed.text), typing_in=key)

    return live_text(label, saved(), key, save, rows, redraws=redraws)


def _variant_in(tool: OpenTool, form: Form) -> str | None:
    docstrings = {name: samples.variant(name, language()) for name in samples.VARIANTS}
    return next(
        (
            name
            for name, pair in docstrings.items()
            if pair.get(str(tool.file.shipped)) == form.description
        ),
        None,
    )


def _variants(current: str | None) -> None:
    labels = {"clear": t("Precise"), "vague": t("Vague"), "swapped": t("Swapped")}
    st.caption(t("Or try ready-made docstrings for query_a and query_b"))
    # Buttons hold no value, so a late keystroke cannot bring back the docstring that it replaced.
    with st.container(horizontal=True, key="variants"):
        for name, label in labels.items():
            use = functools.partial(StudioTools.of(notebook()).use_variant, name)
            kind: Literal["primary", "secondary"] = "primary" if name == current else "secondary"
            st.button(label, type=kind, key=f"variant-{name}", on_click=callback("editor", use))


def _details(tool: OpenTool, form: Form) -> None:
    def rename(source: str, name: str) -> str:
        return edits.set_name(source, tool.variable, name)

    _text_field(tool, "name", t("Name that the model sees"), lambda form: form.name, rename)
    if form.parameters:
        tabs = st.tabs([markup.label(parameter.name) for parameter in form.parameters])
        for tab, parameter in zip(tabs, form.parameters, strict=True):
            with tab:
                _parameter(tool, parameter)


def _parameter(tool: OpenTool, parameter: Parameter) -> None:
    change = edits.ParameterEdits(tool.variable, parameter.name)

    def editing(name: str, value: object, edit: Edit, passed_as: str = "value") -> dict[str, Any]:
        def save(new: object) -> None:
            tool.tool_files.edit(tool.file.id, lambda source: edit(source, new))

        return bound(f"{tool.key}-{name}-{parameter.name}", value, save, "editor", passed_as)

    types = list(dict.fromkeys([*TYPES, parameter.type]))
    chosen = editing("type", parameter.type, change.set_type)
    st.selectbox(t("Type"), types, types.index(chosen.pop("value")), **chosen)
    st.checkbox(t("Required"), **editing("required", parameter.required, change.set_required))
    if not parameter.required:
        st.text_input(
            t("Default"),
            placeholder="None",
            **editing("default", parameter.default, change.set_default),
        )
    st.multiselect(
        t("Choices"),
        parameter.choices,
        accept_new_options=True,
        placeholder=t("Any value. Type one and press Enter."),
        **editing("choices", parameter.choices, change.set_choices, "default"),
    )
    if parameter.is_number or parameter.minimum or parameter.maximum:
        low, high = st.columns(2)
        low.text_input(t("Minimum"), **editing("ge", parameter.minimum, change.set_minimum))
        high.text_input(t("Maximum"), **editing("le", parameter.maximum, change.set_maximum))
