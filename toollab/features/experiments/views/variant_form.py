"""How one variant of the student's own experiment differs from the Studio."""

from dataclasses import replace
from string import ascii_uppercase

import streamlit as st

from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import DOCSTRING, SetUp, VariantChange
from toollab.features.studio.views.run_settings import temperature_slider
from toollab.models.choice import ModelChoice
from toollab.toolfile.editing.form import read_form
from toollab.ui.language import t
from toollab.ui.live_text import saved_text
from toollab.ui.parts import bound, model_name
from toollab.ui.session import notebook


def show(number: int, studio: SetUp) -> None:
    title = t(
        "{letter}: change descriptions, tools or the model", letter=ascii_uppercase[number + 1]
    )
    panel = st.expander(title, key=f"variant-{number}", on_change="rerun")
    if panel.open:
        with panel:
            _tools(number, studio)
            _model(number, studio)
            st.button(t("Remove"), key=f"remove-{number}", on_click=_remove, args=[number])


def _change(number: int) -> VariantChange:
    return Experiments.of(notebook()).draft.changes[number]


def _save(number: int, **fields: object) -> None:
    changes = list(Experiments.of(notebook()).draft.changes)
    changes[number] = changes[number].model_copy(update=fields)
    Experiments.of(notebook()).change_draft(changes=changes)


def _remove(number: int) -> None:
    changes = Experiments.of(notebook()).draft.changes
    Experiments.of(notebook()).change_draft(changes=[*changes[:number], *changes[number + 1 :]])


def _tools(number: int, studio: SetUp) -> None:
    own = _change(number).tools
    names = st.multiselect(
        t("Tools, in order"),
        dict.fromkeys([*studio.available, *(own or [])]),
        **bound(
            f"tools-{number}",
            studio.tools if own is None else own,
            lambda names: _save(number, tools=None if names == studio.tools else names),
        ),
    )
    known = [name for name in names if name in studio.available]
    if name := st.selectbox(t("Reword this tool"), known, key=f"reword-{number}"):
        form = read_form(studio.available[name].text, studio.available[name].variables[0])
        _text(number, name, DOCSTRING, t("Docstring"), form.description)
        for field in form.parameters:
            label = t("Field description of {name}", name=field.name)
            _text(number, name, field.name, label, field.description)


def _text(number: int, tool: str, parameter: str, label: str, original: str) -> None:
    def save(text: str) -> None:
        everything = _change(number).descriptions
        texts = {**everything.get(tool, {}), parameter: text}
        if text == original:  # so that it follows later edits in the Studio
            del texts[parameter]
        _save(number, descriptions={**everything, tool: texts})

    def shown() -> str:
        return _change(number).descriptions.get(tool, {}).get(parameter, original)

    saved_text(label, shown, save, f"variant-{number}-{tool}-{parameter}")


def _model(number: int, studio: SetUp) -> None:
    change, chosen = _change(number), notebook().preferences
    model = change.model or studio.model
    if chosen.uses_endpoint or (chosen.base_url and notebook().account.may_choose_model):
        endpoint = model if model.base_url else ModelChoice(chosen.base_url, chosen.model_name)
        st.selectbox(
            t("Model"),
            [ModelChoice(), endpoint],
            format_func=model_name,
            **bound(f"model-{number}", model, lambda new: _save(number, model=new)),
        )
    if model.base_url and notebook().account.may_choose_model:
        st.text_input(
            t("Model name"),
            **bound(
                f"model-name-{number}",
                model.name,
                lambda name: _save(number, model=replace(model, name=name.strip())),
            ),
        )
    heat = studio.settings.temperature if change.temperature is None else change.temperature
    temperature_slider(
        bound(f"heat-{number}", float(heat), lambda new: _save(number, temperature=new))
    )
